package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.Tables.deal;
import static dev.tickstate.superjack.Tables.randomMove;
import static dev.tickstate.superjack.Tables.visit;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Invariants over whole games. {@code -Dsuperjack.games=10000} runs them at length. */
class RandomGamesTest {
  static final int GAMES = Integer.getInteger("superjack.games", 200);

  @Test
  void everyCardIsInOnePlaceAndSomeoneCanMoveUntilTheEnd() {
    LongStream.range(0, GAMES)
        .forEach(seed -> visit(seed, Engine.COMPILED, game -> {
          for (Player player : Player.values()) {
            check(
                game.legalMoves(player).isEmpty() != game.playersToMove().contains(player),
                game,
                "exactly the movers have moves");
          }
          check(
              game.isOver() == game.playersToMove().isEmpty(), game, "someone moves until the end");
          List<Card> cards = allCards(game);
          check(
              cards.size() == 80 && new HashSet<>(cards).size() == 80,
              game,
              "each card is in one place");
        }));
  }

  private static List<Card> allCards(Superjack game) {
    List<Card> cards = visible(game.view());
    SaveData snapshot = game.snapshot();
    for (Player player : Player.values()) {
      cards.addAll(game.view(player).hand());
      Splitter.on(' ')
          .omitEmptyStrings()
          .split(snapshot.getData(player == ONE ? "P1" : "P2").getString("deck"))
          .forEach(name -> cards.add(Card.of(player, name)));
    }
    return cards;
  }

  private static List<Card> visible(SuperjackView view) {
    List<Card> cards = new ArrayList<>(view.hand());
    view.pendingAce().ifPresent(ace -> cards.add(ace.card()));
    for (Player player : Player.values()) {
      cards.addAll(view.graveyard(player));
      view.gems(player).forEach(gem -> cards.add(gem.card()));
      view.creatures(player).forEach(creature -> cards.addAll(creature.cards()));
    }
    return cards;
  }

  @Test
  void everyListedMoveAppliesAndNothingElseButItsEquivalents() {
    Set<Move.Kind> listedKinds = EnumSet.noneOf(Move.Kind.class);
    Set<Move.Kind> guessedKinds = EnumSet.noneOf(Move.Kind.class);
    SeededRandom random = new SeededRandom(1);
    LongStream.range(0, GAMES)
        .forEach(seed -> visit(seed, Engine.COMPILED, game -> {
          SuperjackView view = game.view();
          Set<List<Object>> listed = new HashSet<>();
          for (Player player : game.playersToMove()) {
            for (Move move : game.legalMoves(player)) {
              check(game.copy().step(move), game, move);
              check(listed.add(essence(view, move)), game, move);
              listedKinds.add(move.kind());
            }
          }
          Guesses guesses = new Guesses(game, random);
          for (int i = 0; i < 12; i++) {
            Move guess = guesses.next();
            boolean taken = game.copy().step(guess);
            check(taken == game.check(guess).isEmpty(), game, guess);
            if (taken) {
              check(listed.contains(essence(view, guess)), game, guess);
              guessedKinds.add(guess.kind());
            }
          }
        }));
    assertThat(listedKinds).containsExactly(Move.Kind.values());
    assertThat(guessedKinds).containsExactly(Move.Kind.values());
  }

  /** Returns what equivalent moves have in common. */
  private static List<Object> essence(SuperjackView view, Move move) {
    Function<Card, Object> whole =
        card -> view.creature(card).map(Creature::card).orElse(card);
    Function<Card, Object> alike = card -> card.isGem() ? List.of(card.rank(), card.color()) : card;
    boolean givesUp = move.kind() == Move.Kind.GRAVEDIGGER || move.kind() == Move.Kind.MIND_CONTROL;
    List<Optional<Object>> cards =
        List.of(move.card().map(givesUp ? alike : whole), move.target().map(whole));
    return List.of(
        move.kind(),
        move.player(),
        move.kind() == Move.Kind.STACK ? new HashSet<>(cards) : cards,
        move.targetPlayer(),
        move.tapped().stream().map(alike).toList(),
        move.pool(),
        move.mined(),
        move.damage());
  }

