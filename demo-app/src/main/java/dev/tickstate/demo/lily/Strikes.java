package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.StrikeView;
import java.util.Set;

/** Draws attacks on an area. Dotted gold can be parried; red with stripes cannot. */
final class Strikes {
  private Strikes() {}

  /** Draws the warning, on the ground. It fills up as the blow comes nearer. */
  static void drawWarning(Canvas on, StrikeView strike, double clock) {
    if (strike.isActive()) {
      return;
    }
    boolean friendly =
        strike.isParryable() || strike.kind().equals("aim") || strike.kind().equals("lane");
    Ink ink = friendly ? Ink.GOLD : Ink.CORAL;
    boolean imminent =
        strike.ticksToBlow() < 10 || (strike.kind().equals("skybeam") && !strike.isTracking());
    Ink edge = imminent ? Ink.WHITE : ink;
    int march = (int) (clock / 4);
    Paint fill = friendly
        ? ink.dithered(0.25)
        : (below, x, y) -> Math.floorMod(x + y - march, 4) == 0 ? ink.over(below, x, y) : below;
    Paint ground = friendly ? Shading.SHADE : Ink.MAROON;
    double progress = strike.warningProgress();
    if (strike.shape() instanceof Shape.Circle circle) {
      Vec at = circle.origin();
      Shapes.disc(on, at.x(), at.y(), circle.radius(), ground);
      Shapes.disc(on, at.x(), at.y(), circle.radius() * progress, fill);
      Shapes.ring(on, at.x(), at.y(), circle.radius() * progress, 1, ink);
      Shapes.ring(on, at.x(), at.y(), circle.radius(), imminent ? 2 : 1, edge);
      if (strike.kind().equals("skybeam")) {
        drawSights(on, circle, strike.isTracking() ? clock / 14 : 0, edge);
      }
    } else if (strike.shape() instanceof Shape.Arc arc) {
      drawSlice(on, arc, progress, ground, fill, edge);
    } else if (strike.shape() instanceof Shape.Line line) {
      if (strike.kind().equals("aim")) {
        Vec from = Space.lifted(line.origin());
        Vec to = Space.lifted(line.end());
        int gap = strike.isTracking() ? 3 : 0;
        Shapes.dashes(
            on,
            from.x(),
            from.y() + 1,
            to.x(),
            to.y() + 1,
            gap,
            (int) (clock / 2),
            Shading.DEEP_SHADE);
        Shapes.dashes(on, from.x(), from.y(), to.x(), to.y(), gap, (int) (clock / 2), edge);
      } else {
        drawLane(on, line, progress, ground, friendly ? Ink.CLEAR : fill, edge);
        if (friendly) {
          drawChevrons(on, line, progress, clock, edge);
        }
      }
    }
  }

  /** Draws the blow where it meets the ground. Without {@code dazzle} it has no white in it. */
  static void drawBlow(Canvas on, StrikeView strike, double clock, boolean dazzle) {
    if (!strike.isActive() || strike.isHarmless()) {
      return;
    }
    double pulse = dazzle ? Math.sin(clock) : 0;
    Ink rim = dazzle ? Ink.CORAL : Ink.MAROON;
    Ink body = dazzle ? Ink.PINK : Ink.RED;
    Ink core = dazzle ? Ink.WHITE : Ink.CORAL;
    if (strike.shape() instanceof Shape.Circle circle) {
      Vec at = circle.origin();
      Shapes.disc(on, at.x(), at.y(), circle.radius(), rim);
      Shapes.ring(on, at.x(), at.y(), circle.radius() - 1, 2, body);
      Shapes.disc(on, at.x(), at.y(), circle.radius() * 0.62 + pulse, body);
      Shapes.disc(on, at.x(), at.y(), circle.radius() * 0.42 + pulse, core);
    } else if (strike.shape() instanceof Shape.Arc arc) {
      double half = Math.toRadians(arc.degrees()) / 2 * (arc.direction().x() < 0 ? -1 : 1);
      double middle = Space.angle(arc.direction());
      Space.crescent(
          on,
          arc.origin(),
          arc.radius(),
          middle - half,
          middle + half,
          strike.isParryable() ? Ink.GOLD : Ink.CORAL,
          0.8);
    } else if (strike.shape() instanceof Shape.Line line && strike.kind().equals("cleave")) {
      Space.band(on, line.origin(), line.end(), line.width() / 2, Ink.RED);
      drawCrack(on, line, 2.5, Ink.ORANGE);
      drawCrack(on, line, 1, core);
    } else if (strike.shape() instanceof Shape.Line line) {
      Space.band(on, line.origin(), line.end(), line.width() / 2 + 1, rim);
      Space.band(on, line.origin(), line.end(), line.width() / 2 - 0.5, body);
      Space.band(on, line.origin(), line.end(), Math.max(0.6, line.width() / 4 + pulse / 2), core);
    }
  }

