package dev.tickstate.fsm.internal.plain;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Timer;
import java.util.List;
import java.util.function.ToIntFunction;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/**
 * Guards and actions that say something about the chart instead of running. The reader takes them
 * apart. Spring alone has no ticks, so there a timer or a tick action does nothing.
 */
public final class Marks {
  private Marks() {}

  public static Timer.Delay delay(int ticks, boolean repeats, Object owner) {
    if (ticks < 1) {
      throw new IllegalArgumentException(
          "The timer for " + owner + " needs at least 1 tick but got " + ticks);
    }
    return new Timer.Delay(ticks, null, repeats);
  }

  @SuppressWarnings("unchecked")
  public static Timer.Delay delay(ToIntFunction<?> ticks, boolean repeats) {
    return new Timer.Delay(0, (ToIntFunction<Object>) requireNonNull(ticks), repeats);
  }

  private static void refuseIfOurs(StateContext<?, ?> context, String what, String where) {
    // One of our engines can only get here if the mark was hidden inside a lambda.
    checkState(
        !(context instanceof Surroundings),
        "%s must be given to %s directly, not called from a lambda",
        what,
        where);
  }

  /** An entry action that starts a timer. */
  public record StateTimer<S, E>(Timer.Delay delay, Object event) implements Action<S, E> {
    @Override
    public void execute(StateContext<S, E> context) {
      refuseIfOurs(context, "The timer for " + event, "stateEntry");
    }
  }

  /** An entry action that stands for an action on each tick. */
  public record EachTick<S, E>(Action<S, E> action) implements Action<S, E> {
    @Override
    public void execute(StateContext<S, E> context) {
      refuseIfOurs(context, "A tick action", "stateEntry");
    }
  }

  /** Several actions, where Spring takes only one. */
  public record Sequence<S, E>(List<Action<S, E>> actions) implements Action<S, E> {
    @Override
    public void execute(StateContext<S, E> context) {
      actions.forEach(action -> action.execute(context));
    }
  }

  /** A guard that gives its transition a timer of its own. */
  public record RowTimer<S, E>(Timer.Delay delay) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      refuseIfOurs(context, "A transition's timer", "guard");
      return false;
    }
  }

  /** A guard that every tick tries. */
  public record Polled<S, E>(Guard<S, E> guard) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      return guard.evaluate(context);
    }
  }

  /** A guard that is true while one of some states is active. */
  public record WhileIn<S, E>(List<S> states) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      return states.stream().anyMatch(Surroundings.of(context)::isIn);
    }
  }

  /** Several guards in the place of one. */
  public record All<S, E>(List<Guard<S, E>> guards) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      return guards.stream().allMatch(guard -> guard.evaluate(context));
    }
  }

  /** A plain guard with a name. */
  public record Named<S, E>(String name, Guard<S, E> guard) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      return guard.evaluate(context);
    }
  }
}
