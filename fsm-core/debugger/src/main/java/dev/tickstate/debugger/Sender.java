package dev.tickstate.debugger;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineView;
import org.jspecify.annotations.Nullable;

/**
 * Sends the page's events to a machine or to a member of a crowd. If an action throws, the machine
 * is put back as it was, or else the game's next call of it would throw too.
 */
interface Sender<E> {
  /** Returns whether the event fired a transition. */
  boolean send(E event, @Nullable Object payload);

  static <S, E> Sender<E> to(MachineView<S, E> view) {
    return (event, payload) -> {
      if (!(view instanceof Machine<S, E, ?> machine)) {
        throw new Refusal(Refusal.CONFLICT, "To send a member an event, follow it from its crowd");
      }
      var before = machine.checkpoint();
      try {
        return payload == null ? machine.send(event) : machine.send(event, payload);
      } catch (MachineException failure) {
        machine.rewind(before);
        throw failure;
      }
    };
  }

  static <E> Sender<E> to(Crowd<?, E, ?> crowd, long id) {
    return (event, payload) -> {
      Crowd.Checkpoint before = crowd.checkpoint();
      try {
        return payload == null ? crowd.send(id, event) : crowd.send(id, event, payload);
      } catch (MachineException failure) {
        crowd.rewind(before);
        throw failure;
      }
    };
  }
}
