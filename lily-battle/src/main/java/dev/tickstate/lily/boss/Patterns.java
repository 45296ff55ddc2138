package dev.tickstate.lily.boss;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import java.util.function.Consumer;

/**
 * The attacks that files can order. A player edits those while the fight runs, so every number is
 * brought into range, and what a full fight has no room for is left out.
 */
final class Patterns {
  /** Below a fight's limit, which leaves room for a dive. */
  private static final int ROOM = 500;

  private static final int MAX_COUNT = 64;
  private static final double FAN_RADIUS = 52;
  private static final double CLEAVE_LENGTH = 110;
  private static final double BEAM_WIDTH = 7;
  private static final double WAVE_RADIUS = 11;
  private static final int TIDE_COLUMNS = 11;
  private static final int TIDE_ROWS = 5;
  private static final int TIDE_ROLL_TICKS = 4;
  private static final double TIDE_RADIUS = 15;

  enum Ammo {
    BOLT,
    SPEAR,
    ORB,
    BARB,
    SEEKER
  }

  private Patterns() {}

  static double speed(double pixelsPerTick) {
    return Doubles.constrainToRange(pixelsPerTick, 0.1, 20);
  }

  static double length(double pixels) {
    return Doubles.constrainToRange(pixels, 1, Moves.ACROSS);
  }

  private static int time(int ticks) {
    return Ints.constrainToRange(ticks, 1, 3600);
  }

  static void aim(BossControl boss, int ticks) {
    warn(boss, "aim", Moves.line(boss.position(), boss.faceLily(), Moves.ACROSS, 2), ticks);
  }

  static void aimFan(BossControl boss, double degrees, int ticks) {
    double opening = Doubles.constrainToRange(degrees, 1, 360);
    warn(boss, "fan", new Shape.Arc(boss.position(), boss.faceLily(), FAN_RADIUS, opening), ticks);
  }

  static void aimLane(BossControl boss, int ticks) {
    warn(
        boss,
        "lane",
        Moves.line(boss.position(), boss.faceLily(), Moves.ACROSS, 2 * boss.radius()),
        ticks);
  }

  private static void warn(BossControl boss, String kind, Shape shape, int ticks) {
    begin(boss, Moves.aimed(boss, Strike.warning(kind, shape, time(ticks))));
  }

  static void shoot(BossControl boss, Ammo ammo, double pace) {
    fire(boss, ammo, pace, boss.facing());
  }

  static void barbs(BossControl boss, int count, double degreesApart, double pace) {
    spread(boss, count, degreesApart, way -> fire(boss, Ammo.BARB, pace, way));
  }

  private static void fire(BossControl boss, Ammo ammo, double pace, Vec direction) {
    Shot shot = switch (ammo) {
      case BOLT -> Shot.of("bolt", speed(pace)).deflectable(5);
      case SPEAR -> Shot.of("spear", speed(pace)).withRadius(4).deflectable(7);
      case ORB -> Shot.of("orb", speed(pace)).withRadius(6).deflectable(12);
      case BARB -> Shot.of("barb", speed(pace)).withRadius(2);
      case SEEKER -> Shot.of("seeker", speed(pace)).withRadius(4).homing(3).breakable();
    };
    if (boss.shots() < ROOM) {
      boss.shoot(shot, direction);
    }
  }

  static void sweep(BossControl boss, int ticks) {
    Shape arc = new Shape.Arc(
        boss.position(),
        boss.faceLily(),
        boss.tuning().get(Tunable.MERC_SWEEP_REACH),
        boss.tuning().get(Tunable.MERC_SWEEP_DEGREES));
    begin(boss, Moves.aimed(boss, Strike.of("sweep", arc, time(ticks)).parryable()));
  }

  static void cleaves(BossControl boss, int count, double degreesApart, int ticks) {
    spread(
        boss,
        count,
        degreesApart,
        way -> blow(
            boss,
            "cleave",
            Moves.line(boss.position(), way, CLEAVE_LENGTH, 2 * BEAM_WIDTH),
            ticks));
  }

