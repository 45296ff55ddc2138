package dev.tickstate.demo.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.superjack.Superjack;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LessonsTest {
  @TempDir
  Path dataDir;

  @ParameterizedTest
  @EnumSource(Lesson.class)
  void doingWhatTheHintSaysSolvesIt(Lesson lesson) {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1).takeLesson(lesson)) {
      solve(lesson, player);

      assertThat(player.text()).contains("Solved!").doesNotContain("Nobody won");
      assertThat(player.scene().profile().career().hasSolved(lesson)).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(value = Lesson.class, names = "ATTACK", mode = EnumSource.Mode.EXCLUDE)
  void pressingOnlyTheGoldButtonDoesNot(Lesson lesson) {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1).takeLesson(lesson)) {
      for (int press = 0; press < 10 && !player.game().isOver(); press++) {
        player.tap(Key.SPACE);
        if (player.sitting().focus().step().isModal()) {
          player.option(1);
        }
      }

      assertThat(player.text()).contains("Not this time", "Try again");
      assertThat(player.scene().profile().career().hasSolved(lesson)).isFalse();
    }
  }

  @ParameterizedTest
  @EnumSource(Lesson.class)
  void itsDigitChoosesIt(Lesson lesson) {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      player.tap(
          Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER, Key.valueOf("DIGIT_" + lesson.number()));
      assertThat(player.scene().lesson()).contains(lesson);
    }
  }

  @Test
  void theHintIsTheLessonsOwn() {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1).takeLesson(Lesson.MINE)) {
      assertThat(player.tap(Key.H).text()).contains("Mine 4♣, summon A♠");
    }
  }

  @Test
  void aLessonLeavesTheUnfinishedGameAlone() {
    try (var player = TablePlayer.at(
        dataDir, Opponent.GREEDY, Superjack.position().life(ONE, 7).hand(ONE, "2H"))) {
      player.takeLesson(Lesson.ATTACK).attackWithEveryone().tap(Key.SPACE);
      assertThat(player.text()).contains("2. Block");
    }
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      assertThat(player.view().life(ONE)).isEqualTo(7);
      assertThat(player.scene().profile().career().hasSolved(Lesson.ATTACK)).isTrue();
    }
  }

  private static void solve(Lesson lesson, TablePlayer player) {
    switch (lesson) {
      case ATTACK -> {}
      case BLOCK -> player.click("JH", "P2:KS").tap(Key.SPACE);
      case CHARGE -> player.click("7H", "JH").tap(Key.SPACE);
      case FIREBALL -> player.click("2S").option(0).click("P2:QS");
      case MINE -> player.click("4C").option(0).click("AS").option(0).tap(Key.SPACE);
      case EQUIP -> player.click("4S").option(1).click("5H").option(1);
      case SUPERJACK -> player.click("JC").option(0);
      case ROYALS -> player.click("JH").option(0).click("P2:KC");
      case STRAIGHT -> player.click("2S").option(3).click("P2:JH", "2S");
    }
    if (!player.game().isOver()) {
      player.attackWithEveryone();
    }
  }
}
