package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Explanation.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplainTest {
  private static final Chart<String, String, List<String>> CHART = built(c -> {
    c.states("ALIVE", "DEAD").state("ALIVE").children("WELL", "HURT").defer("talk");
    c.from("WELL")
        .on("hit")
        .when("hard", Integer.class, (log, force) -> force > 5)
        .run(List::clear)
        .to("HURT");
    c.from("ALIVE").on("hit").whileIn("WELL").when("doomed", log -> false).to("DEAD");
    c.from("WELL").on("eat").run(String.class, List::add).stay();
    c.from("HURT").on("heal").to("WELL");
  });

  @OnBothEngines
  void itTellsTheReasonsApartAndRunsNoAction(Engine engine) {
    var machine = CHART.start(engine, List.of("unmodifiable"));
    assertThat(machine.explain("hit", 9).reason()).isEqualTo(Reason.FIRES);
    assertThat(machine.explain("hit", 1).reason()).isEqualTo(Reason.GUARD_FALSE);
    assertThat(machine.explain("hit", 9f).reason()).isEqualTo(Reason.WRONG_PAYLOAD);
    assertThat(machine.explain("eat").reason()).isEqualTo(Reason.WRONG_PAYLOAD);
    assertThat(machine.explain("heal").reason()).isEqualTo(Reason.WRONG_STATE);
    assertThat(machine.explain("hael").reason()).isEqualTo(Reason.UNKNOWN_EVENT);
    assertThat(machine.explain("talk")).hasToString("talk is deferred by ALIVE");
    assertThat(machine.state()).isEqualTo("WELL");
  }

  @OnBothEngines
  void itListsTheCandidatesInOrderWithTheGuardThatIsFalse(Engine engine) {
    var explanation = CHART.start(engine, List.of()).explain("hit", 9f);
    assertThat(explanation.candidates())
        .map(each -> each.transition().label() + " " + each.reason() + " "
            + each.falseGuard().get())
        .containsExactly(
            "hit [hard] WRONG_PAYLOAD hard", "hit [in WELL and doomed] GUARD_FALSE doomed");
    assertThat(explanation.toString()).contains("needs a payload of type Integer but got a Float");
  }

  @Test
  void aTransitionTellsItsKindAndGuard() {
    assertThat(CHART.transitions())
        .map(each -> each.kind() + " " + each.guardName().orElse("-"))
        .containsExactly(
            "EXTERNAL hard", "EXTERNAL in WELL and doomed", "INTERNAL -", "EXTERNAL -");
  }
}
