package dev.tickstate.fsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.oracle.Sketch.World;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Both engines, the builder and crowds against the reference interpreter, on random charts. */
class EngineEqualityTest {
  private static final int CHARTS = Integer.getInteger("charts", 120);
  private static final int STEPS = 50;

  @Test
  void bothEnginesMatchTheReferenceAcrossRestores() {
    assertMatches(
        CHARTS,
        sketch -> List.of(
            new Subject.Single(plain(sketch), Engine.SPRING, Engine.COMPILED),
            new Subject.Single(plain(sketch), Engine.COMPILED)));
  }

  @Test
  void theBuilderAndCrowdsMatchTheReferenceOnManyMoreCharts() {
    assertMatches(
        Math.max(CHARTS, 800),
        sketch -> List.of(
            new Subject.Single(Chart.of(new SketchStatechart(sketch)), Engine.COMPILED),
            new Subject.Member(Chart.of(new SketchStatechart(sketch))),
            new Subject.Member(plain(sketch))));
  }

  @Test
  void compiledPlansMatchTheReference() {
    assertMatches(CHARTS, sketch -> {
      var chart = Chart.of(new SketchStatechart(sketch));

      Tables tables = ((ModelChart<?, ?, ?>) chart).tables;
      // A chart with many combinations has only the plans that members have needed.
      Crowd.of(chart).spawn(new World());
      tables.plans.busy.compile(tables);
      return List.of(new Subject.Single(chart, Engine.COMPILED), new Subject.Member(chart));
    });
  }

  private static Chart<String, String, World> plain(Sketch sketch) {
    return SketchConfiguration.read(sketch);
  }

  private static void assertMatches(int charts, Function<Sketch, List<Subject>> starter) {
    int compared = 0;
    for (int seed = 0; seed < charts; seed++) {
      Trial trial = new Trial(seed);
      try {
        trial.run(starter);
      } catch (Reference.Endless endless) {
        // The steps before the loop still count.
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(
            "Seed " + seed + ", step " + trial.step + ": " + e.getMessage(), e);
      }
      compared += trial.step;
    }
    assertThat(compared).isGreaterThan(charts * STEPS / 2);
  }

  private static final class Trial {
    private final SeededRandom random;
    private final Sketch sketch;
    private final Reference reference;
    private List<Subject> subjects;
    private int step;

    Trial(int seed) {
      this.random = new SeededRandom(seed);
      this.sketch = RandomSketch.draw(random);
      this.reference = new Reference(sketch);
    }

    void run(Function<Sketch, List<Subject>> starter) {
      reference.start();
      subjects = starter.apply(sketch);
      for (; step < STEPS; step++) {
        compare();
        if (random.chance(1, 12)) {
          subjects.forEach(subject -> subject.travel(random));
        }
        act();
      }
      compare();
      reference.stop();
      subjects.forEach(Subject::stop);
      compareTraces();
    }

    private void act() {
      long bits = random.nextLong();
      Stream.concat(Stream.of(reference.world), subjects.stream().map(Subject::world))
          .forEach(world -> {
            world.bits = bits;
            world.fuel = 5;
          });
      String event = random.pick(RandomSketch.EVENTS);
      int ticks = random.between(1, 4);
      int roll = random.nextInt(6);
      if (roll < 2) {
        IntStream.range(0, ticks).forEach(i -> reference.tick());
        subjects.forEach(subject -> subject.tick(ticks));
      } else if (roll == 2) {
        boolean fired = reference.offer(event, ticks);
        subjects.forEach(subject -> assertThat(subject.offer(event, ticks)).isEqualTo(fired));
      } else {
        boolean fired = reference.send(event);
        for (Subject subject : subjects) {
          MachineView<String, String> view = subject.view();
          assertThat(view.canFire(event)).isEqualTo(fired);
          assertThat(view.explain(event).reason() == Explanation.Reason.FIRES).isEqualTo(fired);
          assertThat(subject.world().trace).allMatch(line -> line.startsWith("?"));
          subject.world().trace.clear();
          assertThat(subject.send(event)).as("%s fires", event).isEqualTo(fired);
        }
      }
    }

    private void compare() {
      compareTraces();
      Snapshot first = subjects.get(0).view().snapshot();
      for (Subject subject : subjects) {
        MachineView<String, String> view = subject.view();
        assertThat(Set.copyOf(view.activeStates())).isEqualTo(reference.activeNames());
        assertThat(view.deferred()).isEqualTo(reference.deferred());
        assertThat(view.offered()).isEqualTo(reference.offered());
        assertThat(view.snapshot()).isEqualTo(first);
        view.springMachine()
            .ifPresent(spring -> assertThat(spring.getState().getIds())
                .contains(view.state())
                .isSubsetOf(reference.activeNames()));
      }
    }

    private void compareTraces() {
      for (Subject subject : subjects) {
        assertThat(subject.world().trace).isEqualTo(reference.world.trace);
        subject.world().trace.clear();
      }
      reference.world.trace.clear();
    }
  }
}
