package dev.tickstate.fsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PrintingTest {
  private static final int CHARTS = Integer.getInteger("charts", 100);

  @Test
  void aRandomChartReadBackHasTheSameDefinitionAndTrace() {
    int ranToTheEnd = 0;
    for (Chart<String, String, Wolf> chart : RandomCharts.some(CHARTS)) {
      String text = ChartFile.print(chart.definition());
      var read = ChartFile.parse("printed.yaml", text).chart(RandomCharts.words());
      assertThat(facts(read.definition())).as(text).isEqualTo(facts(chart.definition()));
      List<String> trace = trace(chart);
      assertThat(trace(read)).as(text).isEqualTo(trace);
      ranToTheEnd += trace.contains("failed") ? 0 : 1;
    }
    assertThat(ranToTheEnd).isGreaterThan(CHARTS / 2);
  }

  private static List<String> trace(Chart<String, String, Wolf> chart) {
    Wolf wolf = new Wolf();
    SeededRandom player = new SeededRandom(2);
    try {
      var machine = chart.start(wolf);
      machine.addListener(row -> wolf.log.add(row.toString()));
      for (int step = 0; step < 60; step++) {
        wolf.distance = player.nextInt(12);
        String event = player.pick(RandomCharts.EVENTS);
        wolf.log.add(event + " " + machine.send(event, player.nextInt(8)));
        machine.tick(player.nextInt(4));
        wolf.log.add(machine.activeStates() + " " + wolf.random.state());
      }
    } catch (MachineException e) {
      // Random rows can loop, or send an event without the payload that its row needs.
      return List.of(String.valueOf(wolf.log.hashCode()), "failed");
    }
    return wolf.log;
  }

  /** All that a definition says, but for where it was written. */
  private static List<Object> facts(ChartDefinition<String, String> chart) {
    List<Object> facts = new ArrayList<>(List.of(chart.name(), chart.events()));
    chart
        .states()
        .forEach(state -> facts.add(List.of(
            state.name(),
            state.kind(),
            state.parent().toString(),
            state.region().name(),
            state.region().initial().name(),
            actions(state.entryActions()),
            actions(state.tickActions()),
            actions(state.exitActions()),
            state.timers(),
            state.deferred(),
            state.task().map(PrintingTest::facts))));
    chart
        .transitions()
        .forEach(row -> facts.add(List.of(
            row.sources(),
            row.targets(),
            row.kind(),
            row.trigger(),
            row.event(),
            row.timer(),
            row.conditions(),
            row.weight(),
            actions(row.actions()))));
    return facts;
  }

  private static List<Object> facts(ChartTask<String, String> task) {
    return List.of(
        task.kind(),
        task.toString(),
        actions(task.startActions()),
        actions(task.cancelActions()),
        task.children().stream().map(PrintingTest::facts).toList());
  }

  private static List<?> actions(List<ChartDefinition.Action<String>> actions) {
    return actions.stream()
        .map(action -> List.of(action.name(), action.payloadType(), action.event()))
        .toList();
  }

  @Test
  void aPrintedFileLooksAsAPersonWouldWriteIt() {
    assertThat(ChartFile.print(Wolf.start(ChartFileTest.WOLF).chart().definition()))
        .isEqualTo("""
            chart: wolf
            states:
              prowl: {tick: stroll}
              hunt: {states: {chase: {}, bite: {entry: snap}}}
            rows:
              - {from: prowl, when: hungry & distance < 50, to: hunt}
              - {from: chase, on: caught, to: bite}
              - {from: bite, after: 12, run: eat, to: prowl}
            """);
  }

  @Test
  void aFilesMountsConstantsAndCallsAreWrittenOut() {
    String pack = MountTest.PACK + """
          - {from: quick, on: hit, when: heavy & (is_hurt | damage > slow), send: x, to: heavy}
          - {from: heavy, after: 2..slow, run: 'drop("a, b", slow, no)', to: quick}
        """;
    var source = Wolf.source(Map.of("pack.yaml", pack, "parts/melee.yaml", MountTest.MELEE));
    var chart = ChartFile.read("pack.yaml", source).chart(Wolf.words());
    var read = Wolf.start(ChartFile.print(chart.definition())).chart();
    assertThat(facts(read.definition())).isEqualTo(facts(chart.definition()));
  }

  @Test
  void codeWithoutANameIsNumbered() {
    Chart<String, String, Wolf> chart = Chart.define("A", it -> {
      it.states("a").state("a").onEntry(wolf -> {});
      it.from("a").after(wolf -> 3).run(wolf -> {}).to("a");
    });
    assertThat(ChartFile.print(chart.definition()))
        .contains("entry: unnamed_action_1", "after: unnamed_number_2", "run: unnamed_action_3");
  }

  @Test
  void namesThatAFileWouldConfuseAreRefused() {
    Chart<String, String, Wolf> chart = Chart.define(
        "A", it -> it.states("a").state("a").onEntry("a b", wolf -> {}).onExit("a-b", wolf -> {}));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ChartFile.print(chart.definition()))
        .withMessageContaining("'a b' and 'a-b' alike");
  }
}
