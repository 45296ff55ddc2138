package dev.tickstate.fsm.internal.draft;

import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Rating;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Routes;
import java.util.ArrayList;
import java.util.List;

/** Refuses the transitions and pseudostates that cannot run. */
final class EdgeRules {
  private EdgeRules() {}

  static void checkRow(Draft.Row row, Node source, List<Node> targets) {
    if (row.refusal != null) {
      throw Refusal.of("A transition from %s %s.", source, row.refusal);
    }
    boolean internal = row.form == Draft.Form.INTERNAL;
    if (targets.isEmpty() && !internal) {
      throw Refusal.of(
          "A transition from %s has no target. Give it one, or use withInternal().", source);
    }
    if (targets.size() > 1 && row.form != Draft.Form.FORK) {
      throw Refusal.of(
          "A transition from %s has the targets %s. Keep one, or use a fork.", source, targets);
    }
    if (row.event != null && source.pseudo) {
      throw Refusal.of(
          "State %s is a %s, which is left at once and cannot wait for %s. Remove the event.",
          source, Node.words(source.kind), row.event);
    }
    if (source.kind == StateKind.FINAL && source.parent() == null) {
      throw Refusal.of(
          "State %s ends the chart and cannot be left. Declare it with state().", source);
    }
    if (row.fromBuilder && row.form == Draft.Form.CHOICE) {
      checkReachable(source);
    }
    switch (row.form) {
      case CHOICE -> require(source, source.kind == StateKind.CHOICE, "choice()");
      case FORK -> require(source, source.kind == StateKind.FORK, "fork()");
      case JOIN -> require(targets.get(0), targets.get(0).kind == StateKind.JOIN, "join()");
      case ENTRY -> require(source, source.kind == StateKind.ENTRY_POINT, "entry()");
      case EXIT -> require(source, source.kind == StateKind.EXIT_POINT, "exit()");
      case HISTORY -> require(source, source.isHistory(), "history()");
      case EXTERNAL, INTERNAL, LOCAL -> {}
    }
  }

  private static void checkReachable(Node choice) {
    List<Edge<?, ?>> earlier = choice.eventless;
    Edge<?, ?> last = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
    if (last != null && last.isUnconditional() && last.rating == null) {
      throw Refusal.of(
          "The row from [%s] comes after the choice's row with no condition. Move it before that.",
          choice);
    }
  }

  /** Returns the rows of a choice that have a weight or a score, which are picked among as one. */
  static List<Edge<?, ?>> ratedRows(Node choice) {
    List<Edge<?, ?>> rated = new ArrayList<>();
    Edge<?, ?> previous = null;
    for (Edge<?, ?> row : choice.eventless) {
      Rating before = previous == null ? null : previous.rating;
      if (row.rating != null) {
        if (!rated.isEmpty() && (before == null || before.score() != row.rating.score())) {
          throw Refusal.at(
              row.place,
              "%s is apart from %s. Keep a choice's rated rows together, all with weights or all"
                  + " with scores.",
              row,
              rated.get(0));
        }
        rated.add(row);
      }
      previous = row;
    }
    return rated;
  }

  /** Whether a pick that includes this row always finds one. */
  private static boolean isSurePick(Edge<?, ?> row) {
    return row.rating != null
        && row.conditions.isEmpty()
        && (row.rating.score() || row.rating.value() > 0);
  }

  static void checkTrigger(Edge<?, ?> edge) {
    Node source = edge.from;
    if (edge.timer != null && edge.trigger != null) {
      throw Refusal.of(
          "A transition from %s has both a timer and the event %s. Declare a transition for each.",
          source, edge.triggerName);
    }
    if (edge.timer != null && source.pseudo) {
      throw Refusal.of(
          "State %s is a %s, which is left at once and cannot wait for a timer. Remove the timer.",
          source, Node.words(source.kind));
    }
    if (edge.firesOn == Trigger.SUCCESS || edge.firesOn == Trigger.FAILURE) {
      if (source.task == null) {
        throw Refusal.of("%s waits for a task, but %s has none. Give it one.", edge, source);
      }
      if (edge.to.isEmpty() || (edge.local && source.covers(edge.to.get(0)))) {
        throw Refusal.of(
            "%s would fire again and again, as the task stays ended. Let the row leave its state,"
                + " or end the task with an action() or a send().",
            edge);
      }
    }
    if (edge.timer == null && edge.trigger == null && edge.to.isEmpty()) {
      throw Refusal.of(
          "An internal transition of %s has no event and would never stop. Give it an event or a"
              + " timer, or make it a tick action.",
          source);
    }
  }

  static void checkWhileIn(Edge<?, ?> edge, List<Node> states) {
    for (Node state : states) {
      if (state.pseudo || !state.canBeActiveWith(edge.from)) {
        throw Refusal.of(
            "A transition from %s needs the machine to be in %s, but the two are never active"
                + " together.",
            edge.from, state);
      }
    }
  }

  private static void require(Node node, boolean declared, String method) {
    if (!declared) {
      throw Refusal.of(
          "State %s is used as a pseudostate but is not one. Declare it with %s.", node, method);
    }
  }

  /** Returns the state that a join's sources leave: the nearest that holds them all. */
  static Node joinOrigin(List<Node> sources) {
    Node first = sources.get(0);
    if (sources.size() == 1) {
      if (first.areas.length > 0 && Routes.finalStates(first).length == 0) {
        throw Refusal.of(
            "A join waits for %s, which has no final state. Name one state of each region instead.",
            first);
      }
      return first;
    }
    Node origin = first.parent();
    for (int i = 0; i < sources.size(); i++) {
      Node source = sources.get(i);
      for (Node other : sources.subList(0, i)) {
        if (source.pseudo
            || other.pseudo
            || source.covers(other)
            || other.covers(source)
            || !source.canBeActiveWith(other)) {
          throw Refusal.of(
              "States %s cannot be active together. Join one state of each region.", sources);
        }
      }
      while (origin != null && !origin.covers(source)) {
        origin = origin.parent();
      }
    }
    if (origin == null) {
      throw Refusal.of(
          "A join of %s has no state to leave. Put the top-level regions inside one.", sources);
    }
    return origin;
  }

  static void checkWayOut(Node node) {
    if (!node.pseudo || (node.isHistory() && node.area.initial != node)) {
      return;
    }
    // A join has no last() branch, so its guards may be complementary. That is found out at run
    // time.
    boolean guardedIsEnough = node.kind == StateKind.JOIN;
    if (node.eventless.stream()
        .noneMatch(edge -> guardedIsEnough || edge.isUnconditional() || isSurePick(edge))) {
      throw Refusal.of(
          "State %s is a %s with no %s, so a machine could stick in it. Add %s.",
          node,
          Node.words(node.kind),
          guardedIsEnough ? "way out" : "unguarded way out",
          node.kind == StateKind.CHOICE
              ? "a row with no condition or computed weight, which Spring calls last()"
              : "a transition from it");
    }
  }
}
