package dev.tickstate.superjack.internal.chart;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.SuperjackConfiguration.State;
import dev.tickstate.superjack.internal.rules.Plays;
import dev.tickstate.superjack.internal.rules.Table;

/** Instant: what the player with priority may do, and the chains of counters after an Ace. */
final class InstantConfiguration extends Statechart<State, Kind, Table> {
  static final Spot EXIT_PRIORITY = Spot.local("exitPriority", Prompt.NONE, Side.NOBODY);
  static final Spot EXIT_RESPONSE = Spot.local("exitResponse", Prompt.NONE, Side.NOBODY);
  private static final Spot RESEARCHED = Spot.local("Researched", Prompt.NONE, Side.NOBODY);

  final Spot priority;
  private final Side own;

  InstantConfiguration(Side own) {
    this.own = own;
    this.priority = Spot.local("priority", Prompt.ACT, own);
  }

  @Override
  protected void define(ChartBuilder<State, Kind, Table> chart) {
    Spot creature = Spot.ace("AceCreature", own.other(), false, false);
    Spot counteredCreature = Spot.ace("CounteredAceCreature", own, false, true);
    Spot spell = Spot.ace("AceSpell", own.other(), true, false);
    Spot counteredSpell = Spot.ace("CounteredAceSpell", own, true, true);
    Spot discard = Spot.local("Discard", Prompt.DISCARD, own);
    chart.states(
        priority,
        creature,
        counteredCreature,
        spell,
        counteredSpell,
        RESEARCHED,
        discard,
        EXIT_PRIORITY,
        EXIT_RESPONSE);
    chart.state(RESEARCHED).as(StateKind.CHOICE);
    chart.state(EXIT_PRIORITY).as(StateKind.EXIT_POINT);
    chart.state(EXIT_RESPONSE).as(StateKind.EXIT_POINT);

    priority.move(chart, Kind.PASS).to(EXIT_PRIORITY);
    priority.move(chart, Kind.FIREBALL, Plays::fireball).to(EXIT_RESPONSE);
    priority.move(chart, Kind.MINE, Plays::mine).stay();
    priority.move(chart, Kind.DRAW, Plays::draw).stay();
    priority.move(chart, Kind.HEAL, Plays::heal).stay();
    priority.move(chart, Kind.GRAVEDIGGER, Plays::gravedigger).stay();
    priority.move(chart, Kind.MIND_CONTROL, Plays::mindControl).stay();
    priority.move(chart, Kind.EQUIP, Plays::equip).stay();
    priority.move(chart, Kind.STACK, Plays::stack).stay();
    priority.move(chart, Kind.ROYAL_SACRIFICE, Plays::royalSacrifice).stay();

    priority.move(chart, Kind.RESEARCH, Plays::research).to(RESEARCHED);
    chart
        .from(RESEARCHED)
        .when("holds a card", table -> table.seat(own.player(table)).handSize() > 0)
        .to(discard);
    chart.from(RESEARCHED).to(priority);
    discard.move(chart, Kind.DISCARD, Plays::discard).to(priority);

    priority.move(chart, Kind.ACE_CREATURE, Plays::announceAce).to(creature);
    creature.move(chart, Kind.COUNTER, Plays::counter).to(counteredCreature);
    creature.move(chart, Kind.DECLINE).run(Plays::aceArrives).to(EXIT_RESPONSE);
    counteredCreature.move(chart, Kind.COUNTER, Plays::counter).to(creature);
    counteredCreature.move(chart, Kind.DECLINE).run(Plays::aceIsCountered).to(priority);

    priority.move(chart, Kind.ACE_SPELL, Plays::announceAce).to(spell);
    spell.move(chart, Kind.COUNTER, Plays::counter).to(counteredSpell);
    spell.move(chart, Kind.DECLINE).run(Plays::aceDestroysGem).to(EXIT_RESPONSE);
    counteredSpell.move(chart, Kind.COUNTER, Plays::counter).to(spell);
    counteredSpell.move(chart, Kind.DECLINE).run(Plays::aceIsCountered).to(priority);
  }
}
