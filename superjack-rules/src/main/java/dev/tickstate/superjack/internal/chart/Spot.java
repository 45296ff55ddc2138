package dev.tickstate.superjack.internal.chart;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.RowBuilder;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.SuperjackConfiguration.State;
import dev.tickstate.superjack.internal.rules.Legality;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Table;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A state of the chart, which knows whom it asks for what. Its name alone identifies it.
 *
 * @param isSpell whether an Ace waits here as a spell
 * @param isCountered whether an Ace waits here that is countered as things stand
 */
public record Spot(
    String name, Phase phase, Prompt prompt, Side side, boolean isSpell, boolean isCountered)
    implements State {
  Spot(String name, Phase phase, Prompt prompt, Side side) {
    this(name, phase, prompt, side, false, false);
  }

  /** Returns a state in which nobody moves: a parent, a pseudostate or the end. */
  public static Spot passive(String name, Phase phase) {
    return new Spot(name, phase, Prompt.NONE, Side.NOBODY);
  }

  /** Returns a state of a fragment, which takes its phase from wherever it is mounted. */
  static Spot local(String name, Prompt prompt, Side side) {
    return new Spot(name, Phase.MAIN, prompt, side);
  }

  /** Returns a state of a fragment in which one side may counter an Ace. */
  static Spot ace(String name, Side side, boolean isSpell, boolean isCountered) {
    return new Spot(name, Phase.MAIN, Prompt.COUNTER, side, isSpell, isCountered);
  }

  /** Returns a fragment's state as it is when mounted here. */
  public Spot child(State state) {
    Spot local = (Spot) state;
    boolean responds = prompt == Prompt.RESPOND && local.prompt == Prompt.ACT;
    return new Spot(
        name + "/" + local.name,
        phase,
        responds ? prompt : local.prompt,
        local.side,
        local.isSpell,
        local.isCountered);
  }

  /** Starts a row for the legal moves of one kind by whoever moves here. */
  public RowBuilder<State, Kind, Table> move(ChartBuilder<State, Kind, Table> chart, Kind kind) {
    return chart
        .from(this)
        .on(kind)
        .when(
            side.words(),
            Long.class,
            (table, move) ->
                Moves.player(move) == side.player(table) && Legality.check(table, move) == null);
  }

  /** As {@link #move(ChartBuilder, Kind)}, with what the move does to the table. */
  public RowBuilder<State, Kind, Table> move(
      ChartBuilder<State, Kind, Table> chart, Kind kind, BiConsumer<Table, Long> effect) {
    return move(chart, kind).run(Long.class, effect);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Spot that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
