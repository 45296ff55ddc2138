package dev.tickstate.superjack;

import com.google.common.collect.Sets;
import dev.tickstate.superjack.Move.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * When a table may move for a player, so that nobody is asked to pass a dozen times a turn. The
 * move is always a legal pass, done or decline, and never has a cost.
 *
 * @since 0.2.0
 */
public enum AutoPass {
  /** Only when the player can do nothing else. */
  WHEN_FORCED,
  /**
   * Also outside the player's main phases, when the only other moves are instants that can wait,
   * such as giving up a gem to draw.
   */
  WHEN_IDLE;

  /** Mining and drawing can always wait for the player's own turn. */
  private static final Set<Kind> IDLE = Sets.immutableEnumSet(Kind.PASS, Kind.MINE, Kind.DRAW);

  /** At the end of the other's turn these gain nothing over doing them a moment later. */
  private static final Set<Kind> IDLE_AT_TURN_END =
      Sets.immutableEnumSet(Kind.PASS, Kind.MINE, Kind.DRAW, Kind.FIREBALL, Kind.EQUIP);

  private static final Set<Kind> FREE = Sets.immutableEnumSet(Kind.PASS, Kind.DONE, Kind.DECLINE);

  /** Returns the move to make for the viewer, or nothing if they must be asked or may not move. */
  public Optional<Move> moveFor(SuperjackView view) {
    Optional<Move> forced = view.forcedMove().filter(move -> FREE.contains(move.kind()));
    boolean quiet = view.prompt() == Prompt.ACT && view.fireballs().isEmpty();
    boolean ownMain = quiet && (view.phase() == Phase.MAIN || view.phase() == Phase.SECOND_MAIN);
    if (forced.isPresent() || this == WHEN_FORCED || ownMain) {
      return forced;
    }
    boolean turnEnds = quiet && view.phase() == Phase.FINAL_INSTANT;
    Set<Kind> idle = turnEnds && !hasWoundedTarget(view) ? IDLE_AT_TURN_END : IDLE;
    boolean minesForAce = view.hand().stream().anyMatch(card -> card.rank() == Rank.ACE)
        && view.phase() != Phase.FINAL_INSTANT;
    List<Move> moves = view.legalMoves();
    return moves.stream()
            .allMatch(
                move -> idle.contains(move.kind()) && !(minesForAce && move.kind() == Kind.MINE))
        ? moves.stream().filter(move -> move.kind() == Kind.PASS).findFirst()
        : Optional.empty();
  }

  /** Wounds heal as the turn ends, so a fireball that could finish one off cannot wait. */
  private static boolean hasWoundedTarget(SuperjackView view) {
    return view.legalMoves().stream().anyMatch(move -> move.kind() == Kind.FIREBALL)
        && view.creatures(view.currentPlayer()).stream()
            .mapToInt(Creature::damage)
            .anyMatch(damage -> damage > 0);
  }
}
