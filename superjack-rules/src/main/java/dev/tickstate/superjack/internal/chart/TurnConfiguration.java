package dev.tickstate.superjack.internal.chart;

import static dev.tickstate.superjack.internal.chart.InstantActionConfiguration.PASS;

import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.SuperjackConfiguration.State;
import dev.tickstate.superjack.internal.rules.Combat;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Plays;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.rules.Turns;
import java.util.function.BiPredicate;

/** Turn: the phases, five of which are windows for instant actions. */
public final class TurnConfiguration extends Statechart<State, Kind, Table> {
  /** Reached when the last turn that the settings allow is over. */
  public static final Spot TURN_LIMIT = Spot.passive("turnLimit", Phase.OVER);

  private static final Spot TURN = Spot.passive("Turn", Phase.MAIN);
  private static final Spot MAIN = window("Main", Phase.MAIN, Side.CURRENT);
  private static final Spot ATTACK = new Spot("Attack", Phase.ATTACK, Prompt.ATTACK, Side.CURRENT);
  private static final Spot DEFEND = new Spot("Defend", Phase.DEFEND, Prompt.BLOCK, Side.OPPONENT);
  private static final Spot ATTACK_INSTANT =
      window("AttackInstant", Phase.ATTACK_INSTANT, Side.CURRENT);
  private static final Spot DEFEND_INSTANT =
      window("DefendInstant", Phase.DEFEND_INSTANT, Side.OPPONENT);
  private static final Spot ASSIGN_DAMAGE =
      new Spot("AssignDamage", Phase.ASSIGN_DAMAGE, Prompt.ASSIGN_DAMAGE, Side.CURRENT);
  private static final Spot SECOND_MAIN = window("SecondMain", Phase.SECOND_MAIN, Side.CURRENT);
  private static final Spot FINAL_INSTANT =
      window("FinalInstant", Phase.FINAL_INSTANT, Side.OPPONENT);

  private static final ImmutableList<Spot> PHASES = ImmutableList.of(
      MAIN,
      ATTACK,
      DEFEND,
      ATTACK_INSTANT,
      DEFEND_INSTANT,
      ASSIGN_DAMAGE,
      SECOND_MAIN,
      FINAL_INSTANT);

  private static Spot window(String name, Phase phase, Side actor) {
    return new Spot(name, phase, Prompt.ACT, actor);
  }

  /** Returns the state in which a phase of a turn starts, or that in which a response is due. */
  public static Spot spotIn(Phase phase, boolean responding) {
    Spot spot =
        PHASES.stream().filter(each -> each.phase() == phase).findFirst().orElseThrow();
    return spot.prompt() == Prompt.ACT
        ? spot.child(new InstantActionConfiguration(spot.side()).priority(!responding))
        : spot;
  }

  @Override
  protected void define(ChartBuilder<State, Kind, Table> chart) {
    chart.states(TURN, TURN_LIMIT).state(TURN_LIMIT).as(StateKind.EXIT_POINT);
    chart.state(TURN).children(PHASES).onEntry(Turns::begin);
    for (Spot phase : PHASES) {
      if (phase.prompt() == Prompt.ACT) {
        chart.state(phase).mount(new InstantActionConfiguration(phase.side()), phase::child);
      }
    }

    cardsFromHand(chart, MAIN);
    chart.from(MAIN.child(PASS)).to(ATTACK);
    ATTACK.move(chart, Kind.ATTACK, Plays::attack).stay();
    chart
        .from(ATTACK)
        .on(Kind.DONE)
        .when("1 or more attackers", Long.class, done(true))
        .to(DEFEND);
    chart
        .from(ATTACK)
        .on(Kind.DONE)
        .when("no attacker", Long.class, done(false))
        .to(SECOND_MAIN);
    DEFEND.move(chart, Kind.BLOCK, Plays::block).stay();
    DEFEND.move(chart, Kind.DONE).to(ATTACK_INSTANT);
    chart.from(ATTACK_INSTANT.child(PASS)).to(DEFEND_INSTANT);
    chart
        .from(DEFEND_INSTANT.child(PASS))
        .when("split owed", Combat::isSplitOwed)
        .to(ASSIGN_DAMAGE);
    chart.from(DEFEND_INSTANT.child(PASS)).run(Combat::dealDamage).to(SECOND_MAIN);
    ASSIGN_DAMAGE.move(chart, Kind.ASSIGN_DAMAGE, Plays::assignDamage).stay();
    chart
        .from(ASSIGN_DAMAGE)
        .when("all assigned", table -> !Combat.isSplitOwed(table))
        .run(Combat::dealDamage)
        .to(SECOND_MAIN);
    cardsFromHand(chart, SECOND_MAIN);
    chart.from(SECOND_MAIN.child(PASS)).to(FINAL_INSTANT);
    chart
        .from(FINAL_INSTANT.child(PASS))
        .when("last turn", Turns::isLast)
        .run(Turns::end)
        .to(TURN_LIMIT);
    chart
        .from(FINAL_INSTANT.child(PASS))
        .run(Turns::end)
        .run(Turns::swapPlayers)
        .to(TURN);
  }

  private static void cardsFromHand(ChartBuilder<State, Kind, Table> chart, Spot main) {
    Spot priority = spotIn(main.phase(), false);
    priority.move(chart, Kind.PLAY_GEM, Plays::playGem).stay();
    priority.move(chart, Kind.PLAY_CREATURE, Plays::playCreature).stay();
  }

  private static BiPredicate<Table, Long> done(boolean withAttackers) {
    return (table, move) ->
        Moves.player(move) == table.current && (table.attacking != 0) == withAttackers;
  }
}
