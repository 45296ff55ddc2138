package dev.tickstate.debugger;

import com.google.common.collect.Sets;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The types of payload that some transitions ask for, with all that may follow from them. */
final class PayloadTypes<S, E> {
  /** Those without which an action would fail the machine. */
  final Set<Class<?>> ofActions = new LinkedHashSet<>();

  private final Set<Class<?>> ofConditions = new LinkedHashSet<>();
  private final Set<ChartTransition<S, E>> seen = new HashSet<>();

  PayloadTypes(List<ChartTransition<S, E>> transitions) {
    transitions.forEach(this::follow);
  }

  /** Looks at every transition that takes an event. */
  static <S, E> PayloadTypes<S, E> of(ChartDefinition<S, E> chart, E event) {
    return new PayloadTypes<>(chart.transitions().stream()
        .filter(transition -> transition.event().equals(Optional.of(event)))
        .toList());
  }

  Set<Class<?>> all() {
    return Sets.union(ofActions, ofConditions);
  }

  private void follow(ChartTransition<S, E> transition) {
    if (!seen.add(transition)) {
      return;
    }
    transition.conditions().forEach(each -> each.payloadType().ifPresent(ofConditions::add));
    add(transition.actions());
    for (ChartState<S, E> state : transition.enters()) {
      add(state.entryActions());
      if (state.kind() != StateKind.STATE && state.kind() != StateKind.FINAL) {
        state.transitions().forEach(this::follow);
      }
    }
  }

  private void add(List<ChartDefinition.Action<E>> actions) {
    actions.forEach(action -> action.payloadType().ifPresent(ofActions::add));
  }
}
