package dev.tickstate.fsm.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.ByName;
import dev.tickstate.fsm.internal.model.Inputs;
import java.util.function.Function;
import org.springframework.statemachine.StateContext;

/** What our guards and actions read when they are called through Spring's interfaces. */
public interface Surroundings extends Inputs {
  boolean isIn(Object state);

  /** Reads a context, which is ours unless Spring itself built the machine. */
  @SuppressWarnings("unchecked")
  static Surroundings of(StateContext<?, ?> context) {
    if (context instanceof Surroundings ours) {
      return ours;
    }
    Object reader = requireNonNull(ByName.springPart("SpringSurroundings"));
    return ((Function<StateContext<?, ?>, Surroundings>) reader).apply(context);
  }
}
