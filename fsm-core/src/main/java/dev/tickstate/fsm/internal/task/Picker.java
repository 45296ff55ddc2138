package dev.tickstate.fsm.internal.task;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Picks one of several alternatives, by weight or by score, asking each of them once. */
public final class Picker {
  static final int NONE = -1;

  private final @Nullable Function<Object, SeededRandom> generator;

  /** Rates the alternatives that a task or a choice offers. */
  interface Alternatives<T> {
    /** Returns the weight or score at a position, or NaN if that alternative is not open. */
    double rate(Running machine, T owner, int position);
  }

  public Picker(@Nullable Function<Object, SeededRandom> generator) {
    this.generator = generator;
  }

  SeededRandom random(Running machine) {
    return requireNonNull(
        requireNonNull(generator).apply(machine.contextObject()),
        "The chart's random() gave no generator");
  }

  /** Returns a position, or {@link #NONE} if no alternative is open or all weights are 0. */
  <T> int pick(Running machine, T owner, int count, boolean byScore, Alternatives<T> alternatives) {
    int picked = NONE;
    double total = 0;
    double best = 0;
    for (int i = 0; i < count; i++) {
      double rating = alternatives.rate(machine, owner, i);
      if (byScore && !Double.isNaN(rating) && (picked == NONE || rating > best)) {
        picked = i;
        best = rating;
      } else if (!byScore && rating > 0) {
        // Each replaces the pick so far with its share of the total so far, so none is stored.
        total += rating;
        if (picked == NONE || random(machine).nextDouble() * total < rating) {
          picked = i;
        }
      }
    }
    return picked;
  }
}
