package dev.tickstate.fsm.tools;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.TestCharts;
import dev.tickstate.fsm.oracle.RandomCharts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sourceforge.plantuml.SourceStringReader;
import net.sourceforge.plantuml.statediagram.StateDiagram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramTest {
  @Test
  void topLevelRegionsShareABoxAndRowsShowTheirTimers() {
    var chart = TestCharts.built(c -> {
      c.named("Hero").region("GROUND", "AIR").region("READY");
      c.state("AIR").children("RISE", "FALL").onTick(List::clear).defer("talk");
      c.from("GROUND").on("jump").whileIn("READY").to("AIR");
      c.from("RISE").after(20).to("FALL");
      c.from("READY").every(5).stay();
    });
    assertThat(Diagram.of(chart).mermaid().lines().map(String::strip))
        .containsSubsequence(
            "state \"Hero\" as chart {",
            "RISE --> FALL : after 20",
            "note right of AIR : acts on each tick<br>defers talk",
            "GROUND --> AIR : jump [in READY]",
            "--",
            "READY : every 5");
  }

  private final Chart<String, String, Object> door = chart(
      s -> {
        level(s, null, "SHUT", "OPEN").end("GONE");
        level(s, "OPEN", "AJAR", "WIDE").stateEntry("WIDE", ChartConfiguration.after(60, "swing"));
      },
      t -> {
        arrow(t, "SHUT", "push", "OPEN")
            .guard(ChartConfiguration.named("has key", context -> true));
        arrow(t, "AJAR", "push", "WIDE");
        arrow(t, "WIDE", "swing", "SHUT");
        arrow(t, "SHUT", "smash", "GONE");
        t.withInternal().source("SHUT").event("knock");
      });

  private static void assertPlantUmlParses(String text) {
    var blocks = new SourceStringReader(text).getBlocks();
    assertThat(blocks).hasSize(1);
    assertThat(blocks.get(0).getDiagram()).as(text).isInstanceOf(StateDiagram.class);
  }

  @Test
  void mermaidShowsNestingGuardsTimersAndInternalTransitions() {
    assertThat(Diagram.of(door).mermaid()).isEqualTo("""
        stateDiagram-v2
          state "SHUT" as SHUT
          SHUT : on knock
          state "OPEN" as OPEN {
            state "AJAR" as AJAR
            state "WIDE" as WIDE
            WIDE : swing after 60 ticks
            [*] --> AJAR
            AJAR --> WIDE : push
          }
          state "GONE" as GONE
          [*] --> SHUT
          SHUT --> OPEN : push [has key]
          SHUT --> GONE : smash
          GONE --> [*]
          WIDE --> SHUT : swing
        """);
  }

  @OnBothEngines
  void activeStatesAreMarked(Engine engine) {
    var machine = door.start(engine);
    machine.send("push");
    Diagram<String> diagram = Diagram.of(door).highlight(machine);
    assertThat(diagram.mermaid()).contains("class OPEN,AJAR active");
    assertThat(diagram.plantUml()).contains("as OPEN #FFD966 {", "as AJAR #FFD966", "as WIDE\n");
    assertPlantUmlParses(diagram.plantUml());
  }

  @Test
  void aSubtreeShowsOtherStatesOnlyAsTheEndsOfItsArrows() {
    assertThat(Diagram.of(door).subtree("OPEN").mermaid())
        .contains("AJAR --> WIDE", "WIDE --> SHUT", "SHUT --> OPEN")
        .doesNotContain("GONE", "knock");
    assertThatThrownBy(() -> Diagram.of(door).subtree("ROOF")).hasMessageContaining("ROOF");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "say \"hi\"",
        "[*]",
        "a --> b",
        "x\n@enduml",
        "}",
        "Note",
        "<b>%date()</b>",
        "direction LR",
        "a; b: c",
        "/' hidden",
        "!include x",
        "__a__ **b**",
        "trailing\\",
        ""
      })
  void namesStayText(String name) {
    Diagram<String> diagram = Diagram.of(chart(
        s -> level(s, null, name, "B"),
        t -> arrow(t, name, name, "B").guard(ChartConfiguration.named(name, context -> true))));
    assertThat(diagram.mermaid().lines()).hasSize(5);
    assertThat(diagram.mermaid()).doesNotContain("direction LR");
    assertThat(shown(diagram.mermaid(), "#(\\d+);", 10)).isEqualTo(name.isEmpty() ? " " : name);
    assertThat(shown(diagram.plantUml(), "<U\\+(\\w+)>", 16))
        .isEqualTo(name.isEmpty() ? " " : name);
    assertPlantUmlParses(diagram.plantUml());
  }

  /** Returns the first label as a renderer shows it, having checked that it holds no markup. */
  private static String shown(String diagram, String escape, int radix) {
    String label = diagram.substring(diagram.indexOf('"') + 1, diagram.indexOf("\" as s0"));
    assertThat(label.replaceAll(escape, "")).matches("[\\p{Alnum} ]*");
    return Pattern.compile(escape)
        .matcher(label)
        .replaceAll(code ->
            Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), radix))));
  }

  @Test
  void plantUmlReadsTheDiagramsOfRandomCharts() {
    for (int seed = 0; seed < 60; seed++) {
      var chart = RandomCharts.of(seed);
      assertPlantUmlParses(Diagram.of(chart).plantUml());
      assertPlantUmlParses(Diagram.of(chart).subtree(chart.states().get(0)).plantUml());
    }
  }
}
