package dev.tickstate.fsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.World;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Actor;
import dev.tickstate.fsm.task.RandomTrees;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

/** A reload takes shortcuts for members of one shape, and must end where a migration does. */
class ReloadedCrowdsTest {
  private static final int CHARTS = Integer.getInteger("charts", 250);

  private int compared;
  private int repaired;

  @Test
  void aReloadOfAnEditedChartEqualsAMigration() {
    for (int seed = 0; seed < CHARTS; seed++) {
      try {
        compare(
            seed, edited(seed, 0), edited(seed, seed % 4), id -> new World(), RandomSketch.EVENTS);
      } catch (ChartException | MachineException faultyChart) {
        assertThat(faultyChart).as("seed %s", seed).hasMessageNotContaining("NullPointer");
      }
    }
    assertThat(compared).isGreaterThan(CHARTS / 2);
    assertThat(repaired).isGreaterThan(CHARTS / 8);
  }

  @Test
  void aReloadOfATreeEqualsAMigration() {
    for (int seed = 0; seed < CHARTS / 2; seed++) {
      compare(
          seed,
          Actor.chartOf(RandomTrees.draw(seed)),
          Actor.chartOf(RandomTrees.draw(seed + seed % 2)),
          Actor::new,
          List.of("go", "later", "again"));
    }
    assertThat(repaired).isGreaterThan(CHARTS / 10);
  }

  private static Chart<String, String, World> edited(int seed, int edits) {
    SeededRandom random = new SeededRandom(seed);
    Sketch sketch = RandomSketch.draw(random);
    SketchEditor editor = new SketchEditor(sketch, random);
    plainBoxes(sketch).stream().filter(box -> random.chance(1, 2)).forEach(editor::addTimedRow);
    for (int i = 0; i < edits && !plainBoxes(sketch).isEmpty(); i++) {
      editor.edit(random.pick(plainBoxes(sketch)));
    }
    boolean hollow = sketch.root().children.contains(List.of())
        || sketch.boxes().stream().anyMatch(box -> box.children.contains(List.of()));
    return hollow ? edited(seed, 0) : Chart.define("Edited", new SketchStatechart(sketch)::writeTo);
  }

  private static List<Box> plainBoxes(Sketch sketch) {
    return sketch.boxes().stream().filter(box -> box.sort == Sort.PLAIN).toList();
  }

  private <C> void compare(
      int seed,
      Chart<String, String, C> first,
      Chart<String, String, C> second,
      LongFunction<C> contexts,
      List<String> events) {
    var reloadable = ReloadableChart.of(first);
    Crowd<String, String, C> crowd = Crowd.of(reloadable.current());
    SeededRandom random = new SeededRandom(~seed);
    for (int i = 0; i < 60; i++) {
      long id = crowd.spawn(contexts.apply(i));
      crowd.post(id, random.pick(events), random.between(1, 12));
      if (random.chance(1, 10)) {
        crowd.remove(id);
      } else if (random.chance(1, 6)) {
        crowd.tick();
      }
    }
    Crowd.Migration<String, String, C> expected;
    try {
      expected = Crowd.migrate(second, crowd.snapshot(), crowd::context, Map.of());
    } catch (SaveException refused) {
      return;
    }
    List<String> repairs = reloadable.reload(second, Map.of());

    assertThat(crowd.snapshot().toText())
        .as("seed %s", seed)
        .isEqualTo(expected.crowd().snapshot().toText());
    assertThat(repairs.stream().map(repair -> repair.substring(second.name().length() + 2)))
        .as("seed %s", seed)
        .containsExactlyInAnyOrderElementsOf(expected.repairs());
    compared++;
    repaired += repairs.isEmpty() ? 0 : 1;

    // Both play on with equal contexts, which shows that timers wake and tick actions run.
    var twin = Crowd.restore(second, crowd.snapshot(), contexts);
    for (String state : second.states()) {
      assertThat(crowd.count(state)).as("seed %s", seed).isEqualTo(twin.count(state));
    }
    if (!(contexts.apply(0) instanceof Actor)) {
      crowd.forEach((context, id) -> {
        ((World) twin.context(id)).fuel = ((World) context).fuel;
        ((World) context).trace.clear();
      });
      for (int tick = 0; tick < 15; tick++) {
        crowd.tick();
        twin.tick();
      }
      crowd.forEach((context, id) -> assertThat(((World) context).trace)
          .as("seed %s", seed)
          .isEqualTo(((World) twin.context(id)).trace));
    }
  }
}
