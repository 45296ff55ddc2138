package dev.tickstate.lily.internal.fight;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration.State;
import dev.tickstate.lily.battle.BattleTable;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.stage.Figure;
import dev.tickstate.lily.view.ShotView;
import java.util.Optional;

/** Lily's body, which does what the battle table says. */
final class Hero {
  final BattleTable table;
  final Timing timing;
  private final Ring ring;
  private final Figure figure;
  private final Tuning tuning;
  private int health;
  private Vec aim;
  private Vec knockback = Vec.ZERO;

  /** Whether the hitbox that is out has met the boss, which it does only once. */
  private boolean landed;

  Hero(Ring ring, BattleTable table, boolean timingCounts) {
    this.ring = ring;
    this.table = table;
    this.timing = new Timing(table, ring.tuning, timingCounts);
    this.figure = ring.lily;
    this.tuning = ring.tuning;
    this.health = tuning.getInt(Tunable.LILY_HEALTH);
    this.aim = figure.facing;
  }

  int health() {
    return health;
  }

  Vec aim() {
    return aim;
  }

  double radius() {
    return tuning.get(Tunable.LILY_RADIUS);
  }

  void takeAim(LilyInput input) {
    Vec origin =
        ring.first(ShotView.Status.CAUGHT).map(missile -> missile.position).orElse(figure.position);
    aim = input.aimFrom(origin).orElse(aim);
  }

  /** Does what the table has asked for since the last call. */
  void obey() {
    for (BattleTable.Cue cue : table.takeCues()) {
      switch (cue) {
        case SWING -> {
          landed = false;
          timing.noteSwing();
          figure.facing = aim;
          figure.startPose("attack");
          announce(LilyEvent.Type.SWING);
        }
        case CATCH, CLASH -> figure.startPose("parry");
        case DEFLECT -> ring.first(ShotView.Status.CAUGHT).ifPresent(this::deflect);
        case DROP -> ring.first(ShotView.Status.CAUGHT).ifPresent(this::drop);
        case CHARGE -> {
          figure.startPose("charge");
          announce(LilyEvent.Type.CHARGE);
        }
        case CANCEL -> announce(LilyEvent.Type.CHARGE_CANCELLED);
        case TELEPORT -> teleport();
        case HURT -> figure.startPose("hurt");
      }
    }
  }

  private void announce(LilyEvent.Type type) {
    ring.emit(type, figure.id, figure.position, aim);
  }

  private void deflect(Missile missile) {
    missile.status = ShotView.Status.DEFLECTED;
    missile.heading = aim;
    missile.speed = Math.max(missile.speed, tuning.get(Tunable.DEFLECT_SPEED));
    missile.range = tuning.get(Tunable.HURL_RANGE);
    figure.facing = aim;
    ring.emit(LilyEvent.Type.DEFLECT, missile.spec.kind(), missile.position, aim);
    ring.news.add(BossEvent.DEFLECTED);
  }

  private void drop(Missile missile) {
    ring.emit(LilyEvent.Type.DROP, missile.spec.kind(), missile.position);
    ring.news.add(BossEvent.DROPPED);
    if (missile.isDive) {
      missile.rebuff(tuning.get(Tunable.REBUFF_RANGE));
    } else {
      ring.remove(missile);
    }
  }

  private void teleport() {
    Vec target = teleportTarget();
    ring.emit(LilyEvent.Type.TELEPORT, figure.id, figure.position, target.minus(figure.position));
    landed = false;
    figure.position = target;
    figure.facing = aim;
    figure.startPose("spin");
  }

  /**
   * Returns the farthest point within range where she can stand. An aim into a wall slides along
   * it, or a teleport from beside the wall would go nowhere.
   */
  Vec teleportTarget() {
    Box ground = ring.arena.floor().grown(-radius());
    for (double distance = table.chargeRange(); distance > 0; distance--) {
      Vec target = ground.nearest(figure.position.plus(aim.times(distance)));
      if (ring.arena.fits(target, radius())) {
        return target;
      }
    }
    return figure.position;
  }

  void advance(Vec move) {
    figure.age(1);
    State state = table.state();
    Vec step = Vec.ZERO;
    if (table.canMove()) {
      step = move.times(
          tuning.get(state == State.CHARGE ? Tunable.CHARGE_WALK_SPEED : Tunable.WALK_SPEED));
    } else if (state == State.RECOIL) {
      step = knockback.times(tuning.get(Tunable.KNOCKBACK_SPEED) * table.fractionLeft());
    }
    figure.position = ring.arena.slide(figure.position, step, radius());
    if (state == State.IDLE || (state == State.BULLET_TIME_MELEE && !table.isHitboxOut())) {
      figure.facing = step.unitOr(figure.facing);
      figure.keepPose(step.equals(Vec.ZERO) ? "idle" : "run");
    } else if (state == State.CHARGE || state == State.BULLET_TIME_PROJECTILE) {
      figure.facing = aim;
    }
  }

  Optional<Shape> hitbox() {
    if (!table.isHitboxOut()) {
      return Optional.empty();
    }
    return Optional.of(
        isSpinning()
            ? new Shape.Circle(figure.position, tuning.get(Tunable.SPIN_REACH))
            : new Shape.Arc(
                figure.position,
                figure.facing,
                tuning.get(Tunable.SWING_REACH),
                tuning.get(Tunable.SWING_DEGREES)));
  }

  private boolean isSpinning() {
    return table.state() == State.TELEPORT_ATTACK;
  }

  /** Lets the hitbox that is out meet the boss, unless cover is between them. */
  void cut(Foe foe) {
    if (!landed
        && hitbox().filter(shape -> shape.touches(foe.position(), foe.radius())).isPresent()
        && ring.arena.isClear(figure.position, foe.position(), 0)) {
      landed = true;
      int damage = tuning.getInt(isSpinning() ? Tunable.SPIN_DAMAGE : Tunable.SWING_DAMAGE);
      if (foe.receive(
          damage + (foe.isGuarding() ? 0 : timing.takeRiposte()),
          foe.position().minus(figure.position).unitOr(aim),
          BossEvent.STRUCK,
          BossEvent.BLOCKED)) {
        table.hitLanded();
        timing.noteHit();
      }
    }
  }

  /** Ends a tick in which the world moved. */
  void keepBalance() {
    if (timing.tick()) {
      announce(LilyEvent.Type.MISS);
    }
  }

  void hurt(String kind, Vec direction, boolean losesHealth) {
    health = losesHealth ? Math.max(0, health - 1) : health;
    knockback = direction.unitOr(figure.facing.times(-1));
    ring.emit(LilyEvent.Type.LILY_HURT, kind, figure.position, knockback);
    ring.news.add(BossEvent.LILY_HURT);
  }

  SaveData toData() {
    SaveData.Builder data = SaveData.builder()
        .put("health", health)
        .put("aim", Stored.of(aim))
        .put("knockback", Stored.of(knockback))
        .put("landed", landed);
    timing.write(data);
    return data.build();
  }

  void read(SaveData data) {
    health = data.getInt("health", 0, health);
    aim = Stored.direction(data, "aim");
    knockback = Stored.vec(data, "knockback");
    landed = data.getBoolean("landed");
    timing.read(data);
  }
}
