package dev.tickstate.superjack;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.internal.chart.Spot;
import dev.tickstate.superjack.internal.chart.Spots;
import dev.tickstate.superjack.internal.chart.TurnConfiguration;
import dev.tickstate.superjack.internal.rules.Decks;
import dev.tickstate.superjack.internal.rules.Plays;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.rules.Turns;
import java.util.List;

/**
 * The top-level chart: both players pick their cards side by side, then play until the end. It
 * mounts the Turn, which mounts InstantAction in its five windows, each of which mounts Instant for
 * both players. A mounted state is named by its path, such as {@code Main/act/priority}.
 */
@SuppressWarnings("exports") // The context is private to the rules; only a Superjack has one.
public final class SuperjackConfiguration
    extends Statechart<SuperjackConfiguration.State, Move.Kind, Table> {

  /** A state of the chart. States with equal names are equal. */
  public sealed interface State permits Spot {
    /** Returns the name in saves and diagrams. */
    String name();
  }

  private static final Spot PICK_CARDS = Spot.passive("PickCards", Phase.MULLIGAN);
  private static final Spot PICKING = Spot.passive("Picking", Phase.MULLIGAN);
  private static final Spot CARDS_PICKED = Spot.passive("CardsPicked", Phase.MULLIGAN);
  private static final Spot PLAYING = Spot.passive("Playing", Phase.MAIN);

  /** Creates the configuration, for diagrams and checks. */
  public SuperjackConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Kind, Table> chart) {
    chart.states(PICK_CARDS, PICKING, CARDS_PICKED, PLAYING, Spots.END);
    chart.state(PICK_CARDS).as(StateKind.FORK);
    chart.state(CARDS_PICKED).as(StateKind.JOIN);
    chart.state(PLAYING).mount(new TurnConfiguration(), state -> state);
    chart.state(Spots.END).as(StateKind.FINAL).onEntry(Turns::endGame);

    chart.from(PICK_CARDS).toAll(List.of(Spots.firstPick(0), Spots.firstPick(1)));
    for (int player : new int[] {0, 1}) {
      Spot picking = Spots.firstPick(player);
      Spot picked = Spots.picked(player);
      chart.state(PICKING).namedRegion("Player" + (player + 1) + "Pick", List.of(picking, picked));
      chart.state(picking).onEntry(table -> Decks.drawOpeningHand(table, player));
      picking.move(chart, Kind.ACCEPT).to(picked);
      picking.move(chart, Kind.MULLIGAN, Plays::mulligan).to(picked);
    }
    chart.join(CARDS_PICKED, Spots.picked(0), Spots.picked(1));
    chart.from(CARDS_PICKED).to(PLAYING);
    chart.from(PLAYING).when("a life is 0 or less", Table::isDecided).to(Spots.END);
    chart.from(TurnConfiguration.TURN_LIMIT).to(Spots.END);
  }

  @Override
  public String stateName(State state) {
    return state.name();
  }
}
