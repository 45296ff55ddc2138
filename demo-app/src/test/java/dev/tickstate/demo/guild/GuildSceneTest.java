package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;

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
    return new Visitor(dataDir, Engine.COMPILED, false);
  }

  @Test
  void theHallStandsStillUnderAMenuAndOnlyWorkMovesTheClock() {
    try (Visitor visitor = visit()) {
      int[] stopped = visitor.use(Station.SMITH).demo.canvas().pixels().clone();
      assertThat(Arrays.equals(visitor.demo.frames(40).canvas().pixels(), stopped))
          .isTrue();

      assertThat(visitor.closeMenus().pass(Duration.ofHours(1)).demo.text())
          .contains("Day 1 of 3  12:00");
      assertThat(visitor.join("gold").work("letters").demo.frames(40).text()).contains("16:00");
    }
  }

  @Test
  void aRestartFindsEverythingAsItWasLeft() {
    MenuSnapshot left;
    String shown;
    try (Visitor visitor = visit()) {
      visitor
          .join("learning")
          .work("letters")
          .learn("firm_grip")
          .work("watch")
          .learn("heavy_blow", "fury");
      visitor.use(Station.MASTER).choose("master.noise").listen();
      visitor.demo.tap(Key.DOWN);
      left = visitor.guild.menus.snapshot();
      shown = visitor.demo.frames(60).text();
    }
    try (var visitor = new Visitor(dataDir, Engine.SPRING, false)) {
      assertThat(left.keys().countdowns()).containsKey("fury");
      assertThat(visitor.guild.menus.snapshot()).isEqualTo(left);
      assertThat(visitor.demo.frames(60).text()).isEqualTo(shown);
    }
  }

  @Test
  void aChoiceIsSavedAtOnce() {
    try (Visitor visitor = visit()) {
      visitor.join("gold");
      MenuSnapshot saved =
          SaveFile.of(dataDir.resolve(Guild.SAVE), MenuSnapshot.format()).load().orElseThrow();
      assertThat(saved.keys().activated()).containsEntry("member", true);
    }
  }

  @Test
  void startingAfreshAsksFirst() {
    try (Visitor visitor = visit()) {
      visitor.join("gold").use(Station.DOOR).choose("door.afresh", "afresh.no");
      assertThat(visitor.guild.has("member")).isTrue();

      visitor.use(Station.DOOR).choose("door.afresh", "afresh.yes").listen();
      assertThat(visitor.demo.text()).contains("5 gold", "12:00", "Ask Odile", "Open the door");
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
  void aGameOfTheLastReleaseKeepsWhatItEarnedAndGetsThreeDays() throws IOException {
    var old = new MenuSystem();
    old.keys().setNumber("hour", 3.5);
    old.keys().setNumber("gold", 44);
    List.of("member", "has_lantern", "firm_grip")
        .forEach(key -> old.keys().setActivated(key, true));
    Files.writeString(dataDir.resolve(Guild.SAVE), old.snapshot().toText());

    try (DemoDriver title = DemoDriver.start("menu", dataDir)) {
      assertThat(title.text()).contains("► Continue", "The Guild, day 1");
    }
    try (Visitor visitor = visit()) {
      assertThat(visitor.demo.text()).contains("44 gold", "Day 1 of 3  03:30", "Lantern");
      assertThat(visitor.work("escort").number("gold")).isEqualTo(74);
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
      assertThat(visitor.demo.frames(70).tap(Key.RIGHT, Key.ENTER).text()).contains("5 gold");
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
      assertThat(visitor.demo.tap(PadControl.SOUTH).frames(30).text()).contains("Wipe your feet");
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
        if (definition.id().equals(Station.TUTOR.menuId())) {
          // The tree has a renderer of its own, with one row for a note and a description.
          assertThat(definition.items())
              .allMatch(item ->
                  (texts.translate(item.note()) + texts.translate(item.description())).length()
                      <= 74);
          continue;
        }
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
  void aTapOnTheHallLeavesAConversationForThatPlace() {
    try (Visitor visitor = visit()) {
      visitor.use(Station.MASTER).choose("master.noise");
      visitor.demo.click(Station.SMITH.x * Picture.SCALE, 100).frames(60);
      assertThat(visitor.guild.menus.openMenus())
          .containsExactly(visitor.guild.menuAt(Station.SMITH).orElseThrow());
    }
  }
}
