package dev.tickstate.fsm.loop;

import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Subscription;
import java.util.function.BooleanSupplier;

/**
 * A loop or world whose ticks a tool, such as the debugger, can hold back and let through one at a
 * time.
 *
 * @since 0.3.0
 */
public interface Steppable extends Inspectable {
  /**
   * Asks before every tick whether it may run, until the subscription is closed. While the answer
   * is no, a loop still draws frames and keeps input for the next tick. Losing the focus pauses
   * nothing meanwhile, because the tool's own window takes it.
   *
   * @throws IllegalStateException if another tool is being asked already
   */
  Subscription askBeforeEachTick(BooleanSupplier mayTick);
}
