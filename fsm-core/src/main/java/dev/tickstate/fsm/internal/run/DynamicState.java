package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of a machine's state that has no fixed size. Most machines never have any. */
public final class DynamicState {
  public final WaitingEvents deferred = new WaitingEvents();
  public final WaitingEvents offered = new WaitingEvents();

  /** Whether the next tick must try the eventless transitions, as after a migration. */
  public boolean unsettled;

  private @Nullable Map<Object, Object> variables;
  private @Nullable Variables holder;

  public Map<Object, Object> variables() {
    if (variables == null) {
      variables = new HashMap<>();
    }
    return variables;
  }

  /** Returns the variables for reading, without creating a map for them. */
  public Map<Object, Object> variablesIfAny() {
    return variables == null ? Map.of() : variables;
  }

  Variables heldVariables(Supplier<Variables> newHolder) {
    if (holder == null) {
      holder = newHolder.get();
      holder.map().putAll(variablesIfAny());
      variables = holder.map();
    }
    return holder;
  }

  void dropWaiting() {
    deferred.clear();
    offered.clear();
    unsettled = false;
  }

  public boolean isEmpty() {
    return !unsettled
        && deferred.size() + offered.size() == 0
        && variablesIfAny().isEmpty();
  }

  void clear() {
    dropWaiting();
    if (variables != null) {
      variables.clear();
    }
  }

  /** Becomes a copy of another, for a machine whose clock is {@code clockShift} ticks ahead. */
  public void copy(DynamicState other, long clockShift) {
    deferred.clear();
    deferred.addAll(other.deferred, clockShift);
    offered.clear();
    offered.addAll(other.offered, clockShift);
    unsettled = other.unsettled;
    if (variables != null || other.variables != null) {
      variables().clear();
      variables().putAll(other.variablesIfAny());
    }
  }
}
