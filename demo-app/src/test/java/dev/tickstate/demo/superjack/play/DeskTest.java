package dev.tickstate.demo.superjack.play;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.superjack.AutoPass;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Position;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackSettings;
import dev.tickstate.superjack.SuperjackView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Walks the table's questions in positions from seeded games. */
class DeskTest {
  private static final int GAMES = Integer.getInteger("superjack.tableGames", 40);
  private static final Words WORDS = Words.numbered(new Translations(Locale.ENGLISH));

  private final List<List<Move>> played = new ArrayList<>();
  private final Deque<Step> asked = new ArrayDeque<>();

  @Test
  void everyChoiceOfTheRulesCanBeMadeAndNothingElse() {
    Set<Move.Kind> kinds = EnumSet.noneOf(Move.Kind.class);
    forEachDecision(game -> {
      SuperjackView view = game.view(game.playersToMove().get(0));
      played.clear();
      explore(
          firstStep(view),
          view.prompt() == Prompt.ATTACK ? 2 : view.prompt() == Prompt.BLOCK ? 3 : 6);

      for (List<Move> sequence : Set.copyOf(played)) {
        Superjack copy = game.copy();
        assertThat(sequence).as("%s", game).allMatch(copy::step);
      }
      assertThat(played.stream().map(sequence -> gist(sequence.get(0))))
          .as("%s", game)
          .containsAll(Lists.transform(view.legalMoves(), DeskTest::gist));
      played.forEach(sequence -> kinds.add(sequence.get(0).kind()));
    });
    assertThat(kinds).containsExactly(Move.Kind.values());
  }

  @Test
  void hintsAreLegalAndAutomaticMovesAreFree() {
    forEachDecision(game -> {
      SuperjackView view = game.view(game.playersToMove().get(0));
      Superjack copy = game.copy();
      Suggestion hint = Suggestion.of(view);
      if (hint.moves().get(0).kind() == Move.Kind.ATTACK && view.prompt() != Prompt.ATTACK) {
        copy.step(Move.pass(view.currentPlayer()));
      }

      assertThat(hint.moves()).isNotEmpty().allMatch(copy::step);
      assertThat(AutoPass.WHEN_IDLE.moveFor(view).stream())
          .allMatch(move -> view.check(move).isEmpty())
          .extracting(Move::kind)
          .isSubsetOf(Move.Kind.PASS, Move.Kind.DONE, Move.Kind.DECLINE);
      assertThat(AutoPass.WHEN_FORCED.moveFor(view)).isIn(Optional.empty(), view.forcedMove());
    });
  }

  @Test
  void followingAHintFromStepToStepMakesItsMove() {
    forEachDecision(game -> {
      SuperjackView view = game.view(game.playersToMove().get(0));
      List<Move> hint = Suggestion.of(view).moves();
      played.clear();
      asked.push(firstStep(view));
      for (int presses = 0; played.isEmpty(); presses++) {
        assertThat(presses).as("presses for %s", hint).isLessThan(4 + 2 * hint.size());
        Step step = asked.pop();
        step.wayTo(hint).flatMap(step::actionAt).orElseThrow().run();
      }
      assertThat(Lists.transform(played.get(0), DeskTest::gist))
          .containsAll(Lists.transform(hint, DeskTest::gist));
    });
  }

  /** Players who mostly keep their gems reach the long straights, which random ones never do. */
  private static void forEachDecision(Consumer<Superjack> check) {
    for (int seed = 0; seed < GAMES; seed++) {
      Position rich = Superjack.position()
          .seed(seed)
          .turnLimit(6)
          .gems(ONE, "2S 3C 4S 5S 6C 7S")
          .graveyard(ONE, "KC")
          .creatures(ONE, "JH JD QD KH")
          .creatures(TWO, "JS JC QS");
      Superjack game = seed % 4 == 0
          ? rich.start(Engine.COMPILED)
          : Superjack.start(seed, SuperjackSettings.defaults().withTurnLimit(30), Engine.COMPILED);
      Bot bot = seed % 8 == 0 ? Bot.random(seed) : Bot.casual(seed);
      while (!game.isOver()) {
        check.accept(game);
        game.step(bot.choose(game.view(game.playersToMove().get(0))));
      }
    }
  }

  private Step firstStep(SuperjackView view) {
    return new Desk(view, WORDS, asked::push, played::add, refusal -> {}).firstStep();
  }

  private void explore(Step step, int depth) {
    List<Runnable> answers = new ArrayList<>();
    step.actionOf(TableCommand.MAIN_BUTTON).ifPresent(answers::add);
    boolean isPayment = step.isNarrow() && !answers.isEmpty();
    if (!isPayment) {
      step.actionOf(TableCommand.SECOND_BUTTON).ifPresent(answers::add);
      step.choices().forEach(spot -> answers.add(step.actionAt(spot).orElseThrow()));
      boolean canGoBack = step.isModal()
          && step.actionAt(new Spot.OnOption(0)).equals(step.actionOf(MenuCommand.BACK));
      IntStream.range(canGoBack ? 1 : 0, 20)
          .forEach(row -> step.actionAt(new Spot.OnOption(row)).ifPresent(answers::add));
    }
    for (Runnable answer : answers) {
      answer.run();
      Step next = asked.poll();
      if (next != null && depth > 1) {
        // Attackers can be ticked and unticked for ever, and one answer confirms them.
        boolean ticksAttackers =
            !next.isNarrow() && next.actionOf(TableCommand.MAIN_BUTTON).isPresent();
        explore(
            next, ticksAttackers && next.actionOf(MenuCommand.BACK).isPresent() ? 1 : depth - 1);
      }
    }
  }

  /** Payments are changed gem by gem, and damage is dealt point by point. */
  private static List<Object> gist(Move move) {
    return List.of(
        move.kind(),
        move.card(),
        move.target(),
        move.targetPlayer(),
        move.hasPayment() ? List.of() : move.tapped());
  }
}
