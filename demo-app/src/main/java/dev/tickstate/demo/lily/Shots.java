package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.view.ShotView;

/**
 * Draws projectiles: round and gold if they can be deflected, jagged and red if not, blue once they
 * are Lily's.
 */
final class Shots {
  private static final int SPEAR_BALANCE = 12;

  private Shots() {}

  static void drawShadow(Canvas on, ShotView shot) {
    Shapes.ellipse(on, shot.position().x(), shot.position().y(), 2, 1, Shading.SHADE);
  }

  /**
   * Returns whether it is a spear in the ring, which goes behind its owner so as not to hide her.
   */
  static boolean isWaiting(ShotView shot) {
    return shot.status() == ShotView.Status.FLOATING && !shot.kind().equals("orb");
  }

  /**
   * Returns whether a shot is coming at Lily, and near enough that a swing begun now would meet it.
   */
  static boolean isDue(ShotView shot, LilyView view) {
    Vec toLily = view.lily().position().minus(shot.position());
    double reach = view.tuning().get(Tunable.SWING_REACH)
        + shot.velocity().length() * view.tuning().get(Tunable.HITBOX_TICKS);
    return shot.isDeflectable()
        && shot.status() == ShotView.Status.FLYING
        && toLily.length() < reach
        && shot.velocity().unitOr(Vec.ZERO).dot(toLily) > 0.8 * toLily.length();
  }

  /** Draws the white ring that says "swing now". */
  static void drawHalo(Canvas on, ShotView shot) {
    Vec at = Space.lifted(shot.position());
    Shapes.ring(on, at.x(), at.y(), shot.radius() + 6, 2, Ink.WHITE);
  }

  static void draw(Canvas on, ShotView shot, double clock) {
    Vec at = Space.lifted(shot.position());
    double angle = Space.angle(shot.velocity());
    boolean hers = shot.status() == ShotView.Status.DEFLECTED;
    Ink ink = hers ? Ink.CYAN : shot.isDeflectable() ? Ink.GOLD : Ink.RED;
    if (shot.kind().equals(ShotView.DIVE)) {
      // The boss is the projectile, so it gets a bow wave in a projectile's colour.
      Shapes.arc(on, at.x(), at.y() - 3, shot.radius() + 10, 4, angle - 1.1, 2.2, ink);
      Shapes.arc(on, at.x(), at.y() - 3, shot.radius() + 9, 2, angle - 0.8, 1.6, Ink.WHITE);
      return;
    }
    if (hers || shot.status() == ShotView.Status.FLYING) {
      Space.band(on, at, at.minus(shot.velocity().times(5)), 1.2, ink.dithered(0.5));
      Space.band(on, at, at.minus(shot.velocity().times(2.5)), 1.8, ink);
    }
    String suffix = hers ? ".returned" : "";
    switch (shot.kind()) {
      case "spear", "seeker" ->
        Art.SPRITES
            .get(shot.kind() + suffix, shot.kind())
            .frame(0)
            .drawTurned(on, at.x(), at.y(), SPEAR_BALANCE, angle);
      case "orb" -> on.centre(Art.SPRITES.get("orb" + suffix).at(clock), at.x(), at.y());
      default ->
        on.centre(
            Art.SPRITES
                .get(hers ? "shot.returned" : shot.isDeflectable() ? "shot.round" : "shot.jagged")
                .at(clock),
            at.x(),
            at.y());
    }
  }
}
