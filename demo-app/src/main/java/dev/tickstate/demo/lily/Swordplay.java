package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.view.BattleView;
import java.util.List;

/** Draws Lily's sword and its trail. Swings alternate between forehand and backhand. */
final class Swordplay {
  private static final double SWEEP_TICKS = 4;
  private static final int GRIP = -2;

  private int side = 1;
  private int ticksSinceSwing;

  void update(BattleView battle, List<LilyEvent> events) {
    ticksSinceSwing += battle.isFrozen() && ticksSinceSwing >= SWEEP_TICKS ? 0 : 1;
    if (events.stream().anyMatch(event -> event.type() == LilyEvent.Type.SWING)) {
      side = -side;
      ticksSinceSwing = 1;
    }
  }

  void draw(Canvas on, LilyView view, BattleView battle) {
    Vec hand = Space.lifted(view.lily().position());
    double aim = Space.angle(battle.aim());
    if (battle.isOffBalance()) {
      double time = (double) view.tick();
      double wobble = 4 * Math.sin(time / 3);
      on.centre(Art.SPRITES.get("dizzy").at(time), hand.x() + wobble, Figures.top(view.lily()));
    }
    Shape hitbox = battle.hitbox().orElse(null);
    if (hitbox instanceof Shape.Arc arc) {
      double opening = side * Math.toRadians(arc.degrees());
      double from = Space.angle(arc.direction()) - opening / 2;
      double to = from + opening * Math.min(1, ticksSinceSwing / SWEEP_TICKS);
      Space.crescent(
          on,
          hand,
          arc.radius(),
          from,
          to,
          battle.isOffBalance() ? Ink.SLATE : Ink.CYAN,
          Math.max(0.1, Math.min(1, 1.7 - ticksSinceSwing / 6.0)));
      drawSword(on, hand, to);
    } else if (hitbox instanceof Shape.Circle circle) {
      double to = aim + battle.ticksInState() * Math.PI / 4;
      Space.crescent(on, hand, circle.radius(), to - 5, to, Ink.CYAN, 0.9);
      drawSword(on, hand, to);
    } else {
      switch (battle.state()) {
        case ATTACK ->
          drawSword(
              on, hand, aim + side * Math.toRadians(view.tuning().get(Tunable.SWING_DEGREES)) / 2);
        case CHARGE -> drawSword(on, hand, aim + 2.7);
        case BULLET_TIME_PROJECTILE ->
          battle
              .caught()
              .ifPresent(shot -> drawSword(
                  on, hand, Space.angle(shot.position().minus(view.lily().position())) - 0.3));
        case BULLET_TIME_MELEE, TELEPORT_ATTACK -> drawSword(on, hand, aim + side);
        default -> {}
      }
    }
  }

  private static void drawSword(Canvas on, Vec hand, double angle) {
    Art.SPRITES.still("sword").drawTurned(on, hand.x(), hand.y(), GRIP, angle);
  }
}
