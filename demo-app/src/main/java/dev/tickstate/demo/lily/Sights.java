package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.ShotView;
import java.util.Optional;

/** Draws what tells the player where Lily's next move goes and how long she has. */
final class Sights {
  private static final double DIAL_RADIUS = 19;
  private static final double RETICLE_DISTANCE = 56;

  private Sights() {}

  /** Draws the part that lies on the ground: the charge arrow and the landing place. */
  static void drawCharge(Canvas on, LilyView view, BattleView battle, double clock) {
    battle.teleportTarget().ifPresent(target -> {
      Vec from = view.lily().position();
      boolean full = battle.chargeRange() >= view.tuning().get(Tunable.CHARGE_MAX_RANGE);
      Ink ink = full ? Ink.WHITE : Ink.CYAN;
      double angle = Space.angle(target.minus(from).unitOr(battle.aim()));
      double reach = view.tuning().get(Tunable.SPIN_REACH);
      for (int i = 0; i < 12; i++) {
        Shapes.arc(
            on,
            target.x(),
            target.y(),
            reach,
            1,
            clock / 30 + i * Shapes.TURN / 12,
            0.26,
            Ink.CYAN);
      }
      Space.band(on, from, target, 2.2, Ink.NAVY);
      Space.chevron(on, target, angle, 8, 2.2, Ink.NAVY);
      Space.band(on, from, target, 1.1, ink);
      Space.chevron(on, target, angle, 8, 1.1, ink);
    });
  }

  /** Draws the duration circle, which is eaten away clockwise from twelve o'clock. */
  static void drawDial(Canvas on, LilyView view, BattleView battle) {
    if (battle.state() == BattleConfiguration.State.BULLET_TIME_PROJECTILE
        || battle.state() == BattleConfiguration.State.BULLET_TIME_MELEE) {
      Vec at = Space.lifted(view.lily().position());
      double left = battle.fractionLeft() * Shapes.TURN;
      double from = -Shapes.TURN / 4 - left;
      Shapes.ring(on, at.x(), at.y(), DIAL_RADIUS - 1, 1, Ink.BLUE.dithered(0.5));
      Shapes.arc(on, at.x(), at.y(), DIAL_RADIUS + 1, 4, from, left, Ink.BLACK);
      Shapes.arc(
          on,
          at.x(),
          at.y(),
          DIAL_RADIUS,
          2,
          from,
          left,
          battle.fractionLeft() < 0.25 ? Ink.CORAL : Ink.ICE);
      Vec hand = Space.along(at, from, DIAL_RADIUS - 0.5);
      Shapes.disc(on, hand.x(), hand.y(), 2, Ink.WHITE);
    }
  }

  /** Draws the line along which a caught shot would leave, and the reticle. */
  static void drawAim(
      Canvas on, LilyView view, BattleView battle, Optional<Vec> cursor, double clock) {
    battle
        .caught()
        .ifPresentOrElse(
            shot -> {
              Vec from = Space.lifted(shot.position());
              drawFlight(on, view, battle, shot, clock);
              battle.shots().stream()
                  .filter(other ->
                      other.kind().equals("seeker") && other.status() == ShotView.Status.FLYING)
                  .forEach(seeker -> drawTarget(on, Space.lifted(seeker.position()), clock));
              drawReticle(on, cursor.orElse(from.plus(battle.aim().times(RETICLE_DISTANCE))), 6);
            },
            () -> cursor.ifPresentOrElse(
                at -> drawReticle(on, at, 3), () -> drawPointer(on, view, battle)));
  }

  /** A thrown boss flies only so far, so its line shows whether it would reach a wall. */
  private static void drawFlight(
      Canvas on, LilyView view, BattleView battle, ShotView shot, double clock) {
    boolean thrown = shot.kind().equals(ShotView.DIVE);
    Vec farthest = shot.position()
        .plus(battle.aim().times(thrown ? view.tuning().get(Tunable.HURL_RANGE) : Art.WIDTH));
    Vec end =
        view.arena().reach(shot.position(), farthest, thrown ? battle.boss().radius() : 0);
    boolean slams = thrown && !end.equals(farthest);
    Vec from = Space.lifted(shot.position());
    Vec to = Space.lifted(end);
    Shapes.dashes(
        on,
        from.x(),
        from.y(),
        to.x(),
        to.y(),
        slams ? 0 : 3,
        (int) (clock / 2),
        slams ? Ink.GOLD : Ink.ICE);
    if (slams) {
      Vec wall = to.plus(battle.aim().times(battle.boss().radius()));
      on.centre(Art.SPRITES.get("crash").at(clock), wall.x(), wall.y());
    } else if (thrown) {
      Shapes.ring(on, to.x(), to.y(), battle.boss().radius(), 1, Ink.GREY);
    }
  }

  static void drawReticle(Canvas on, Vec at, int radius) {
    Shapes.ring(on, at.x(), at.y(), radius + 1, 3, Ink.BLACK);
    Shapes.ring(on, at.x(), at.y(), radius, 1, Ink.ICE);
    for (int i = 0; i < 4; i++) {
      double angle = i * Shapes.TURN / 4;
      Space.line(
          on, Space.along(at, angle, radius - 1), Space.along(at, angle, radius + 2), Ink.WHITE);
    }
  }

  /** Points out the spear that the caught one must be sent into. */
  private static void drawTarget(Canvas on, Vec at, double clock) {
    for (int i = 0; i < 4; i++) {
      double angle = (i + 0.5) * Shapes.TURN / 4;
      Space.chevron(on, Space.along(at, angle, 13 + Math.sin(clock / 5)), angle, 4, 0.7, Ink.CORAL);
    }
  }

  /** Without a cursor, a small arrowhead beside Lily shows where she aims. */
  private static void drawPointer(Canvas on, LilyView view, BattleView battle) {
    if (battle.state() == BattleConfiguration.State.IDLE
        && battle.health() > 0
        && battle.boss().health() > 0) {
      Vec tip = Space.lifted(view.lily().position()).plus(battle.aim().times(20));
      Space.chevron(on, tip, Space.angle(battle.aim()), 3, 0.6, Ink.ICE);
    }
  }
}
