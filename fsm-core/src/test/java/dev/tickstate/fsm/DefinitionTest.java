package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.task.Tasks;
import dev.tickstate.fsm.tools.Diagram;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code Chart.define}, and the plain data that every way of writing a chart leads to. */
class DefinitionTest {
  private static final Chart<String, String, List<String>> HERO = Chart.define("Hero", chart -> {
    chart.states("alive");
    chart.state("alive").namedRegion("legs", List.of("ground", "air")).region("ready", "swing");
    chart.state("air").children("rise", "fall").onTick("fly", log -> log.add("fly"));
    chart
        .state("swing")
        .does(Tasks.sequence(Tasks.pause(2), Tasks.send("rest")))
        .defer("jump");
    chart
        .from("ground")
        .on("jump")
        .whileIn("ready")
        .run("leap", log -> log.add("leap"))
        .to("air");
    chart.from("rise").after("lift", List::size).to("fall");
    chart.from("fall").when("landed", log -> log.size() > 3).to("ground");
    chart
        .from("ready")
        .on("hit")
        .run("hurt", Integer.class, (log, by) -> log.clear())
        .to("swing");
    chart.from("swing").onSuccess().to("ready");
  });

  @Test
  void rowsTimersAndTasksAreWhatTheyAreWithTheirNames() {
    ChartDefinition<String, String> hero = HERO.definition();
    List<ChartTransition<String, String>> rows = hero.transitions();
    assertThat(rows)
        .map(ChartTransition::trigger)
        .containsExactly(
            Trigger.EVENT, Trigger.TIMER, Trigger.POLLED, Trigger.EVENT, Trigger.SUCCESS);
    assertThat(rows.get(0).conditions().get(0).states()).containsExactly("ready");
    assertThat(rows.get(1).timer().orElseThrow().computedBy()).contains("lift");
    assertThat(rows.get(3).actions().get(0).payloadType()).contains(Integer.class);
    assertThat(rows.get(4).conditions()).isEmpty();
    assertThat(hero.state("air").tickActions().get(0).name()).contains("fly");
    assertThat(hero.state("air").entryActions()).isEmpty();
    assertThat(hero.state("rise").entryActions()).isEmpty();
    assertThat(hero.state("swing").tickActions()).isEmpty();
    assertThat(hero.state("swing").task().orElseThrow().flattened())
        .hasToString("[sequence, pause 2, send rest]");
    assertThat(hero.events()).containsExactlyInAnyOrder("jump", "hit", "rest");
  }

  @Test
  void eachPartKnowsItsLine() {
    List<ChartDefinition.Place> places =
        HERO.transitions().stream().map(row -> row.place().orElseThrow()).toList();
    assertThat(places).map(ChartDefinition.Place::file).containsOnly("DefinitionTest.java");
    assertThat(places).map(ChartDefinition.Place::line).isSorted().doesNotHaveDuplicates();
    assertThat(HERO.definition().state("alive").place().orElseThrow().line())
        .isLessThan(places.get(0).line());
  }

  @Test
  void nothingInItCanBeChanged() {
    ChartDefinition<String, String> hero = HERO.definition();
    ChartState<String, String> swing = hero.state("swing");
    ChartTransition<String, String> row = hero.transitions().get(0);
    List<List<?>> lists = List.of(
        hero.states(),
        hero.regions(),
        hero.transitions(),
        hero.events(),
        swing.transitions(),
        swing.deferred(),
        swing.region().states(),
        swing.task().orElseThrow().children(),
        hero.state("air").tickActions(),
        row.actions(),
        row.conditions(),
        row.enters());
    for (List<?> list : lists) {
      assertThatThrownBy(() -> list.set(0, null)).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void diagramsShowNamedActions() {
    assertThat(Diagram.of(HERO).mermaid()).contains("leap", "fly", "after lift");
  }

  @Test
  void aSpringConfigurationGivesTheSameDefinitionAsTheBuilder() {
    var plain = TestCharts.chart(
        s -> {
          level(s, null, "off", "on");
          level(s, "on", "dim", "bright");
        },
        t -> arrow(t, "off", "flick", "bright"));
    Chart<String, String, Void> built = Chart.define("Chart", chart -> {
      chart.states("off", "on").state("on").children("dim", "bright");
      chart.from("off").on("flick").to("bright");
    });
    assertThat(Diagram.of(built).plantUml()).isEqualTo(Diagram.of(plain).plantUml());
  }

  @OnBothEngines
  void anyChartCanBeHadAsASpringConfigurationAndRunsAlike(Engine engine) {
    var again = Chart.of(Statechart.of(HERO));
    assertThat(Diagram.of(again).plantUml()).isEqualTo(Diagram.of(HERO).plantUml());
    var machine = again.start(engine, new ArrayList<>());
    machine.send("hit", 1);
    machine.send("jump");
    machine.tick(3);
    assertThat(machine.activeStates()).contains("ready", "rise");
  }

  @OnBothEngines
  void oneCallGivesTheLeafOfARegion(Engine engine) {
    var machine = HERO.start(engine, new ArrayList<>());
    machine.send("jump");
    assertThat(machine.stateInRegionOf("ground")).isEqualTo("rise");
    assertThat(machine.stateInRegionOf("swing")).isEqualTo("ready");
  }

  @Test
  void aChartWithoutAContextStillRunsItsActions() {
    List<String> log = new ArrayList<>();
    Chart<String, String, Void> lamp = Chart.define("Lamp", chart -> {
      chart.states("off", "on");
      chart.from("off").on("flick").run(none -> log.add("click")).to("on");
    });
    var machine = lamp.start();
    machine.send("flick");
    assertThat(log).containsExactly("click");
    assertThat(machine.engine()).isEqualTo(Engine.COMPILED);
  }

  @Test
  void aForgottenContextIsNamedInTheFailure() {
    var machine = HERO.start();
    assertThatThrownBy(() -> machine.send("jump")).hasMessageContaining("without a context");
  }

  @Test
  void aFragmentForAnotherContextDoesNotCompile(@TempDir Path folder) throws IOException {
    assertThat(compileMount(folder, "CharSequence", "String")).isEmpty();
    assertThat(compileMount(folder, "Integer", "String")).contains("mount");
  }

  private static String compileMount(Path folder, String needed, String offered)
      throws IOException {
    Path source = Files.writeString(folder.resolve("Host.java"), """
        import dev.tickstate.fsm.*;
        class Host {
          void write(ChartBuilder<String, String, %s> host, Statechart<String, String, %s> part) {
            host.state("parent").mount(part, id -> id);
          }
        }
        """.formatted(offered, needed));
    String path = System.getProperty("jdk.module.path", "")
        + File.pathSeparator
        + System.getProperty("java.class.path");
    var errors = new ByteArrayOutputStream();
    try (var out = new PrintStream(errors, true, StandardCharsets.UTF_8)) {
      ToolProvider.findFirst("javac")
          .orElseThrow()
          .run(out, out, "-proc:none", "-cp", path, "-d", folder.toString(), source.toString());
    }
    return errors.toString(StandardCharsets.UTF_8);
  }
}
