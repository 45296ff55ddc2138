package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.messaging.support.MessageBuilder;

/** Deferred and offered events. */
class WaitingEventsTest {
  private static final Chart<String, String, List<String>> CLERK = built(c -> {
    c.states("BUSY", "FREE").state("BUSY").defer("ask", "pay");
    c.from("BUSY").after(5).to("FREE");
    c.from("FREE").on("ask").run(String.class, List::add).stay();
    c.from("FREE").on("pay").run(log -> log.add("paid")).to("BUSY");
    c.from("FREE").on("wave").run(log -> log.add("waved")).stay();
  });

  private final List<String> log = new ArrayList<>();

  @OnBothEngines
  void deferredEventsKeepTheirOrderAndPayloadsAlsoWhenATimerFreesThem(Engine engine) {
    var machine = CLERK.start(engine, log);
    assertThat(machine.send("ask", "first")).isFalse();
    machine.send("pay");
    machine.send("ask", "second");
    machine.tick(5);
    assertThat(log).containsExactly("first", "paid");
    assertThat(machine.deferred()).containsExactly("ask");
    machine.tick(5);
    assertThat(log).containsExactly("first", "paid", "second");
  }

  @OnBothEngines
  void theStoredFormOfWaitingEventsOpensWhole(Engine engine) {
    var machine = CLERK.start(engine, log);
    machine.send("ask", "Zoë");
    machine.offer("wave", 9);
    machine.tick(2);
    Snapshot stored = Snapshot.fromText(Fixtures.text("snapshot-1-waiting.json"));
    assertThat(machine.snapshot()).isEqualTo(stored);
    CLERK.restore(engine, stored, log).tick(3);
    assertThat(log).containsExactly("Zoë", "waved");
  }

  @Test
  void damageToWaitingEventsIsRefusedOrHarmless() {
    Fixtures.fuzz(
        Fixtures.text("snapshot-1-waiting.json"),
        text -> CLERK
            .migrate(Engine.COMPILED, Snapshot.fromText(text), log)
            .machine()
            .snapshot());
  }

  @OnBothEngines
  void aDeferredMessageKeepsItsHeadersAcrossASave(Engine engine) {
    var chart = chart(s -> level(s, null, "A", "B").state("A", "ask"), t -> {
      arrow(t, "A", "go", "B");
      arrow(t, "B", "ask", "B").action(context -> log.add("" + context.getMessageHeader("who")));
    });
    var machine = chart.start(engine);
    machine.sendMessage(
        MessageBuilder.withPayload("ask").setHeader("who", "Ada").build());
    chart.restore(engine, Snapshot.fromText(machine.snapshot().toText())).send("go");
    assertThat(log).containsExactly("Ada");
  }

  @OnBothEngines
  void aPayloadThatCannotBeStoredIsRefusedByNameAndNothingIsLost(Engine engine) {
    var machine = CLERK.start(engine, log);
    machine.send("pay", new Object());
    assertThatThrownBy(machine::snapshot).hasMessageContaining("payload of the deferred event pay");
    machine.tick(5);
    assertThat(log).containsExactly("paid");
  }

  @Test
  void deferringHasALimit() {
    var machine = CLERK.start(Engine.COMPILED, log);
    IntStream.range(0, 1000).forEach(i -> machine.send("pay"));
    assertThatThrownBy(() -> machine.send("pay")).hasMessageContaining("1000 deferred events");
  }

  @OnBothEngines
  void anOfferLastsExactlyItsTicksAndFiresOnce(Engine engine) {
    var late = CLERK.start(engine, log);
    late.offer("wave", 4);
    late.tick(20);
    assertThat(log).isEmpty();
    var timely = CLERK.start(engine, log);
    assertThat(timely.offer("wave", 5)).isFalse();
    timely.offer("wave", 5);
    timely.tick(20);
    assertThat(log).containsExactly("waved");
    assertThat(timely.offer("wave", 5)).isTrue();
    assertThat(timely.offered()).isEmpty();
  }

  @OnBothEngines
  void listenersHearOfAnOfferOnlyWhenItsTimeIsUp(Engine engine) {
    var machine = CLERK.start(engine, log);
    machine.addListener(new MachineListener<>() {
      @Override
      public void onTransition(ChartTransition<String, String> transition) {}

      @Override
      public void onIgnored(String event) {
        log.add(machine.explain(event).reason() + " at " + machine.ticksInState());
      }
    });
    machine.offer("wave", 2);
    machine.tick(4);
    assertThat(log).containsExactly("WRONG_STATE at 2");
  }
}
