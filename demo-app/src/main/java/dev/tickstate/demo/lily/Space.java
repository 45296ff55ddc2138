package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.arena.Vec;

/** Converts between the rules' ground and the three-quarter view. */
final class Space {
  /** How far above the ground weapons and shots are drawn. */
  private static final Vec LIFT = new Vec(0, -8);

  private Space() {}

  static Vec lifted(Vec ground) {
    return ground.plus(LIFT);
  }

  static Vec grounded(Vec inTheAir) {
    return inTheAir.minus(LIFT);
  }

  static double angle(Vec direction) {
    return Math.atan2(direction.y(), direction.x());
  }

  static Vec along(Vec from, double angle, double distance) {
    return from.plus(new Vec(Math.cos(angle), Math.sin(angle)).times(distance));
  }

  static void line(Canvas on, Vec from, Vec to, Paint paint) {
    Shapes.line(on, from.x(), from.y(), to.x(), to.y(), paint);
  }

  static void band(Canvas on, Vec from, Vec to, double radius, Paint paint) {
    Shapes.band(on, from.x(), from.y(), to.x(), to.y(), radius, paint);
  }

  /** Draws an arrowhead with its tip at a point. */
  static void chevron(Canvas on, Vec tip, double angle, double size, double radius, Paint paint) {
    band(on, tip, along(tip, angle + 2.45, size), radius, paint);
    band(on, tip, along(tip, angle - 2.45, size), radius, paint);
  }

  /**
   * Draws the trail of a blade that has swept from one angle to another: widest where it is now.
   */
  static void crescent(
      Canvas on, Vec centre, double radius, double from, double to, Ink ink, double strength) {
    int slices = 8;
    double slice = (to - from) / slices;
    for (int i = 0; i < slices; i++) {
      double start = from + slice * i + Math.min(0, slice);
      double thickness = 1 + radius * 0.42 * strength * (i + 1) / slices;
      Shapes.arc(
          on,
          centre.x(),
          centre.y(),
          radius,
          thickness,
          start,
          Math.abs(slice),
          ink.dithered(0.3 + strength));
      Shapes.arc(
          on,
          centre.x(),
          centre.y(),
          radius,
          thickness / 2,
          start,
          Math.abs(slice),
          Ink.WHITE.dithered(0.3 + strength));
    }
  }
}
