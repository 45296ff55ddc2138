package dev.tickstate.fsm.internal.plain;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.Site;
import dev.tickstate.fsm.internal.draft.Typed;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Running;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/** Converts between Spring's guards and actions and a draft's. Neither is wrapped twice. */
@SuppressWarnings("unchecked")
public final class SpringCode {
  private SpringCode() {}

  public static Draft.Code of(Action<?, ?> action) {
    return action instanceof OurAction<?, ?> ours
        ? ours.code
        : new PlainAction((Action<Object, Object>) requireNonNull(action));
  }

  /** As {@link #of(Action)}, with the action that Spring would call if the first one throws. */
  public static Draft.Code of(Action<?, ?> action, @Nullable Action<?, ?> onError) {
    Draft.Code code = of(action);
    return onError != null && code instanceof Draft.Call call
        ? new Handled(call, (Action<Object, Object>) onError)
        : code;
  }

  public static Draft.Guard guardOf(Guard<?, ?> guard) {
    if (guard instanceof OurGuard<?, ?> ours) {
      return ours.guard;
    }
    Class<?> type = guard.getClass();
    boolean nameless = type.isSynthetic() || type.getSimpleName().isEmpty();
    return named(nameless ? "guard" : type.getSimpleName(), guard);
  }

  public static Draft.Guard named(String name, Guard<?, ?> guard) {
    return new PlainGuard(requireNonNull(name), (Guard<Object, Object>) requireNonNull(guard));
  }

  public static <S, E> Action<S, E> toSpring(Draft.Code code) {
    return new OurAction<>(code);
  }

  /** Returns the action that Spring should call if this code throws, if it has one. */
  public static <S, E> @Nullable Action<S, E> errorActionOf(Draft.Code code) {
    return code instanceof Handled handled ? (Action<S, E>) handled.onError : null;
  }

  public static <S, E> Guard<S, E> toSpring(Draft.Guard guard) {
    return new OurGuard<>(guard);
  }

  /** A draft's action as Spring's. It runs when a lambda wraps it, or Spring built the machine. */
  private record OurAction<S, E>(Draft.Code code) implements Action<S, E> {
    @Override
    public void execute(StateContext<S, E> context) {
      if (code instanceof Draft.StateTimer timer) {
        // Spring alone has no ticks, so there a timer does nothing.
        checkState(
            !(context instanceof Surroundings),
            "The timer for %s must be given to stateEntry directly, not called from a lambda",
            timer.event());
      } else if (code instanceof Typed.Action typed) {
        typed.apply(Surroundings.of(context));
      } else if (code instanceof Handled handled) {
        SpringCode.<S, E>toSpring(handled.call).execute(context);
      } else {
        ((PlainAction) code).action.execute((StateContext<Object, Object>) context);
      }
    }
  }

  private record OurGuard<S, E>(Draft.Guard guard) implements Guard<S, E> {
    @Override
    public boolean evaluate(StateContext<S, E> context) {
      return guard instanceof Typed.Guard typed
          ? typed.holds(Surroundings.of(context))
          : ((PlainGuard) guard).guard.evaluate((StateContext<Object, Object>) context);
    }
  }

  private record PlainAction(Action<Object, Object> action) implements Draft.Call {
    @Override
    public Effect link(Site site) {
      return machine -> action.execute(new PlainContext(machine, site, null));
    }

    @Override
    public boolean readsContext() {
      return false;
    }
  }

  private record Handled(Draft.Call call, Action<Object, Object> onError) implements Draft.Call {
    @Override
    public Effect link(Site site) {
      Effect effect = call.link(site);
      return machine -> {
        try {
          effect.run(machine);
        } catch (RuntimeException thrown) {
          try {
            onError.execute(new PlainContext(machine, site, thrown));
          } catch (RuntimeException second) {
            if (second != thrown) {
              thrown.addSuppressed(second);
            }
          }
          throw thrown;
        }
      };
    }

    @Override
    public boolean readsContext() {
      return call.readsContext();
    }
  }

  private record PlainGuard(String name, Guard<Object, Object> guard) implements Draft.Guard {
    @Override
    public Condition link(Site site) {
      return new PlainCondition(name, guard, site);
    }

    @Override
    public boolean readsContext() {
      return false;
    }
  }

  private record PlainCondition(String name, Guard<Object, Object> guard, Site site)
      implements Condition {
    @Override
    public boolean test(Running machine) {
      return guard.evaluate(new PlainContext(machine, site, null));
    }
  }
}
