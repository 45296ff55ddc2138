package dev.tickstate.demo.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.text.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadSavesTest {
  private static final Preferences LOUD = Preferences.DEFAULT.withVolume(10);
  private static final String GOOD = Preferences.FORMAT.toText(LOUD);

  @TempDir
  Path dataDir;

  static Stream<Arguments> badFiles() {
    return Stream.of(
        Arguments.of("", "empty"),
        Arguments.of(GOOD.substring(0, GOOD.length() / 2), "line"),
        Arguments.of("{\"format\": \"another-game\"}", "another-game"),
        Arguments.of(GOOD.replaceFirst("(\"version\" ?: ?)1", "$12"), "newer"),
        Arguments.of(GOOD.replace("midnight", "plaid"), "theme"));
  }

  @ParameterizedTest
  @MethodSource("badFiles")
  void aBadFileIsNamedAndKeptWhileSavingCarriesOnBesideIt(String content, String cause)
      throws IOException {
    Path file = Files.writeString(dataDir.resolve("settings.json"), content);
    try (DemoDriver first = DemoDriver.start("menu", dataDir)) {
      assertThat(first.text()).contains("Lily Quest");
      assertThat(first.demo().notices())
          .singleElement()
          .asString()
          .contains(file.toString(), cause);
      first.demo().changePreferences(now -> now.withVolume(1));
    }
    assertThat(file).hasContent(content);
    assertThat(volumeAtStart()).isEqualTo(1);

    Files.delete(file);
    assertThat(volumeAtStart()).isEqualTo(1);
  }

  @Test
  void twoDemosThatShareAFolderKeepEachOthersSettings() {
    try (DemoDriver one = DemoDriver.start("menu", dataDir);
        DemoDriver other = DemoDriver.start("menu", dataDir)) {
      one.demo().changePreferences(now -> now.withName("Ada"));
      other.demo().changePreferences(now -> now.withVolume(1));
    }
    try (DemoDriver next = DemoDriver.start("menu", dataDir)) {
      assertThat(next.demo().preferences())
          .isEqualTo(Preferences.DEFAULT.withName("Ada").withVolume(1));
    }
  }

  @Test
  void aMissingSettingKeepsItsDefault() {
    assertThat(Preferences.FORMAT.fromText(GOOD.replace("\"musicVolume\": 5,", "")))
        .isEqualTo(LOUD);
    assertThat(Preferences.FORMAT.fromText(GOOD.replace("\"volume\": 10,", "")))
        .isEqualTo(Preferences.DEFAULT);
  }

  @Test
  void anUnknownCommandInTheBindingsIsAWarning() throws IOException {
    Files.writeString(Files.createDirectory(dataDir.resolve("bindings")).resolve("menu.json"), """
        {"format": "tickstate-demo-bindings", "version": 1,
         "data": {"MOVE_DOWN": ["key:J"], "move_north": ["key:K"]}}
        """);
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(driver.frames(1).demo().notices())
          .singleElement()
          .asString()
          .contains("menu.json: MOVE_DOWN is ignored", "MOVE_SOUTH");
    }
  }

  @Test
  void aNameIsOneLineWithComposedAccents() {
    assertThat(LOUD.withName(" Zoe\u0308\nB ").name()).isEqualTo("Zoë B");
  }

  @Test
  void theBackupStandsInForADamagedFileBeforeAnOlderSubstitute() throws IOException {
    Path file = dataDir.resolve("settings.json");
    ResilientSave.of(file, Preferences.FORMAT, problem -> {}).save(LOUD);
    Files.move(file, dataDir.resolve("settings.json.bak"));
    Files.writeString(file, "{");
    Files.writeString(
        dataDir.resolve("settings.json.new"), Preferences.FORMAT.toText(Preferences.DEFAULT));

    assertThat(volumeAtStart()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"menu", "lily", "kroz", "superjack", "guild", "settings"})
  void everySceneRunsWhereNothingCanBeWritten(String scene) throws IOException {
    // Permissions would not stop a build that runs as root.
    Path blocked = Files.createFile(dataDir.resolve("file")).resolve("saves");
    try (DemoDriver driver = DemoDriver.start(scene, blocked)) {
      driver.demo().changePreferences(now -> now.withName("Ada"));
      driver.tap(Key.ENTER, Key.ENTER).frames(5);

      assertThat(driver.demo().preferences().name()).isEqualTo("Ada");
      assertThat(driver.demo().notices())
          .anyMatch(notice -> notice.contains(blocked.toString()))
          .noneMatch(notice -> notice.contains(".bak"));
    }
  }

  @Test
  void theFirstVersionOfTheFormatStillReads() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("settings-v1.json")) {
      assertThat(Preferences.FORMAT.fromText(new String(in.readAllBytes(), UTF_8)))
          .isEqualTo(
              new Preferences("Zoë", Locale.GERMAN, Theme.AMBER, 3, 2, true, false, false, true));
    }
  }

  @Test
  void anyDamageReadsAsSettingsOrIsRefusedWithAMessage() {
    SeededRandom random = new SeededRandom(1);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      StringBuilder text = new StringBuilder(GOOD);
      int at = random.nextInt(text.length());
      text.replace(
          at, at + random.nextInt(4), random.pick(List.of("", "-", "99", "\"", "null", "[]", "ü")));
      try {
        assertThat(Preferences.FORMAT.fromText(text.toString()).volume())
            .isBetween(0, Preferences.MAX_VOLUME);
      } catch (SaveException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1999);
  }

  private int volumeAtStart() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      return driver.demo().preferences().volume();
    }
  }
}
