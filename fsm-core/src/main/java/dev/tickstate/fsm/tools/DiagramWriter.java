package dev.tickstate.fsm.tools;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.TransitionKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out the boxes and arrows that both diagram languages share. */
final class DiagramWriter<S, E> {
  private static final Pattern PLAIN_ID = Pattern.compile("[A-Z][A-Za-z0-9]*(_[A-Za-z0-9]+)*");
  private static final Pattern KEYWORD = Pattern.compile(
      "(?i).*direction.*|acc.*|state|statediagram|note|class|classdef|style|default|end|scale|hide"
          + "|show|click|href|as|title|root|skin|skinparam|remove|restore|header|footer|legend"
          + "|caption|left|right|center|top|page|set|frame|mainframe|sprite|json|map|rotate");

  private final ChartDefinition<S, E> chart;
  private final @Nullable ChartState<S, E> root;
  private final boolean collapsed;
  private final Notation notation;
  private final Set<Arrow<S, E>> arrows = new LinkedHashSet<>();
  private final List<String> lines = new ArrayList<>();
  private final List<String> activeIds = new ArrayList<>();
  private Set<String> active = Set.of();

  private record Arrow<S, E>(ChartState<S, E> from, ChartState<S, E> to, String label) {}

  DiagramWriter(
      ChartDefinition<S, E> chart,
      @Nullable ChartState<S, E> root,
      boolean collapsed,
      Notation notation) {
    this.chart = chart;
    this.root = root;
    this.collapsed = collapsed;
    this.notation = notation;
  }

  String write(Set<String> activeNames) {
    active = activeNames;
    chart.transitions().forEach(this::addArrows);
    lines.add(notation.opening());
    if (root == null && chart.regions().size() == 1) {
      writeRegion(chart.regions().get(0), 1);
    } else if (root == null) {
      // Neither language has regions at the top level, so a box named after the chart holds them.
      line(1, notation.state("chart", text(chart.name()), StateKind.STATE, false) + " {");
      writeRegions(chart.regions(), 2);
      line(1, "}");
    } else {
      writeState(root, 1);
      arrows.stream()
          .flatMap(arrow -> Stream.of(arrow.from, arrow.to))
          .filter(state -> !isShown(state))
          .distinct()
          .forEach(state ->
              line(1, notation.state(id(state), text(state.name()), StateKind.STATE, false)));
    }
    // Naming a state inside another's braces would move it there, so these go last.
    arrows.stream().filter(arrow -> !isLocal(arrow)).forEach(arrow -> writeArrow(arrow, 1));
    lines.addAll(notation.closing(activeIds));
    return String.join("\n", lines) + "\n";
  }

  private void addArrows(ChartTransition<S, E> row) {
    for (S sourceId : row.sources()) {
      for (S targetId : row.targets()) {
        ChartState<S, E> source = chart.state(sourceId);
        ChartState<S, E> from = boxOf(source);
        ChartState<S, E> to = boxOf(chart.state(targetId));
        // A folded box hides its exit points, so their names go on the arrows that leave them.
        boolean byPoint =
            source.kind() == StateKind.EXIT_POINT && source.parent().orElse(null) == from;
        boolean folded = from == to && from != source && !byPoint;
        if (!folded && (isShown(from) || isShown(to))) {
          String point = byPoint ? text(source.label()) + " " : "";
          arrows.add(new Arrow<>(from, to, (point + label(row)).strip()));
        }
      }
    }
  }

  private boolean isShown(ChartState<S, E> state) {
    return root == null || root.covers(state);
  }

  private boolean isFolded(ChartState<S, E> state) {
    return collapsed && state.fragment().isPresent() && (root == null || !state.covers(root));
  }

  private ChartState<S, E> boxOf(ChartState<S, E> state) {
    ChartState<S, E> box = state;
    for (ChartState<S, E> outer : Rows.itselfAndAncestors(state)) {
      box = isFolded(outer) ? outer : box;
    }
    return box;
  }

  private boolean isLocal(Arrow<S, E> arrow) {
    return arrow.from.region() == arrow.to.region()
        && isShown(arrow.from)
        && isShown(arrow.to)
        && !(arrow.from == root && arrow.to == root);
  }

  private void writeRegion(ChartRegion<S, E> region, int depth) {
    region.states().forEach(state -> writeState(state, depth));
    line(depth, "[*] --> " + id(region.initial()));
    for (Arrow<S, E> arrow : arrows) {
      if (arrow.from.region() == region && isLocal(arrow)) {
        writeArrow(arrow, depth);
      }
    }
    for (ChartState<S, E> state : region.states()) {
      if (state.kind() == StateKind.FINAL) {
        line(depth, id(state) + " --> [*]");
      }
    }
  }

