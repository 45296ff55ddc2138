package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.machine.FrameView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.statemachine.StateMachine;

/**
 * The read-only side of a {@link Machine}, for code that should watch a chart without driving it.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 */
public sealed interface MachineView<S, E> permits Machine, FrameView {
  /** Returns the chart that this machine runs. */
  Chart<S, E, ?> chart();

  /** Returns the engine that runs it. */
  Engine engine();

  /** Returns whether the state is active, itself or through a descendant. */
  boolean isIn(S state);

  /**
   * Returns the innermost active state; where regions are active, their parent. A chart with
   * regions at the top level answers for the first of them.
   *
   * @throws IllegalStateException if the machine was stopped
   */
  S state();

  /**
   * Returns the innermost active state of the region that holds a state, as an animation needs it.
   * That state need not be active itself. If the whole region is not, the answer is for the nearest
   * active region around it.
   *
   * @throws IllegalArgumentException if the chart has no such state
   * @throws IllegalStateException if the machine was stopped
   * @since 0.3.0
   */
  S stateInRegionOf(S state);

  /**
   * Returns the tasks that are running in a state's tree, parents first. It is empty if the state
   * is not active, or its tree has not begun or has ended.
   *
   * @since 0.3.0
   */
  List<ChartTask<S, E>> runningTasks(S state);

  /** Returns a copy of the active states: outermost first, regions in declaration order. */
  List<S> activeStates();

  /**
   * Returns the states that history pseudostates would resume, outermost first: for each level that
   * keeps history, the child that was entered last.
   *
   * @since 0.2.0
   */
  List<S> history();

  /**
   * Returns whether a top-level final state was reached, in every region if there are several, or
   * the machine was stopped. No event fires after that.
   */
  boolean isFinished();

  /** Returns the ticks since {@link #state()} was entered. */
  long ticksInState();

  /** Returns the ticks since the state was entered, or 0 if it is not active. */
  long ticksIn(S state);

  /** Returns the ticks until the state's next timer fires, or 0 if it has none running. */
  long ticksLeft(S state);

  /**
   * Returns the ticks left on each running timer of a state, in declaration order. A timer is named
   * after its event, or if it is a transition's own, like {@code to FALL} or {@code stay}.
   *
   * @since 0.2.0
   */
  Map<String, Integer> timers(S state);

  /**
   * Returns the deferred events that wait, oldest first.
   *
   * @since 0.2.0
   */
  List<E> deferred();

  /**
   * Returns the offered events that wait, oldest first.
   *
   * @since 0.2.0
   */
  List<E> offered();

  /**
   * Returns whether sending the event now would fire a transition. Guards run, actions do not.
   *
   * @throws MachineException if a guard throws; the machine stays sound
   * @throws IllegalStateException inside a guard, action or listener
   */
  boolean canFire(E event);

  /** As {@link #canFire(Object)}, with the payload that the guards should see. */
  boolean canFire(E event, Object payload);

  /**
   * Returns what sending the event now would do, and why. Guards run, actions do not.
   *
   * <p>Inside {@link MachineListener#onIgnored} it explains the refusal of that very event, with
   * the payload that it had, and runs no guard again.
   *
   * @throws MachineException if a guard throws; the machine stays sound
   * @throws IllegalStateException anywhere else inside a guard, action or listener
   * @since 0.2.0
   */
  Explanation<S, E> explain(E event);

  /**
   * As {@link #explain(Object)}, with the payload that the guards should see.
   *
   * @since 0.2.0
   */
  Explanation<S, E> explain(E event, Object payload);

  /**
   * Returns the active states, history, timers, tasks, waiting events and extended state. The
   * context object is the caller's to save.
   *
   * @throws IllegalStateException inside a guard, action or listener, after a failure or a stop,
   *     or, naming the key or event, if a variable or the payload of a waiting event is of a type
   *     that needs {@link ChartBuilder#stores}
   */
  Snapshot snapshot();

  /** Adds a listener until the returned subscription is closed. */
  Subscription addListener(MachineListener<S, E> listener);

  /**
   * Returns the Spring machine under {@link Engine#SPRING}, for observation only: driving it breaks
   * this machine. It is the lowered chart, so it also shows helper states and events. Regions that
   * are nested, at the top level or more than eight run in further machines, which it does not
   * show.
   */
  Optional<StateMachine<Object, Object>> springMachine();
}
