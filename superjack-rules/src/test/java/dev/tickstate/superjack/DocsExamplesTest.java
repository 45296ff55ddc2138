package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual and the package's Javadoc. */
class DocsExamplesTest {
  private final List<String> log = new ArrayList<>();

  @Test
  void aBotPlaysAWholeGame() {
    Superjack game = Superjack.start(42, SuperjackSettings.defaults().withTurnLimit(200));
    Bot bot = Bot.greedy();
    while (!game.isOver()) {
      Player player = game.playersToMove().get(0);
      game.apply(bot.choose(game.view(player)));
      game.takeEvents().forEach(event -> log.add(event.text()));
    }

    assertThat(log).startsWith("Player 1 drew 5 cards.").last().asString().endsWith(" won.");
  }

  @Test
  void aPositionReadsAsGivenWhenThen() {
    Superjack game = Superjack.position()
        .gems(ONE, "4H 5D")
        .hand(ONE, "JH")
        .creatures(TWO, "KS")
        .start();
    game.play("P1 play-creature JH with 4H 5D", "P1 pass", "P1 attack JH", "P1 done");
    Optional<Rule> broken = game.apply(Move.parse("P2 block KS at P1:JH"));
    assertThat(broken).contains(Rule.ROYAL_CHARGE);
  }

  @Test
  void aTableSuggestsAPaymentAndThePlayerChangesIt() {
    Superjack game =
        Superjack.position().gems(ONE, "2H 4H 5D").hand(ONE, "JH KS").start(Engine.COMPILED);

    SuperjackView view = game.view(ONE);
    Move suggested = view.choicesWith(Card.of(ONE, "JH")).get(0); // with 4H 5D, a royal charge
    Move changed = suggested.withPayment(List.of(Card.of(ONE, "2H"), Card.of(ONE, "5D")), 0);
    Optional<Rule> why = view.whyNot(Card.of(ONE, "KS")); // NOT_ENOUGH_ENERGY

    assertThat(suggested)
        .hasToString("P1 play-creature JH with 4H 5D")
        .matches(Move::isRoyalCharge);
    assertThat(why).contains(Rule.NOT_ENOUGH_ENERGY);
    assertThat(game.apply(changed)).isEmpty();
  }

  @Test
  void aGameIsSavedAndResumed(@TempDir Path folder) {
    Superjack game =
        Superjack.start(1, SuperjackSettings.defaults(), Engine.COMPILED).play("P1 accept");

    SaveFile<Superjack> file = SaveFile.of(folder.resolve("duel.json"), Superjack.format());
    file.save(game);
    Superjack resumed = file.load().orElseThrow();

    assertThat(resumed.checksum()).isEqualTo(game.checksum());
  }

  @Test
  void aBotThinksOnAnotherThread() {
    Superjack game = Superjack.position().turn(2, TWO).hand(TWO, "2S 7H").start(Engine.COMPILED);

    Bot bot = Bot.smart(7);
    SuperjackView view = game.view(TWO);
    CompletableFuture<Move> thinking = CompletableFuture.supplyAsync(() -> bot.choose(view));

    assertThat(game.apply(thinking.join())).isEmpty();
  }
}
