package dev.tickstate.superjack;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.superjack.internal.rules.Happening;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.MoveList;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.store.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game of Superjack. It depends only on its seed, settings and moves, gives equal results on both
 * engines, and can be copied or saved between any two moves. It belongs to one thread at a time.
 *
 * <p>This object and its snapshots know every hidden card. Give a player or a bot a
 * {@linkplain #view(Player) view} instead.
 */
public final class Superjack implements Simulation<Move, SuperjackView, SuperjackEvent> {
  private final Match match;
  private final List<Happening> journal;

  Superjack(Match match) {
    this(match, new ArrayList<>());
  }

  private Superjack(Match match, List<Happening> journal) {
    this.match = match;
    this.journal = journal;
    match.table.journal = journal;
  }

  /** Deals a game on {@link Engine#byDefault()}. */
  public static Superjack start(long seed, SuperjackSettings settings) {
    return start(seed, settings, Engine.byDefault());
  }

  /** Deals a game. Both players hold five cards, and either may accept or mulligan first. */
  public static Superjack start(long seed, SuperjackSettings settings, Engine engine) {
    Table table = settings.table(seed);
    List<Happening> journal = new ArrayList<>();
    table.journal = journal;
    return new Superjack(Match.start(engine, table), journal);
  }

  /** Returns an empty table on which to set up a game in progress. */
  public static Position position() {
    return new Position();
  }

  /**
   * Continues from a {@link #snapshot()} of either engine, with no events waiting.
   *
   * @throws SaveException with the place and the cause, if the data is not a possible game
   */
  public static Superjack restore(Engine engine, SaveData snapshot) {
    return new Superjack(Saves.read(engine, snapshot));
  }

  /**
   * Continues on {@link Engine#byDefault()} from what {@link #toText()} gave.
   *
   * @throws SaveException if the text is damaged, foreign, newer or not a possible game
   */
  public static Superjack fromText(String text) {
    return format().fromText(text);
  }

  /** Returns the format for a save file, loading onto {@link Engine#byDefault()}. */
  public static SaveFormat<Superjack> format() {
    return format(Engine.byDefault());
  }

  /** Returns the format {@code tickstate-superjack} for a save file, loading onto that engine. */
  public static SaveFormat<Superjack> format(Engine engine) {
    requireNonNull(engine);
    return SaveFormat.of(
        "tickstate-superjack", 1, Codec.of(Superjack::snapshot, data -> restore(engine, data)));
  }

  /** Returns the rules, named {@code superjack}, for recording and playing replays. */
  public static Game<SuperjackSettings, Move, SuperjackView, SuperjackEvent> game() {
    return SuperjackGame.INSTANCE;
  }

  /** Returns who may move: one player, both during the mulligans, or none at the end. */
  public List<Player> playersToMove() {
    return Player.toMove(match);
  }

  /**
   * Returns a player's legal moves, ordered by {@link Move.Kind} and then by their cards, so that
   * equal games give equal lists. The list is unmodifiable, and empty exactly when the player is
   * not among {@link #playersToMove()}.
   *
   * <p>Payments and straights that differ only between gems of equal rank and colour appear once, a
   * stack is named by its first card, and two Jacks are stacked in one order. The other spellings
   * are legal too.
   */
  public List<Move> legalMoves(Player player) {
    MoveList moves = new MoveList();
    match.list(player.index(), moves);
    return MoveListView.of(moves);
  }

  /** Returns the rule that forbids the move now, or nothing if it is legal. */
  public Optional<Rule> check(Move move) {
    return Optional.ofNullable(match.check(move.code));
  }

  /**
   * Makes a move if it is legal.
   *
   * @return nothing if the move was made; else the rule that forbids it, and nothing has changed
   */
  public Optional<Rule> apply(Move move) {
    return step(move) ? Optional.empty() : Optional.of(check(move).orElseThrow());
  }

  /**
   * Makes moves written as {@link Move#parse} reads them, for tests and puzzles.
   *
   * @return this game
   * @throws IllegalArgumentException at the first move that is unreadable or illegal, with the
   *     reason; the moves before it stand
   */
  public Superjack play(String... moves) {
    for (String move : moves) {
      apply(Move.parse(move)).ifPresent(rule -> {
        throw new IllegalArgumentException(
            Move.parse(move) + " breaks " + rule + ": " + rule.explanation());
      });
    }
    return this;
  }

  @Override
  public boolean step(Move move) {
    return match.apply(move.code);
  }

  /** Returns a spectator's view, which shows neither hand. */
  @Override
  public SuperjackView view() {
    return new SuperjackView(match, null);
  }

  /** Returns what one player may see. */
  public SuperjackView view(Player player) {
    return new SuperjackView(match, requireNonNull(player));
  }

  @Override
  public List<SuperjackEvent> takeEvents() {
    List<SuperjackEvent> events = journal.stream().map(SuperjackEvent::new).toList();
    journal.clear();
    return events;
  }

  @Override
  public boolean isOver() {
    return match.isOver();
  }

  /** Returns the winner, or nothing before the end and after a draw. */
  public Optional<Player> winner() {
    return Player.optional(match.table.winner());
  }

  /** Returns the engine that runs the chart. */
  public Engine engine() {
    return match.machine.engine();
  }

  /** Returns an independent game in the same state, on the same engine, with no events waiting. */
  public Superjack copy() {
    return copy(engine());
  }

  /** As {@link #copy()}, on the given engine. Only on {@link Engine#COMPILED} is that cheap. */
  public Superjack copy(Engine engine) {
    return new Superjack(match.copy(engine));
  }

  @Override
  public SaveData snapshot() {
    return Saves.write(match);
  }

  /** Returns the whole game as JSON, in the {@link #format()}. */
  public String toText() {
    return format(engine()).toText(this);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(match.machine);
  }

  /**
   * Shows the turn, and each player's life, deck and hand. It hides no card.
   *
   * @since 0.3.0
   */
  @Override
  public void inspect(Inspection inspection) {
    inspection.value("turn", match.table.turn);
    for (Player player : Player.values()) {
      var seat = match.table.seat(player.index());
      Inspection shown = inspection.group("Player " + (player.index() + 1));
      shown.value("life", seat.life);
      shown.value("cards in the deck", seat.deckSize);
      shown.value("hand", Card.listOf(player.index(), seat.handGems, seat.handCreatures));
    }
  }

  @Override
  public String toString() {
    return "Superjack on turn " + match.table.turn + " in " + match.spot();
  }
}
