package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.boss.Boss;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenusTest {
  @TempDir
  Path dataDir;

  private DemoDriver atTitle() {
    DemoDriver demo = DemoDriver.start("menu", new Launch(Engine.COMPILED, 1, dataDir));
    demo.demo().open("lily");
    return demo.frames(1);
  }

  private Path progressFile() {
    return dataDir.resolve("lily/progress.json");
  }

  private void saveProgress(LilyProgress progress) {
    SaveFile.of(progressFile(), LilyProgress.format()).save(progress);
  }

  @Test
  void theTitleLeadsToEveryBossAndBackOut() {
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      assertThat(player.menu())
          .containsExactly("New quest", "Single fight", "Practice", "Boss rush", "Back");
      List<String> met = new ArrayList<>();
      for (int row = 0; row < 4; row++) {
        demo.tap(Key.DOWN, Key.ENTER).click(250, 86 + 12 * row);
        met.add(player.battle().boss().actor().id());
        demo.tap(Key.ESCAPE, Key.UP, Key.ENTER);
      }
      demo.tap(Key.ESCAPE);

      assertThat(met)
          .isEqualTo(LilySettings.story().bosses().stream().map(Boss::id).toList());
      assertThat(demo.isInMenu()).isTrue();
    }
  }

  @Test
  void practiceCanBeLeftAtAnyTime() {
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      demo.tap(PadControl.DPAD_DOWN, PadControl.DPAD_DOWN, PadControl.SOUTH);
      assertThat(player.view().state()).isEqualTo(State.PRACTICE);

      demo.tap(PadControl.EAST);

      assertThat(player.isAtTitle()).isTrue();
    }
  }

  @Test
  void aWonFightWaitsOnItsCardThenLeadsBackToTheMenuAndLeavesTheQuestAlone() {
    try (DemoDriver demo = DemoDriver.start("lily", new Launch(Engine.COMPILED, 1, dataDir))) {
      Player player = new Player(demo);

      player.playUntil(() -> player.view().isIn(State.VICTORY));
      demo.frames(1000);
      assertThat(player.menu()).containsExactly("Continue", "Again", "Rematch");
      demo.tap(Key.ENTER).until(player::isAtTitle, 5);

      assertThat(player.menu()).startsWith("New quest");
      assertThat(progressFile()).doesNotExist();
    }
  }

  @Test
  void aGoodRankOpensARematchForGood() {
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      demo.tap(Key.DOWN, Key.ENTER, Key.UP, Key.UP, Key.ENTER, Key.DOWN, Key.ENTER);
      assertThat(player.menu()).startsWith("Night Hunter locked");
      demo.tap(Key.ESCAPE, Key.ENTER);
      player.playUntil(() -> !player.menu().isEmpty());
      demo.tap(Key.UP, Key.ENTER);
      assertThat(player.battle().boss().actor().id()).isEqualTo("hunter-rematch");
    }
    try (DemoDriver demo = atTitle()) {
      demo.tap(Key.DOWN, Key.ENTER, Key.UP, Key.UP, Key.ENTER);
      assertThat(new Player(demo).menu()).startsWith("Night Hunter", "Storm Witch locked");
      assertThat(new LilyAttraction().standing(demo.demo()).progress())
          .containsExactly(
              "Quest: 0 of 4 bosses beaten", "Ranks: S - - -", "Rematches: 0 of 4 won");
    }
  }

  @Test
  void theDemosTitleGoesStraightOnWithTheQuest() {
    saveProgress(LilyProgress.none().withOpeningSeen().withBeaten("witch"));
    try (DemoDriver demo = atTitle()) {
      assertThat(new LilyAttraction().standing(demo.demo()).unfinished()).isPresent();
      demo.demo().resume("lily");
      demo.frames(1);

      assertThat(new Player(demo).view().state()).isEqualTo(State.WORLD);
    }
  }

  @Test
  void aLostFightOffersARetryOrTheMenu() {
    try (DemoDriver demo = DemoDriver.start("lily", new Launch(Engine.COMPILED, 1, dataDir))) {
      Player player = new Player(demo);
      demo.until(() -> player.view().isIn(State.DEFEAT), 6000).frames(40).tap(Key.E);
      assertThat(player.battle().health()).isEqualTo(player.battle().maxHealth());

      demo.until(() -> player.view().isIn(State.DEFEAT), 6000).frames(40).tap(Key.TAB);

      assertThat(player.isAtTitle()).isTrue();
    }
  }

  @Test
  void aBeatenBossIsStillBeatenAfterARestart() {
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      demo.tap(Key.ENTER);
      assertThat(player.view().state()).isEqualTo(State.OPENING);
      player.playUntil(() -> player.view().progress().hasBeaten("hunter"));
    }
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      assertThat(player.menu()).startsWith("Continue (1/4)");

      demo.tap(Key.ENTER);

      assertThat(player.view().state()).isEqualTo(State.WORLD);
      assertThat(player.view().progress().beaten()).containsExactly("hunter");
    }
  }

  @Test
  void aFightOfTheQuestCanBeRetriedOrLeftFromThePause() {
    saveProgress(LilyProgress.none().withOpeningSeen());
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      demo.tap(Key.ENTER);
      player.playUntil(() -> player.view().isIn(State.FIGHT));
      demo.until(() -> player.battle().health() < player.battle().maxHealth(), 2000);

      demo.tap(Key.ESCAPE, Key.DOWN, Key.ENTER);
      assertThat(player.battle().health()).isEqualTo(player.battle().maxHealth());
      player.playUntil(() -> player.view().isIn(State.AFTER_BOSS));
      player.playUntil(() -> player.view().isIn(State.FIGHT));
      demo.tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER);

      assertThat(player.view().state()).isEqualTo(State.WORLD);
      assertThat(player.view().progress().beaten()).containsExactly("hunter");
      demo.tap(Key.ESCAPE);
      assertThat(player.menu()).startsWith("Resume").doesNotContain("Return to the garden");
    }
  }

  @Test
  void aNewQuestAsksBeforeItErasesProgress() {
    saveProgress(LilyProgress.none().withOpeningSeen().withBeaten("witch"));
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);

      demo.tap(Key.DOWN, Key.ENTER, Key.ENTER);
      assertThat(player.menu()).startsWith("Continue (1/4)");

      demo.tap(Key.DOWN, Key.ENTER, Key.DOWN, Key.ENTER)
          .tap(Key.TAB, Key.ESCAPE, Key.UP, Key.ENTER);
      assertThat(player.menu()).startsWith("Continue (0/4)");
    }
  }

  @Test
  void aDamagedSaveIsReportedAndKept() throws IOException {
    Files.createDirectories(dataDir.resolve("lily"));
    Files.writeString(progressFile(), "{ half a sa");
    try (DemoDriver demo = atTitle()) {
      demo.tap(Key.ENTER).tap(Key.TAB);

      assertThat(demo.demo().notices()).anyMatch(notice -> notice.contains("progress.json"));
      assertThat(new Player(demo).view().state()).isEqualTo(State.WORLD);
      assertThat(progressFile()).hasContent("{ half a sa");
    }
  }

  @Test
  void theMenuSpeaksThePlayersLanguage() {
    try (DemoDriver demo = atTitle()) {
      demo.demo().changePreferences(now -> now.withLanguage(Locale.GERMAN));

      assertThat(new Player(demo).menu())
          .containsExactly("Neues Abenteuer", "Einzelkampf", "Üben", "Boss-Marathon", "Zurück");
    }
  }

  @Test
  void theQuestEndsInACurtainCallThatAStrayPressDoesNotClose() {
    saveProgress(LilyProgress.none()
        .withOpeningSeen()
        .withBeaten("hunter")
        .withBeaten("witch")
        .withBeaten("merc"));
    try (DemoDriver demo = atTitle()) {
      Player player = new Player(demo);
      demo.tap(Key.ENTER);
      player.playUntil(() -> player.view().isIn(State.ENDING));

      demo.frames(20).tap(Key.TAB).tap(Key.ENTER);
      assertThat(Player.screen(demo.scene())).isInstanceOf(EndingScreen.class);

      demo.frames(100).tap(Key.ENTER);
      assertThat(player.menu()).startsWith("Continue (4/4)");
    }
  }
}
