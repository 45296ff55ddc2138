package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.Patterns.length;
import static dev.tickstate.lily.boss.Patterns.speed;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;

/** What a boss's file may see and do. */
final class Words {
  private static final int WALL_DAMAGE = 9;
  private static final double NEAR_A_WALL = 20;

  private enum Pose {
    IDLE,
    RUN,
    HIDE,
    AIM,
    CAST,
    WINDUP,
    ATTACK,
    DASH,
    ROAR,
    HURT,
    STUNNED
  }

  private Words() {}

  static Vocabulary<BossControl> all() {
    Vocabulary<BossControl> words = Vocabulary.<BossControl>create().random(BossControl::random);
    for (BossEvent event : BossEvent.values()) {
      words.events(Ascii.toLowerCase(event.name()));
    }
    addSenses(words);
    addBody(words);
    addWalks(words);
    addAttacks(words);
    return words;
  }

  private static void addSenses(Vocabulary<BossControl> words) {
    words
        .number("distance", boss -> boss.position().distanceTo(boss.lily()))
        .number("health", boss -> 100 * boss.healthLeft())
        .number("phase", BossControl::phase)
        .number("shots", BossControl::shots)
        .condition("wounded", boss -> boss.healthLeft() <= boss.nextPhaseAt())
        .condition("in_sight", boss -> boss.arena().isClear(boss.position(), boss.lily(), 0))
        .condition(
            "at_wall", boss -> !boss.arena().floor().grown(-NEAR_A_WALL).contains(boss.lily()))
        .task("finish", boss -> boss.isBusy() ? Status.RUNNING : Status.SUCCESS);
  }

  private static void addBody(Vocabulary<BossControl> words) {
    words
        .action("pose", Pose.class, Words::pose)
        .action("stand", Pose.class, (boss, pose) -> {
          boss.stop();
          boss.faceLily();
          pose(boss, pose);
        })
        .action("face_lily", BossControl::faceLily)
        .action(
            "turn",
            Double.class,
            (boss, degrees) -> boss.face(boss.facing().rotated(degrees % 360)))
        .action("guard", boss -> boss.guard(true))
        .action("drop_guard", boss -> boss.guard(false))
        .action("roar", Moves::roar)
        .action("hint", String.class, BossControl::hint)
        .action("particles", String.class, BossControl::particles);
  }

  private static void addWalks(Vocabulary<BossControl> words) {
    words
        .action("chase", Double.class, Double.class, (boss, pace, distance) -> {
          pose(boss, Pose.RUN);
          boss.chase(speed(pace), length(distance));
        })
        .action("keep_away", Double.class, (boss, pace) -> run(boss, Moves.openGround(boss), pace))
        .action(
            "take_cover",
            Double.class,
            (boss, pace) -> run(boss, Cover.nextHidingPlace(boss), pace))
        .action("step_out", Double.class, (boss, pace) -> run(boss, Cover.firingPlace(boss), pace))
        .action("go_to", Double.class, Double.class, Double.class, (boss, x, y, pace) -> {
          Box floor = boss.arena().floor();
          run(boss, floor.nearest(new Vec(length(x), length(y))), pace);
        })
        .action("charge", Double.class, (boss, pace) -> {
          pose(boss, Pose.DASH);
          boss.dive(speed(pace), Moves.ACROSS, WALL_DAMAGE);
        });
  }

  private static void addAttacks(Vocabulary<BossControl> words) {
    words
        .action("aim", Integer.class, Patterns::aim)
        .action("aim_fan", Double.class, Integer.class, Patterns::aimFan)
        .action("aim_lane", Integer.class, Patterns::aimLane)
        .action("shoot", Patterns.Ammo.class, Double.class, Patterns::shoot)
        .action("barbs", Integer.class, Double.class, Double.class, Patterns::barbs)
        .action("sweep", Integer.class, Patterns::sweep)
        .action("cleaves", Integer.class, Double.class, Integer.class, Patterns::cleaves)
        .action("beams", Integer.class, Double.class, Integer.class, Patterns::beams)
        .action("burst", Double.class, Integer.class, Patterns::burst)
        .action("shockwave", Double.class, Integer.class, Patterns::shockwave)
        .action("mark", Double.class, Integer.class, Patterns::mark)
        .action("scatter", Integer.class, Double.class, Integer.class, Patterns::scatter)
        .action("tide", Integer.class, Patterns::tide)
        .action("skybeam", Integer.class, Integer.class, Patterns::skybeam);
  }

  private static void pose(BossControl boss, Pose pose) {
    boss.pose(Ascii.toLowerCase(pose.name()));
  }

  private static void run(BossControl boss, Vec goal, double pace) {
    pose(boss, Pose.RUN);
    boss.moveTo(goal, speed(pace));
  }
}
