package dev.tickstate.lily.boss;

import com.google.common.collect.ImmutableList;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.internal.stage.Stage;
import dev.tickstate.lily.script.Script;

/** The bodies, arenas and cutscenes of the bosses that come with the game. */
final class Shipped {
  private static final String LILY = Stage.LILY;

  static final ImmutableList<Boss> BOSSES = ImmutableList.of(hunter(), witch(), merc(), goddess());

  static final Boss DUMMY = new Boss.Builder("dummy", new PracticeConfiguration())
      .title("lily.boss.dummy")
      .arena(Arena.of("yard"))
      .build();

  private Shipped() {}

  private static Boss hunter() {
    Arena forest = Arena.of("forest")
        .withObstacle("log", cover(66, 74))
        .withObstacle("rock", cover(160, 66))
        .withObstacle("log", cover(254, 74))
        .withObstacle("rock", cover(72, 138))
        .withObstacle("log", cover(160, 144))
        .withObstacle("rock", cover(248, 138));
    return boss("hunter", new HunterConfiguration(), Tunable.HUNTER_HEALTH, "aim", "dust")
        .radius(6)
        .arena(forest)
        .build();
  }

  private static Box cover(double x, double y) {
    return Box.around(new Vec(x, y), 24, 10);
  }

  private static Boss witch() {
    return boss("witch", new WitchConfiguration(), Tunable.WITCH_HEALTH, "cast", "sparkle")
        .radius(6)
        .arena(Arena.of("observatory"))
        .build();
  }

  private static Boss merc() {
    Arena pit = Arena.of("pit")
        .withObstacle("pillar", Box.around(new Vec(70, 78), 14, 10))
        .withObstacle("pillar", Box.around(new Vec(250, 132), 14, 10));
    return boss("merc", new MercConfiguration(), Tunable.MERC_HEALTH, "windup", "dust")
        .radius(9)
        .arena(pit)
        .parSeconds(45)
        .build();
  }

  private static Boss goddess() {
    return boss("goddess", new GoddessConfiguration(), Tunable.GODDESS_HEALTH, "cast", "light")
        .radius(9)
        .arena(Arena.of("sanctum"))
        .parSeconds(65)
        .build();
  }

  private static Boss.Builder boss(
      String id,
      BossConfiguration<?> configuration,
      Tunable health,
      String threat,
      String particles) {
    String before = "lily." + id + ".before.";
    String after = "lily." + id + ".after.";
    return new Boss.Builder(id, configuration)
        .title("lily.boss." + id)
        .tunedHealth(health)
        .before(Script.sequence(
            Script.place(LILY, new Vec(30, 105)),
            Script.together(
                Script.move(LILY, new Vec(105, 105), 1.5),
                Script.sequence(Script.waitFor(20), Script.particles(particles, id))),
            Script.say(id, before + 1),
            Script.say(LILY, before + 2),
            Script.together(
                Script.animate(id, threat, 30),
                Script.particles(particles, id),
                Script.say(id, before + 3))))
        .after(Script.sequence(
            // A fight may end in a corner, or with one of the two hidden behind the other.
            Script.place(LILY, new Vec(116, 110)),
            Script.place(id, new Vec(204, 110)),
            Script.face(LILY, id),
            Script.face(id, LILY),
            Script.animate(id, "stunned", 30),
            Script.say(id, after + 1),
            Script.animate(id, "idle", 0),
            Script.say(LILY, after + 2),
            Script.say(id, after + 3),
            Script.particles("petals", LILY),
            Script.animate(LILY, "cheer", 60)));
  }
}
