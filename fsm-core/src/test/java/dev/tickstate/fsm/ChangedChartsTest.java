package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A snapshot says enough of its chart that a load sees each edit, and guesses nothing. */
class ChangedChartsTest {
  private final List<String> log = new ArrayList<>();

  /** Returns the snapshot as it is today, and as 0.2.0 wrote it. */
  private static List<Snapshot> inBothForms(Machine<?, ?, ?> machine) {
    SaveData data = machine.snapshot().toData();
    return List.of(
        Snapshot.fromData(data),
        Snapshot.fromData(data.toBuilder().remove(SaveData.CHART_KEY).build()));
  }

  private Machine<String, String, List<String>> after(
      int ticks, Chart<String, String, List<String>> chart) {
    var machine = chart.start(new ArrayList<>());
    machine.tick(ticks);
    return machine;
  }

  /** Returns a state whose rows stay, and log their delays. */
  private static Chart<String, String, List<String>> staying(int... delays) {
    return built(c -> {
      c.states("A");
      for (int delay : delays) {
        c.from("A").after(delay).run(seen -> seen.add("" + delay)).stay();
      }
    });
  }

  @OnBothEngines
  void aGainedTimerIsRefusedByRestoreAndStartedByMigrate(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(60, "wake");
      c.from("A").on("wake").to("B");
    });
    for (Snapshot saved : inBothForms(after(100, staying()))) {
      assertThatThrownBy(() -> chart.restore(engine, saved))
          .hasMessageContainingAll("A has gained the timer wake", "migrate");
      var machine = chart.migrate(engine, saved, null).machine();
      machine.tick(60);
      assertThat(machine.state()).isEqualTo("B");
    }
  }

  @OnBothEngines
  void aFinishedParentThatGainedOnDoneIsRefusedByRestoreAndLeftAfterMigrate(Engine engine) {
    Function<Boolean, Chart<String, String, List<String>>> chart = leaves -> built(c -> {
      c.states("P", "B").state("P").children("A", "END");
      c.state("END").as(StateKind.FINAL);
      c.from("A").after(1).to("END");
      if (leaves) {
        c.from("P").onDone().to("B");
      }
    });
    for (Snapshot saved : inBothForms(after(5, chart.apply(false)))) {
      assertThatThrownBy(() -> chart.apply(true).restore(engine, saved))
          .hasMessageContaining("P has gained the row P -> B");
      var machine = chart.apply(true).migrate(engine, saved, null).machine();
      machine.tick();
      assertThat(machine.state()).isEqualTo("B");
    }
  }

  @OnBothEngines
  void rowsWithOneTargetKeepTheirOwnTimesWhenTheyMove(Engine engine) {
    for (Snapshot saved : inBothForms(after(20, staying(10, 500)))) {
      log.clear();
      staying(500, 10).restore(engine, saved, log).tick(480);
      staying(30, 10, 500).migrate(engine, saved, log).machine().tick(480);
      staying(500).restore(engine, saved, log).tick(480);
      staying(12, 520).restore(engine, saved, log).tick(480);
      assertThat(log).containsExactly("500", "30", "500", "500", "520");
    }
  }

  @Test
  void aTimerThatCouldBelongToSeveralRowsIsRefusedUnlessTheirActionsHaveNames() {
    Snapshot saved = after(20, staying(10, 500)).snapshot();
    for (var edited : List.of(staying(480, 12), staying(10, 10, 500), staying(500, 600))) {
      assertThatThrownBy(() -> edited.migrate(saved, log))
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("could belong to several");
    }
    Snapshot named = after(20, built(c -> {
          c.states("A").from("A").after(10).run("gift", seen -> {}).stay();
          c.from("A").after(500).run("alarm", seen -> {}).stay();
        }))
        .snapshot();
    var swapped = built(c -> {
      c.states("A").from("A").after(10).run("alarm", seen -> seen.add("alarm")).stay();
      c.from("A").after(500).run("gift", seen -> seen.add("gift")).stay();
    });
    swapped.migrate(named, log).machine().tick(600);
    assertThat(log).containsExactly("alarm");
  }

  @OnBothEngines
  void aRememberedStateThatGainedAParentIsResumed(Engine engine) {
    Function<Boolean, Chart<String, String, List<String>>> chart = grouped -> built(c -> {
      c.states("PLAY", "PAUSE");
      if (grouped) {
        c.state("PLAY").children("STAND", "MOVE", "H");
        c.state("MOVE").children("WALK", "RUN");
      } else {
        c.state("PLAY").children("STAND", "RUN", "H");
      }
      c.state("H").as(StateKind.DEEP_HISTORY);
      c.from("STAND").after(1).to("RUN");
      c.from("PLAY").after(2).to("PAUSE");
      c.from("PAUSE").on("resume").to("H");
    });
    for (Snapshot saved : inBothForms(after(5, chart.apply(false)))) {
      var migration = chart.apply(true).migrate(engine, saved, null);
      assertThat(migration.repairs())
          .containsExactly("Remembered MOVE, which now holds the remembered state RUN");
      migration.machine().send("resume");
      assertThat(migration.machine().state()).isEqualTo("RUN");
    }
  }

  @OnBothEngines
  void migrateNeitherRestartsARefusedTimerNorAsksAnOldRowsGuard(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(2, "go");
      c.from("A").on("go").when("open", seen -> seen.contains("open")).to("B");
      c.from("A").onDone().when("open", seen -> seen.contains("open")).to("B");
    });
    log.add("open");
    var migration = chart.migrate(engine, after(5, chart).snapshot(), log);
    assertThat(migration.repairs()).isEmpty();
    migration.machine().tick(9);
    assertThat(migration.machine().state()).isEqualTo("A");
  }

  @ParameterizedTest
  @ValueSource(strings = {"angry>enragd", "angyr>enraged", "Angry>enraged", "angr>enraged"})
  void aTypoInTheRenamesIsRefused(String rename) {
    Snapshot saved =
        after(0, built(c -> c.states("boss").state("boss").children("angry"))).snapshot();
    var chart = built(c -> c.states("boss").state("boss").children("calm", "enraged"));
    Map<String, String> renames = Map.of(rename.split(">")[0], rename.split(">")[1]);
    assertThatThrownBy(() -> chart.migrate(saved, null, renames))
        .isInstanceOf(SaveException.class)
        .hasMessageStartingWith("The renames");
  }

  @Test
  void aRenameOfAStateThatWasNotActiveIsNoTypo() {
    Snapshot saved =
        after(0, built(c -> c.states("boss").state("boss").children("phase1"))).snapshot();
    var chart = built(c -> c.states("boss").state("boss").children("calm", "enraged"));
    assertThat(chart.migrate(saved, null, Map.of("phase2", "enraged")).machine().state())
        .isEqualTo("calm");
  }

  @Test
  void theOutlineOfTheChartLeavesChecksumsAsTheyWere() {
    List<Snapshot> forms = inBothForms(after(20, staying(10, 500)));
    assertThat(forms.get(0).toText()).isNotEqualTo(forms.get(1).toText());
    assertThat(forms.get(0)).isEqualTo(forms.get(1));
    assertThat(forms.get(0).toData().checksum()).isEqualTo(forms.get(1).toData().checksum());
  }
}
