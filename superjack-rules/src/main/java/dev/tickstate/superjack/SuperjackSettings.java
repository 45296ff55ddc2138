package dev.tickstate.superjack;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.superjack.internal.rules.Decks;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.store.Notation;
import dev.tickstate.superjack.internal.store.Opening;
import dev.tickstate.superjack.internal.store.Saves;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What is chosen before a game starts. Immutable. */
public final class SuperjackSettings {
  static final Codec<SuperjackSettings> CODEC =
      Codec.of(SuperjackSettings::write, SuperjackSettings::read);

  private static final SuperjackSettings DEFAULTS =
      new SuperjackSettings(null, Table.NO_LIMIT, List.of(Opening.USUAL, Opening.USUAL));

  private final @Nullable Player firstPlayer;
  private final int turnLimit;

  /** By seat. */
  private final List<Opening> openings;

  private SuperjackSettings(@Nullable Player firstPlayer, int turnLimit, List<Opening> openings) {
    this.openings = openings;
    this.firstPlayer = firstPlayer;
    this.turnLimit = turnLimit;
  }

  /** Returns the usual game: the seed decides who starts, and there is no turn limit. */
  public static SuperjackSettings defaults() {
    return DEFAULTS;
  }

  /** Returns these settings with that player starting. The decks are shuffled just the same. */
  public SuperjackSettings withFirstPlayer(Player player) {
    return new SuperjackSettings(requireNonNull(player), turnLimit, openings);
  }

  /**
   * Returns these settings with a draw once that many turns are over, counting both players'.
   *
   * @throws IllegalArgumentException if {@code turns} is below 1
   */
  public SuperjackSettings withTurnLimit(int turns) {
    checkArgument(turns >= 1, "The turn limit must be at least 1 but is %s", turns);
    return new SuperjackSettings(firstPlayer, turns, openings);
  }

  /**
   * Returns these settings with 4H, 7D, 4S and 7C in play for both players, in place of any other
   * cards, so that creatures arrive within the first turns.
   *
   * @since 0.3.0
   */
  public SuperjackSettings withQuickOpening() {
    return withInPlay(Player.ONE, Opening.QUICK).withInPlay(Player.TWO, Opening.QUICK);
  }

  /**
   * Returns these settings with exactly those cards of a player's deck in play before the hands are
   * dealt, untapped and trained. They are named as in {@code "2H 5S QC JH+JD"}.
   *
   * @throws IllegalArgumentException if a name is no card, is repeated or has a deck's prefix
   * @since 0.3.0
   */
  public SuperjackSettings withInPlay(Player player, String cards) {
    return with(player, new Opening(openings.get(player.index()).life(), cards));
  }

  /**
   * Returns these settings with another starting life than 20 for a player.
   *
   * @throws IllegalArgumentException unless {@code life} is from 1 to 1,000,000
   * @since 0.3.0
   */
  public SuperjackSettings withLife(Player player, int life) {
    return with(player, new Opening(life, openings.get(player.index()).inPlay()));
  }

  private SuperjackSettings with(Player player, Opening opening) {
    return new SuperjackSettings(
        firstPlayer,
        turnLimit,
        player == Player.ONE
            ? List.of(opening, openings.get(1))
            : List.of(openings.get(0), opening));
  }

  /** Returns the table with the openings set up and the other cards shuffled. */
  Table table(long seed) {
    Table table = new Table();
    table.turnLimit = turnLimit;
    for (int player = 0; player < 2; player++) {
      openings.get(player).setUp(table, player);
    }
    return Decks.shuffled(table, seed, firstPlayer == null ? -1 : firstPlayer.index());
  }

  /** Returns who starts, or nothing if the seed decides. */
  public Optional<Player> firstPlayer() {
    return Optional.ofNullable(firstPlayer);
  }

  /** Returns the turn after which the game is drawn, if there is a limit. */
  public OptionalInt turnLimit() {
    return turnLimit == Table.NO_LIMIT ? OptionalInt.empty() : OptionalInt.of(turnLimit);
  }

  private SaveData write() {
    SaveData.Builder data = SaveData.builder().put("turnLimit", turnLimit);
    firstPlayer().ifPresent(player -> data.put("firstPlayer", Notation.playerName(player.index())));
    for (int player = 0; player < 2; player++) {
      openings.get(player).write(data, player);
    }
    return data.build();
  }

  private static SuperjackSettings read(SaveData data) {
    return new SuperjackSettings(
        data.has("firstPlayer") ? Player.at(Saves.readPlayer(data, "firstPlayer")) : null,
        data.getInt("turnLimit", 0, Integer.MAX_VALUE),
        List.of(Opening.read(data, 0), Opening.read(data, 1)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SuperjackSettings that
        && firstPlayer == that.firstPlayer
        && turnLimit == that.turnLimit
        && openings.equals(that.openings);
  }

  @Override
  public int hashCode() {
    return write().hashCode();
  }

  @Override
  public String toString() {
    return write().toString();
  }
}
