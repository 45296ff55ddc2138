package dev.tickstate.debugger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickstate.debugger.Arrow.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Gives a drawing's boxes and arrows their places, with the Eclipse Layout Kernel. */
final class ElkLayout {
  /** The shape of the space in which a chart is usually seen. */
  private static final double ASPECT = 1.5;

  private static final int VARIANTS = 6;

  private static final ImmutableList<NodePlacementStrategy> PLACEMENTS = ImmutableList.of(
      NodePlacementStrategy.NETWORK_SIMPLEX,
      NodePlacementStrategy.BRANDES_KOEPF,
      NodePlacementStrategy.LINEAR_SEGMENTS);

  private final Map<Box, ElkNode> nodes = new LinkedHashMap<>();
  private final Map<Arrow, ElkEdge> edges = new LinkedHashMap<>();
  private final Drawing drawing;
  private final int seed;
  private final Flow flow;
  private final Direction direction;
  private final NodePlacementStrategy placement;
  private final ElkNode graph = ElkGraphUtil.createGraph();

  private ElkLayout(
      Drawing drawing, Direction direction, NodePlacementStrategy placement, int seed) {
    this.drawing = drawing;
    this.flow = new Flow(drawing);
    this.direction = direction;
    this.placement = placement;
    this.seed = seed;
    add(drawing.page, graph);
    drawing.arrows().forEach(this::add);
    // ELK sets up shared tables on first use.
    synchronized (ElkLayout.class) {
      new RecursiveGraphLayoutEngine().layout(graph, new BasicProgressMonitor());
    }
  }

  /** Gives a drawing the layout that can be shown largest, and returns it. */
  static Drawing place(Drawing drawing) {
    largest(drawing, List.of(Direction.DOWN, Direction.RIGHT)).copyPlaces();
    return drawing;
  }

  static ElkLayout largest(Drawing drawing, List<Direction> directions) {
    List<ElkLayout> tries = new ArrayList<>();
    for (Direction direction : directions) {
      for (NodePlacementStrategy placement : PLACEMENTS) {
        tries.add(new ElkLayout(drawing, direction, placement, 1));
      }
    }
    return Collections.min(tries, Comparator.comparingDouble(ElkLayout::extent));
  }

  /** Returns layouts of another drawing that run in this one's direction, its own kind first. */
  List<ElkLayout> variants(Drawing other) {
    List<ElkLayout> tries =
        new ArrayList<>(List.of(new ElkLayout(other, direction, placement, seed)));
    for (int next = 1; next <= VARIANTS; next++) {
      tries.add(
          new ElkLayout(other, direction, PLACEMENTS.get(next % PLACEMENTS.size()), seed + next));
    }
    return tries;
  }

  /** Returns the middle of each state's box, by the state's name. */
  Map<String, Point> centres() {
    Map<String, Point> centres = new LinkedHashMap<>();
    nodes.forEach((box, node) -> {
      if (box.state != Outline.NONE) {
        KVector corner = ElkUtil.absolutePosition(node);
        centres.put(
            drawing.outline.states().get(box.state).name(),
            new Point(corner.x + node.getWidth() / 2, corner.y + node.getHeight() / 2));
      }
    });
    return centres;
  }

  private double extent() {
    double width = graph.getWidth();
    double height = graph.getHeight() * ASPECT;
    // The shorter side breaks near ties, in favour of less empty space.
    return Math.max(width, height) + Math.min(width, height) / 5;
  }

  private void add(Box box, ElkNode node) {
    nodes.put(box, node);
    node.setDimensions(box.leastWidth(), box.textHeight());
    if (!box.children.isEmpty()) {
      configureContainer(box, node);
      box.children.forEach(child -> add(child, ElkGraphUtil.createNode(node)));
    }
  }

  private void configureContainer(Box box, ElkNode node) {
    node.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
    node.setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
    node.setProperty(CoreOptions.DIRECTION, direction);
    node.setProperty(
        CoreOptions.PADDING,
        new ElkPadding(box.textHeight() + Box.PADDING, Box.PADDING, Box.PADDING, Box.PADDING));
    node.setProperty(CoreOptions.NODE_SIZE_CONSTRAINTS, EnumSet.of(SizeConstraint.MINIMUM_SIZE));
    // ELK turns a nested graph for a downward layout, but not its least size.
    node.setProperty(
        CoreOptions.NODE_SIZE_MINIMUM,
        direction == Direction.DOWN
            ? new KVector(0, box.leastWidth())
            : new KVector(box.leastWidth(), 0));
    node.setProperty(LayeredOptions.RANDOM_SEED, seed);
    node.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, placement);
    node.setProperty(LayeredOptions.SPACING_NODE_NODE, 18.0);
    node.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 16.0);
    node.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 13.0);
    node.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
    node.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 12.0);
  }

  private void add(Arrow arrow) {
    ElkNode from = requireNonNull(nodes.get(arrow.from));
    ElkNode to = requireNonNull(nodes.get(arrow.to));
    ElkEdge edge = flow.leadsBack(arrow)
        ? ElkGraphUtil.createSimpleEdge(to, from)
        : ElkGraphUtil.createSimpleEdge(from, to);
    edges.put(arrow, edge);
    if (!arrow.caption.isEmpty()) {
      // ELK leaves no room for a label without text.
      ElkLabel label = ElkGraphUtil.createLabel("label", edge);
      label.setDimensions(arrow.caption.width() + 8, arrow.caption.height() + 4);
      label.setProperty(CoreOptions.EDGE_LABELS_INLINE, true);
    }
  }

  void copyPlaces() {
    nodes.forEach((box, node) -> {
      KVector corner = ElkUtil.absolutePosition(node);
      box.x = corner.x;
      box.y = corner.y;
      box.width = node.getWidth();
      box.height = node.getHeight();
    });
    edges.forEach(this::copyRoute);
  }

  private void copyRoute(Arrow arrow, ElkEdge edge) {
    KVector origin = ElkUtil.absolutePosition(edge.getContainingNode());
    List<Point> route = new ArrayList<>();
    for (ElkEdgeSection section : edge.getSections()) {
      ElkUtil.createVectorChain(section)
          .forEach(point -> route.add(new Point(origin.x + point.x, origin.y + point.y)));
    }
    arrow.route = flow.leadsBack(arrow) ? Lists.reverse(route) : route;
    for (ElkLabel label : edge.getLabels()) {
      arrow.captionCorner = new Point(origin.x + label.getX(), origin.y + label.getY());
    }
  }
}
