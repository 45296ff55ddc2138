package dev.tickstate.fsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.RowBuilder;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.Style;
import dev.tickstate.fsm.oracle.Sketch.Wait;
import dev.tickstate.fsm.oracle.Sketch.World;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random charts, with forks, joins and a fragment, that are edited between a save and a load. */
class EditedChartsTest {
  private static final int CHARTS = Integer.getInteger("charts", 600);

  private final Multiset<String> seen = HashMultiset.create();

  /** One release of a chart. The same seed gives an equal one, which can be edited apart. */
  private static final class Release {
    final List<Sketch> sketches;
    final Box mountPoint;
    final boolean namesActions;

    Release(int seed) {
      SeededRandom random = new SeededRandom(seed);
      sketches = List.of(RandomSketch.draw(random), RandomSketch.draw(random, "inner "));
      namesActions = seed % 2 == 0;
      mountPoint = random.pick(sketches.get(0).boxes().stream()
          .filter(box -> box.sort == Sort.PLAIN && box.children.isEmpty())
          .limit(3)
          .toList());
      for (Sketch sketch : sketches) {
        List.copyOf(sketch.boxes()).stream()
            .filter(box -> box.sort == Sort.PLAIN && random.chance(1, 2))
            .forEach(new SketchEditor(sketch, random)::addTimedRow);
      }
    }

    Chart<String, String, World> chart() {
      return Chart.define("Edited", chart -> {
        fragment(sketches.get(0)).writeTo(chart);
        if (sketches.get(0).boxes().contains(mountPoint)) {
          chart.state(mountPoint.name).mount(fragment(sketches.get(1)), id -> id);
        }
      });
    }

    private SketchStatechart fragment(Sketch sketch) {
      return new SketchStatechart(sketch) {
        @Override
        void addRow(RowBuilder<String, String, World> row, Arrow arrow) {
          super.addRow(
              namesActions && arrow.isTimed() ? row.run(arrow.name(), world -> {}) : row, arrow);
        }
      };
    }

    Stream<Box> boxes(List<String> names) {
      return sketches.stream()
          .flatMap(sketch -> sketch.boxes().stream())
          .filter(box -> names.contains(box.name));
    }

    Sketch sketchOf(Box box) {
      return sketches.get(sketches.get(1).boxes().contains(box) ? 1 : 0);
    }

    List<Arrow> rowsOf(Box box) {
      return sketchOf(box).arrows().stream()
          .filter(arrow -> arrow.from().equals(List.of(box)))
          .toList();
    }
  }

  private record Comings(World world) implements MachineListener<String, String> {
    @Override
    public void onTransition(ChartTransition<String, String> transition) {}

    @Override
    public void onEntry(String state) {
      world.trace.add(">" + state);
    }

    @Override
    public void onExit(String state) {
      world.trace.add("<" + state);
    }
  }

  @Test
  void aLoadIsRefusedOrLeavesAMachineThatIsNotStuckAndRepeatsNoSpentTimer() {
    for (int seed = 0; seed < CHARTS; seed++) {
      try {
        trial(seed);
      } catch (ChartException refusedChart) {
        seen.add("invalid edit");
      } catch (MachineException faultyChart) {
        assertThat(faultyChart.getMessage())
            .as("seed %s", seed)
            .containsAnyOf("did not settle", "every way out");
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
      }
    }

    assertThat(seen.count("migrate loaded")).isGreaterThan(CHARTS / 3);
    assertThat(seen.count("migrate refused")).isLessThan(CHARTS / 10);
    for (String kind : List.of("restore loaded", "restore refused", "spent row", "fragment")) {
      assertThat(seen.count(kind)).as(kind).isGreaterThan(CHARTS / 30);
    }
  }

  private void trial(int seed) {
    Release old = new Release(seed);
    SeededRandom random = new SeededRandom(~seed);
    World world = new World();
    var machine = old.chart().start(Engine.COMPILED, world, new Comings(world));
    for (int step = random.between(1, 25); step > 0; step--) {
      world.bits = random.nextLong();
      world.fuel = 5;
      if (random.chance(1, 3)) {
        machine.send(random.pick(RandomSketch.EVENTS));
      } else {
        machine.tick();
      }
      assertNeedsNoRepair(machine);
    }

    Release edited = new Release(seed);
    List<String> named = new ArrayList<>(machine.activeStates());
    named.addAll(machine.history());
    List<Box> places = edited.boxes(named).filter(box -> box.sort == Sort.PLAIN).toList();
    // Without names, two edits of one state's rows can look exactly like another single edit.
    for (int edits = edited.namesActions ? 3 : 1; edits > 0 && !places.isEmpty(); edits--) {
      Box box = random.pick(places);
      if (edited.sketchOf(box).boxes().contains(box)) {
        new SketchEditor(edited.sketchOf(box), random).edit(box);
      }
    }
    if (edited.sketches.stream().anyMatch(EditedChartsTest::hasEmptyLevel)) {
      return;
    }
    var chart = edited.chart();
    Snapshot saved = Snapshot.fromText(machine.snapshot().toText());
    load("restore", fresh -> chart.restore(saved, fresh), machine, old, edited);
    load("migrate", fresh -> chart.migrate(saved, fresh).machine(), machine, old, edited);
  }

