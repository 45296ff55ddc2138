package dev.tickstate.fsm.tools;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out the boxes and arrows that both diagram languages share. */
final class DiagramWriter {
  private static final Pattern PLAIN_ID = Pattern.compile("[A-Z][A-Za-z0-9]*(_[A-Za-z0-9]+)*");
  private static final Pattern KEYWORD = Pattern.compile(
      "(?i).*direction.*|acc.*|state|statediagram|note|class|classdef|style|default|end|scale|hide"
          + "|show|click|href|as|title|root|skin|skinparam|remove|restore|header|footer|legend"
          + "|caption|left|right|center|top|page|set|frame|mainframe|sprite|json|map|rotate");

  private final Model model;
  private final @Nullable Node root;
  private final boolean collapsed;
  private final Notation notation;
  private final Set<Arrow> arrows = new LinkedHashSet<>();
  private final List<String> lines = new ArrayList<>();
  private final List<String> activeIds = new ArrayList<>();
  private Set<String> active = Set.of();

  private record Arrow(Node from, Node to, String label) {}

  DiagramWriter(Model model, @Nullable Node root, boolean collapsed, Notation notation) {
    this.model = model;
    this.root = root;
    this.collapsed = collapsed;
    this.notation = notation;
  }

  String write(Set<String> activeNames) {
    active = activeNames;
    model.edges.forEach(this::addArrows);
    lines.add(notation.opening());
    if (root == null && model.tops.length == 1) {
      writeArea(model.tops[0], 1);
    } else if (root == null) {
      // Neither language has regions at the top level, so a box named after the chart holds them.
      line(1, notation.state("chart", text(model.name), StateKind.STATE, false) + " {");
      writeAreas(model.tops, 2);
      line(1, "}");
    } else {
      writeState(root, 1);
      arrows.stream()
          .flatMap(arrow -> Stream.of(arrow.from, arrow.to))
          .filter(node -> !isShown(node))
          .distinct()
          .forEach(
              node -> line(1, notation.state(id(node), text(node.name), StateKind.STATE, false)));
    }
    // Naming a state inside another's braces would move it there, so these go last.
    arrows.stream().filter(arrow -> !isLocal(arrow)).forEach(arrow -> writeArrow(arrow, 1));
    lines.addAll(notation.closing(activeIds));
    return String.join("\n", lines) + "\n";
  }

  private void addArrows(Edge<?, ?> edge) {
    for (Node source : edge.joined.isEmpty() ? List.of(edge.from) : edge.joined) {
      for (Node target : edge.to) {
        Node from = boxOf(source);
        Node to = boxOf(target);
        // A folded box hides its exit points, so their names go on the arrows that leave them.
        boolean byPoint = source.kind == StateKind.EXIT_POINT && source.parent() == from;
        boolean folded = from == to && from != source && !byPoint;
        if (!folded && (isShown(from) || isShown(to))) {
          String point = byPoint ? text(source.label) + " " : "";
          arrows.add(new Arrow(from, to, (point + label(edge)).strip()));
        }
      }
    }
  }

  private boolean isShown(Node node) {
    return root == null || root.covers(node);
  }

  private boolean isFolded(Node node) {
    return collapsed && node.fragment != null && (root == null || !node.covers(root));
  }

  private Node boxOf(Node node) {
    Node box = node;
    for (Node outer = node.parent(); outer != null; outer = outer.parent()) {
      box = isFolded(outer) ? outer : box;
    }
    return box;
  }

  private boolean isLocal(Arrow arrow) {
    return arrow.from.area == arrow.to.area
        && isShown(arrow.from)
        && isShown(arrow.to)
        && !(arrow.from == root && arrow.to == root);
  }

  private void writeArea(Area area, int depth) {
    area.nodes.forEach(node -> writeState(node, depth));
    line(depth, "[*] --> " + id(area.defaultArrivals[0].node()));
    for (Arrow arrow : arrows) {
      if (arrow.from.area == area && isLocal(arrow)) {
        writeArrow(arrow, depth);
      }
    }
    for (Node node : area.nodes) {
      if (node.kind == StateKind.FINAL) {
        line(depth, id(node) + " --> [*]");
      }
    }
  }

