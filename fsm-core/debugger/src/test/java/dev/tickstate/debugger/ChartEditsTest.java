package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChartEditsTest {
  private static final String WOLF = """
      # A wolf 🐺, by the designer.
      chart: wolf

      states:
        prowl:   {tick: stroll}   # its day
        # The dangerous part.
        hunt:
          states:
            chase:  # fast
            bite: {entry: snap}

      rows:
        # Waking up.
        - {from: prowl, when: hungry & distance < 50,  to: hunt}

        - from: chase
          on: caught   # by the collision code
          to: bite
        - {from: [bite, prowl], after: 12, run: eat, to: prowl}  # tuned
      """;

  private static final String ODD = """
      ---
      States:
          - idle   # first
          - 'walk'

          # last
          - run
      Rows:
      -   From: idle
          when: >
              a &
              b
          To: [walk]
      -
          from: walk # here
          to: run
      - {from: run,  # there
         to: idle, run: [a, pause: 3]}
      """.stripTrailing();

  private static final String FLAT =
      "{states: {a: , b: {regions: {x: [c, d], y: e}}}, rows: [{from: a, to: c}]}\n";

  private static final String MIXED = """
      regions:
        - - a  # bare
          - b: {tick: hum}  # wrapped
            c:
              states: [d, e: {exit: bow}]
        - [f, g]
      """;

  private static String edit(String text, Function<ChartEdits, Yaml> change) {
    Yaml read = yaml(text);
    return YamlPrinter.print(text, read, change.apply(new ChartEdits(read)));
  }

  private static Yaml yaml(String text) {
    return YamlReader.read(text).orElseThrow();
  }

  /** Sends the rows as the page does: all of them, with nothing of their layout. */
  private static String setRows(String text, String as) {
    return edit(text, edits -> edits.set("", "rows", yaml(as).get("rows").unwritten()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aChangedDelayChangesNothingElse(String newline) {
    String text = WOLF.replace("\n", newline);
    String wanted = text.replace("after: 12", "after: 30");

    assertThat(setRows(text, wanted)).isEqualTo(wanted);
  }

  @Test
  void anotherTriggerKeepsItsLineAndComment() {
    String wanted = WOLF.replace("on: caught", "after: 5");

    assertThat(setRows(WOLF, wanted)).isEqualTo(wanted);
  }

  @Test
  void aRenameReachesEveryRow() {
    assertThat(edit(WOLF, edits -> edits.rename("prowl", "roam")))
        .isEqualTo(WOLF.replace("prowl", "roam"));
  }

  @Test
  void aRenamedMountTakesTheNamesInsideItAlong() {
    String text = "states: {fight: {mount: melee}, b: }\nrows: [{from: fight/won, to: b}]\n";

    assertThat(edit(text, edits -> edits.rename("fight", "brawl")))
        .isEqualTo(text.replace("fight", "brawl"));
  }

  @Test
  void aDeletedStateTakesItsRowsAndLeavesTheCommentsAbove() {
    assertThat(edit(WOLF, edits -> edits.delete("hunt"))).isEqualTo("""
        # A wolf 🐺, by the designer.
        chart: wolf

        states:
          prowl:   {tick: stroll}   # its day
          # The dangerous part.

        rows:
          # Waking up.

          - {from: [prowl], after: 12, run: eat, to: prowl}  # tuned
        """);
  }

  @Test
  void aRegroupedStateTakesItsCommentsAlong() {
    assertThat(edit(WOLF, edits -> edits.move("hunt", "prowl", ""))).contains("""
        states:
          prowl:   # its day
            tick: stroll
            states:
              # The dangerous part.
              hunt:
                states:
                  chase:  # fast
                  bite: {entry: snap}

        rows:
        """);
  }

  @Test
  void aSecondRegionPutsTheChildrenSoFarInTheFirst() {
    assertThat(edit(WOLF, edits -> edits.addState("calm", "hunt", "mood"))).contains("""
            regions:
              main:
                chase:  # fast
                bite: {entry: snap}
              mood:
                calm:

        """);
  }

  @Test
  void reorderedRowsTakeTheirCommentsAlong() {
    Yaml rows = yaml(WOLF).get("rows").unwritten();
    Yaml reordered = rows.minus(0).plus(2, rows.entries.get(0));

    assertThat(edit(WOLF, edits -> edits.set("", "rows", reordered))).endsWith("""
        rows:
          - from: chase
            on: caught   # by the collision code
            to: bite

          - {from: [bite, prowl], after: 12, run: eat, to: prowl}  # tuned
          # Waking up.
          - {from: prowl, when: hungry & distance < 50,  to: hunt}
        """);
  }

  @Test
  void aNameInAListCanBeGivenProperties() {
    assertThat(edit(ODD, edits -> edits.set("idle", "tick", Yaml.text("hum"))))
        .contains(
            "States:\n    idle: {tick: hum}   # first\n    walk:\n\n    # last\n    run:\nRows");
  }

  @Test
  void aTaskThatGrowsIsSpreadOverLines() {
    Yaml task = yaml("{priority: [{when: hurt, sequence: [howl, {pause: 30}]}, chase]}");

    assertThat(edit(WOLF, edits -> edits.set("bite", "does", task.unwritten()))).contains("""
              bite:
                entry: snap
                does:
                  priority:
                    - {when: hurt, sequence: [howl, {pause: 30}]}
                    - chase

        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a: b", "x # y", "*a", "&a", "!a", "- a", "[a]", "a, b", "\"", "a\nb", "\\n", "<<"
      })
  void aNameStaysText(String name) {
    Sketch sketch = new Sketch(yaml(edit(WOLF, edits -> edits.rename("bite", name))));

    assertThat(sketch.states)
        .map(Sketch.State::name)
        .containsExactly("prowl", "hunt", "chase", name);
    assertThat(sketch.rows().get(2).get("from").names()).containsExactly(name, "prowl");
  }

  @Test
  void aChangeThatAnAliasWouldSpreadIsRefused() {
    String text = "states:\n  a: &both {tick: hum}\n  b: *both\n";

    assertThatThrownBy(() -> edit(text, edits -> edits.set("a", "tick", Yaml.text("sing"))))
        .hasMessageContaining("anchor");
    assertThat(edit(text, edits -> edits.set("b", "tick", Yaml.text("sing"))))
        .isEqualTo(text.replace("*both", "{tick: sing}"));
  }

  /** The printer itself refuses any text that does not read back as what was meant. */
  @Test
  void randomEditsReadBackAsMeantAndKeepTheComments() {
    for (int seed = 0; seed < 300; seed++) {
      SeededRandom random = new SeededRandom(seed);
      String text = List.of(WOLF, ODD, FLAT, WOLF.replace("\n", "\r\n"), MIXED).get(seed % 5);
      for (int step = 0; step < 15; step++) {
        String before = text;
        int kind = random.nextInt(8);
        String fresh = "new " + step;
        try {
          text = edit(
              before, edits -> randomEdit(new Sketch(yaml(before)), edits, kind, fresh, random));
        } catch (Refusal refusal) {
          assertThat(refusal)
              .as("edit %d of%n%s", kind, before)
              .hasMessageMatching(".*(inside itself|at least one state)");
        }
        if (kind > 0) {
          assertThat(commentsOf(text))
              .as("%s%nbecame%n%s", before, text)
              .isEqualTo(commentsOf(before));
        }
        assertThat(text.replace("\r\n", "")).doesNotContain(seed % 5 == 3 ? "\n" : "\r");
      }
    }
  }

  private static Yaml randomEdit(
      Sketch sketch, ChartEdits edits, int kind, String fresh, SeededRandom random) {
    String one = sketch.states.get(random.nextInt(sketch.states.size())).name();
    String other = sketch.states.get(random.nextInt(sketch.states.size())).name();
    String parent = random.nextInt(3) == 0 ? "" : other;
    String region = random.nextInt(5) == 0 ? "side" : "";
    Yaml rows = Sketch.asList(sketch.document.get("rows").unwritten());
    int place = random.nextInt(rows.entries.size() + 1);
    Yaml.Entry row = yaml("[{from: " + one + ", run: 'f(1, 2)', to: " + other + "}]")
        .unwritten()
        .entries
        .get(0);
    return switch (kind) {
      case 0 -> edits.delete(one);
      case 1 -> edits.addState(fresh, parent, region);
      case 2 -> edits.rename(one, fresh);
      case 3 -> edits.move(one, parent, region);
      case 4 -> edits.makeInitial(one);
      case 5 -> edits.set(one, "exit", Yaml.text(random.nextInt(2) == 0 ? "" : "a, b"));
      case 6 -> edits.set("", "rows", rows.plus(place, row));
      default ->
        place == rows.entries.size()
            ? sketch.document
            : edits.set("", "rows", rows.minus(place).plus(0, rows.entries.get(place)));
    };
  }

  private static List<String> commentsOf(String text) {
    List<String> comments = new ArrayList<>(Pattern.compile("#[^#\r\n]*")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .map(String::strip)
        .toList());
    Collections.sort(comments);
    return comments;
  }
}
