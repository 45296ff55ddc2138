package dev.tickstate.demo.gfx;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fills what a scene leaves of a window of another shape, so that the scene seems to reach the
 * edges without being stretched.
 */
final class Margins {
  /** A side margin up to this fraction of the scene's width covers 16:10 in a 16:9 window. */
  private static final int NARROW = 16;

  private Margins() {}

  /** Returns the opaque layers that cover the rest of the window. */
  static List<Frame.Layer> around(Frame.Layer scene, int width, int height) {
    Canvas canvas = scene.canvas();
    Viewport place = scene.place();
    int right = place.x() + place.width();
    int bottom = place.y() + place.height();
    boolean narrow = place.x() * NARROW <= place.width();
    Canvas leftEdge = part(canvas, 0, 0, 1, canvas.height());
    Canvas rightEdge = part(canvas, canvas.width() - 1, 0, 1, canvas.height());
    Canvas topEdge = part(canvas, 0, 0, canvas.width(), 1);
    Canvas bottomEdge = part(canvas, 0, canvas.height() - 1, canvas.width(), 1);
    Canvas sides = plain(leftEdge, rightEdge);
    Canvas ends = plain(topEdge, bottomEdge);
    // Walls, floors and panels run sideways, so their rows can go on for a little. Any farther, or
    // upward, a sprite that touches the edge would become a streak.
    return Stream.of(
            layer(narrow ? leftEdge : sides, 0, place.y(), place.x(), place.height()),
            layer(narrow ? rightEdge : sides, right, place.y(), width - right, place.height()),
            layer(ends, 0, 0, width, place.y()),
            layer(ends, 0, bottom, width, height - bottom))
        .filter(margin -> margin.place().width() > 0 && margin.place().height() > 0)
        .toList();
  }

  private static Frame.Layer layer(Canvas canvas, int x, int y, int width, int height) {
    double scale = (double) height / canvas.height();
    return new Frame.Layer(canvas, new Viewport(x, y, width, height, scale), false);
  }

  private static Canvas part(Canvas canvas, int x, int y, int width, int height) {
    Canvas part = new Canvas(width, height);
    part.draw(canvas, -x, -y);
    return part;
  }

  /** Returns one pixel for both of two opposite bars: the usual colour of the darker edge. */
  private static Canvas plain(Canvas one, Canvas other) {
    int[] pixels = Ints.concat(one.pixels(), other.pixels());
    Canvas plain = new Canvas(1, 1);
    plain.clear(dim(pixels, 0xFF0000) | dim(pixels, 0xFF00) | dim(pixels, 0xFF));
    return plain;
  }

  private static int dim(int[] pixels, int channel) {
    int[] levels = Arrays.stream(pixels).map(rgb -> rgb & channel).sorted().toArray();
    return levels[(levels.length - 1) / 4];
  }
}
