package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.Tables.assertRefused;
import static dev.tickstate.superjack.Tables.deal;
import static dev.tickstate.superjack.Tables.graveyard;
import static dev.tickstate.superjack.Tables.passTo;
import static dev.tickstate.superjack.Tables.randomMove;
import static dev.tickstate.superjack.Tables.start;
import static dev.tickstate.superjack.Tables.visit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.fsm.sim.SeededRandom;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SaveTest {
  private static final String SAVED = Fixtures.read("mid-counter.json");

  /** Uses every part of the format. */
  static Superjack midCounter(Engine engine) {
    return Superjack.position()
        .seed(9)
        .turn(12, TWO)
        .turnLimit(50)
        .phase(Phase.ATTACK_INSTANT)
        .gemPlayed()
        .life(ONE, 7)
        .gems(ONE, "2H 4S 5H 5D")
        .hand(ONE, "AS KD")
        .creatures(ONE, "QH P2:KS")
        .equipped(ONE, "QH", "5H 5D")
        .gems(TWO, "2S 3C 6S 6C")
        .hand(TWO, "AC")
        .creatures(TWO, "JH+JD AD")
        .grown(TWO, "JH", 1)
        .charged(TWO, "AD")
        .attacking(TWO, "JH AD")
        .blocking(ONE, "QH", "JH")
        .damage(ONE, "P2:KS", 2)
        .untrained(ONE, "P2:KS")
        .fireball(ONE, "3H", "P2:AD")
        .fireball(TWO, "3H", "P1")
        .start(engine)
        .play("P2 ace-spell AC at P1:5D with 2S 6S 6C", "P1 counter AS pool 3 mining 4S");
  }

  @Test
  void aLifeEditedIntoAnImpossibleGameIsRefused() {
    String playing = start(Superjack.position()).toText();
    assertThatThrownBy(() -> Superjack.fromText(playing.replace("\"life\": 20", "\"life\": -1")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("below 0");
    String dealing = Superjack.start(1, SuperjackSettings.defaults()).toText();
    assertThatThrownBy(() -> Superjack.fromText(dealing.replace("\"life\": 20", "\"life\": 0")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("no game can be in this position");
  }

  @Test
  void aGameLostByMoreThanTheLifeLeftLoads() {
    Superjack lost = start(Superjack.position().life(ONE, -5));
    assertThat(Superjack.fromText(lost.toText()).winner()).contains(TWO);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void theCommittedSaveIsWrittenAndReadAndGoesOn(Engine engine) {
    assertThat(withoutOutlines(midCounter(engine).toText())).isEqualTo(SAVED);

    Superjack game = Superjack.format(engine).fromText(SAVED);
    assertThat(game.takeEvents()).isEmpty();
    assertThat(game.view(ONE)).isEqualTo(midCounter(engine).view(ONE));
    passTo(game.play("P2 decline"), TWO, Phase.SECOND_MAIN);
    assertThat(graveyard(game, TWO)).isEqualTo("3H JH JD AD AC");
    assertThat(game.view().life(ONE)).isEqualTo(6);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void theCommittedSaveBetweenTheMulligansStillJoins(Engine engine) {
    String saved = Fixtures.read("mid-mulligan.json");
    assertThat(withoutOutlines(deal(4, engine).play("P2 mulligan").toText())).isEqualTo(saved);

    Superjack game = Superjack.format(engine).fromText(saved);
    assertRefused(game, "P2 accept", Rule.PICK_ONCE);
    assertThat(game.play("P1 accept").view().phase()).isEqualTo(Phase.MAIN);
  }

  @Test
  void theCommittedReplayStillVerifies() {
    Replay replay = Replay.fromText(Fixtures.read("replay.json"));
    assertThat(replay.steps()).isGreaterThan(50);
    assertThat(replay.verify(Superjack.game(), Engine.COMPILED)).isEmpty();
  }

  @Test
  void aSaveFileHoldsAGameBetweenTheMulligans(@TempDir Path folder) {
    SaveFile<Superjack> file =
        SaveFile.of(folder.resolve("game.json"), Superjack.format(Engine.SPRING));
    file.save(deal(4, Engine.COMPILED).play("P2 mulligan"));
    assertThat(file.load().orElseThrow().playersToMove()).containsExactly(ONE);
  }

  @Test
  void aByteOrderMarkWindowsLinesAndLowerCaseCardsReadTheSame() {
    String typed = "\uFEFF" + SAVED.replace("\n", " \r\n").replace("\"5H 5D\"", "\" 5d  5h \"");
    assertThat(withoutOutlines(Superjack.format(Engine.COMPILED).fromText(typed).toText()))
        .isEqualTo(SAVED);
  }

  @Test
  void aSaveWithNoLifeOnEitherSideIsADraw() {
    String text = start(Superjack.position()).toText().replace("\"life\": 20", "\"life\": 0");
    assertThat(Superjack.format(Engine.COMPILED).fromText(text))
        .returns(true, Superjack::isOver)
        .returns(Optional.empty(), Superjack::winner);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"hand\": \"KD\"|\"hand\": \"KD 2H\"|P1:2H is in two places",
        "\"hand\": \"KD\"|\"hand\": \"\"|P1:KD is nowhere",
        "\"hand\": \"KD\"|\"hand\": \"KX\"|P1.hand: \"KX\" is not a card",
        "\"hand\": \"KD\"|\"hand\": \"P2:KD\"|only creatures in play change sides",
        "\"damage\": 2|\"damage\": 3|P1.creatures[1].damage: expected 0 to 2",
        "\"equipped\": \"5H 5D\"|\"equipped\": \"5H\"|A pair is two gems",
        "act/CounteredAceSpell|act/priority|An Ace waits exactly while",
        "act/CounteredAceSpell|act/AceCreature|target does not fit",
        "act/CounteredAceSpell|act/Lost|no state named",
        "AttackInstant|Main|There are no attackers in MAIN",
        "\"turn\": 12|\"turn\": 51|past the limit",
        "\"version\": 1|\"version\": 2|newer release",
        "tickstate-superjack|tickstate-kroz|its format is"
      })
  void aDamagedSaveNamesTheCause(String good, String bad, String message) {
    assertThatThrownBy(() -> Superjack.format(Engine.COMPILED).fromText(SAVED.replace(good, bad)))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aSaveWithAValueFromElsewhereIsRefusedOrCanBePlayedToTheEnd() {
    List<String> saves = new ArrayList<>(List.of(SAVED));
    Set<String> states = new HashSet<>();
    for (long seed = 1; seed <= 3; seed++) {
      visit(seed, Engine.COMPILED, game -> {
        if (states.add(game.machines().get(0).state().toString())) {
          saves.add(game.toText());
        }
      });
    }
    Pattern field = Pattern.compile("(\"\\w+\"): (\".*\"|[-\\w]+)");
    ListMultimap<String, String> values = ArrayListMultimap.create();
    saves.forEach(save ->
        field.matcher(save).results().forEach(found -> values.put(found.group(1), found.group(2))));
    SeededRandom random = new SeededRandom(8);
    int loaded = 0;
    int rounds = 10 * RandomGamesTest.GAMES;
    for (int i = 0; i < rounds; i++) {
      String save = random.pick(saves);
      MatchResult found = random.pick(field.matcher(save).results().toList());
      String key = random.chance(1, 10)
          ? random.pick(List.of("\"target\"", "\"cards\"", "\"turn\""))
          : found.group(1);
      String text = save.substring(0, found.start(2))
          + random.pick(values.get(key))
          + save.substring(found.end(2));
      loaded += playsIfItLoads(text, random) ? 1 : 0;
    }
    assertThat(loaded).isBetween(rounds / 10, rounds * 9 / 10);
  }

  private static boolean playsIfItLoads(String text, SeededRandom random) {
    Superjack game;
    try {
      game = Superjack.format(Engine.COMPILED).fromText(text);
    } catch (SaveException e) {
      assertThat(e.getCause()).isInstanceOf(SaveException.class);
      return false;
    }
    while (!game.isOver()) {
      if (!game.step(randomMove(game, 0, random))) {
        throw new AssertionError("A listed move was refused after loading " + text);
      }
    }
    return true;
  }

  @Test
  void aReplayVerifiesAndRollsBack() {
    SuperjackSettings settings =
        SuperjackSettings.defaults().withFirstPlayer(TWO).withTurnLimit(12);
    Superjack game = Superjack.start(6, settings, Engine.COMPILED);
    Recorder<Move, SuperjackView, SuperjackEvent> recorder =
        Recorder.ofStart(Superjack.game(), 6, settings, game);
    while (!game.isOver()) {
      recorder.step(Bot.greedy().choose(game.view(game.playersToMove().get(0))));
    }
    Replay replay = Replay.fromText(recorder.replay().toText());

    assertThat(replay.verify(Superjack.game(), Engine.SPRING)).isEmpty();
    assertThat(Rollback.check(Superjack.game(), replay, Engine.COMPILED, 3)).isEmpty();
  }

  @Test
  void settingsAndMovesHaveAFixedStoredForm() {
    SuperjackSettings settings = SuperjackSettings.defaults().withTurnLimit(9).withFirstPlayer(TWO);
    SaveData stored =
        SaveData.builder().put("firstPlayer", "P2").put("turnLimit", 9).build();
    assertThat(Superjack.game().settingsCodec().write(settings)).isEqualTo(stored);
    assertThat(Superjack.game().settingsCodec().read(stored)).isEqualTo(settings);
    assertThatThrownBy(() -> Superjack.game()
            .inputCodec()
            .read(SaveData.builder().put("move", "P1 fold").build()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("at move");
  }

  @Test
  void theFormatLoadsOntoTheDefaultEngine() {
    Superjack game = Superjack.start(1, SuperjackSettings.defaults(), Engine.SPRING);

    Superjack loaded = Superjack.format().fromText(game.toText());

    assertThat(loaded.engine()).isEqualTo(Engine.COMPILED);
    assertThat(loaded.checksum()).isEqualTo(game.checksum());
  }

  /** Earlier releases wrote the same text, but for what a snapshot says of its chart. */
  private static String withoutOutlines(String text) {
    return text.replaceAll("(?s),\n( +)\"\\$chart\": \\{( |\n.*?\n\\1)}", "");
  }
}
