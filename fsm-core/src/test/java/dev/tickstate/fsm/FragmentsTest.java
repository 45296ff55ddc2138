package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.tools.Diagram;
import org.junit.jupiter.api.Test;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

class FragmentsTest {
  static final class Reload extends StateMachineConfigurerAdapter<String, String> {
    private final int ticks;

    Reload(int ticks) {
      this.ticks = ticks;
    }

    @Override
    public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
      level(states, null, "load")
          .exit("ready")
          .stateEntry("load", ChartConfiguration.after(ticks, "loaded"));
    }

    @Override
    public void configure(StateMachineTransitionConfigurer<String, String> table) throws Exception {
      arrow(table, "load", "loaded", "ready");
    }
  }

  private final Chart<String, String, Object> weapons = chart(
      s -> {
        level(s, null, "BOW", "GUN");
        Fragment.mount(s, "BOW", new Reload(2), id -> "bow " + id);
        Fragment.mount(s, "GUN", new Reload(5), id -> "gun " + id);
      },
      t -> {
        t.withExit().source("bow ready").target("GUN");
        t.withExit().source("gun ready").target("BOW");
      });

  @OnBothEngines
  void eachMountHasItsOwnStatesAndParameters(Engine engine) {
    var machine = weapons.start(engine);
    machine.tick(2);
    assertThat(machine.activeStates()).containsExactly("GUN", "gun load");
    assertThat(weapons.restore(engine, machine.snapshot()).ticksLeft("gun load"))
        .isEqualTo(5);
  }

  @Test
  void springsStyleCannotCheckAContextAtCompileTimeSoItIsCheckedWhenRead() {
    var part = new ChartConfiguration<String, String, Integer>() {};
    var host = new ChartConfiguration<String, String, String>() {
      @Override
      public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
        level(states, null, "A");
        Fragment.mount(states, "A", part, id -> id);
      }
    };
    assertThatThrownBy(() -> Chart.of(host))
        .hasMessageContaining("needs the context Integer, but its host has String");
  }

  @Test
  void aDiagramCanFoldMountsOrShowOne() {
    assertThat(Diagram.of(weapons).collapseFragments().mermaid())
        .contains("BOW : fragment Reload", "BOW --> GUN")
        .doesNotContain("load\"");
    assertThat(Diagram.of(weapons).collapseFragments().subtree("GUN").mermaid())
        .contains("loaded after 5 ticks", "--> BOW")
        .doesNotContain("after 2 ticks");
  }

  @Test
  void aFoldedMountNamesItsExitPointsEvenOnTheWayBackIn() {
    var repeating = chart(
        s -> {
          level(s, null, "BOW");
          Fragment.mount(s, "BOW", new Reload(2), id -> "bow " + id);
        },
        t -> t.withExit().source("bow ready").target("BOW"));
    assertThat(Diagram.of(repeating).collapseFragments().mermaid())
        .containsOnlyOnce("BOW --> BOW")
        .contains("BOW --> BOW : ready\n");
  }

  @Test
  void aFoldedMountListsTheInternalTransitionsThatItsHostAdds() {
    var aimed = chart(
        s -> {
          level(s, null, "BOW");
          Fragment.mount(s, "BOW", new Reload(2), id -> "bow " + id);
        },
        t -> {
          t.withExit().source("bow ready").target("BOW");
          t.withInternal().source("bow load").event("aim");
        });
    assertThat(Diagram.of(aimed).collapseFragments().mermaid()).contains("BOW : on aim\n");
    assertThat(Diagram.of(aimed).mermaid()).containsOnlyOnce("on aim").doesNotContain("BOW : on");
  }

  @Test
  void mountsThatShareIdsAreRefused() {
    assertThatThrownBy(() -> chart(
            s -> {
              level(s, null, "BOW", "GUN");
              Fragment.mount(s, "BOW", new Reload(2), id -> id);
              Fragment.mount(s, "GUN", new Reload(5), id -> id);
            },
            t -> {}))
        .hasMessageContaining("load is declared both in state BOW and in state GUN");
  }
}
