package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.plain.Marks;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ChoiceTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer.History;
import org.springframework.statemachine.config.configurers.TransitionConfigurer;
import org.springframework.statemachine.guard.Guard;

/** Declares what a {@link ChartBuilder} collected through Spring's own configurers. */
final class SpringForm<S, E, C> {
  private final ChartBuilder<S, E, C> chart;

  SpringForm(ChartBuilder<S, E, C> chart) {
    this.chart = chart;
  }

  void declareStates(StateMachineStateConfigurer<S, E> states) throws Exception {
    for (ChartBuilder.Level<S> level : chart.levels) {
      StateConfigurer<S, E> block = states.withStates();
      if (level.parent() != null) {
        block.parent(level.parent());
      }
      if (level.region() != null) {
        block.region(level.region());
      }
      StateBuilder<S, E, C> first = chart.state(level.members().get(0));
      block.initial(first.id, first.initialActions.isEmpty() ? null : first.initialActions.get(0));
      for (S member : level.members()) {
        declare(block, chart.state(member));
      }
    }
    for (StateBuilder<S, E, C> state : chart.states.values()) {
      for (Consumer<StateMachineStateConfigurer<S, E>> mount : state.mounts) {
        mount.accept(states);
      }
    }
  }

  @SuppressWarnings("unchecked")
  private void declare(StateConfigurer<S, E> block, StateBuilder<S, E, C> state) {
    S id = state.id;
    switch (state.kind) {
      case STATE -> block.state(id);
      case FINAL -> block.end(id);
      case CHOICE -> block.choice(id);
      case FORK -> block.fork(id);
      case JOIN -> block.join(id);
      case ENTRY_POINT -> block.entry(id);
      case EXIT_POINT -> block.exit(id);
      case SHALLOW_HISTORY -> block.history(id, History.SHALLOW);
      case DEEP_HISTORY -> block.history(id, History.DEEP);
    }
    if (!state.entryActions.isEmpty() || !state.exitActions.isEmpty()) {
      block.state(id, state.entryActions, state.exitActions);
    }
    if (!state.deferred.isEmpty()) {
      block.state(id, (E[]) state.deferred.toArray());
    }
  }

  void declareRows(StateMachineTransitionConfigurer<S, E> table) throws Exception {
    Set<S> choicesDone = new HashSet<>();
    for (RowBuilder<S, E, C> row : chart.rows) {
      row.place.applyTo(table);
      if (row.join) {
        table.withJoin().sources(row.sources).target(row.targets.get(0));
        continue;
      }
      for (S source : row.sources) {
        StateBuilder<S, E, C> state = chart.states.get(source);
        StateKind kind = state == null ? StateKind.STATE : state.kind;
        if (kind != StateKind.CHOICE) {
          declareRow(table, row, source, kind);
        } else if (choicesDone.add(source)) {
          declareChoice(table, source);
          row.place.applyTo(table);
        }
      }
    }
  }

  /** Spring takes all the branches of a choice in one declaration. */
  private void declareChoice(StateMachineTransitionConfigurer<S, E> table, S source)
      throws Exception {
    ChoiceTransitionConfigurer<S, E> choice = table.withChoice().source(source);
    boolean open = true;
    RowBuilder<S, E, C> previous = null;
    for (RowBuilder<S, E, C> row : chart.rows) {
      if (row.sources.contains(source)) {
        if (row.hasTrigger() || row.local || row.targets.size() != 1) {
          throw row.refusal("leaves a choice, so it takes only conditions, actions and one target");
        }
        if (!open) {
          throw row.refusal("comes after the choice's row with no condition. Move it before that");
        }
        row.place.applyTo(table);
        Action<S, E> action = row.actions.isEmpty() ? null : new Marks.Sequence<>(row.actions);
        open = !row.guards.isEmpty();
        if (!open) {
          choice.last(row.targets.get(0), action);
        } else if (previous == null) {
          choice.first(row.targets.get(0), new Marks.All<>(row.guards), action);
        } else {
          choice.then(row.targets.get(0), new Marks.All<>(row.guards), action);
        }
        previous = row;
      }
    }
    if (open) {
      throw requireNonNull(previous)
          .refusal(
              "is the last from a choice, so a machine could stick there. Add one with no condition");
    }
  }

  private void declareRow(
      StateMachineTransitionConfigurer<S, E> table,
      RowBuilder<S, E, C> row,
      S source,
      StateKind kind)
      throws Exception {
    boolean bare = !row.hasTrigger() && row.guards.isEmpty() && row.actions.isEmpty();
    if (row.targets.size() > 1 && !(bare && kind == StateKind.FORK)) {
      throw row.refusal("has several targets, which only a fork's row with no trigger, condition"
          + " or action may have");
    }
    if (bare && !row.targets.isEmpty() && declarePath(table, source, kind, row.targets)) {
      return;
    }
    for (E event : row.events.isEmpty() ? Collections.<E>singletonList(null) : row.events) {
      TransitionConfigurer<?, S, E> transition;
      if (row.targets.isEmpty()) {
        transition = table.withInternal().source(source);
      } else if (row.local) {
        transition = table.withLocal().source(source).target(row.targets.get(0));
      } else {
        transition = table.withExternal().source(source).target(row.targets.get(0));
      }
      if (event != null) {
        transition.event(event);
      }
      if (!row.guards.isEmpty()) {
        Guard<S, E> all = new Marks.All<>(row.guards);
        transition.guard(row.hasTrigger() ? all : new Marks.Polled<>(all));
      }
      for (Action<S, E> action : row.actions) {
        transition.action(action);
      }
    }
  }

  /** Declares the way out of a pseudostate for which Spring has a form of its own. */
  private boolean declarePath(
      StateMachineTransitionConfigurer<S, E> table, S source, StateKind kind, List<S> targets)
      throws Exception {
    switch (kind) {
      case FORK -> targets.forEach(table.withFork().source(source)::target);
      case ENTRY_POINT -> table.withEntry().source(source).target(targets.get(0));
      case EXIT_POINT -> table.withExit().source(source).target(targets.get(0));
      case SHALLOW_HISTORY, DEEP_HISTORY ->
        table.withHistory().source(source).target(targets.get(0));
      default -> {
        return false;
      }
    }
    return true;
  }
}
