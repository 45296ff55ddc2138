package example.libgdx;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.files.LiveCharts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A crowd for each chart file. Glooms and moths are parts of the world. Any further file is a guest
 * that a designer is trying out: one of it keeps appearing before the hero, and it is not saved.
 */
final class Foes {
  private static final int GUEST_RETURNS_EVERY = 300;

  private final World world;
  private final LiveCharts<Foe> charts;
  private final Crowd<String, String, Foe> glooms;
  private final Crowd<String, String, Foe> moths;
  private final Map<String, Crowd<String, String, Foe>> all = new LinkedHashMap<>();
  private final Map<String, Crowd<String, String, Foe>> guests = new LinkedHashMap<>();

  Foes(World world, LiveCharts<Foe> charts) {
    this.world = world;
    this.charts = charts;
    glooms = world.state.crowd("glooms", charts.chart("gloom"), () -> new Foe(world, 0, 0, false));
    moths = world.state.crowd("moths", charts.chart("moth"), () -> new Foe(world, 0, 0, true));
    all.put("gloom", glooms);
    all.put("moth", moths);
  }

  void spawn(Foe foe) {
    (foe.flies ? moths : glooms).spawn(foe);
  }

  /** Gives each file that has no crowd yet a guest. */
  void inviteGuests() {
    for (String name : charts.names()) {
      if (!all.containsKey(name)) {
        Crowd<String, String, Foe> crowd = Crowd.of(charts.chart(name));
        all.put(name, crowd);
        guests.put(name, crowd);
        crowd.spawn(guest());
      }
    }
  }

  private Foe guest() {
    return new Foe(world, world.hero.x + 70 * world.hero.facing, world.hero.y + 48, false);
  }

  /** Ticks the guests, as the world has ticked the rest, and clears away those that have ended. */
  void tick() {
    for (Crowd<String, String, Foe> crowd : guests.values()) {
      if (crowd.size() == 0 && world.ticks() % GUEST_RETURNS_EVERY == 0) {
        crowd.spawn(guest());
      }
      crowd.tick();
    }
    for (Crowd<String, String, Foe> crowd : all.values()) {
      crowd.forEach((foe, id) -> {
        if (crowd.member(id).isFinished()) {
          crowd.remove(id);
        }
      });
    }
  }

  void forEach(Consumer<Foe> visitor) {
    all.values().forEach(crowd -> crowd.forEach((foe, id) -> visitor.accept(foe)));
  }

  void send(Predicate<Foe> to, String event, Object payload) {
    for (Crowd<String, String, Foe> crowd : all.values()) {
      crowd.forEach((foe, id) -> {
        if (to.test(foe)) {
          crowd.send(id, event, payload);
        }
      });
    }
  }

  void removeIf(Predicate<Foe> test) {
    for (Crowd<String, String, Foe> crowd : all.values()) {
      crowd.forEach((foe, id) -> {
        if (test.test(foe)) {
          crowd.remove(id);
        }
      });
    }
  }

  void showGuests(Inspection inspection) {
    guests.forEach(inspection::crowd);
  }
}
