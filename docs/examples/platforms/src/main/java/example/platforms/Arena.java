package example.platforms;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.world.Adapter;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import java.util.ArrayList;
import java.util.List;

/** A small whole game: two players swat at a swarm. */
final class Arena implements Saved {
  enum Colour {
    RED,
    BLUE
  }

  static final class Fly implements Saved {
    int health = 2;
    double x;
    Colour hitBy;

    @Override
    public void fields(Fields f) {
      health = f.of("health", health);
      x = f.of("x", x);
      hitBy = f.of("hitBy", hitBy, Colour.class);
    }
  }

  private static final Chart<String, String, Fly> FLY = Chart.define("Fly", chart -> {
    chart.states("flying", "dazed");
    chart.state("flying").onTick(fly -> fly.x = (fly.x * 1.01 + 0.37) % 50);
    chart.from("flying").on("swat").run(fly -> fly.health--).to("dazed");
    chart.from("dazed").after(7).to("flying");
  });

  final GameWorld world;
  private final Crowd<String, String, Fly> flies;
  private final List<Long> ids = new ArrayList<>();
  private final int[] scores = new int[2];
  private float[] oddities = {-0f, 0.25f, Float.NaN, Float.NEGATIVE_INFINITY};

  Arena(GameWorld world) {
    this.world = world;
    flies = world.crowd("flies", FLY, Fly::new);
    world.add("arena", this);
    for (int i = 0; i < 8; i++) {
      ids.add(flies.spawn(new Fly()));
    }
  }

  @Override
  public void fields(Fields f) {
    f.list("ids", ids, Adapter.LONG);
    f.of("scores", scores);
    oddities = f.of("oddities", oddities);
  }

  /** Bit 0 says that the red player swats, and bit 1 that the blue one does. */
  void step(int swats) {
    for (int player = 0; player < 2; player++) {
      if ((swats >> player & 1) != 0) {
        int at = world.random().nextInt(ids.size());
        Fly fly = flies.context(ids.get(at));
        fly.hitBy = Colour.values()[player];
        flies.post(ids.get(at), "swat", 2);
        if (fly.health <= 0) {
          flies.remove(ids.remove(at));
          ids.add(flies.spawn(new Fly()));
          scores[player]++;
        }
      }
    }
    world.tick();
  }
}
