package dev.tickstate.fsm;

/**
 * Takes events for a machine.
 *
 * @param <E> the type of events
 */
public interface EventSender<E> {
  /**
   * Runs an event to completion on this thread, with the eventless transitions and queued events
   * that follow from it. Called from a guard, action or listener, it queues the event instead.
   *
   * @return whether this event fired a transition; false when it was queued
   * @throws IllegalArgumentException if an action needs a payload of another type, or there is
   *     none; nothing has run, and the machine stays sound
   * @throws MachineException if a guard or action throws, now or earlier, or if 10,000 steps do not
   *     settle the machine
   */
  boolean send(E event);

  /**
   * As {@link #send(Object)}, with a value for the guards and actions that the event reaches,
   * including those of the choices and eventless transitions that follow it.
   */
  boolean send(E event, Object payload);
}
