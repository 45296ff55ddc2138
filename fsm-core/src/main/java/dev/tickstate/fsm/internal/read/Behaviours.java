package dev.tickstate.fsm.internal.read;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.plain.Marks;
import dev.tickstate.fsm.internal.plain.PlainContext;
import dev.tickstate.fsm.internal.plain.Site;
import dev.tickstate.fsm.internal.plain.Typed;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;
import reactor.core.publisher.Mono;

/** Turns declared guards and actions into what the stepper calls. */
@SuppressWarnings("unchecked")
final class Behaviours {
  private boolean needsContext;

  boolean needsContext() {
    return needsContext;
  }

  /** Adapts a reactive action, which has to finish before it returns. */
  static <S, E> Action<S, E> immediate(Function<StateContext<S, E>, Mono<Void>> action) {
    return context -> {
      CompletableFuture<Void> result = action.apply(context).toFuture();
      checkState(
          !result.cancel(false),
          "A reactive action did not finish on the caller's thread. Send an event when it is done");
      try {
        result.join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    };
  }

  Effect[] effects(List<Draft.Act> acts, StateContext.Stage stage, Object place) {
    Effect[] effects = new Effect[acts.size()];
    for (int i = 0; i < effects.length; i++) {
      effects[i] = effect(acts.get(i), stage, place);
    }
    return effects;
  }

  Effect effect(Draft.Act act, StateContext.Stage stage, Object place) {
    if (act.action() instanceof Marks.StateTimer<?, ?> timer) {
      throw Refusal.of(
          "The timer for %s at %s is not an entry action. Give it to stateEntry(state, timer).",
          timer.event(), place);
    }
    if (act.action() instanceof Marks.EachTick) {
      throw Refusal.of(
          "The tick action at %s is not an entry action. Give it to stateEntry(state, action).",
          place);
    }
    Effect effect;
    if (act.action() instanceof Typed.Direct<?, ?> direct) {
      needsContext |= direct.needsContext();
      effect = direct;
    } else {
      effect = new PlainEffect((Action<Object, Object>) act.action(), site(act, stage, place));
    }
    Action<Object, Object> onError = (Action<Object, Object>) act.onError();
    return onError == null ? effect : new Handled(effect, onError, site(act, stage, place));
  }

  private static Site site(Draft.Act act, StateContext.Stage stage, Object place) {
    Node ticking = stage == StateContext.Stage.STATE_CHANGED ? (Node) place : null;
    return new Site(stage, act.scope()::localId, ticking);
  }

  Timer.Delay delay(Timer.Delay delay) {
    needsContext |= delay.computed() != null;
    return delay;
  }

  Condition condition(Guard<?, ?> guard, Scope scope) {
    if (guard instanceof Typed.DirectGuard<?, ?> direct) {
      needsContext = true;
      return direct;
    }
    Site site = new Site(StateContext.Stage.TRANSITION, scope::localId, null);
    return new PlainCondition(nameOf(guard), (Guard<Object, Object>) guard, site);
  }

  private static String nameOf(Guard<?, ?> guard) {
    if (guard instanceof Marks.Named<?, ?> named) {
      return named.name();
    }
    Class<?> type = guard.getClass();
    return type.isSynthetic() || type.getSimpleName().isEmpty() ? "guard" : type.getSimpleName();
  }

  private record PlainEffect(Action<Object, Object> action, Site site) implements Effect {
    @Override
    public void run(Running machine) {
      action.execute(new PlainContext(machine, site, null));
    }
  }

  /** An action with the one that Spring would call if it throws. */
  private record Handled(Effect effect, Action<Object, Object> onError, Site site)
      implements Effect {
    @Override
    public void run(Running machine) {
      try {
        effect.run(machine);
      } catch (RuntimeException e) {
        try {
          onError.execute(new PlainContext(machine, site, e));
        } catch (RuntimeException second) {
          if (second != e) {
            e.addSuppressed(second);
          }
        }
        throw e;
      }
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