  private void writeState(ChartState<S, E> state, int depth) {
    boolean open = !state.regions().isEmpty() && !isFolded(state);
    boolean marked = active.contains(state.name());
    String label = text(state == root ? state.name() : state.label());
    boolean point = state.kind() == StateKind.ENTRY_POINT || state.kind() == StateKind.EXIT_POINT;
    // A point is drawn on the border of its parent, and at the top there is none.
    StateKind kind = point && depth == 1 ? StateKind.STATE : state.kind();
    line(depth, notation.state(id(state), label, kind, marked) + (open ? " {" : ""));
    if (marked) {
      activeIds.add(id(state));
    }
    if (open) {
      writeRegions(state.regions(), depth + 1);
      line(depth, "}");
    }
    List<String> details = details(state);
    if (!details.isEmpty()) {
      notation.details(id(state), details, open).forEach(detail -> line(depth, detail));
    }
  }

  private void writeRegions(List<ChartRegion<S, E>> regions, int depth) {
    // An arrow between levels is written last, outside all braces. It may not reach into a region
    // drawn with a divider, so such regions get boxes instead.
    boolean boxes = regions.size() > 1
        && arrows.stream()
            .filter(arrow -> arrow.from.region() != arrow.to.region())
            .anyMatch(arrow -> regions.stream()
                .anyMatch(region -> region.stateCovering(arrow.from).isPresent()
                    || region.stateCovering(arrow.to).isPresent()));
    for (ChartRegion<S, E> region : regions) {
      if (boxes) {
        String label = text("region " + region.name());
        line(depth, notation.state("r" + region.index(), label, StateKind.STATE, false) + " {");
        writeRegion(region, depth + 1);
        line(depth, "}");
      } else {
        if (region != regions.get(0)) {
          line(depth, "--");
        }
        writeRegion(region, depth);
      }
    }
  }

  private List<String> details(ChartState<S, E> state) {
    List<String> details = new ArrayList<>();
    if (isFolded(state)) {
      details.add("fragment " + text(state.fragment().orElseThrow()));
    }
    state.notes().forEach(note -> details.add(words(note)));
    if (state == root) {
      state.task().ifPresent(task -> addSteps(task, "", details));
    }
    for (ChartTransition<S, E> row : isFolded(state) ? chart.transitions() : state.transitions()) {
      if (row.targets().isEmpty() && (row.source() == state.id() || isAddedByHost(row, state))) {
        details.add((row.timer().isEmpty() ? "on " : "") + label(row));
      }
    }
    return details;
  }

  /** Numbers the steps of a tree as 1, 1.1 and so on, since neither language keeps indentation. */
  private void addSteps(ChartTask<S, E> task, String number, List<String> details) {
    List<ChartTask<S, E>> steps = task.children();
    for (int i = 0; i < steps.size(); i++) {
      details.add(number + (i + 1) + " " + text(steps.get(i).toString()));
      addSteps(steps.get(i), number + (i + 1) + ".", details);
    }
  }

  /** A fragment's own diagram cannot show what a host adds inside it, so the folded box does. */
  private boolean isAddedByHost(ChartTransition<S, E> row, ChartState<S, E> box) {
    return boxOf(chart.state(row.source())) == box
        && row.mountedIn().filter(box::covers).isEmpty();
  }

  private String label(ChartTransition<S, E> row) {
    List<String> label = new ArrayList<>();
    switch (row.trigger()) {
      case EVENT, AWAITED_EVENT -> label.add(text(chart.nameOfEvent(row.event().orElseThrow())));
      case TIMER -> label.add(text(row.timer().orElseThrow().toString()));
      case SUCCESS -> label.add("success");
      case FAILURE -> label.add("failure");
      case POLLED, EVENTLESS -> {}
    }
    if (row.trigger() == ChartTransition.Trigger.AWAITED_EVENT) {
      label.add("(awaited)");
    }
    row.guardName().ifPresent(names -> label.add("[" + text(names) + "]"));
    row.weight().ifPresent(weight -> label.add(text(weight.toString())));
    if (label.isEmpty() && chart.state(row.source()).kind() == StateKind.CHOICE) {
      label.add("[else]");
    }
    if (row.kind() == TransitionKind.LOCAL) {
      label.add("(local)");
    }
    row.actions().stream()
        .flatMap(action -> action.name().stream())
        .reduce((one, other) -> one + ", " + other)
        .ifPresent(names -> label.add("/ " + text(names)));
    return String.join(" ", label);
  }

  /** As {@link #text}, but keeps the slash before the names of actions readable in the source. */
  private String words(String note) {
    int slash = note.indexOf(" / ");
    return slash < 0
        ? text(note)
        : text(note.substring(0, slash)) + " / " + text(note.substring(slash + " / ".length()));
  }

  private void writeArrow(Arrow<S, E> arrow, int depth) {
    String label = arrow.label.isEmpty() ? "" : " : " + arrow.label;
    line(depth, id(arrow.from) + " --> " + id(arrow.to) + label);
  }

  private void line(int depth, String line) {
    lines.add("  ".repeat(depth) + line);
  }

  private String id(ChartState<S, E> state) {
    boolean plain = PLAIN_ID.matcher(state.name()).matches()
        && !KEYWORD.matcher(state.name()).matches();
    return plain ? state.name() : "s" + state.index();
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
