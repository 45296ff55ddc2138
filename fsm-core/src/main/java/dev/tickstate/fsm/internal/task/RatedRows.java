package dev.tickstate.fsm.internal.task;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Rating;
import dev.tickstate.fsm.internal.model.Running;
import java.util.List;

/**
 * The weighted or scored rows of one choice. To the stepper each is a row with one guard, "this one
 * was picked". The first of those guards makes the pick, and leaves it in a slot for the others.
 */
public final class RatedRows {
  private static final Picker.Alternatives<RatedRows> ROWS = RatedRows::rate;

  private final Node choice;
  private final Picker picker;
  private final Rating[] ratings;
  private final Condition[][] conditions;

  private RatedRows(Node choice, List<Edge<?, ?>> rows, Picker picker) {
    this.choice = choice;
    this.picker = picker;
    this.ratings = rows.stream().map(row -> requireNonNull(row.rating)).toArray(Rating[]::new);
    this.conditions = rows.stream().map(row -> row.guards).toArray(Condition[][]::new);
  }

  /** Replaces the guards of rows that follow one another in a choice. */
  public static void install(Node choice, List<Edge<?, ?>> rows, Picker picker) {
    RatedRows rated = new RatedRows(choice, rows, picker);
    choice.picks = true;
    for (int i = 0; i < rows.size(); i++) {
      Edge<?, ?> row = rows.get(i);
      row.guards = new Condition[] {new Picked(rated, i, "picks " + row)};
    }
  }

  /** Returns whether asking a guard makes a pick, which may use up the game's chance. */
  public static boolean makesPick(Condition guard) {
    return guard instanceof Picked;
  }

  private static double rate(Running machine, RatedRows rows, int position) {
    for (Condition condition : rows.conditions[position]) {
      if (!condition.test(machine)) {
        return Double.NaN;
      }
    }
    return rows.ratings[position].of(machine.contextObject());
  }

  private boolean isPicked(Running machine, int position) {
    int picked = position == 0
        ? picker.pick(machine, this, ratings.length, ratings[0].score(), ROWS)
        : (int) machine.slot(choice.taskSlot) - 1;
    machine.setSlot(choice.taskSlot, picked > position ? picked + 1 : 0);
    return picked == position;
  }

  private record Picked(RatedRows rows, int position, String name) implements Condition {
    @Override
    public boolean test(Running machine) {
      return rows.isPicked(machine, position);
    }
  }
}
