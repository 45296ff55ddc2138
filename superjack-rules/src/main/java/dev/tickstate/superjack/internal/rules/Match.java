package dev.tickstate.superjack.internal.rules;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.Rule;
import dev.tickstate.superjack.SuperjackConfiguration;
import dev.tickstate.superjack.SuperjackConfiguration.State;
import dev.tickstate.superjack.SuperjackEvent;
import dev.tickstate.superjack.internal.chart.Spot;
import dev.tickstate.superjack.internal.chart.Spots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table and the machine that runs it. */
public final class Match {
  public static final Chart<State, Kind, Table> CHART = Chart.of(new SuperjackConfiguration());

  /** The kinds of move that each state has a transition for. */
  private static final ImmutableMap<State, Integer> KINDS = kindsByState();

  public final Table table;
  public final Machine<State, Kind, Table> machine;

  private Match(Table table, Machine<State, Kind, Table> machine) {
    this.table = table;
    this.machine = machine;
  }

  private static ImmutableMap<State, Integer> kindsByState() {
    Map<State, Integer> kinds = new LinkedHashMap<>();
    for (ChartTransition<State, Kind> row : CHART.transitions()) {
      row.event().ifPresent(kind -> kinds.merge(row.source(), Moves.bit(kind), (a, b) -> a | b));
    }
    return ImmutableMap.copyOf(kinds);
  }

  public static Match start(Engine engine, Table table) {
    return new Match(table, CHART.start(engine, table));
  }

  public static Match restore(Engine engine, Snapshot snapshot, Table table) {
    return new Match(table, CHART.restore(engine, snapshot, table));
  }

  /** Continues in a state after the mulligans, or at the end if a player has no life. */
  public static Match at(Engine engine, Spot spot, Table table) {
    return new Match(
        table,
        table.isDecided()
            ? CHART.startIn(engine, table, List.of(Spots.END))
            : CHART.restoreIn(engine, table, List.of(spot)));
  }

  public Match copy(Engine engine) {
    Table copy = new Table(table);
    return new Match(copy, machine.copy(engine, copy));
  }

  /** Returns the innermost state; during the mulligans, the parent of both regions. */
  public Spot spot() {
    return (Spot) machine.state();
  }

  public boolean isOver() {
    return spot().phase() == Phase.OVER;
  }

  /** Returns the state in which the player is asked for a move, or null if there is none. */
  public @Nullable Spot spotOf(int player) {
    Spot spot = spot();
    if (spot.phase() == Phase.MULLIGAN) {
      return machine.isIn(Spots.firstPick(player)) ? Spots.firstPick(player) : null;
    }
    return spot.side().player(table) == player ? spot : null;
  }

  /** Returns the first player who may move, or -1 at the end. */
  public int mover() {
    Spot spot = spot();
    if (spot.phase() == Phase.MULLIGAN) {
      return spotOf(0) != null ? 0 : 1;
    }
    return spot.side().player(table);
  }

  /** Adds the player's legal moves to the list. */
  public void list(int player, MoveList legal) {
    Spot spot = spotOf(player);
    if (spot != null) {
      new Candidates(table, player, legal).list(KINDS.getOrDefault(spot, 0));
    }
  }

  /** Returns whether the chart took the move; if not, nothing changed. */
  public boolean apply(long move) {
    List<Happening> journal = table.journal;
    if (journal == null) {
      return machine.send(Moves.kind(move), move);
    }
    journal.add(
        new Happening(SuperjackEvent.Kind.MOVE, Moves.player(move), Moves.card(move), 0, move));
    boolean taken = machine.send(Moves.kind(move), move);
    if (!taken) {
      journal.remove(journal.size() - 1);
    }
    return taken;
  }

  /** Returns the rule that forbids the move now, or null if none does. */
  public @Nullable Rule check(long move) {
    Kind kind = Moves.kind(move);
    Spot spot = spotOf(Moves.player(move));
    if (isOver()) {
      return Rule.GAME_OVER;
    }
    if (spot != null && (KINDS.getOrDefault(spot, 0) & Moves.bit(kind)) != 0) {
      return Legality.check(table, move);
    }
    if (kind == Kind.ACCEPT || kind == Kind.MULLIGAN) {
      return Rule.PICK_ONCE;
    }
    return spot == null ? Rule.NO_PRIORITY : untimely(spot.prompt(), kind);
  }

  private static Rule untimely(Prompt prompt, Kind kind) {
    return switch (prompt) {
      case MULLIGAN -> Rule.PICK_FIRST;
      case COUNTER -> Rule.COUNTER_OR_DECLINE;
      case DISCARD -> Rule.DISCARD_FIRST;
      case ASSIGN_DAMAGE -> Rule.SPLIT_FIRST;
      case ATTACK -> Rule.ATTACKERS_ONLY;
      case BLOCK -> Rule.BLOCKERS_ONLY;
      case ACT, RESPOND, NONE ->
        switch (kind) {
          case PLAY_GEM, PLAY_CREATURE -> Rule.MAIN_PHASE_ONLY;
          case COUNTER, DECLINE -> Rule.NOTHING_TO_COUNTER;
          case ATTACK, BLOCK, DONE -> Rule.DECLARE_IN_PHASE;
          default -> Rule.NOTHING_OWED;
        };
    };
  }
}
