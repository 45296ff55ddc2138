package dev.tickstate.fsm.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The short examples in docs/charts.md do what the page says. */
class ChartsPageTest {
  static final class Boss {
    int health = 10;

    void hurt(int damage) {
      health -= damage;
    }
  }

  private static Chart<String, String, Boss> chartOf(
      Consumer<ChartBuilder<String, String, Boss>> rows) {
    return Chart.of(new Statechart<String, String, Boss>() {
      @Override
      protected void define(ChartBuilder<String, String, Boss> chart) {
        rows.accept(chart);
      }
    });
  }

  private static Machine<String, String, Boss> start(
      Consumer<ChartBuilder<String, String, Boss>> rows) {
    return chartOf(rows).start(Engine.COMPILED, new Boss());
  }

  @Test
  void aChoiceSeesWhatThePayloadDid() {
    var boss = start(chart -> {
      chart.states("fighting", "wounded", "dead");
      chart.state("wounded").as(StateKind.CHOICE);
      chart.from("fighting").on("hit").run(Integer.class, Boss::hurt).to("wounded");
      chart.from("wounded").when("no health", it -> it.health <= 0).to("dead");
      chart.from("wounded").to("fighting");
    });

    boss.send("hit", 4);
    assertThat(boss.state()).isEqualTo("fighting");
    boss.send("hit", 6);
    assertThat(boss.state()).isEqualTo("dead");
  }

  @Test
  void historyResumesTheChildWithAFreshTimer() {
    var boss = start(chart -> {
      chart.states("fighting", "stunned");
      chart.state("fighting").children("melee", "ranged", "as before");
      chart.state("as before").as(StateKind.SHALLOW_HISTORY);
      chart.from("melee").after(300).to("ranged");
      chart.from("fighting").on("stun").to("stunned");
      chart.from("stunned").after(60).to("as before");
    });

    boss.tick(100);
    boss.send("stun");
    boss.tick(60);
    assertThat(boss.ticksLeft("melee")).isEqualTo(300);
    boss.tick(300);
    boss.send("stun");
    boss.tick(60);
    assertThat(boss.state()).isEqualTo("ranged");
  }

  @Test
  void aParentIsDoneWhenItReachesItsFinalState() {
    var boss = start(chart -> {
      chart.states("intro", "fighting");
      chart.state("intro").children("roar", "over");
      chart.state("over").as(StateKind.FINAL);
      chart.from("roar").after(120).to("over");
      chart.from("intro").onDone().to("fighting");
    });

    boss.tick(119);
    assertThat(boss.state()).isEqualTo("roar");
    boss.tick();
    assertThat(boss.state()).isEqualTo("fighting");
  }

  @Test
  void migrationFollowsARename() {
    var oldSnapshot = start(old -> old.states("angry")).snapshot();
    var chart = chartOf(now -> now.states("calm", "enraged"));
    var boss = new Boss();

    var migration = chart.migrate(Engine.COMPILED, oldSnapshot, boss, Map.of("angry", "enraged"));
    var machine = migration.machine();

    assertThat(machine.state()).isEqualTo("enraged");
  }
}