  @Test
  void aViewIsTheSameWhateverIsHidden() {
    SeededRandom random = new SeededRandom(2);
    LongStream.range(0, GAMES)
        .forEach(seed -> visit(seed, Engine.COMPILED, game -> {
          if (random.chance(1, 10)) {
            Player viewer = random.pick(List.of(ONE, TWO));
            SuperjackView view = game.view(viewer);
            Superjack otherDeal = view.imagine(random.nextLong());
            check(otherDeal.view(viewer).equals(view), game, "equal views");
            check(
                otherDeal
                    .view(viewer)
                    .imagine(7)
                    .snapshot()
                    .equals(view.imagine(7).snapshot()),
                game,
                "equal guesses");
            check(view.legalMoves().equals(game.legalMoves(viewer)), game, "the viewer's moves");
            check(
                Collections.disjoint(visible(view), game.view(viewer.opponent()).hand()),
                game,
                "a hidden hand");
            check(game.view().hand().isEmpty(), game, "a spectator's hand");
          }
        }));
  }

  @Test
  void aGameSavedAtAnyPointGoesOnAsTheOriginalDoes() {
    for (long seed = 0; seed < GAMES / 20; seed++) {
      Superjack game = deal(seed, Engine.COMPILED);
      SeededRandom random = new SeededRandom(seed);
      while (!game.isOver()) {
        Superjack loaded = Superjack.restore(Engine.COMPILED, game.snapshot());
        game.takeEvents();
        Move move = randomMove(game, seed, random);
        check(game.step(move) && loaded.step(Move.parse(move.toString())), game, move);
        check(
            loaded.snapshot().equals(game.snapshot())
                && loaded.takeEvents().equals(game.takeEvents()),
            game,
            move);
      }
      assertThat(Superjack.format(Engine.COMPILED).fromText(game.toText()).winner())
          .isEqualTo(game.winner());
    }
  }

  @Test
  void aCardHasChoicesOrAReasonAndEveryChoiceIsLegal() {
    LongStream.range(0, GAMES / 25)
        .forEach(seed -> visit(seed, Engine.COMPILED, game -> {
          for (Player player : Player.values()) {
            SuperjackView view = game.view(player);
            check(view.legalMoves().containsAll(view.choices()), game, "choices are listed");
            Set<Move> reachable = new HashSet<>();
            for (Card card : visible(view)) {
              List<Move> choices = view.choicesWith(card);
              check(choices.isEmpty() == view.whyNot(card).isPresent(), game, card);
              choices.forEach(move -> check(view.check(move).isEmpty(), game, move));
              reachable.addAll(choices);
            }
            view.choices()
                .forEach(move -> check(
                    reachable.contains(move) || move.kind().compareTo(Move.Kind.DECLINE) <= 0,
                    game,
                    move));
          }
        }));
  }

  @Test
  void bothEnginesGiveEqualChecksumsAndEvents() {
    // Spring takes milliseconds a move, so this is a sample.
    for (long seed = 1; seed <= 1 + GAMES / 500; seed++) {
      assertThat(trace(seed, Engine.SPRING)).isEqualTo(trace(seed, Engine.COMPILED));
    }
  }

  private static List<Object> trace(long seed, Engine engine) {
    List<Object> trace = new ArrayList<>();
    visit(seed, engine, game -> trace.add(List.of(game.checksum(), game.takeEvents())));
    return trace;
  }

  /** Builds its message only on failure, which matters over millions of checks. */
  private static void check(boolean holds, Superjack game, Object what) {
    if (!holds) {
      throw new AssertionError(what + " fails in " + game.toText());
    }
  }
}
