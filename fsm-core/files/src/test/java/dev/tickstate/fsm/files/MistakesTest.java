package dev.tickstate.fsm.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code ^} marks the place that the message has to give. */
class MistakesTest {
  private static void assertPlaced(ChartProblem problem, String marked, String words) {
    String before = marked.substring(0, marked.indexOf('^'));
    assertThat(problem.message()).contains(words).doesNotContain("()", "Spring");
    assertThat(problem.line() + ":" + problem.column())
        .as(problem.message())
        .isEqualTo(
            before.split("\n", -1).length + ":" + (before.length() - before.lastIndexOf('\n')));
  }

  private static void assertRefused(String marked, String words) {
    var refusal =
        catchThrowableOfType(ChartFileException.class, () -> Wolf.start(marked.replace("^", "")));
    assertThat(refusal).as(marked).isNotNull();
    assertPlaced(refusal.problem(), marked, words);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
      {from: ^prwol, on: x, to: hunt} ¦ there is no state 'prwol'; the nearest is 'prowl'
      {from: prowl, on: x, to: ^Hunt} ¦ the nearest is 'hunt'
      {from: prowl, ^wehn: hungry, to: hunt} ¦ no property 'wehn'; the nearest is 'when'
      {from: prowl, when: is_hurt & ^hungyr, to: hunt} ¦ no condition 'hungyr'; the nearest is 'hungry'
      {from: prowl, when: "hungry & ^distnce < 5", to: hunt} ¦ the nearest is 'distance'
      {from: prowl, when: ^distance, to: hunt} ¦ a number is compared, as in 'distance > 0'
      {from: prowl, when: distance ^= 5, to: hunt} ¦ a comparison is one of
      {from: prowl, when: ^5, to: hunt} ¦ a number is not a condition
      {from: prowl, when: ^!hungry , to: hunt} ¦ put the whole value in double quotes
      {from: prowl, on: x, run: ^stoll, to: hunt} ¦ no action 'stoll'; the nearest is 'stroll'
      {from: prowl, on: x, run: ^chase, to: hunt} ¦ a task goes under a state's 'does'
      {from: prowl, on: x, run: ^play, to: hunt} ¦ 'play' takes (a text in quotes) but was given 0
      {from: prowl, on: x, run: play(^growl), to: hunt} ¦ as in play("growl")
      {from: prowl, on: x, run: lose(^1.5), to: hunt} ¦ expected a whole number
      {from: prowl, on: x, run: 'move(^trot, 1)', to: hunt} ¦ there is no Gait 'trot'
      {from: prowl, on: x, run: ^move(walk, 1), to: hunt} ¦ YAML ends this value at its comma
      {from: prowl, on: x, run: lose(1^, to: hunt} ¦ the call has no ')'
      {from: prowl, after: 3, run: ^lose(payload), to: hunt} ¦ there is no payload here
      {from: prowl, after: 3, when: ^heavy, to: hunt} ¦ this reads a payload
      {from: prowl, on: x, when: ^heavy | payload > 1, to: hunt} ¦ no payload is both a Hit and a Number
      {from: prowl, after: ^0, to: hunt} ¦ at least 1
      {from: prowl, after: ^2s, to: hunt} ¦ expected a number
      {from: prowl, after: ^1,000, to: hunt} ¦ YAML ends this value at its comma
      {from: prowl, after: 9..^3, to: hunt} ¦ at least 9
      {from: prowl, after: ^wiat, to: hunt} ¦ the nearest is 'wait'
      {from: prowl, on: x, after: ^3, to: hunt} ¦ both 'on' and 'after'
      {from: prowl, on: x, as_soon_as: ^hungry, to: hunt} ¦ goes with 'after'
      {from: prowl, after: 1, as_soon_as: ^{while_in: hunt}, to: hunt} ¦ 'as_soon_as: true'
      {from: prowl, outcome: ^won, to: hunt} ¦ success, failure, done
      ^{from: prowl, outcome: success, to: hunt} ¦ prowl has none
      ^{from: prowl, on: x} ¦ needs 'to', or 'stay: true'
      ^{on: x, to: hunt} ¦ a row needs 'from'
      ^{from: prowl, on: x, weight: 2, to: hunt} ¦ a state with 'kind: choice'
      ^{from: prowl, on: x, to: [hunt, prowl]} ¦ several targets
      ^{join: prowl, to: hunt} ¦ Give it 'kind: join'
      {from: prowl, on: x, ^when: , to: hunt} ¦ 'when' is left empty
      """)
  void aBadRowIsRefusedAtItsPlace(String row, String words) {
    assertRefused("constants: {wait: 5}\nstates: [prowl, hunt]\nrows:\n  - " + row, words);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
      {a: {kind: ^chioce}} ¦ choice
      {a: {^enter: snap}} ¦ the nearest is 'entry'
      {a: {states: [b, ^a]}} ¦ is declared on line 1 too
      {a: , ^b: {kind: choice}} ¦ a machine could stick in it
      {a: {states: [b], regions: ^{c: [d]}}} ¦ both say what is inside
      {a: {with: ^{x: 1}}} ¦ goes beside a 'mount'
      {a: {mount: ^other}} ¦ use ChartFile.read
      {a: {tick: ^lose(payload)}} ¦ there is no payload here
      {a: {timers: ^{send: x}}} ¦ either 'after' or 'every'
      {a: {timers: {every: ^distance, send: x}}} ¦ a number or a constant
      {a: {does: [howl, ^chse]}} ¦ no task 'chse'; the nearest is 'chase'
      {a: {does: [^pause(3)]}} ¦ expected 'pause: ...'
      {a: {does: ^sniff}} ¦ a task cannot run it
      {a: {does: ^{when: hungry}}} ¦ does not say what to do
      {a: {does: {pause: 1, sequence: ^[howl]}}} ¦ both 'pause' and 'sequence'
      {a: {does: [^{task: howl, weight: 2}]}} ¦ directly inside 'by_weight'
      {a: {does: ^[]}} ¦ has no children
      ^[] ¦ at least one state
      """)
  void aBadStateIsRefusedAtItsPlace(String states, String words) {
    assertRefused("states: " + states, words);
  }

  @Test
  void aBadFileIsRefusedAtItsPlace() {
    assertRefused("^# nothing yet", "it is empty");
    assertRefused(
        "states: {a: , b: {entry: lose(payload)}}\nrows: [^{from: a, after: 1, to: b}]",
        "this row has no payload");
    assertRefused("states:\n^\ta:", "indent with plain spaces");
    assertRefused("states: [a]\n---\n^states: [b]", "a file holds one chart");
    assertRefused("tasks: {x: [howl, y], y: ^x}\nstates: {a: {does: x}}", "holds itself");
    assertRefused("constants: {^max speed: 1}\nstates: [a]", "such as 'max_speed'");
    assertRefused(
        "constants: {a: 1, b: ^a}\nstates: {s: {does: {pause: b}}}", "cannot name another");
    assertRefused(
        "events: [caught]\nstates: [a]\nrows: [{from: a, on: ^cuaght, to: a}]",
        "there is no event 'cuaght'; the nearest is 'caught'");
  }

  @Test
  void aVocabularyThatListsEventsRefusesOthersButTheChartsOwn() {
    Vocabulary<Wolf> words = Wolf.words().events("caught");
    String text = "states: {a: {timers: {after: 1, send: rang}}}\nrows: [{from: a, on: %s, to: a}]";
    assertThat(
            ChartFile.parse("a", text.formatted("[rang, caught]")).chart(words).events())
        .hasSize(2);
    assertThatThrownBy(() -> ChartFile.parse("a", text.formatted("cought")).chart(words))
        .hasMessageEndingWith("the nearest is 'caught'");
  }

  @Test
  void chanceNeedsAGenerator() {
    for (String task : List.of("{pause: 1..3}", "{by_weight: [pause: 1]}")) {
      ChartFile file = ChartFile.parse("a", "states: {a: {does: " + task + "}}");
      assertThatThrownBy(() -> file.chart(Vocabulary.create()))
          .hasMessageContaining("the game's vocabulary has no generator");
    }
  }

  @ParameterizedTest
  @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
      {states: [a, ^b, c], rows: [{from: a, on: x, to: c}, {from: c, on: x, to: a}]} ¦ State b cannot be reached
      {constants: {^n: 1}, states: [a], rows: {from: a, on: x, to: a}} ¦ nothing uses the constant 'n'
      {tasks: {^t: howl}, states: [a], rows: {from: a, on: x, to: a}} ¦ no state does the task 't'
      {states: [a], rows: {from: a, on: x, send: ^y, to: a}} ¦ nothing in the chart takes the event 'y'
      {states: [a], rows: {from: a, on: [hit, ^Hit], to: a}} ¦ are different events
      {states: [a], rows: {from: a, on: ^'x, y', to: a}} ¦ is one event
      {states: {a: {does: chase}}, rows: {from: a, on: ^success, to: a}} ¦ write 'outcome: success'
      {states: {^a: {does: chase}, b: {kind: final}}, rows: {from: a, outcome: success, to: b}} ¦ 'outcome: failure'
      {states: [a], rows: ^{from: a, when: hungry, to: a}} ¦ Add 'local: true'
      {states: {a: , b: {kind: final}}, rows: ^{from: a, after: 5, when: hungry, to: b}} ¦ 'as_soon_as'
      """)
  void aDoubtfulFileRunsWithAWarningAtItsPlace(String marked, String words) {
    ChartReport report = ChartFile.parse("a", marked.replace("^", "")).check(Wolf.words());
    assertThat(report.chart()).isPresent();
    assertThat(report.problems()).singleElement().satisfies(problem -> {
      assertThat(problem.error()).isFalse();
      assertPlaced(problem, marked, words);
    });
  }

  @Test
  void withoutTheGameANameNearAConstantIsAWarning() {
    String text = "constants: {wait: 1}\nstates: [a]\nrows: [{from: a, after: wiat, to: a}]";
    assertThat(ChartFile.parse("a", text).check(Vocabulary.standIn()).problems())
        .extracting(ChartProblem::message)
        .contains("'wiat' is taken for a number of the game's; the nearest is 'wait'");
  }

  private static String list(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(", "));
  }

  @Test
  void whatMultipliesPastALimitIsRefused() {
    String states = list(1000, i -> "s" + i);
    String doubling = list(40, i -> "t%d: [t%2$d, t%2$d]".formatted(i, i + 1));
    String chain = list(5000, i -> "t%d: t%d".formatted(i, i + 1));
    for (String text : List.of(
        "{states: [%1$s], rows: {from: [%1$s], on: [%1$s], to: s0}}".formatted(states),
        "{tasks: {%s, t40: howl}, states: {a: {does: t0}}}".formatted(doubling),
        "{tasks: {%s, t5000: howl}, states: {a: {does: t0}}}".formatted(chain),
        "states: " + "{a: {states: ".repeat(5000),
        "states: " + list(70, i -> "{s" + i + ": {states: ").replace(",", "") + "z"
            + "}}".repeat(70),
        "#".repeat(3 << 20))) {
      assertThatThrownBy(() -> Wolf.start(text))
          .isInstanceOf(ChartFileException.class)
          .hasMessageContaining("limit");
    }
  }

  @Test
  void anyDamageGivesAChartOrAPlacedError() {
    SeededRandom random = new SeededRandom(1);
    List<String> scraps = List.of(
        "", "", ":", "-", ",", "[", "]", "{", "}", "\n", "\"", "(", ")", "..", "0", "[]", "{}",
        "/");
    List<String> sound = RandomCharts.some(10).stream()
        .map(chart -> ChartFile.print(chart.definition()))
        .toList();
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      var text = new StringBuilder(random.pick(sound));
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(8), random.pick(scraps));
      try {
        assertThat(ChartFile.parse("a", text.toString())
                .check(RandomCharts.words())
                .problems())
            .allMatch(problem -> problem.file().equals("a") && problem.line() > 0);
      } catch (ChartFileException e) {
        assertThat(e.problem().line()).as(e.getMessage()).isPositive();
        refused++;
      }
    }
    assertThat(refused).isBetween(200, 599);
  }
}
