package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartDefinition;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A countdown that starts when its state is entered. When it ends it either sends an event or tries
 * the one transition that owns it. Running it as an effect starts it.
 */
public final class Timer implements Effect {
  /** How long a timer runs: a fixed number of ticks, or one computed from the context. */
  public record Delay(int ticks, @Nullable ToIntFunction<Object> computed, boolean repeats) {}

  /** What snapshots call it. No other timer of its state has the same name. */
  public final String name;

  public final Delay delay;
  public final @Nullable Object event;
  public final @Nullable Edge<?, ?> row;
  public int slot;
  /** The name of what computes its delay, if that has one. */
  public @Nullable String delayName;

  public Timer(String name, Delay delay, @Nullable Object event, @Nullable Edge<?, ?> row) {
    this.name = name;
    this.delay = delay;
    this.event = event;
    this.row = row;
  }

  @Override
  public void run(Running machine) {
    ToIntFunction<Object> computed = delay.computed;
    machine.startTimer(
        slot,
        computed == null ? delay.ticks : Math.max(1, computed.applyAsInt(machine.contextObject())));
  }

  @Override
  public void rehearse(Running machine) {
    machine.startTimer(slot, Math.max(1, delay.ticks));
  }

  public <E> ChartDefinition.Timer<E> described() {
    @SuppressWarnings("unchecked")
    E sent = (E) event;
    return new ChartDefinition.Timer<>(
        delay.computed == null ? OptionalInt.of(delay.ticks) : OptionalInt.empty(),
        Optional.ofNullable(delayName),
        delay.repeats,
        row != null && row.waitsForGuards,
        Optional.ofNullable(sent));
  }

  /** Returns words such as "after 20", with "n" for a computed delay that has no name. */
  public String words() {
    return described().toString();
  }
}
