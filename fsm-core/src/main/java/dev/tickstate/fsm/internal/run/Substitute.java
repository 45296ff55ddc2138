package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Running;

/** Takes the place of the user's actions and guards while a tool or a load moves a machine. */
interface Substitute {
  void run(Effect effect, Running machine);

  default boolean test(Condition guard, Running machine) {
    return guard.test(machine);
  }
}