  private static boolean hasEmptyLevel(Sketch sketch) {
    return Stream.concat(Stream.of(sketch.root()), sketch.boxes().stream())
        .anyMatch(box -> box.children.stream().anyMatch(List::isEmpty));
  }

  private static void assertNeedsNoRepair(Machine<String, String, World> machine) {
    Snapshot saved = machine.snapshot();
    World asked = new World();
    var migration = machine.chart().migrate(saved, asked);
    assertThat(migration.repairs()).isEmpty();
    assertThat(migration.machine().snapshot()).isEqualTo(saved);
    // Earlier releases stored the same but for the outline of the chart.
    Snapshot older =
        Snapshot.fromData(saved.toData().toBuilder().remove(SaveData.CHART_KEY).build());
    assertThat(machine.chart().restore(older, asked).snapshot()).isEqualTo(saved);
    assertThat(asked.trace).isEmpty();
  }

  private void load(
      String how,
      Function<World, Machine<String, String, World>> loader,
      Machine<String, String, World> before,
      Release old,
      Release edited) {
    World world = new World();
    world.bits = 0;
    Machine<String, String, World> after;
    try {
      after = loader.apply(world);
    } catch (SaveException refused) {
      seen.add(how + " refused");
      return;
    }
    seen.add(how + " loaded");
    assertThat(world.trace).as("actions run by the load").allMatch(line -> line.startsWith("?"));
    List<Box> active = edited.boxes(after.activeStates()).toList();
    var loaded = after.copy(Engine.COMPILED, new World());
    after.addListener(new Comings(world));
    after.tick(SketchEditor.LONGEST_DELAY);
    for (Box box : active) {
      seen.add(box.name.startsWith("inner") ? "fragment" : "host");
      boolean stayed = !world.trace.contains("<" + box.name);
      List<String> since =
          stayed ? world.trace : world.trace.subList(0, world.trace.indexOf("<" + box.name));
      boolean kept = before.isIn(box.name) && before.ticksIn(box.name) == loaded.ticksIn(box.name);
      List<String> past = before.context().trace;
      List<String> earlier =
          kept ? past.subList(past.lastIndexOf(">" + box.name), past.size()) : List.of();
      List<Arrow> oldRows = old.boxes(List.of(box.name))
          .flatMap(same -> old.rowsOf(same).stream())
          .toList();
      List<String> names = edited.rowsOf(box).stream().map(Arrow::name).toList();
      boolean lostNone = oldRows.stream().allMatch(row -> names.contains(row.name()));
      for (Arrow row : edited.rowsOf(box)) {
        boolean unguarded = row.guard() < 0 && row.whileIn() == null;
        boolean wasGuarded = oldRows.stream()
            .anyMatch(other -> other.name().equals(row.name()) && other.guard() >= 0);
        if (row.waits() == Wait.ONCE && earlier.contains(row.name())) {
          seen.add("spent row");
          assertThat(since).as("%s after its timer was spent", row).doesNotContain(row.name());
        } else if (stayed && unguarded && row.style() == Style.EXTERNAL) {
          assertThat(waitsForTheGame(row, box, after))
              .as("stuck before %s", row)
              .isTrue();
        } else if (stayed && unguarded && row.isTimed() && lostNone && !wasGuarded) {
          assertThat(since).as("%s never fired", row).contains(row.name());
        }
      }
      if (kept && stayed && box.timerEvent != null && !box.timerRepeats) {
        boolean wasSpent = !before.timers(box.name).containsKey(box.timerEvent)
            && old.boxes(List.of(box.name)).anyMatch(it -> box.timerEvent.equals(it.timerEvent));
        assertThat(loaded.timers(box.name).containsKey(box.timerEvent))
            .as("the timer of %s runs", box)
            .isEqualTo(!wasSpent);
      }
    }
  }

  /** Whether a row with no guard has a reason not to have fired yet. */
  private static boolean waitsForTheGame(
      Arrow row, Box source, Machine<String, String, World> machine) {
    if (row.event() != null || row.isTimed()) {
      return row.event() != null;
    }
    return machine.chart().transitions().stream()
        .filter(other -> other.source().equals(source.name))
        .filter(other -> other.trigger() == ChartTransition.Trigger.EVENTLESS)
        .flatMap(other -> other.sources().size() > 1 ? Stream.empty() : other.awaits().stream())
        .anyMatch(finals -> finals.stream().noneMatch(state -> machine.isIn(state.id())));
  }
}
