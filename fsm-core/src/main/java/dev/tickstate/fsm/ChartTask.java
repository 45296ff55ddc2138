package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.model.TaskNode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One step of the behaviour tree that a state runs. A task that was used in two places is two of
 * these, and instances compare by identity. {@code toString()} reads like {@code pause 30} or
 * {@code flee [hurt]}.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.3.0
 */
public sealed interface ChartTask<S, E> permits TaskNode {
  /** Which method of {@link dev.tickstate.fsm.task.Tasks} made it. Later releases may add more. */
  enum Kind {
    /** Calls the game once a tick. */
    TASK,
    /** Calls the game and succeeds. */
    ACTION,
    /** Succeeds or fails by a test. */
    CONDITION,
    /** Lets ticks pass. */
    PAUSE,
    /** Runs until a test is true. */
    WAIT_UNTIL,
    /** Runs until an event comes. */
    WAIT_FOR,
    /** Queues an event. */
    SEND,
    /** Runs its children in order until one fails. */
    SEQUENCE,
    /** Runs its children in order until one succeeds. */
    SELECTOR,
    /** A selector that looks at its children's conditions on every tick. */
    PRIORITY,
    /** A sequence in a random order. */
    SHUFFLED_SEQUENCE,
    /** A selector in a random order. */
    SHUFFLED_SELECTOR,
    /** Runs one child, picked at random by weight. */
    BY_WEIGHT,
    /** Runs the child with the best score. */
    BY_SCORE,
    /** Runs its children together until all succeed or one fails. */
    PARALLEL,
    /** Runs its children together until the first ends. */
    RACE,
    /** Swaps its child's success and failure. */
    INVERT,
    /** Succeeds when its child ends. */
    ALWAYS_SUCCEED,
    /** Fails when its child ends. */
    ALWAYS_FAIL,
    /** Runs its child again, for ever or a number of times. */
    REPEAT,
    /** Runs its child again until it succeeds. */
    UNTIL_SUCCESS,
    /** Runs its child again until it fails. */
    UNTIL_FAILURE,
    /** Gives its child a time limit. */
    TIMEOUT,
    /** Keeps its child from running again for a while. */
    COOLDOWN
  }

  /** Returns what it does. */
  Kind kind();

  /** Returns the state that runs its tree. */
  ChartState<S, E> state();

  /** Returns its position in its tree, counted from 0 at the root, parents before children. */
  int index();

  /** Returns the name of the code that it calls, if it calls any and that has one. */
  Optional<String> name();

  /**
   * Returns the ticks of a pause, timeout or cooldown, or the count of a repeat. It is empty for a
   * computed pause and an endless repeat, and for a random pause it is the shortest.
   */
  OptionalInt amount();

  /** Returns the longest that a random pause may be. */
  OptionalInt maxAmount();

  /** Returns the event that it sends or waits for. */
  Optional<E> event();

  /** Returns the names of the conditions that {@code when} gave it, in order. */
  List<String> conditions();

  /** Returns the actions that {@code onStart} gave it, in order. */
  List<ChartDefinition.Action<E>> startActions();

  /** Returns the actions that {@code onCancel} gave it, in order. */
  List<ChartDefinition.Action<E>> cancelActions();

  /** Returns its weight or score, if it was given one. */
  Optional<ChartDefinition.Weight> weight();

  /** Returns the tasks directly inside it, in order. */
  List<ChartTask<S, E>> children();

  /** Returns itself and every task inside it, parents before children. */
  List<ChartTask<S, E>> flattened();

  /** Returns where it was written, if the platform tells. */
  Optional<ChartDefinition.Place> place();
}
