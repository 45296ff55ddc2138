package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.machine.MachineCheckpoint;
import dev.tickstate.fsm.internal.machine.SingleMachine;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;

/**
 * One running instance of a {@link Chart}. It belongs to one thread at a time and starts none.
 *
 * <p>A child's transition beats its parent's, and within a state the first declared true guard
 * wins. Regions take an event in declaration order, and their parent only if none did. A transition
 * runs its guard, its actions, the exits from the inside out and the entries from the outside in.
 * After the start and after every transition come the eventless transitions, then the deferred and
 * offered events, and then the queued ones.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 */
public sealed interface Machine<S, E, C> extends MachineView<S, E>, EventSender<E>
    permits SingleMachine {

  /** The message header in which a plain Spring guard or action finds an event's payload. */
  String PAYLOAD_HEADER = "payload";

  /**
   * A machine at one moment, in memory. It is valid for every machine of the same chart.
   *
   * @since 0.3.0
   */
  sealed interface Checkpoint permits MachineCheckpoint {}

  @Override
  Chart<S, E, C> chart();

  /**
   * As {@link #send(Object)}, for one of Spring's messages, whose headers plain guards and actions
   * read.
   *
   * @since 0.3.0
   */
  boolean sendMessage(Message<E> message);

  /**
   * Sends an event that may come a little early, such as a jump pressed just before landing. If no
   * transition takes it now, it is tried again after every transition and at the end of each of the
   * next {@code ticks} ticks, and fires at most once. Offering an event again replaces the earlier
   * offer. From a guard, action or listener, it is kept without being tried now.
   *
   * @return whether it fired now
   * @throws IllegalArgumentException if {@code ticks} is negative
   * @throws MachineException as {@link #send(Object)} does
   * @since 0.2.0
   */
  boolean offer(E event, int ticks);

  /**
   * As {@link #offer(Object, int)}, with a payload.
   *
   * @since 0.2.0
   */
  boolean offer(E event, Object payload, int ticks);

  /**
   * Advances time by one tick, in four steps.
   *
   * <ol>
   *   <li>The tick actions of the active states run, outermost first and regions in order. The
   *       events that they send run after the last of them.
   *   <li>The timers that end fire, inner states first, each run to completion.
   *   <li>Polled transitions are tried.
   *   <li>Offered events are tried, and those whose time is up are dropped.
   * </ol>
   *
   * @throws MachineException as {@link #send(Object)} does
   * @throws IllegalStateException inside a guard, action or listener
   */
  void tick();

  /** Does what {@code ticks} calls of {@link #tick()} would, without visiting the idle ones. */
  void tick(long ticks);

  /**
   * Leaves every active state, running the exit actions from the inside out. The machine is then
   * finished and in no state: events and ticks do nothing, and it has no snapshot. Events that the
   * exit actions send are dropped. From a guard, action or listener, it stops when the present send
   * or tick has finished. Stopping twice is harmless.
   *
   * @throws MachineException if an exit action throws, or the machine failed earlier
   * @since 0.2.0
   */
  void stop();

  /**
   * Returns the context object given at the start or restore.
   *
   * @throws IllegalStateException if none was given
   */
  C context();

  /** Returns the live variables of the extended state, as plain guards and actions see them. */
  Map<Object, Object> variables();

  /**
   * Returns an independent machine in the same states, as restoring a snapshot would but much more
   * cheaply. Listeners are not copied, and extended-state values are shared rather than cloned.
   *
   * @throws IllegalStateException inside a guard, action or listener, or after a failure
   */
  Machine<S, E, C> copy(Engine engine, @Nullable C context);

  /**
   * As {@link #copy(Engine, Object)}, on {@link Engine#COMPILED}.
   *
   * @since 0.3.0
   */
  default Machine<S, E, C> copy(@Nullable C context) {
    return copy(Engine.COMPILED, context);
  }

  /**
   * Returns a copy of its states, timers, variables and waiting events. It leaves out the context,
   * which a {@code GameWorld} keeps too.
   *
   * @throws IllegalStateException inside a guard, action or listener
   * @since 0.3.0
   */
  Checkpoint checkpoint();

  /**
   * Goes to a checkpoint in place, running no action and telling no listener. A machine that has
   * failed or stopped since then runs again.
   *
   * @throws IllegalArgumentException if it is of another chart, or from before a reload
   * @throws IllegalStateException inside a guard, action or listener
   * @since 0.3.0
   */
  void rewind(Checkpoint checkpoint);
}
