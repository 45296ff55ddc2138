package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.CellMenuRenderer;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuildSceneTest {
  @TempDir
  Path dataDir;

  private Visitor visit() {
    return new Visitor(dataDir, Engine.SPRING, false);
  }

  @Test
  void theWholePictureStandsStillUnderATimeStopMenuButNotUnderTheBoard() {
    try (Visitor visitor = visit()) {
      int[] stopped = visitor.use(Station.MASTER).demo.canvas().pixels().clone();
      assertThat(Arrays.equals(visitor.demo.frames(40).canvas().pixels(), stopped))
          .isTrue();
      assertThat(visitor.demo.text()).contains("Time stands still");

      double hour = visitor.earn(0, 0).number("hour");
      visitor.demo.frames(60);
      assertThat(visitor.number("hour")).isCloseTo(hour + 0.2, within(0.001));
    }
  }

  @Test
  void aRestartFindsEverythingAsItWasLeft() {
    MenuSnapshot left;
    int[] picture;
    try (Visitor visitor = visit()) {
      visitor.earn(0, 3).use(Station.TUTOR).choose("firm_grip", "heavy_blow", "fury");
      visitor.use(Station.MASTER).choose("master.noise").demo.tap(Key.DOWN);
      left = visitor.guild.menus.snapshot();
      picture = visitor.demo.canvas().pixels().clone();
    }
    try (var visitor = new Visitor(dataDir, Engine.COMPILED, false)) {
      assertThat(left.keys().countdowns()).containsKey("fury");
      assertThat(visitor.guild.menus.snapshot()).isEqualTo(left);
      assertThat(Arrays.equals(visitor.demo.canvas().pixels(), picture)).isTrue();
    }
  }

  @Test
  void aChoiceIsSavedAtOnce() {
    try (Visitor visitor = visit()) {
      visitor.earn(0, 0);
      MenuSnapshot saved =
          SaveFile.of(dataDir.resolve(Guild.SAVE), MenuSnapshot.format()).load().orElseThrow();
      assertThat(saved.keys().activated()).containsEntry("member", true);
    }
  }

  @Test
  void startingAfreshAsksFirst() {
    try (Visitor visitor = visit()) {
      visitor.earn(0, 0).use(Station.DOOR).choose("door.afresh", "afresh.no");
      assertThat(visitor.guild.has("member")).isTrue();

      visitor.choose("door.afresh", "afresh.yes");
      assertThat(visitor.demo.text()).contains("5 gold", "17:00", "Ask Odile", "Open the door");
      assertThat(visitor.guild.isTimeStopped()).isFalse();
    }
  }

  @Test
  void everyWayOutLeavesTimeRunning() {
    try (Visitor visitor = visit()) {
      DemoDriver demo = visitor.demo;
      for (Runnable leave : List.<Runnable>of(
          () -> visitor.use(Station.DOOR).choose("door.leave"),
          () -> demo.tap(Key.ESCAPE, Key.ENTER),
          () -> demo.clickCell(66, 24).tap(Key.ENTER),
          () -> demo.tap(Key.ENTER).demo().showMenu())) {
        leave.run();
        assertThat(demo.frames(1).isInMenu()).isTrue();
        assertThat(demo.demo().pauses().isPaused()).isFalse();
        demo.demo().open("guild");
        demo.frames(1);
      }
    }
  }

  @Test
  void escapeAsksBeforeLeaving() {
    try (Visitor visitor = visit()) {
      assertThat(visitor.demo.tap(Key.ESCAPE).text()).contains("Leave the guild?");
      assertThat(visitor.demo.tap(Key.ESCAPE).text()).contains("Open the door");
      assertThat(visitor.demo.tap(Key.ESCAPE, Key.RIGHT, Key.ENTER).text())
          .contains("Open the door");
    }
  }

  @Test
  void aBoostDoesNotOutlastANightAtTheInn() {
    try (Visitor visitor = visit()) {
      visitor
          .earn(0, 3)
          .waitUntil(true)
          .use(Station.TUTOR)
          .choose("light_step", "shadow_walk", "second_wind");
      assertThat(visitor.use(Station.DOOR).guild.has("second_wind")).isTrue();
      assertThat(visitor.choose("door.until_morning").guild.has("second_wind")).isFalse();
    }
  }

  @Test
  void anEditedPriceShowsInTheOpenShopAndABadEditGivesItsLine() throws IOException {
    String shipped =
        Files.readString(Path.of("src/main/resources/dev/tickstate/demo/guild/guild.yaml"));
    Path file = Files.writeString(dataDir.resolve("mine.yaml"), shipped);
    try (Visitor visitor = new Visitor(dataDir, file)) {
      assertThat(visitor.use(Station.SMITH).demo.text()).containsPattern("Sword +60 gold");
      Files.writeString(file, shipped.replace("price.sword: 60", "price.sword: 61"));
      assertThat(visitor.demo.frames(35).text()).containsPattern("Sword +61 gold");

      Files.writeString(file, "id: smith\ntitel: x");
      assertThat(visitor.demo.frames(35).text()).containsPattern("Sword +61 gold");
      assertThat(visitor.demo.demo().notices()).last().asString().startsWith("mine.yaml:2:1");
      Files.writeString(file, "id: nothing\nconstants: {hour: 9, place: 1}");
      assertThat(visitor.demo.frames(70).tap(Key.RIGHT, Key.ENTER).text()).contains("09:00");
    }
  }

  @Test
  void aBlockedMenuSaysWhyAndIsRefusedAloud() {
    try (Visitor visitor = visit()) {
      assertThat(visitor.use(Station.BOARD).demo.text()).contains("members only");
      visitor.demo.heardSound();
      assertThat(visitor.demo.frames(2).heardSound()).isFalse();
      assertThat(visitor.demo.tap(Key.ENTER).heardSound()).isTrue();
    }
  }

  @Test
  void aPadPlaysItAndThePromptsFollow() {
    try (Visitor visitor = visit()) {
      visitor
          .demo
          .tap(PadControl.DPAD_RIGHT, PadControl.DPAD_RIGHT, PadControl.DPAD_RIGHT)
          .frames(60);
      assertThat(visitor.demo.text()).contains("Talk to Odile").doesNotContain("Enter", "Esc");
      assertThat(visitor.demo.tap(PadControl.SOUTH).text()).contains("Wipe your feet");
      assertThat(visitor.demo.tap(PadControl.EAST).text()).contains("Talk to Odile");
    }
  }

  @Test
  void anEditedSaveCannotPutThePlayerOutsideTheHall() throws IOException {
    var menus = new MenuSystem();
    menus.keys().setNumber("place", 1e18);
    menus.keys().setNumber("hour", -1e300);
    Files.writeString(dataDir.resolve(Guild.SAVE), menus.snapshot().toText());
    try (Visitor visitor = visit()) {
      assertThat(visitor.demo.frames(5).text()).contains("Wren teaches members only");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de"})
  void everyMenuIsTranslatedAndFitsItsPanel(String language) {
    try (Visitor visitor = visit()) {
      Translations texts = visitor.demo.demo().translations();
      texts.setLanguage(Locale.forLanguageTag(language));
      for (MenuDefinition definition : Guild.file().menus()) {
        var menus = new MenuSystem();
        Multichecker menu = menus.add(definition.toBuilder().blockedWhen("").build());
        var renderer = CellMenuRenderer.of(MulticheckerUI.of(menus, texts));
        menu.open();
        for (; menu.line().isPresent(); menu.accept()) {
          var screen = new CellGrid(80, 11);
          renderer.draw(screen, Theme.MIDNIGHT);
          assertThat(screen.toString()).doesNotContainPattern("guild\\.\\w|… *│");
        }
        for (int id : menu.visibleIds()) {
          var screen = new CellGrid(80, 11);
          menu.setCurrentId(id);
          renderer.draw(screen, Theme.MIDNIGHT);
          assertThat(screen.toString()).doesNotContainPattern("guild\\.\\w|[{}▼▲]|\\?>|… *│");
        }
        assertThat(definition.items())
            .allMatch(item -> !texts.translate(item.name()).equals(item.name()));
        assertThat(Stream.concat(
                definition.lines().stream(),
                definition.items().stream().flatMap(item -> item.lines().stream())))
            .allMatch(line -> !texts.translate(line.text()).equals(line.text()));
      }
    }
  }

  @Test
  void nightFallsWithoutAMenuSound() {
    try (Visitor visitor = visit()) {
      visitor.demo.frames(5).heardSound();
      assertThat(visitor.pass(Duration.ofSeconds(21)).number("hour")).isGreaterThan(21);
      assertThat(visitor.demo.heardSound()).isFalse();
    }
  }

  @Test
  void aTapOnTheHallLeavesAConversationForThatPlace() {
    try (Visitor visitor = visit()) {
      visitor.use(Station.MASTER).choose("master.noise");
      visitor.demo.click(Station.SMITH.x * Picture.SCALE, 100).frames(60);
      assertThat(visitor.guild.menus.openMenus())
          .containsExactly(visitor.guild.menuAt(Station.SMITH).orElseThrow());
    }
  }
}
