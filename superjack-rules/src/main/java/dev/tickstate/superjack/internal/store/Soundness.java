package dev.tickstate.superjack.internal.store;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.internal.chart.Spot;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Combat;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.rules.Turns;
import java.util.BitSet;
import java.util.EnumSet;

/** Refuses a table that does not fit the chart's state, so that whatever loads can be played. */
public final class Soundness {
  private Soundness() {}

  /** Throws {@link IllegalArgumentException} with the first problem. */
  public static void check(Match match) {
    Table table = match.table;
    Spot spot = match.spot();
    if (spot.phase() == Phase.MULLIGAN) {
      checkArgument(
          match.spotOf(0) != null || match.spotOf(1) != null,
          "Both players have picked their hands");
      checkArgument(table.turn == 0, "Nothing is played before the first turn");
    } else {
      checkArgument(table.turn > 0, "Turns count from 1");
    }
    checkArgument(
        table.turnLimit == Table.NO_LIMIT || table.turn <= table.turnLimit,
        "Turn %s is past the limit of %s",
        table.turn,
        table.turnLimit);
    checkArgument(
        spot.phase() != Phase.OVER || table.isDecided() || Turns.isLast(table),
        "The game ended with both players alive");
    checkArgument(
        spot.prompt() != Prompt.DISCARD || table.seat(match.mover()).handSize() > 0,
        "A discard is owed from an empty hand");
    for (int rest = table.creatures(); rest != 0; rest &= rest - 1) {
      int creature = Cards.first(rest);
      checkArgument(table.health(creature) > 0, "%s has lethal damage", name(creature));
    }
    checkFireballs(table, spot);
    checkAce(match);
    checkCombat(table, spot.phase());
  }

  private static void checkFireballs(Table table, Spot spot) {
    boolean inWindow = EnumSet.of(Prompt.ACT, Prompt.RESPOND, Prompt.COUNTER, Prompt.DISCARD)
        .contains(spot.prompt());
    checkArgument(inWindow || table.fireballs.isEmpty(), "No fireball can be pending in %s", spot);
    BitSet thrown = new BitSet();
    for (Table.Waiting ball : table.fireballs) {
      int player = Cards.deck(ball.gem());
      int buried =
          Cards.gemBit(player, ball.gem()) & Cards.FIREBALL_GEMS & table.seat(player).graveGems;
      checkArgument(
          buried != 0 && !thrown.get(ball.gem()),
          "Each fireball is a different 2 or 3 in its player's graveyard");
      thrown.set(ball.gem());
      int target = ball.target();
      checkArgument(
          target == Cards.NONE
              || Moves.isPlayer(target)
              || (Cards.slotBit(target) & table.creatures()) != 0,
          "A fireball is aimed at a player or a creature in play");
    }
  }

  private static void checkAce(Match match) {
    Table table = match.table;
    Spot spot = match.spot();
    checkArgument(
        (table.ace != Cards.NONE) == (spot.prompt() == Prompt.COUNTER),
        "An Ace waits exactly while it can be countered");
    if (table.ace != Cards.NONE) {
      int caster = spot.isCountered() ? match.mover() : 1 - match.mover();
      checkArgument(
          (Cards.slotBit(table.ace) & Cards.ACES) != 0 && Cards.deck(table.ace) == caster,
          "The waiting card must be an Ace of %s",
          Notation.playerName(caster));
      checkArgument(
          spot.isSpell()
              ? Cards.gemBit(1 - caster, table.aceTarget) != 0
              : table.aceTarget == Cards.NONE,
          "The Ace's target does not fit %s",
          spot);
    }
  }

  private static void checkCombat(Table table, Phase phase) {
    boolean defended = EnumSet.range(Phase.DEFEND, Phase.ASSIGN_DAMAGE).contains(phase);
    checkArgument(
        table.attacking == 0 || defended || phase == Phase.ATTACK,
        "There are no attackers in %s",
        phase);
    checkArgument(
        (table.blocking | table.blocked) == 0 || defended, "There are no blockers in %s", phase);
    checkArgument(table.attacking != 0 || phase != Phase.DEFEND, "DEFEND needs an attacker");
    checkArgument(
        (table.attacking & ~(table.seat(table.current).creatures & table.tapped)) == 0,
        "Attackers are tapped creatures of the current player");
    checkArgument(
        (table.blocking & table.seat(table.current).creatures) == 0,
        "The current player does not block");
    for (int rest = table.blocking; rest != 0; rest &= rest - 1) {
      int blocker = Cards.first(rest);
      int attacker = table.blocks[blocker];
      checkArgument(
          attacker == Table.NO_SLOT || Cards.has(table.attacking & table.blocked, attacker),
          "%s blocks something that is not a blocked attacker",
          name(blocker));
      checkArgument(
          table.assigned[blocker] == 0
              || (phase == Phase.ASSIGN_DAMAGE
                  && attacker != Table.NO_SLOT
                  && Combat.unassigned(table, attacker) >= 0),
          "%s cannot have been assigned that damage",
          name(blocker));
    }
    checkArgument(
        phase != Phase.ASSIGN_DAMAGE || Combat.isSplitOwed(table),
        "ASSIGN_DAMAGE needs an attacker with power to split among blockers");
  }

  private static String name(int creature) {
    return Notation.name(-1, Cards.creature(creature));
  }
}
