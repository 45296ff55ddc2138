package dev.tickstate.demo.lily;

import com.google.common.base.Enums;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Arena;
import java.util.Locale;

/** Somewhere with scenery and music of its own, named as the rules name their arenas. */
enum Place {
  TITLE(Ink.PETAL, 0.4),
  GARDEN(Ink.PETAL, 0.3),
  YARD(Ink.CLEAR, 0.3),
  FOREST(Ink.ORANGE, 0.35),
  OBSERVATORY(Ink.PURPLE, -0.2),
  PIT(Ink.CLAY, -0.25),
  SANCTUM(Ink.PALE, -0.15),
  NIGHT(Ink.CREAM, -0.12);

  /** The colour of what floats through the air. */
  private final Ink weather;

  /** How fast that falls, in pixels a tick. */
  private final double fall;

  Place(Ink weather, double fall) {
    this.weather = weather;
    this.fall = fall;
  }

  /** Returns an arena's place. One that is not shipped borrows the pit. */
  static Place of(Arena arena) {
    return Enums.getIfPresent(Place.class, arena.name().toUpperCase(Locale.ROOT))
        .or(PIT);
  }

  /** Returns whether it is the garden after the quest is won. */
  static boolean isEvening(LilyView view) {
    return of(view.arena()) == GARDEN
        && view.progress().beaten().containsAll(LilyAttraction.BOSSES);
  }

  /** Returns the place whose music and weather fit a moment. */
  static Place mood(LilyView view) {
    return isEvening(view) ? NIGHT : of(view.arena());
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Replaces what is in the air by this place's weather, as if it had been going for a while. */
  void fill(Particles air) {
    air.clear();
    for (int i = 0; i < 100; i++) {
      stir(air, 5);
      air.advance(5);
    }
  }

  /** Lets some game time pass, in which a petal, leaf or mote may set off. */
  void stir(Particles air, double ticks) {
    if (air.between(0, 24) < ticks) {
      air.drift(
          Particles.flake(weather),
          air.between(-30, Art.WIDTH),
          fall > 0 ? 8 : Art.HEIGHT,
          0.15,
          fall,
          air.between(60, 170) / Math.abs(fall));
    }
  }
}
