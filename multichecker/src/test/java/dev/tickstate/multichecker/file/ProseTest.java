package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.multichecker.MenuDefinition;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a writer types is read as meant, or gets a warning at its place. */
class ProseTest {
  private static MenuFile read(String properties) {
    return MenuFile.parse("m.yaml", "id: m\n" + properties.replace("\\n", "\n"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', textBlock = """
      lines:\\n  - Meet me in Room #5                      ~ 3:5  ~ at its '#'
      lines:\\n  - Guard: We are # 1                       ~ 3:12 ~ at its '#'
      title: Room #5                                      ~ 2:8  ~ at its '#'
      items:\\n  - name: Locker #b                         ~ 3:11 ~ at its '#'
      lines:\\n  - The sign says: Keep out.                ~ 3:5  ~ is read as who speaks
      lines:\\n  - One.\\n    - Two.                        ~ 3:5  ~ indented too far
      lines:\\n  - Guard: One.\\n      - Two.               ~ 3:12 ~ indented too far
      lines: [Well, well, well]                           ~ 2:9  ~ at its comma
      lines: [Hello, Bob]                                 ~ 2:9  ~ at its comma
      callables_on_opened: gold =- 5                      ~ 2:22 ~ gold = gold - ...
      callables_on_opened: gold =+5                       ~ 2:22 ~ gold = gold + ...
      goto: n\\n---\\nid: n\\ngoto: m                        ~ 2:7  ~ ring with no item to choose, where the conversation ends: m, n
      goto: m\\nlines: Again.                              ~ 2:7  ~ ring
      """)
  void aMisreadingIsAWarning(String properties, String place, String words) {
    assertThat(read(properties).warnings())
        .singleElement()
        .asString()
        .startsWith("m.yaml:" + place + ":")
        .contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lines:\n  - Hello. # a comment\n  - \"Room #5\"",
        "lines:\n  - Old man: Hello.\n  - Old man: Goodbye.\n  - Mad Hatter: Tea?",
        "lines:\n  - \"A small voice\": Help.",
        "lines:\n  - A sentence that\n    runs on - and on.",
        "lines: [intro_1, intro.two, GREETING, Yes., No.]",
        "callables_on_opened: [gold = -5, gold=-5]",
        "game_keys: quest\nblocked_expression: quest.ready & quest.steps > 2",
        "goto: m\nitems: {name: a, once: true, hide_when_locked: true}"
      })
  void whatIsMeantGetsNone(String properties) {
    assertThat(read(properties).warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "Null", "NULL", "~"})
  void aNullIsAsIfLeftOut(String nothing) {
    MenuDefinition menu = read("""
        title: %1$s
        description: "%1$s"
        time_stop: %1$s
        items: {name: a, lock_expression: %1$s, lines: %1$s}
        """.formatted(nothing)).menu();
    assertThat(menu.title()).isEmpty();
    assertThat(menu.description()).isEqualTo(nothing);
    assertThat(menu.timeStop()).isTrue();
    assertThat(menu.items().get(0).availableWhen().isBlank()).isTrue();
    assertThat(menu.items().get(0).lines()).isEmpty();
  }
}
