package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.cli.CliRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenuCommandLineTest {
  private static final String RESOURCES = "src/main/resources/dev/tickstate/demo/";

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"guild/guild.yaml", "settings/settings.yaml"})
  void theShippedMenusAreClean(String file) {
    CliRun run = CliRun.of("check", RESOURCES + file);
    assertThat(run.result()).contains("OK");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void warningsAloneExitWithZero() throws IOException {
    Path file = Files.writeString(folder.resolve("shop.YML"), """
        id: shop
        items:
          - {name: a, uid: a, lock_expression: b}
          - {name: b, uid: b, lock_expression: a}
          - {name: c, lock_expression: met & !met}
        """);
    CliRun run = CliRun.of("check", file, "--json");
    assertThat(run.result())
        .containsIgnoringWhitespaces("\"valid\": true", "\"menus\": [\"shop\"]", "\"items\": 3");
    assertThat(run.err())
        .contains(":3:40: the item 'a' can never open", "unknown key 'met'", "'c' can never open");
  }

  @Test
  void aMisspeltPropertyExitsWithOne() throws IOException {
    Path file =
        Files.writeString(folder.resolve("shop.json"), "{\"id\": \"shop\",\n\"time_stopp\": true}");
    CliRun run = CliRun.of("check", file);
    assertThat(run.code()).isOne();
    assertThat(run.err()).contains("shop.json:2:1", "'time_stop'").doesNotContain("\tat ");
  }

  @Test
  void aFolderIsCheckedAsOne() throws IOException {
    Path shop = Files.writeString(folder.resolve("a.yaml"), "id: a\nitems: {name: x, goto: bb}");
    Files.writeString(Files.createDirectory(folder.resolve("more")).resolve("b.yml"), "id: bb");
    assertThat(CliRun.of("check", shop).err()).contains("unknown menu 'bb'");
    CliRun together = CliRun.of("check", folder);
    assertThat(together.result()).contains("2 menus");
    assertThat(together.err()).isEmpty();
  }

  @Test
  void aBadGuildFileIsRefusedBeforeAnythingOpens() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.yaml"), "id: a\ntitel: x");
    CliRun run = CliRun.of("play", "guild", "--menus", file, "--headless", "--data-dir", folder);
    assertThat(run.code()).isOne();
    assertThat(run.err()).contains("mine.yaml:2:1");
  }

  @Test
  void theLifeCycleIsAChart() {
    assertThat(CliRun.of("chart", "multichecker").result()).contains("PROMPTING --> OPEN : ACCEPT");
  }

  @Test
  void textsAreExportedAndTheirTranslationsChecked() throws IOException {
    Path menu = Files.writeString(folder.resolve("a.yaml"), "id: a\nlines:\n  - Guard: Helo.\n");
    assertThat(CliRun.of("texts", folder).err()).contains("--add-ids");
    Path german = folder.resolve("de.po");
    assertThat(CliRun.of("texts", folder, "--add-ids", "--out", german).code()).isZero();
    String template = Files.readString(german);
    assertThat(template).contains("#. Speaker: Guard", "#: a.yaml:3");
    assertThat(CliRun.of("check", folder).err()).contains("missing: 'speaker/Guard'");

    String translated = template.replaceAll("(Helo.|Guard)\"\nmsgstr \"", "$0Hallo");
    Files.writeString(german, translated);
    assertThat(CliRun.of("check", folder).err()).isEmpty();
    Files.writeString(menu, Files.readString(menu).replace("Helo", "Hello"));
    assertThat(CliRun.of("check", menu, "--po", german).err().lines())
        .singleElement()
        .asString()
        .contains("stale:");

    assertThat(CliRun.of("texts", folder, "--out", german).code()).isNotZero();
    assertThat(Files.readString(german)).isEqualTo(translated);
    Files.writeString(german, translated.replace("Hallo", "{0,plural}"));
    assertThat(CliRun.of("check", folder).code()).isOne();
  }
}
