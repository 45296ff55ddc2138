package dev.tickstate.fsm.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.List;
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
    return Chart.define("Boss", rows);
  }

  private static Machine<String, String, Boss> start(
      Consumer<ChartBuilder<String, String, Boss>> rows) {
    return chartOf(rows).start(new Boss());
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

    var migration = chart.migrate(oldSnapshot, boss, Map.of("angry", "enraged"));
    var machine = migration.machine();

    assertThat(machine.state()).isEqualTo("enraged");
  }

  @Test
  void nestedHistoryComesBackFromInterruptionsInTurn() {
    var guard = start(chart -> {
      chart.states("awake", "stunned");
      chart.state("awake").children("working", "talking", "as before");
      chart.state("working").children("sweep", "cook", "last job");
      chart.state("as before").as(StateKind.DEEP_HISTORY);
      chart.state("last job").as(StateKind.SHALLOW_HISTORY);
      chart.from("working").on("greet").to("talking"); // push
      chart.from("awake").on("stun").to("stunned"); // push again
      chart.from("stunned").after(60).to("as before"); // pop
      chart.from("talking").on("bye").to("last job"); // pop

      chart.from("sweep").after(5).to("cook");
    });

    guard.tick(5);
    guard.send("greet");
    guard.send("stun");
    guard.tick(60);
    assertThat(guard.state()).isEqualTo("talking");
    guard.send("bye");
    assertThat(guard.state()).isEqualTo("cook");
  }

  @Test
  void aToolReadsTheDefinition() {
    var chart = chartOf(c -> c.states("calm", "angry").from("calm").after(90).to("angry"));
    List<String> slow = new ArrayList<>();

    for (ChartTransition<String, String> row : chart.definition().transitions()) {
      if (row.timer().isPresent() && row.timer().get().ticks().orElse(0) > 60) {
        slow.add(row + " at " + row.place().orElseThrow());
      }
    }

    assertThat(slow)
        .singleElement()
        .asString()
        .startsWith("calm -> angry after 90 at ChartsPageTest.java:");
  }
}
