package dev.tickstate.fsm.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InspectorPanelTest {
  private static final class Hero extends Statechart<String, String, Object> {
    @Override
    protected void define(ChartBuilder<String, String, Object> chart) {
      chart.states("ALIVE");
      chart.state("ALIVE").region("GROUND", "AIR").region("READY");
      chart.state("AIR").children("RISE", "FALL");
      chart.from("GROUND").on("JUMP").to("AIR");
      chart.from("RISE").after(20).to("FALL");
      chart.from("AIR").on("JUMP").when("wings", hero -> false).to("AIR");
    }
  }

  private final Chart<String, String, Object> chart = Chart.of(new Hero());
  private final Machine<String, String, Object> hero = chart.start(Engine.COMPILED, "context");
  private final Crowd<String, String, Object> rats = Crowd.of(chart);
  private final List<MachineView<?, ?>> machines = new ArrayList<>(List.of(hero));
  private final Inspectable game = new Inspectable() {
    @Override
    public List<MachineView<?, ?>> machines() {
      return machines;
    }

    @Override
    public void inspect(Inspection inspection) {
      inspection.name(hero, "Lily");
      inspection.condition("door", false).value("gold", 5);
      inspection.crowd("Rats", rats);
    }
  };

  private static List<String> lines(InspectorPanel panel, int columns, int rows) {
    CellGrid surface = new CellGrid(columns, rows);
    panel.update();
    panel.draw(surface, Theme.MIDNIGHT);
    return IntStream.range(0, rows)
        .mapToObj(row -> surface.line(row).stripTrailing())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  @Test
  void itShowsTheTreeTransitionsRefusalsValuesAndCrowds() {
    try (InspectorPanel panel = InspectorPanel.open(game)) {
      rats.spawn("context");
      hero.send("JUMP");
      hero.tick(3);
      hero.send("JUMP");

      assertThat(lines(panel, 32, 30))
          .containsExactly(
              " Lily                  COMPILED",
              "ALIVE                      for 3",
              "├ AIR                      for 3",
              "│ └ RISE                 17 left",
              "└ READY                    for 3",
              "> GROUND -> AIR on JUMP",
              "! JUMP is refused: AIR -> AIR on",
              "  JUMP [wings]: \"wings\" is false",
              "door                       false",
              "  gold                         5",
              "Rats                      size 1",
              "  ALIVE                        1",
              "    GROUND                     1",
              "    READY                      1");
    }
  }

  @Test
  void itKeepsTheLatestRefusalOfEachEvent() {
    try (InspectorPanel panel = InspectorPanel.open(game)) {
      List.of("JUMP", "JUMP", "LAND", "JUMP").forEach(hero::send);

      assertThat(lines(panel, 80, 30))
          .filteredOn(line -> line.startsWith("!"))
          .map(line -> line.substring(2, 6))
          .containsExactly("JUMP", "LAND");
    }
  }

  @Test
  void aMemberIsHeardWhileItIsListedAndLeftOutOnceItIsGone() {
    long id = rats.spawn("context");
    machines.set(0, rats.member(id));
    try (InspectorPanel panel = InspectorPanel.open(game)) {
      hero.send("JUMP");
      assertThat(lines(panel, 32, 30)).noneMatch(line -> line.startsWith(">"));
      rats.send(id, "JUMP");
      assertThat(lines(panel, 32, 30)).contains("> GROUND -> AIR on JUMP");
      rats.remove(id);
      assertThat(lines(panel, 32, 30)).noneMatch(line -> line.contains("Hero"));
    }
  }

  @Test
  void whatDoesNotFitIsCounted() {
    rats.spawn("context");
    machines.add(chart.start(Engine.COMPILED, "context"));
    try (InspectorPanel panel = InspectorPanel.open(game)) {
      assertThat(lines(panel, 32, 5))
          .contains("More machines: 1")
          .last()
          .asString()
          .startsWith("More lines:");
      assertThat(lines(panel, 1, 1)).hasSizeLessThan(2);
    }
  }
}