  private void writeState(Node node, int depth) {
    boolean open = node.areas.length > 0 && !isFolded(node);
    boolean marked = active.contains(node.name);
    String label = text(node == root ? node.name : node.label);
    boolean point = node.kind == StateKind.ENTRY_POINT || node.kind == StateKind.EXIT_POINT;
    // A point is drawn on the border of its parent, and at the top there is none.
    StateKind kind = point && depth == 1 ? StateKind.STATE : node.kind;
    line(depth, notation.state(id(node), label, kind, marked) + (open ? " {" : ""));
    if (marked) {
      activeIds.add(id(node));
    }
    if (open) {
      writeAreas(node.areas, depth + 1);
      line(depth, "}");
    }
    List<String> details = details(node);
    if (!details.isEmpty()) {
      notation.details(id(node), details, open).forEach(detail -> line(depth, detail));
    }
  }

  private void writeAreas(Area[] areas, int depth) {
    // An arrow between levels is written last, outside all braces. It may not reach into a region
    // drawn with a divider, so such regions get boxes instead.
    boolean boxes = areas.length > 1
        && arrows.stream()
            .filter(arrow -> arrow.from.area != arrow.to.area)
            .anyMatch(arrow -> Arrays.stream(areas)
                .anyMatch(area -> area.memberCovering(arrow.from) != null
                    || area.memberCovering(arrow.to) != null));
    for (Area area : areas) {
      if (boxes) {
        String label = text("region " + area.name);
        line(depth, notation.state("r" + area.index, label, StateKind.STATE, false) + " {");
        writeArea(area, depth + 1);
        line(depth, "}");
      } else {
        if (area != areas[0]) {
          line(depth, "--");
        }
        writeArea(area, depth);
      }
    }
  }

  private List<String> details(Node node) {
    List<String> details = new ArrayList<>();
    if (isFolded(node)) {
      details.add("fragment " + text(requireNonNull(node.fragment)));
    }
    node.notes(model.events).forEach(note -> details.add(text(note)));
    for (Edge<?, ?> edge : isFolded(node) ? model.edges : node.edges) {
      if (edge.to.isEmpty() && (edge.from == node || isAddedByHost(edge, node))) {
        details.add((edge.timer == null ? "on " : "") + label(edge));
      }
    }
    return details;
  }

  /** A fragment's own diagram cannot show what a host adds inside it, so the folded box does. */
  private boolean isAddedByHost(Edge<?, ?> edge, Node box) {
    return boxOf(edge.from) == box && (edge.mount == null || !box.covers(edge.mount));
  }

  private String label(Edge<?, ?> edge) {
    List<String> label = new ArrayList<>();
    String cause = edge.cause();
    if (cause != null) {
      label.add(text(cause));
    }
    if (edge.guards.length > 0) {
      label.add("[" + text(edge.guardName().orElseThrow()) + "]");
    } else if (edge.from.kind == StateKind.CHOICE) {
      label.add("[else]");
    }
    if (edge.local) {
      label.add("(local)");
    }
    return String.join(" ", label);
  }

  private void writeArrow(Arrow arrow, int depth) {
    String label = arrow.label.isEmpty() ? "" : " : " + arrow.label;
    line(depth, id(arrow.from) + " --> " + id(arrow.to) + label);
  }

  private void line(int depth, String line) {
    lines.add("  ".repeat(depth) + line);
  }

  private static String id(Node node) {
    boolean plain =
        PLAIN_ID.matcher(node.name).matches() && !KEYWORD.matcher(node.name).matches();
    return plain ? node.name : "s" + node.index;
  }

  /**
   * Keeps letters, digits and single marks between words, which neither language reads as markup.
   */
  private String text(String raw) {
    int[] points = raw.isEmpty() ? new int[] {' '} : raw.codePoints().toArray();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < points.length; i++) {
      boolean inside = i > 0 && i < points.length - 1;
      boolean joins = inside
          && "_-/',".indexOf(points[i]) >= 0
          && Character.isLetterOrDigit(points[i - 1])
          && (Character.isLetterOrDigit(points[i + 1]) || points[i] == ',');
      // Mermaid takes "direction TB" for a command anywhere in a line.
      boolean space = inside && points[i] == ' ' && !Ascii.toLowerCase(text).endsWith("direction");
      if (Character.isLetterOrDigit(points[i]) || joins || space) {
        text.appendCodePoint(points[i]);
      } else {
        text.append(notation.escape(points[i]));
      }
    }
    return text.toString();
  }
}
