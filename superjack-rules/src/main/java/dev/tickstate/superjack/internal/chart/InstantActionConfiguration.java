package dev.tickstate.superjack.internal.chart;

import static dev.tickstate.superjack.internal.chart.InstantConfiguration.EXIT_PRIORITY;
import static dev.tickstate.superjack.internal.chart.InstantConfiguration.EXIT_RESPONSE;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.SuperjackConfiguration.State;
import dev.tickstate.superjack.internal.rules.Fireballs;
import dev.tickstate.superjack.internal.rules.Table;

/** InstantAction: one window of a turn, in which the actor acts and the other player responds. */
final class InstantActionConfiguration extends Statechart<State, Kind, Table> {
  static final Spot PASS = Spot.local("pass", Prompt.NONE, Side.NOBODY);
  private static final Spot ACT = Spot.local("act", Prompt.ACT, Side.NOBODY);
  private static final Spot RESPOND = Spot.local("respond", Prompt.RESPOND, Side.NOBODY);

  private final InstantConfiguration acting;
  private final InstantConfiguration responding;

  InstantActionConfiguration(Side actor) {
    this.acting = new InstantConfiguration(actor);
    this.responding = new InstantConfiguration(actor.other());
  }

  /** Returns the state in which the actor, or else the other player, holds priority. */
  Spot priority(boolean ofActor) {
    return ofActor ? ACT.child(acting.priority) : RESPOND.child(responding.priority);
  }

  @Override
  protected void define(ChartBuilder<State, Kind, Table> chart) {
    chart.states(ACT, RESPOND, PASS).state(PASS).as(StateKind.EXIT_POINT);
    chart.state(ACT).mount(acting, ACT::child);
    chart.state(RESPOND).mount(responding, RESPOND::child);

    chart.from(ACT.child(EXIT_RESPONSE)).to(RESPOND);
    chart
        .from(ACT.child(EXIT_PRIORITY))
        .when("nothing pending", table -> table.fireballs.isEmpty())
        .to(PASS);
    chart.from(ACT.child(EXIT_PRIORITY)).run(Fireballs::landAll).to(ACT);
    chart.from(RESPOND.child(EXIT_RESPONSE)).to(ACT);
    chart.from(RESPOND.child(EXIT_PRIORITY)).run(Fireballs::landAll).to(ACT);
  }
}
