package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.multichecker.file.MenuFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ids, lines said once, groups, chance and the backlog, through saves and edits. */
class VariedDialogueTest extends MenuFixture {
  private static final String BARKS = """
      id: m
      lines:
        - {text: hello, once: true}
        - one_of: [a, b, c, {text: night, condition: night}]
        - {one_of: [x, {text: y, condition: "!night"}], condition: "rich # a comment"}
      """;

  private static List<String> hear(Multichecker menu, int visits) {
    List<String> heard = new ArrayList<>();
    for (int i = 0; i < visits; i++) {
      for (menu.open(); menu.line().isPresent(); menu.accept()) {
        heard.add(menu.line().orElseThrow().text());
      }
    }
    return heard;
  }

  private static Multichecker seeded(long seed) {
    return MenuSystem.builder()
        .seed(seed)
        .build()
        .add(MenuFile.parse("m.yaml", BARKS).menu());
  }

  @Test
  void aGroupSaysEveryLineBeforeAnyAgainAndNoneTwiceRunning() {
    List<String> heard = hear(add(BARKS), 60);
    assertThat(heard)
        .hasSize(61)
        .startsWith("hello")
        .containsOnlyOnce("hello")
        .doesNotContain("night", "x");
    assertThat(heard.subList(1, 4)).containsExactlyInAnyOrder("a", "b", "c");
    assertThat(IntStream.range(1, 60)).noneMatch(i -> heard.get(i).equals(heard.get(i + 1)));
    keys.setActivated("night", true);
    keys.setActivated("rich", true);
    assertThat(hear(menus.menu("m"), 1)).containsExactly("night", "x");
    assertThat(hear(menus.menu("m"), 5)).doesNotContain("y");
  }

  @Test
  void theSeedDecidesAndASaveCarriesOn() {
    assertThat(hear(seeded(1), 20))
        .isEqualTo(hear(seeded(1), 20))
        .isNotEqualTo(hear(seeded(2), 20));
    Multichecker first = seeded(1);
    hear(first, 2);
    first.open();
    Multichecker later = seeded(99);
    later.system().restore(MenuSnapshot.fromText(first.system().snapshot().toText()));
    assertThat(hear(later, 20)).isEqualTo(hear(first, 20));
    assertThat(later.system().snapshot()).isEqualTo(first.system().snapshot());
  }

  @Test
  void goingBackToASnapshotRepeatsExactlyButForgetsNothingSeen() {
    Multichecker menu = add(BARKS + "callables_on_opened: roll = random(1, 1000)");
    MenuSnapshot start = menus.snapshot();
    hear(menu, 5);
    MenuSnapshot end = menus.snapshot();
    assertThat(keys.number("roll")).isBetween(1.0, 1000.0);
    menus.restore(start);
    assertThat(menus.snapshot()).isEqualTo(start);
    assertThat(menus.dialogue().isSeen(MenuLine.of("hello"))).isTrue();
    assertThat(hear(menu, 5)).startsWith("hello");
    assertThat(menus.snapshot()).isEqualTo(end);
  }

  @Test
  void aLineIsUsedUpByCancellingButNotByTheSameWordsInAnotherMenu() {
    Multichecker menu = add("[{id: m, lines: [&l {text: a, once: true}, b]}, {id: n, lines: *l}]");
    menu.open();
    menu.cancel();
    assertThat(hear(menu, 1)).containsExactly("b");
    assertThat(hear(menus.menu("n"), 2)).containsExactly("a");
  }

  @Test
  void mendingTyposBreaksNoSave() {
    String typed = "id: m\nlines:\n  - {text: helo, once: true}\n  - midle\n  - end\n";
    Multichecker menu = add(typed);
    menu.open();
    menu.accept();
    MenuSnapshot beforeIds = menus.snapshot();
    String withIds = MenuFile.withIds("m.yaml", typed);
    var stamped = new MenuFixture();
    stamped.add(withIds);
    stamped.menus.restore(beforeIds);

    var later = new MenuFixture();
    Multichecker mended = later.add(withIds
        .replace("helo", "hello")
        .replace("midle", "middle")
        .replace("lines:", "lines:\n  - new"));
    later.menus.restore(MenuSnapshot.fromText(stamped.menus.snapshot().toText()));
    assertThat(hear(mended, 2)).containsExactly("middle", "end", "new", "middle", "end");
  }

  @Test
  void aDefaultIdNeverChangesAndTwoLinesCannotShareOne() {
    assertThat(MenuLine.of("Guard", "Halt!").id()).isEqualTo("lzqa5cf6v9");
    assertThatThrownBy(() -> add("id: m\nlines:\n  - {text: a, id: x}\n  - {text: b, id: x}"))
        .hasMessageStartingWith("test.yaml:4:19: a different line, at test.yaml:3,");
    assertThatThrownBy(() -> add("id: m\nlines: {text: a, id: ../x}"))
        .hasMessageStartingWith("test.yaml:2:22: a line's id");
  }

  @Test
  void theBacklogKeepsTheLatestWithTheirArgumentsAsTheyWere() {
    Multichecker menu = open("""
        numbers: {gold: 8}
        arguments: [gold, gold > 5, "'Bo'"]
        items: {name: Pay, callables_on_pressed: gold = gold - 5, lines: {Guard: "{0} left"}}
        """);
    menu.choose(0);
    menu.accept();
    keys.setNumber("gold", 0);
    menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    assertThat(menus.dialogue().backlog())
        .extracting(entry -> entry.speaker() + entry.text() + entry.arguments() + entry.isChoice())
        .containsExactly("Pay[]true", "Guard{0} left[3.0, false, Bo]false");
    IntStream.range(0, 120).forEach(i -> menu.accept());
    assertThat(menus.dialogue().backlog()).hasSize(DialogueLog.MAX_BACKLOG);
  }

  @Test
  void aTextCannotDrawFromTheGenerator() {
    MenuFile file = MenuFile.parse("m.yaml", "id: m\narguments: random(1, 6)");
    assertThat(file.warnings()).singleElement().asString().contains("calls random()");
    Multichecker menu = menus.add(file.menu());
    assertThatThrownBy(() -> file.menu().arguments().get(0).evaluate(menu, null))
        .hasMessageContaining("cannot call random()");
  }
}
