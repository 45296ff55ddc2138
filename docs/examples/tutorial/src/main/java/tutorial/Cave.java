package tutorial;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.fsm.world.Adapter;
import dev.tickstate.fsm.world.GameWorld;
import java.io.IOException;
import tutorial.Bats.Bat;

/** The fighter among the bats, watched from a browser. */
public final class Cave {
  private static final Adapter<Bat> BAT =
      Adapter.ofImmutable(new Bat(0), (f, bat) -> new Bat(f.of("distance", bat.distance())));

  /** Runs about 60 ticks a second, until Enter is pressed. */
  public static void main(String[] args) throws IOException, InterruptedException {
    GameWorld world = GameWorld.create(1);
    var fighter = world.machine("Fighter", Fighter.CHART, new Hero());
    fighter.context().jumpSpeed = 30; // a second in the air, long enough to watch
    var bats = world.crowd("Bats", Bats.CHART, BAT);
    Bats.fill(bats);

    try (Debugger debugger = Debugger.attach(world)) {
      System.out.println("Open " + debugger.address());
      System.out.println("Press Enter here to stop");
      do {
        if (debugger.beginTick()) {
          if (world.ticks() % 180 == 0) {
            fighter.send("jump");
          }
          if (fighter.isIn("slash")) {
            bats.broadcast("noise");
          }
          world.tick();
        }
        Thread.sleep(16);
      } while (System.in.available() == 0);
    }
  }
}
