package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.InState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The tick actions and polled rows of one combination of active states, as two flat lists.
 *
 * <p>On most ticks no timer ends and no row fires. A plan runs such a tick whole. When something
 * does happen, it returns how far it got, and {@link Ticks#resume} goes on from there.
 */
public final class TickPlan {
  /** The tick is over, and the machine is as it was. */
  public static final int DONE = -1;

  /** The tick actions have run, and a timer is due or they have asked something of the machine. */
  public static final int AFTER_ACTIONS = -2;

  /** No polled row fires, but a condition has asked something of its own machine. */
  public static final int AFTER_POLLING = -3;

  /** Nothing has run yet, as the plan needs a frame that points at the machine. */
  static final int NOT_BEGUN = -4;

  public static final int FIRES = -1;

  /** Has nothing to do. */
  static final TickPlan IDLE = new TickPlan(TickPlans.IDLE, List.of(), List.of(), null);

  /** Leaves the whole tick to the stepper, for a chart with too many combinations to list. */
  static final TickPlan UNLISTED = new TickPlan(TickPlans.UNLISTED, List.of(), List.of(), null);

  /** Whether all its actions and conditions take just the context, and so need no frame. */
  public final boolean contextOnly;

  private final Effect[] effects;
  private final Move[] polled;

  /** By row: {@link #FIRES}, or if its target is already active, the row at which to go on. */
  public final int[] whenTrue;

  /** If it is {@link #contextOnly}, the user's own code for each effect and each row. */
  public final Consumer<Object>[] actions;

  public final Predicate<Object>[] tests;

  /** Its number among the plans of its chart. */
  final int number;

  /** Roughly how often it has run from its lists. */
  int runs;

  /** Takes the work in the order of a tick, and a frame in the states that it is for. */
  @SuppressWarnings("unchecked")
  TickPlan(int number, List<Effect> tickActions, List<Move> polledRows, @Nullable Frame states) {
    this.number = number;
    this.effects = tickActions.toArray(new Effect[0]);
    this.polled = polledRows.toArray(new Move[0]);
    this.whenTrue = new int[polled.length];
    this.actions = (Consumer<Object>[]) new Consumer<?>[effects.length];
    this.tests = (Predicate<Object>[]) new Predicate<?>[polled.length];
    boolean direct = number != TickPlans.UNLISTED;
    for (int i = 0; i < effects.length; i++) {
      Consumer<Object> action = effects[i].onContext();
      if (action == null) {
        direct = false;
      } else {
        actions[i] = action;
      }
    }
    for (int i = 0; i < polled.length; i++) {
      Predicate<Object> test = asOneTest(polled[i].edge().guards, requireNonNull(states));
      if (test == null) {
        direct = false;
      } else {
        tests[i] = test;
      }
      whenTrue[i] = Selection.holds(states, polled[i]) ? firstRowOfNextState(i) : FIRES;
    }
    this.contextOnly = direct;
  }

  private int firstRowOfNextState(int row) {
    int next = row;
    while (next < polled.length && polled[next].edge().from == polled[row].edge().from) {
      next++;
    }
    return next;
  }

  /** Returns null if a guard needs more than the context. Which states are active is known now. */
  private static @Nullable Predicate<Object> asOneTest(Condition[] guards, Frame states) {
    List<Predicate<Object>> parts = new ArrayList<>();
    for (Condition guard : guards) {
      Predicate<Object> part = guard.onContext();
      if (part != null) {
        parts.add(part);
      } else if (!(guard instanceof InState)) {
        return null;
      } else if (!guard.test(states)) {
        parts.add(context -> false);
      }
    }
    Predicate<Object> all = parts.isEmpty() ? context -> true : parts.get(0);
    for (int i = 1; i < parts.size(); i++) {
      all = all.and(parts.get(i));
    }
    return all;
  }

  Move row(int index) {
    return polled[index];
  }

  /**
   * Runs what it can with the context alone. The frame need not point at the machine yet.
   *
   * @return {@link #DONE}, or what to pass to {@link Ticks#resume}
   */
  @SuppressWarnings("NullAway") // A chart without a context passes null to the user's code.
  public int run(Frame frame, @Nullable Object context) {
    if (!contextOnly) {
      return NOT_BEGUN;
    }
    int i = 0;
    try {
      for (; i < actions.length; i++) {
        actions[i].accept(context);
      }
    } catch (Throwable thrown) {
      blameAction(frame, i);
      throw thrown;
    }
    if (frame.interrupted) {
      return AFTER_ACTIONS;
    }
    int row = 0;
    try {
      while (row < tests.length) {
        if (!tests[row].test(context)) {
          row++;
        } else if (whenTrue[row] == FIRES) {
          return row;
        } else {
          row = whenTrue[row];
        }
      }
    } catch (Throwable thrown) {
      blameRow(frame, row);
      throw thrown;
    }
    return frame.interrupted ? AFTER_POLLING : DONE;
  }

  /** Notes which action has thrown, for the error to name. */
  public void blameAction(Frame frame, int index) {
    frame.edge = Frame.NOWHERE;
    Failures.blame(frame, effects[index]);
  }

  public void blameRow(Frame frame, int row) {
    frame.edge = polled[row].edgeIndex;
  }

  /** As {@link #run}, for any plan, on a busy frame that points at the machine. */
  int runOnFrame(Frame frame) {
    if (this == UNLISTED) {
      return NOT_BEGUN;
    }
    Transitions.run(frame, effects);
    if (frame.interrupted) {
      return AFTER_ACTIONS;
    }
    int row = 0;
    while (row < polled.length) {
      if (Selection.falseGuard(frame, polled[row].edge()) != null) {
        row++;
      } else if (whenTrue[row] == FIRES) {
        return row;
      } else {
        row = whenTrue[row];
      }
    }
    return frame.interrupted ? AFTER_POLLING : DONE;
  }
}
