package dev.tickstate.fsm.internal.plain;

import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.Variables;
import java.util.Map;
import org.springframework.statemachine.support.DefaultExtendedState;

/** Spring's own extended state, so that its change listener works. */
public final class SpringVariables extends DefaultExtendedState implements Variables {
  private SpringVariables() {}

  public static SpringVariables of(Running machine) {
    return (SpringVariables) machine.variables(SpringVariables::new);
  }

  @Override
  public Map<Object, Object> map() {
    return getVariables();
  }
}
