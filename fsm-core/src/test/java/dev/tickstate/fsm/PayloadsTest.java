package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Explanation.Reason;
import java.util.ArrayList;
import java.util.List;

class PayloadsTest {
  private final List<String> log = new ArrayList<>();

  private void assertRefused(Runnable call) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("needs a payload of type String");
    assertThat(log).isEmpty();
  }

  @OnBothEngines
  void aWrongPayloadIsRefusedBeforeAnyRegionMoves(Engine engine) {
    var machine = built(c -> {
          c.region("STAND", "STAGGER").region("WELL");
          c.from("STAND").on("hit").run(seen -> seen.add("stagger")).to("STAGGER");
          c.from("WELL").on("hit").run(String.class, List::add).stay();
        })
        .start(engine, log);
    assertRefused(() -> machine.send("hit", 1L));
    assertRefused(() -> machine.send("hit"));
    assertRefused(() -> machine.offer("hit", 3));
    assertThat(machine.send("hit", "club")).isTrue();
    assertThat(log).containsExactly("stagger", "club");
  }

  @OnBothEngines
  void anActionBehindAChoiceOrADeferralCounts(Engine engine) {
    var machine = built(c -> {
          c.states("BUSY", "READY", "PICK").state("BUSY").defer("eat");
          c.state("PICK").as(StateKind.CHOICE);
          c.from("BUSY").on("rest").to("READY");
          c.from("READY").on("eat").run(seen -> seen.add("bite")).to("PICK");
          c.from("PICK").run(String.class, List::add).to("READY");
        })
        .start(engine, log);
    assertRefused(() -> machine.send("eat"));
    assertRefused(() -> machine.send("eat", 2));
    machine.send("rest");
    assertRefused(() -> machine.send("eat"));
    assertThat(machine.explain("eat").reason()).isEqualTo(Reason.WRONG_PAYLOAD);
  }

  @OnBothEngines
  void oneEventMayCarryDifferentPayloadsForDifferentRows(Engine engine) {
    var machine = built(c -> {
          c.states("A", "B");
          c.from("A").on("go").when("asks", List::isEmpty).to("B");
          c.from("A").on("go").run(String.class, List::add).stay();
          c.from("B")
              .on("go")
              .when("number", Integer.class, (seen, number) -> true)
              .run(Integer.class, (seen, number) -> seen.add("#" + number))
              .to("A");
        })
        .start(engine, log);
    assertThat(List.of(
            machine.send("go"),
            machine.send("go", "text"),
            machine.send("go", 1),
            machine.send("go", "text")))
        .containsExactly(true, false, true, true);
    log.remove("#1");
    assertThatThrownBy(() -> machine.send("go", 2)).isInstanceOf(IllegalArgumentException.class);
    assertThat(log).containsExactly("text");
  }
}
