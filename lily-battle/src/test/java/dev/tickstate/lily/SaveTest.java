package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.battle.BattleConfiguration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SaveTest {
  private static final String PROGRESS = Fixtures.read("progress-v1.json");
  private static final String GAME = Fixtures.read("game-v1.json");

  @Test
  void progressOfVersionOneOpensAndIsWrittenTheSame() {
    LilyProgress progress = LilyProgress.none()
        .withOpeningSeen()
        .withBeaten("merc")
        .withBeaten("ogre")
        .withBeaten("hunter");
    assertThat(LilyProgress.fromText(PROGRESS)).isEqualTo(progress);
    assertThat(progress.toText()).isEqualToIgnoringWhitespace(PROGRESS);
  }

  @Test
  void progressKeepsBossesThatThisGameLacks() {
    Play play = Play.of(LilySettings.story(LilyProgress.fromText(PROGRESS)));
    play.until(LilyBot.smart(), State.VICTORY);
    assertThat(play.view().progress().beaten()).containsExactly("merc", "ogre", "hunter", "witch");
  }

  @Test
  void anEditorsMarksDoNotMatter() {
    assertThat(LilyProgress.fromText("\uFEFF" + PROGRESS.replace("\n", " \r\n")))
        .isEqualTo(LilyProgress.fromText(PROGRESS));
  }

  @Test
  void progressHoldsAThousandBosses() {
    IntFunction<String> withMore = count -> PROGRESS.replace(
        "\"ogre\"",
        IntStream.range(0, count)
            .mapToObj(i -> "\"ogre-" + i + '"')
            .collect(Collectors.joining(",")));
    assertThatThrownBy(() -> LilyProgress.fromText(withMore.apply(999)))
        .hasMessageContaining("at most 1000 bosses but found 1001");
    LilyProgress full = LilyProgress.fromText(withMore.apply(998));
    assertThatThrownBy(() -> full.withBeaten("troll")).isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aGameOfVersionOneOpensAndGoesOn(Engine engine) {
    Play play = new Play(LilyQuest.fromText(GAME, engine));
    SaveFormat<SaveData> plain =
        SaveFormat.of("tickstate-lily-game", 1, Codec.of(data -> data, data -> data));
    assertThat(plain.fromText(play.quest.toText()).checksum())
        .isEqualTo(plain.fromText(GAME).checksum());
    assertThat(play.view().state()).isEqualTo(State.PAUSE);
    assertThat(play.state()).isEqualTo(BattleConfiguration.State.BULLET_TIME_PROJECTILE);
    assertThat(play.battle().caught().orElseThrow().kind()).isEqualTo("spear");
    play.until(LilyBot.smart(), State.ENDING);
    assertThat(play.actor("cat").pose()).isEqualTo("run");
  }

  @Test
  void aRecordedFightStillPlaysTheSame() {
    Replay replay = Replay.fromText(Fixtures.read("merc-replay-v1.json"));
    assertThat(replay.steps()).isGreaterThan(1000);
    assertThat(replay.verify(LilyQuest.game(), Engine.COMPILED)).isEmpty();
  }

  @Test
  void oneFormatIsNotReadAsTheOther() {
    assertThatThrownBy(() -> LilyProgress.fromText(GAME))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("tickstate-lily-game");
    assertThatThrownBy(() -> LilyQuest.fromText(PROGRESS, Engine.COMPILED))
        .hasMessageContaining("tickstate-lily-progress");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'\"version\": *1'           | '\"version\": 2'         | newer",
        "'\"health\": *6'            | '\"health\": 7'          | health",
        "'\"CAUGHT\"'                | '\"EATEN\"'              | EATEN",
        "'\"SECOND_SPEAR\"'          | '\"THIRD_SPEAR\"'        | THIRD_SPEAR",
        "'\"opponent\": *\"goddess\"' | '\"opponent\": \"ogre\"' | no boss \"ogre\"",
        "'\"WALK_SPEED\": *1.5'      | '\"WALK_SPEED\": 0'      | WALK_SPEED"
      })
  void aBadValueIsRefusedByName(String pattern, String bad, String named) {
    assertThatThrownBy(() -> LilyQuest.fromText(GAME.replaceFirst(pattern, bad), Engine.COMPILED))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(named);
  }

  @Test
  void aDamagedGameIsRefusedOrCanBePlayedAndSavedAgain() {
    List<String> samples = samples();
    SeededRandom random = new SeededRandom(1);
    int played = 0;
    int rounds = 600 * Play.SCALE;
    for (int round = 0; round < rounds; round++) {
      String text = damaged(random.pick(samples), samples, random);
      LilyQuest quest;
      try {
        quest = LilyQuest.fromText(text, Engine.COMPILED);
      } catch (SaveException refused) {
        continue;
      }
      played++;
      assertThatCode(() -> playOn(quest, random)).as(text).doesNotThrowAnyException();
    }
    assertThat(played).isBetween(rounds / 10, rounds * 9 / 10);
  }

  @Test
  void damagedProgressIsRefusedOrCanBePlayed() {
    SeededRandom random = new SeededRandom(2);
    for (int round = 0; round < 300; round++) {
      String text = round < PROGRESS.length()
          ? PROGRESS.substring(0, round)
          : damaged(PROGRESS, List.of(PROGRESS), random);
      Throwable thrown = catchThrowable(
          () -> Play.of(LilySettings.story(LilyProgress.fromText(text))).step(Play.SKIP));
      assertThat(thrown == null || thrown instanceof SaveException)
          .as("%s from %s", thrown, text)
          .isTrue();
    }
  }

  private static void playOn(LilyQuest quest, SeededRandom random) {
    LilyBot bot = LilyBot.random(random.nextLong());
    for (int tick = 0; tick < 150; tick++) {
      quest.step(tick == 140 ? Play.SKIP : bot.next(quest.view()));
    }
    assertThat(LilyQuest.restore(Engine.COMPILED, quest.snapshot()).view()).isEqualTo(quest.view());
  }

  /**
   * Returns games from all over a story and a single fight, without the tuning that would draw most
   * of the damage.
   */
  private static List<String> samples() {
    List<String> samples = new ArrayList<>(List.of(GAME));
    for (LilySettings settings : List.of(LilySettings.story(), LilySettings.practice())) {
      Play play = Play.of(settings);
      for (int tick = 0; !play.quest.isOver(); tick++) {
        GameConfiguration.State before = play.view().state();
        play.step(tick % 1000 == 999 ? Play.PAUSE : LilyBot.smart().next(play.view()));
        if (tick % 200 == 0 || play.view().state() != before) {
          samples.add(play.quest.toText());
        }
      }
    }
    return samples.stream()
        .map(text -> text.replaceFirst("(\"tuning\": *\\{)[^}]*", "$1"))
        .toList();
  }

  /** Replaces one value by an odd one, or by what the same field holds in another sample. */
  private static String damaged(String text, List<String> samples, SeededRandom random) {
    Pattern field = Pattern.compile("(\"\\w+\":|[\\[,])\\s*(\"[^\"]*\"(?!:)|[-\\d.E]+|true|false)");
    MatchResult hit = random.pick(field.matcher(text).results().toList());
    List<String> values = new ArrayList<>(List.of(
        "0",
        "-1",
        "0.001",
        "319",
        "999999",
        "2147483647",
        "1e308",
        "true",
        "false",
        "null",
        "\"\"",
        "[]"));
    if (random.chance(2, 3)) {
      values.clear();
      values.add(hit.group(2));
      field
          .matcher(random.pick(samples))
          .results()
          .filter(other -> other.group(1).equals(hit.group(1)))
          .forEach(other -> values.add(other.group(2)));
    }
    return text.substring(0, hit.start(2)) + random.pick(values) + text.substring(hit.end(2));
  }
}
