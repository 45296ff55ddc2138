package dev.tickstate.fsm.internal.draft;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns declared guards, actions and delays into what the stepper calls. */
final class Calls {
  /** Whether any of them needs a context object. */
  boolean readsContext;

  /** Links actions, and adds what tools can know about them to {@code described}. */
  Effect[] effects(
      List<Draft.Action> actions,
      Site site,
      Object owner,
      List<ChartDefinition.Action<?>> described) {
    List<Effect> effects = new ArrayList<>();
    for (Draft.Action action : actions) {
      if (action.code() instanceof Draft.StateTimer timer) {
        throw Refusal.of(
            "The timer for %s at %s is not an entry action. Give it to stateEntry(state, timer).",
            timer.event(), owner);
      }
      Draft.Call call = (Draft.Call) action.code();
      Effect effect = call.link(site);
      readsContext |= call.readsContext();
      effects.add(effect);
      described.add(new ChartDefinition.Action<>(
          Optional.ofNullable(effect.name()),
          Optional.ofNullable(effect.payloadType()),
          Optional.ofNullable(call.sentEvent()),
          Optional.ofNullable(action.place())));
    }
    return effects.toArray(new Effect[0]);
  }

  Condition condition(Draft.Guard guard, Site site) {
    readsContext |= guard.readsContext();
    return guard.link(site);
  }

  Timer timer(String name, Draft.Delay delay, @Nullable Object event, @Nullable Edge<?, ?> row) {
    readsContext |= delay.length().computed() != null;
    Timer timer = new Timer(name, delay.length(), event, row);
    timer.delayName = delay.name();
    return timer;
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  static <T> T[] append(T[] items, T... more) {
    T[] longer = Arrays.copyOf(items, items.length + more.length);
    System.arraycopy(more, 0, longer, items.length, more.length);
    return longer;
  }
}
