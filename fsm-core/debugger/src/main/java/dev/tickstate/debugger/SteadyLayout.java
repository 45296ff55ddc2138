package dev.tickstate.debugger;

import dev.tickstate.debugger.Arrow.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.core.options.Direction;
import org.jspecify.annotations.Nullable;

/** Lays out one chart again and again, each time so that its states move as little as they can. */
final class SteadyLayout {
  private @Nullable ElkLayout last;
  private Map<String, Point> before = Map.of();

  void place(Drawing drawing) {
    // Downwards, because the editor's form leaves the picture more height than width.
    ElkLayout chosen = last == null
        ? ElkLayout.largest(drawing, List.of(Direction.DOWN))
        : Collections.min(last.variants(drawing), Comparator.comparingDouble(this::unrest));
    chosen.copyPlaces();
    last = chosen;
    before = chosen.centres();
  }

  /** Sums how far the states move against each other, since the page can shift them all. */
  private double unrest(ElkLayout layout) {
    List<Point> moves = new ArrayList<>();
    layout.centres().forEach((name, now) -> {
      Point was = before.get(name);
      if (was != null) {
        moves.add(new Point(now.x() - was.x(), now.y() - was.y()));
      }
    });
    double x = moves.stream().mapToDouble(Point::x).average().orElse(0);
    double y = moves.stream().mapToDouble(Point::y).average().orElse(0);
    return moves.stream()
        .mapToDouble(move -> Math.hypot(move.x() - x, move.y() - y))
        .sum();
  }
}