  /** Draws light from above, if that is what strikes. It thins upwards so that it hides little. */
  static void drawColumn(Canvas on, StrikeView strike, boolean dazzle) {
    if (strike.isActive()
        && strike.shape() instanceof Shape.Circle circle
        && Set.of("light", "skybeam").contains(strike.kind())) {
      int half = (int) (circle.radius() * circle.radius() / 60);
      int x = Canvas.snap(circle.origin().x());
      int y = Canvas.snap(circle.origin().y());
      Ink core = dazzle ? Ink.WHITE : Ink.CORAL;
      Shapes.ellipse(on, x, y, half * 0.7, half * 0.7, core);
      on.fill(x - half, 0, 2 * half + 1, y, (below, px, py) -> {
        Ink ink = Math.abs(px - x) > half * 0.7 ? Ink.PINK : core;
        return Paint.threshold(px, py) < 1.4 - (y - py) / (half * 6.0)
            ? ink.over(below, px, py)
            : below;
      });
    }
  }

  private static void drawCrack(Canvas on, Shape.Line line, double radius, Ink ink) {
    Vec along = line.end().minus(line.origin());
    Vec aside = along.unitOr(Vec.DOWN).rotated(90).times(line.width() / 4);
    int bends = 1 + (int) (along.length() / 8);
    Vec from = line.origin();
    for (int i = 1; i <= bends; i++) {
      Vec to =
          line.origin().plus(along.times((double) i / bends)).plus(aside.times(Math.sin(i * 2.4)));
      Space.band(on, from, to, radius, ink);
      from = to;
    }
  }

  private static void drawSlice(
      Canvas on, Shape.Arc arc, double progress, Paint ground, Paint fill, Ink edge) {
    Vec at = arc.origin();
    double sweep = Math.toRadians(arc.degrees());
    double from = Space.angle(arc.direction()) - sweep / 2;
    double filled = arc.radius() * progress;
    Shapes.arc(on, at.x(), at.y(), arc.radius(), arc.radius() + 1, from, sweep, ground);
    Shapes.arc(on, at.x(), at.y(), filled, filled + 1, from, sweep, fill);
    Shapes.arc(on, at.x(), at.y(), filled, 1, from, sweep, edge);
    Shapes.arc(on, at.x(), at.y(), arc.radius(), 1, from, sweep, edge);
    Space.line(on, at, Space.along(at, from, arc.radius()), edge);
    Space.line(on, at, Space.along(at, from + sweep, arc.radius()), edge);
  }

  private static void drawLane(
      Canvas on, Shape.Line line, double progress, Paint ground, Paint fill, Ink edge) {
    Vec along = line.end().minus(line.origin());
    Vec across = along.unitOr(Vec.DOWN).rotated(90).times(line.width() / 2);
    Space.band(on, line.origin(), line.end(), line.width() / 2, ground);
    Space.band(
        on, line.origin(), line.origin().plus(along.times(progress)), line.width() / 2, fill);
    Space.line(on, line.origin().plus(across), line.end().plus(across), edge);
    Space.line(on, line.origin().minus(across), line.end().minus(across), edge);
  }

  private static void drawChevrons(
      Canvas on, Shape.Line line, double progress, double clock, Ink ink) {
    Vec along = line.end().minus(line.origin());
    double angle = Space.angle(along);
    for (double distance = 6 + clock / 2 % 12;
        distance < along.length() * progress;
        distance += 12) {
      Space.chevron(
          on, Space.along(line.origin(), angle, distance), angle, line.width() * 0.45, 0.9, ink);
    }
  }

  private static void drawSights(Canvas on, Shape.Circle circle, double turn, Ink ink) {
    for (int i = 0; i < 4; i++) {
      double angle = turn + i * Shapes.TURN / 4;
      Space.chevron(
          on, Space.along(circle.origin(), angle, circle.radius() + 2), angle + Math.PI, 7, 1, ink);
    }
  }
}
