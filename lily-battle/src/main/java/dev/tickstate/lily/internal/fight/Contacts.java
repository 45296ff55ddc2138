package dev.tickstate.lily.internal.fight;

import com.google.common.primitives.Ints;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleTable.Contact;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.view.ShotView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What touched Lily or her hitbox during one tick, and what comes of it. */
final class Contacts {
  private final Ring ring;
  private final Hero hero;
  private final @Nullable Shape blade;
  private final boolean perfect;
  private final List<Missile> catchable = new ArrayList<>();
  private final List<Missile> hitting = new ArrayList<>();
  private final List<Hazard> clashing = new ArrayList<>();
  private final List<Hazard> burning = new ArrayList<>();

  Contacts(Ring ring, Hero hero) {
    this.ring = ring;
    this.hero = hero;
    this.blade =
        hero.table.canParry() && !hero.timing.isOffBalance() ? hero.hitbox().orElse(null) : null;
    this.perfect = hero.timing.isPerfect();
  }

  /** Notes a hostile shot at one point of its way, and returns whether it stops there. */
  boolean meets(Missile missile) {
    double radius = missile.spec.radius();
    if (blade != null
        && missile.isDeflectable()
        && blade.touches(missile.position, radius)
        && ring.arena.isClear(ring.lily.position, missile.position, 0)) {
      return catchable.add(missile);
    }
    if (missile.position.distanceTo(ring.lily.position) > radius + hero.radius()) {
      return false;
    }
    if (hero.table.isInvulnerable()) {
      missile.spec = missile.spec.homing(0);
      return false;
    }
    return hitting.add(missile);
  }

  void meet(Hazard hazard) {
    double lead = hazard.spec.isParryable() ? ring.tuning.get(Tunable.CLASH_LEAD_TICKS) : 0;
    if (hazard.isHarmless() || hazard.ticksToBlow() > lead) {
      return;
    }
    Shape ground = hazard.ground(ring.arena);
    if (hazard.spec.isParryable() && clashesWith(ground)) {
      clashing.add(hazard);
    } else if (hazard.ticksToBlow() == 0 && ground.touches(ring.lily.position, hero.radius())) {
      burning.add(hazard);
    }
  }

  /**
   * She must swing toward the attacker, and her body or her blade must reach the attack's ground.
   */
  private boolean clashesWith(Shape ground) {
    if (!(blade instanceof Shape.Arc arc)) {
      return false;
    }
    Vec toAttacker = ground.origin().minus(arc.origin());
    Vec tip = arc.origin().toward(ground.origin(), arc.radius());
    return Math.abs(arc.direction().degreesTo(toAttacker)) <= arc.degrees() / 2
        && (ground.touches(arc.origin(), hero.radius()) || ground.touches(tip, 0));
  }

  void settle(boolean losesHealth) {
    List<Contact> all = new ArrayList<>();
    if (!hitting.isEmpty() || !burning.isEmpty()) {
      all.add(Contact.DAMAGE);
    }
    if (!catchable.isEmpty()) {
      all.add(Contact.PROJECTILE_CLASH);
    }
    if (!clashing.isEmpty()) {
      all.add(Contact.MELEE_CLASH);
    }
    hero.table.collide(all.toArray(Contact[]::new)).ifPresent(winner -> {
      switch (winner) {
        case DAMAGE -> takeHit(losesHealth);
        case PROJECTILE_CLASH -> catchNearest();
        case MELEE_CLASH -> clash();
      }
      ring.hazards.removeAll(clashing);
    });
  }

  private void takeHit(boolean losesHealth) {
    if (hitting.isEmpty()) {
      Hazard hazard = burning.get(0);
      hero.hurt(
          hazard.spec.kind(), ring.lily.position.minus(hazard.spec.shape().origin()), losesHealth);
    } else {
      hero.hurt(hitting.get(0).spec.kind(), hitting.get(0).heading, losesHealth);
      hitting.stream().filter(missile -> !missile.isDive).forEach(ring::remove);
    }
  }

  private void catchNearest() {
    Missile nearest = Collections.min(
        catchable,
        Comparator.comparingDouble(missile -> missile.position.distanceTo(ring.lily.position)));
    nearest.status = ShotView.Status.CAUGHT;
    ring.emit(LilyEvent.Type.PARRY, nearest.spec.kind(), nearest.position, nearest.heading);
    ring.news.add(BossEvent.CAUGHT);
    if (perfect) {
      nearest.spec = nearest.spec.deflectable(Ints.saturatedCast(
          (long) nearest.spec.damage() + ring.tuning.getInt(Tunable.PERFECT_BONUS)));
      ring.emit(LilyEvent.Type.PERFECT, nearest.spec.kind(), nearest.position, nearest.heading);
    }
  }

  private void clash() {
    StrikeSpec strike = clashing.get(0).spec;
    Vec spark = ring.lily.position.toward(
        strike.shape().origin(), ring.tuning.get(Tunable.SWING_REACH) / 2);
    ring.emit(LilyEvent.Type.CLASH, strike.kind(), spark, ring.lily.facing);
    ring.news.add(BossEvent.CLASHED);
    if (perfect) {
      hero.timing.earnRiposte();
      ring.emit(LilyEvent.Type.PERFECT, strike.kind(), spark, ring.lily.facing);
    }
  }
}
