package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlTest {
  @Test
  void anchorsAndMergesWorkOnMappingsAndLists() {
    List<MulticheckerItem> items = MenuFile.parse("m.yaml", """
        id: m
        items:
          - &potion {name: small, note: 5 gold, callables_on_pressed: &pay [gold = gold - 5]}
          - <<: *potion
            Name: large
          - {name: bread, callables_on_pressed: *pay}
        """).menu().items();
    assertThat(items).extracting(MulticheckerItem::name).containsExactly("small", "large", "bread");
    assertThat(items.get(1).note()).isEqualTo("5 gold");
    assertThat(items).allMatch(item -> item.onPressed().toString().equals("[gold = gold - 5]"));
  }

  @Test
  void aliasesCountTowardsTheLimits() {
    StringBuilder wide = new StringBuilder("id: m\npayload:\n  - &a0 [x, x]\n");
    StringBuilder deep = new StringBuilder(wide);
    for (int i = 1; i < 30; i++) {
      wide.append("  - &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n");
      deep.append("  - &a" + i + " [*a" + (i - 1) + "]\n");
    }
    assertThatThrownBy(() -> MenuFile.parse("m.yaml", wide.toString()))
        .hasMessageContaining("2 MiB");
    assertThatThrownBy(() -> MenuFile.parse("m.yaml", deep.toString()))
        .hasMessageContaining("limit of 20");
    assertThatThrownBy(() -> MenuFile.parse("m.yaml", "id: m\npayload: &a [*a]"))
        .hasMessageContaining("no list or mapping above");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
      title: [Lie] I saw nothing.          ~ leading '[' a meaning of its own; put the whole value in double quotes
      lines:\\n  - [Lie] I saw nothing.    ~ double quotes
      title: Guard: halt!                  ~ second ': ' as another property; put the whole value in double quotes
      title: {0} gold                      ~ leading '{' a meaning of its own; put the whole value in double quotes
      title: "Halt," he said.              ~ single quotes
      title: *sigh*                        ~ double quotes
      title: &c.                           ~ double quotes
      title:\\tHello                       ~ a space in place of the tab
      numbers: {gold: 1,000}               ~ at its comma
      items: {name: Well, no}              ~ at its comma
      lines: {Guard: a, condtion: b}       ~ the nearest is 'condition'
      """)
  void textThatYamlMisreadsGetsItsRepair(String line, String repair) {
    assertThatThrownBy(
            () -> MenuFile.parse("m.yaml", "id: m\n" + line.translateEscapes() + "\nwrap: true"))
        .hasMessageMatching("m.yaml:[23]:.*")
        .hasMessageContaining(repair);
  }

  @Test
  void aLineIsWrittenInOneOfThreeWays() {
    assertThat(MenuFile.parse("m.yaml", """
        id: m
        lines:
          - Rain.
          - Old Tom: Halt, you!
            tags: [angry]
          - {Text: Who?, speaker: Text, condition: a}
        """).menu().lines())
        .containsExactly(
            MenuLine.of("Rain."),
            MenuLine.of("Old Tom", "Halt, you!").withTags(List.of("angry")),
            MenuLine.of("Text", "Who?").withCondition("a"));
  }
}
