package dev.tickstate.fsm.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.task.Status;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChartFileTest {
  static final String WOLF = """
      chart: wolf
      states:
        prowl: {tick: stroll}
        hunt:
          states:
            chase:
            bite: {entry: snap}
      rows:
        - {from: prowl, when: hungry & distance < 50, to: hunt}
        - {from: chase, on: caught, to: bite}
        - {from: bite, after: 12, run: eat, to: prowl}
      """;

  private enum Mood {
    PROWL,
    HUNT,
    CHASE,
    BITE
  }

  private enum Cue {
    CAUGHT
  }

  @ParameterizedTest
  @EnumSource
  void aFileRunsAsItReads(Engine engine) {
    Wolf wolf = new Wolf();
    var machine = ChartFile.parse("a.yaml", WOLF).chart(Wolf.words()).start(engine, wolf);
    wolf.hungry = true;
    machine.tick();
    wolf.distance = 49;
    machine.tick();
    wolf.hungry = false;
    machine.send("caught");
    machine.tick(11);
    assertThat(machine.activeStates()).containsExactly("hunt", "bite");
    machine.tick();
    assertThat(wolf.log).containsExactly("stroll", "stroll", "snap", "eat");
    assertThat(machine.chart().name()).isEqualTo("wolf");
  }

  @Test
  void statesAndEventsCanBeTheGamesEnums() {
    var chart = ChartFile.parse("a.yaml", WOLF).chart(Wolf.words(), Mood.class, Cue.class);
    assertThat(chart.states()).containsExactly(Mood.values());
    assertThat(chart.events()).containsExactly(Cue.CAUGHT);

    ChartFile misspelt = ChartFile.parse("a.yaml", WOLF.replace("caught", "cuaght"));
    assertThatThrownBy(() -> misspelt.chart(Wolf.words(), String.class, Cue.class))
        .hasMessage("a.yaml:10:23: there is no Cue 'cuaght'; the nearest is 'CAUGHT'");
  }

  @Test
  void eachPartKnowsWhereItIsWritten() {
    var definition = Wolf.start(WOLF).chart().definition();
    assertThat(definition.state("bite").place()).contains(new Place("wolf.yaml", 7, 7));
    assertThat(definition.transitions().get(2).place()).contains(new Place("wolf.yaml", 11, 5));
  }

  @Test
  void anExplanationNamesThePartThatIsFalse() {
    var machine = Wolf.start("""
        constants: {reach: 50}
        states: [a, b]
        rows: [{from: a, on: go, when: hungry and reach > distance & (is_hurt | !hungry), to: b}]
        """);
    assertThat(machine.explain("go").candidates().get(0).falseGuard()).contains("hungry");
    machine.context().hungry = true;
    assertThat(machine.explain("go").candidates().get(0).falseGuard()).contains("distance < 50");
    machine.context().distance = 3;
    assertThat(machine.explain("go").candidates().get(0).falseGuard())
        .contains("is_hurt | !hungry");
    machine.context().hurt = true;
    assertThat(machine.send("go")).isTrue();
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', textBlock = """
      distance < 100; false
      distance <= 100; true
      distance == hundred; true
      distance != 100; false
      101 > distance; true
      hundred >= distance; true
      distance > far; false
      hundred < 5 | !(hungry & true); true
      not distance > 5 or is_hurt; false
      scared; true
      armoured & hundred > 99; true
      """)
  void aConditionIsALockExpression(String lock, boolean holds) {
    var machine = Wolf.start("""
        constants: {hundred: 100, far: distance, scared: distance > 7 | hungry, armoured: true}
        states: [a]
        rows: [{from: a, on: go, when: "%s", stay: true}]
        """.formatted(lock));
    assertThat(machine.canFire("go")).isEqualTo(holds);
  }

  @Test
  void actionsTakeLiteralsAndConstants() {
    var machine = Wolf.start("""
        constants: {voice: low growl, pace: 2.5, strike: snap}
        states:
          a:
            entry:
              - play("it's, \\"so\\"")
              - play(voice)
              - move(full_run, pace)
              - drop('bone', 2, true)
              - strike
              - eat()
        """);
    assertThat(machine.context().log)
        .containsExactly(
            "play it's, \"so\"", "play low growl", "FULL_RUN 2.5", "2 bone true", "snap", "eat");
    assertThat(machine.chart().definition().state("a").entryActions().get(2).name())
        .contains("move(FULL_RUN, 2.5)");
  }

  @Test
  void rowsAndEntriesReadThePayload() {
    var machine = Wolf.start("""
        states: {well: , down: {entry: bleed(payload)}}
        rows:
          - {from: well, on: hit, when: heavy & damage < 9, to: down}
          - {from: well, on: graze, when: payload >= 2, run: lose(payload), stay: true}
        """);
    assertThat(machine.canFire("hit", new Wolf.Hit(5))).isFalse();
    assertThat(machine.canFire("hit", new Wolf.Hit(9))).isFalse();
    assertThat(machine.canFire("graze", 1)).isFalse();
    machine.send("graze", 2);
    machine.send("hit", new Wolf.Hit(6));
    assertThat(machine.context().log).containsExactly("lose 2", "bleed 6");
  }

  @Test
  void statesSendDeferAndKeepTimers() {
    var machine = Wolf.start("""
        states:
          asleep: {defer: gift, timers: [{after: 5, send: wake}, {every: 2, send: snore}]}
          awake: {entry: [sniff, send(yawn)]}
        rows:
          - {from: asleep, on: snore, run: howl, stay: true}
          - {from: asleep, on: wake, send: stretch, to: awake}
          - {from: awake, on: gift, run: eat, stay: true}
          - {from: awake, on: [scent, yawn, stretch], run: stroll, stay: true}
        """);
    machine.send("gift");
    machine.tick(5);
    assertThat(machine.context().log)
        .containsExactlyInAnyOrder("howl", "howl", "eat", "stroll", "stroll", "stroll");
  }

  @Test
  void regionsForkJoinAndSeeEachOther() {
    var machine = Wolf.start("""
        states:
          idle:
          split: {kind: fork}
          both: {regions: {legs: [stand, run, ran], jaws: [shut, open]}}
          met: {kind: Join}
          end: {kind: final}
        rows:
          - {from: idle, on: go, to: split}
          - {from: split, to: [run, shut]}
          - {from: shut, while_in: ran, to: open}
          - {from: run, after: 3, to: ran}
          - {join: [ran, open], to: met}
          - {from: met, to: end}
        """);
    machine.send("go");
    assertThat(machine.activeStates()).containsExactly("both", "run", "shut");
    machine.tick(3);
    assertThat(machine.isFinished()).isTrue();
  }

  @Test
  void aDelayCanBeRandomComputedOrWaitForItsCondition() {
    var machine = Wolf.start("""
        constants: {most: 5}
        states: [a, b, c]
        rows:
          - {from: a, after: 3..most, to: b}
          - {from: b, after: distance, to: c}
          - {from: c, after: 1, as_soon_as: hungry, to: a}
        """);
    machine.context().distance = 1.5;
    Set<Long> delays = new TreeSet<>();
    for (int round = 0; round < 40; round++) {
      delays.add(machine.ticksLeft("a"));
      machine.tick(machine.ticksLeft("a"));
      assertThat(machine.ticksLeft("b")).isEqualTo(2);
      machine.context().hungry = false;
      machine.tick(9);
      assertThat(machine.state()).isEqualTo("c");
      machine.context().hungry = true;
      machine.tick();
    }
    assertThat(delays).containsExactly(3L, 4L, 5L);
  }

  @Test
  void aChoicePicksByWeightOrScore() {
    String text = """
        constants: {never: 0}
        states: {a: , pick: {kind: choice}, b: , c: }
        rows:
          - {from: a, on: go, to: pick}
          - {from: pick, KEY: never, to: b}
          - {from: pick, KEY: distance, to: c}
          - {from: pick, to: a}
        """;
    for (String key : List.of("weight", "score")) {
      var machine = Wolf.start(text.replace("KEY", key));
      machine.send("go");
      assertThat(machine.state()).isEqualTo("c");
    }
  }

  @Test
  void aFileAsEditorsSaveItReadsAlike(@TempDir Path folder) throws IOException {
    String clean = ChartFile.print(Wolf.start(WOLF).chart().definition());
    for (byte[] bytes : List.of(
        ("\uFEFF" + WOLF.replace("\n", "  \r\n")).getBytes(UTF_8),
        WOLF.getBytes(UTF_16),
        ("---\n" + WOLF.replace("rows", "Rows").replace("from", "FROM") + "---").getBytes(UTF_8))) {
      ChartFile file = ChartFile.read(Files.write(folder.resolve("wolf.yaml"), bytes));
      assertThat(ChartFile.print(file.chart(Wolf.words()).definition())).isEqualTo(clean);
    }
  }

  @Test
  void aFrameAllocatesNothing() {
    Vocabulary<int[]> words = Vocabulary.<int[]>create()
        .action("add", Integer.class, (count, more) -> count[0] += more)
        .number("count", count -> count[0] % 4000)
        .condition("odd", count -> count[0] % 2 == 1);
    var crowd = Crowd.of(ChartFile.parse("a.yaml", """
        states: {a: {tick: add(1001)}, b: {does: [add(500), pause: 2]}}
        rows:
          - {from: a, when: count > 2000 & (odd | !(count < 3000)), to: b}
          - {from: b, outcome: success, run: add(300), to: a}
        """).chart(words));
    for (int i = 0; i < 1000; i++) {
      crowd.spawn(new int[] {i});
    }
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < 20; tick++) {
        crowd.tick();
      }
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void aStandInRunsAFileWithoutItsGameAndListsWhatItMadeUp() {
    Vocabulary<List<String>> words = Vocabulary.standIn(
        (log, name) -> true, (log, name) -> 1, List::add, (log, call) -> Status.RUNNING);
    var machine = ChartFile.parse("a.yaml", WOLF).chart(words).start(new ArrayList<>());
    machine.send("caught");
    assertThat(machine.context()).containsExactly("snap");
    assertThat(words.actions()).containsExactly("eat", "snap", "stroll");
    assertThat(words.numbers()).containsExactly("distance");
  }

  @Test
  void aVocabularyListsItsWordsAndRefusesOneTwice() {
    assertThat(Wolf.words().conditions()).containsExactly("heavy", "hungry", "is_hurt");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wolf.words().condition("is-hurt", wolf -> true))
        .withMessage("The vocabulary already has the condition is_hurt");
  }
}
