package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.Scope;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.plain.SpringCode;
import dev.tickstate.fsm.internal.plain.Surroundings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ChoiceTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer.History;
import org.springframework.statemachine.config.configurers.TransitionConfigurer;
import org.springframework.statemachine.guard.Guard;

/**
 * Declares a draft through Spring's configurers. Our own recorders take it whole. For Spring's, it
 * is spelled out without what needs ticks: tick actions and tasks are left out, and a row that
 * waits for ticks or for a task has a guard that is never true.
 */
@SuppressWarnings("unchecked")
public final class SpringForm {
  private SpringForm() {}

  public static void declareSettings(
      Draft draft, StateMachineConfigurationConfigurer<?, ?> settings) throws Exception {
    if (draft.name != null) {
      settings.withConfiguration().machineId(draft.name);
    }
  }

  public static void declareStates(Draft draft, StateMachineStateConfigurer<?, ?> states)
      throws Exception {
    if (states instanceof StateRecorder.Root<?, ?> ours) {
      ours.draft().takeSettings(draft);
      ours.draft().levels.addAll(draft.levels);
      ours.draft().mounts.addAll(draft.mounts);
      return;
    }
    for (Scope scope : Scope.allOf(draft)) {
      for (Draft.Level level : scope.draft.levels) {
        declare((StateConfigurer<Object, Object>) states.withStates(), scope, level);
      }
    }
  }

  private static void declare(
      StateConfigurer<Object, Object> block, Scope scope, Draft.Level level) {
    Object parent = scope.parentOf(level);
    if (parent != null) {
      block.parent(parent);
    }
    if (level.region != null) {
      block.region(level.region);
    }
    if (level.initial != null) {
      block.initial(scope.hostId(level.initial), asOne(level.onInitial));
    }
    for (Draft.State state : level.states.values()) {
      declare(block, scope.hostId(state.id), state);
    }
  }

  private static void declare(StateConfigurer<Object, Object> block, Object id, Draft.State state) {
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
    if (!state.onEntry.isEmpty() || !state.onExit.isEmpty()) {
      block.state(id, actions(state.onEntry), actions(state.onExit));
    }
    if (!state.afterEntry.isEmpty()) {
      block.state(id, actions(state.afterEntry));
    }
    if (!state.deferred.isEmpty()) {
      block.state(id, state.deferred.toArray());
    }
  }

  public static void declareRows(Draft draft, StateMachineTransitionConfigurer<?, ?> given)
      throws Exception {
    if (given instanceof TransitionRecorder<?, ?> ours) {
      ours.draft.rows.addAll(draft.rows);
      return;
    }
    var table = (StateMachineTransitionConfigurer<Object, Object>) given;
    // Spring takes all the branches of a choice in one declaration.
    Map<Object, ChoiceTransitionConfigurer<Object, Object>> choices = new HashMap<>();
    for (Scope scope : Scope.allOf(draft)) {
      for (Draft.Row row : scope.draft.rows) {
        List<Object> sources = scope.hostIds(row.sources);
        List<Object> targets = scope.hostIds(row.targets);
        Object source = sources.get(0);
        Object target = targets.isEmpty() ? source : targets.get(0);
        switch (row.form) {
          case EXTERNAL -> finish(table.withExternal().source(source).target(target), scope, row);
          case LOCAL -> finish(table.withLocal().source(source).target(target), scope, row);
          case INTERNAL -> finish(table.withInternal().source(source), scope, row);
          case FORK -> targets.forEach(table.withFork().source(source)::target);
          case JOIN -> table.withJoin().sources(sources).target(target);
          case ENTRY -> table.withEntry().source(source).target(target);
          case EXIT -> table.withExit().source(source).target(target);
          case HISTORY -> table.withHistory().source(source).target(target);
          case CHOICE -> {
            var choice = choices.get(source);
            boolean first = choice == null;
            choice = choice == null ? table.withChoice().source(source) : choice;
            choices.put(source, choice);
            branch(choice, first, target, scope, row);
          }
        }
      }
    }
  }

  private static void branch(
      ChoiceTransitionConfigurer<Object, Object> choice,
      boolean first,
      Object target,
      Scope scope,
      Draft.Row row) {
    if (row.rating != null) {
      throw Refusal.at(
          row.place,
          "Spring alone cannot pick a row from %s by its %s. Run the chart through Chart.of.",
          row.sources,
          row.rating);
    }
    if (row.tests.isEmpty()) {
      choice.last(target, asOne(row.actions));
    } else if (first) {
      choice.first(target, guard(scope, row), asOne(row.actions));
    } else {
      choice.then(target, guard(scope, row), asOne(row.actions));
    }
  }

  private static void finish(
      TransitionConfigurer<?, Object, Object> transition, Scope scope, Draft.Row row) {
    if (row.event != null) {
      transition.event(row.event);
    }
    if (row.period != null && row.period.repeats()) {
      transition.timer(row.period.millis());
    } else if (row.period != null) {
      transition.timerOnce(row.period.millis());
    }
    if (row.delay != null || row.trigger == Trigger.SUCCESS || row.trigger == Trigger.FAILURE) {
      transition.guard(context -> false);
    } else if (!row.tests.isEmpty()) {
      transition.guard(guard(scope, row));
    }
    actions(row.actions).forEach(transition::action);
  }

  private static Guard<Object, Object> guard(Scope scope, Draft.Row row) {
    List<Guard<Object, Object>> guards = new ArrayList<>();
    for (Draft.Test test : row.tests) {
      if (test instanceof Draft.WhileIn whileIn) {
        List<Object> states = scope.hostIds(whileIn.states());
        guards.add(context -> states.stream().anyMatch(Surroundings.of(context)::isIn));
      } else {
        guards.add(SpringCode.toSpring((Draft.Guard) test));
      }
    }
    return context -> guards.stream().allMatch(guard -> guard.evaluate(context));
  }

  private static List<Action<Object, Object>> actions(List<Draft.Action> declared) {
    List<Action<Object, Object>> actions = new ArrayList<>();
    for (Draft.Action each : declared) {
      Action<Object, Object> action = SpringCode.toSpring(each.code());
      Action<Object, Object> onError = SpringCode.errorActionOf(each.code());
      actions.add(onError == null ? action : FailedContext.calling(action, onError));
    }
    return actions;
  }

  private static @Nullable Action<Object, Object> asOne(List<Draft.Action> declared) {
    List<Action<Object, Object>> actions = actions(declared);
    return actions.isEmpty() ? null : context -> actions.forEach(each -> each.execute(context));
  }
}
