package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.bytesAllocated;
import static dev.tickstate.fsm.TestCharts.chart;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.tools.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What things allocate, which unlike time is the same on every run. */
class CostTest {
  private static final Chart<String, String, List<String>> HERO = built(c -> {
    c.states("ALIVE").state("ALIVE").region("GROUND", "AIR").region("READY", "ATTACK");
    c.state("AIR").children("RISE", "FALL").onTick(List::clear).defer("talk");
    c.state("ATTACK").region("WINDUP", "STRIKE").region("SHOUT");
    c.from("GROUND").on("jump").run((log, events) -> events.send("swing")).to("AIR");
    c.from("GROUND").on("talk").stay();
    c.from("RISE").after(3).to("FALL");
    c.from("FALL").when("landed", List::isEmpty).to("GROUND");
    c.from("READY").on("swing").whileIn("AIR").to("ATTACK");
    c.from("WINDUP").after(1).to("STRIKE");
    c.from("STRIKE").after(1).to("READY");
    c.from("ALIVE").every(2).run(List::clear).stay();
  });

  /** The first rounds load classes and size the queues. */
  private static long bytesPerRound(Runnable round) {
    Runnable rounds = () -> {
      for (int i = 0; i < 2_000; i++) {
        round.run();
      }
    };
    rounds.run();
    return bytesAllocated(rounds) / 2_000;
  }

  @Test
  void aCompiledMachineAllocatesNothingForEventsTicksAndOffers() {
    var machine = HERO.start(Engine.COMPILED, new ArrayList<>());
    assertThat(bytesPerRound(() -> {
          machine.offer("jump", 4);
          machine.send("talk");
          machine.canFire("swing");
          machine.tick();
        }))
        .isZero();
  }

  @Test
  void aCrowdAllocatesNothingForAFrameOrARollback() {
    var crowd = Crowd.of(HERO);
    List<String> context = new ArrayList<>();
    long first = crowd.spawn(context);
    IntStream.range(0, 20).forEach(i -> crowd.spawn(context));
    Crowd.Checkpoint mark = crowd.checkpoint();
    ObjLongConsumer<Object> poster = (any, id) -> crowd.post(id, "swing", 2);
    assertThat(bytesPerRound(() -> {
          crowd.broadcast("jump");
          crowd.offer(first, "jump", crowd.count("AIR"));
          crowd.forEach("AIR", poster);
          crowd.remove(crowd.spawn(context));
          crowd.tick();
          crowd.rewind(crowd.checkpoint(mark));
        }))
        .isZero();
  }

  private static Chart<String, String, List<String>> ring(int states) {
    return built(c -> {
      c.states("ALL")
          .state("ALL")
          .children(IntStream.range(0, states).mapToObj(i -> "s" + i).toList());
      for (int i = 0; i < states; i++) {
        c.from("s" + i).on("e" + i).to("s" + (i + 1) % states);
        c.from("ALL").on("jump" + i).local().to("s" + i);
      }
    });
  }

  @Test
  void aChartAndItsChecksCostInProportionToItsTransitions() {
    Function<Integer, Long> cost = states -> bytesAllocated(() -> {
      var chart = ring(states);
      var machine = chart.start(Engine.COMPILED);
      machine.send("jump" + (states - 1));
      machine.send("e" + (states - 1));
      assertThat(machine.state()).isEqualTo("s0");
      assertThat(Checks.run(chart)).isEmpty();
    });
    assertThat(cost.apply(10_000)).isLessThan(15 * cost.apply(1_000));
  }

  private static long bytesToMoveRegions(int regions) {
    var machine = built(c -> {
          c.states("P");
          for (int i = 0; i < regions; i++) {
            c.state("P").region("a" + i, "b" + i);
            c.from("a" + i).on("flip").to("b" + i);
            c.from("b" + i).on("flip").to("a" + i);
          }
        })
        .start(Engine.SPRING);
    machine.send("flip");
    return bytesAllocated(() -> machine.send("flip"));
  }

  @Test
  void regionsOnSpringCostInProportionToTheirNumber() {
    assertThat(bytesToMoveRegions(64)).isLessThan(11 * bytesToMoveRegions(6));
  }

  @OnBothEngines
  void aLongChainOfSingleMachinesEndsInOneShortErrorThatPointsToCrowd(Engine engine)
      throws Exception {
    Chart<String, String, Runnable> chart = Chart.of(new Statechart<String, String, Runnable>() {
      @Override
      protected void define(ChartBuilder<String, String, Runnable> c) {
        c.states("DARK", "LIT").state("LIT").onEntry(Runnable::run);
        c.from("DARK").on("light").to("LIT");
      }
    });
    Runnable next = () -> {};
    for (int i = 0; i < (engine == Engine.SPRING ? 200 : 20_000); i++) {
      var machine = chart.start(engine, next);
      next = () -> machine.send("light");
    }
    var chain = new FutureTask<>(next, null);
    new Thread(null, chain, "small stack", 256 << 10).start();
    assertThatThrownBy(chain::get)
        .cause()
        .isInstanceOf(MachineException.class)
        .hasCauseInstanceOf(StackOverflowError.class)
        .message()
        .contains("on event light", "Crowd")
        .hasSizeLessThan(250);
  }
}