  static void beams(BossControl boss, int count, double degreesApart, int ticks) {
    spread(
        boss,
        count,
        degreesApart,
        way ->
            blow(boss, "beam", Moves.line(boss.position(), way, Moves.ACROSS, BEAM_WIDTH), ticks));
  }

  static void burst(BossControl boss, double radius, int ticks) {
    blow(boss, "burst", new Shape.Circle(boss.position(), length(radius)), ticks);
  }

  /** A closed ring of blasts round the boss, safe inside and out. */
  static void shockwave(BossControl boss, double distance, int ticks) {
    int count = (int) Math.ceil(Math.PI * length(distance) / WAVE_RADIUS);
    for (int i = 0; i < count; i++) {
      Vec at = boss.position().plus(Vec.UP.rotated(360.0 * i / count).times(length(distance)));
      if (boss.arena().floor().contains(at)) {
        blow(boss, "burst", new Shape.Circle(at, WAVE_RADIUS), ticks);
      }
    }
  }

  static void mark(BossControl boss, double radius, int ticks) {
    blow(boss, "light", new Shape.Circle(boss.lily(), length(radius)), ticks);
  }

  static void scatter(BossControl boss, int count, double radius, int ticks) {
    Box floor = boss.arena().floor();
    for (int i = 0; i < Math.min(count, MAX_COUNT); i++) {
      Vec at = spot(floor, boss.random().nextDouble(), boss.random().nextDouble());
      blow(boss, "light", new Shape.Circle(at, length(radius)), ticks);
    }
  }

  /** Light rolls across the floor from Lily's far side, and spares only a lane next to hers. */
  static void tide(BossControl boss, int ticks) {
    Box floor = boss.arena().floor();
    int hers = (int) (TIDE_ROWS * (boss.lily().y() - floor.top()) / (floor.bottom() - floor.top()));
    boolean above = hers >= TIDE_ROWS - 2 || (hers > 1 && boss.random().chance(1, 2));
    int lane = above ? hers - 1 : hers + 1;
    boolean fromLeft = boss.lily().x() > floor.center().x();
    for (int column = 0; column < TIDE_COLUMNS; column++) {
      int delay = TIDE_ROLL_TICKS * (fromLeft ? column : TIDE_COLUMNS - 1 - column);
      for (int row = 0; row < TIDE_ROWS; row++) {
        if (row != lane) {
          Vec at = spot(floor, (column + 0.5) / TIDE_COLUMNS, (row + 0.5) / TIDE_ROWS);
          blow(boss, "light", new Shape.Circle(at, TIDE_RADIUS), time(ticks) + delay);
        }
      }
    }
  }

  static void skybeam(BossControl boss, int followTicks, int lockTicks) {
    Shape ground = new Shape.Circle(boss.position(), boss.tuning().get(Tunable.WITCH_BEAM_RADIUS));
    begin(
        boss,
        Strike.of("skybeam", ground, time(followTicks) + time(lockTicks))
            .tracking(time(lockTicks), boss.tuning().get(Tunable.WITCH_BEAM_SPEED))
            .withBlowTicks(boss.tuning().getInt(Tunable.WITCH_BEAM_TICKS)));
  }

  private static Vec spot(Box floor, double across, double down) {
    return new Vec(
        floor.left() + across * (floor.right() - floor.left()),
        floor.top() + down * (floor.bottom() - floor.top()));
  }

  /** Gives that many directions, centred on the way that the boss faces. */
  private static void spread(
      BossControl boss, int wanted, double degreesApart, Consumer<Vec> each) {
    int count = Math.min(wanted, MAX_COUNT);
    for (int i = 0; i < count; i++) {
      each.accept(boss.facing().rotated((i - (count - 1) / 2.0) * (degreesApart % 360)));
    }
  }

  private static void blow(BossControl boss, String kind, Shape ground, int ticks) {
    begin(boss, Strike.of(kind, ground, time(ticks)));
  }

  private static void begin(BossControl boss, Strike strike) {
    if (boss.strikes() < ROOM) {
      boss.strike(strike);
    }
  }
}
