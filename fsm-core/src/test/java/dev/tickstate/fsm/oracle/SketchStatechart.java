package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.RowBuilder;
import dev.tickstate.fsm.StateBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.Style;
import dev.tickstate.fsm.oracle.Sketch.World;
import java.util.List;

/** Declares a sketch through the builder. */
class SketchStatechart extends Statechart<String, String, World> {
  private final Sketch sketch;
  private final SketchConfiguration notes;

  SketchStatechart(Sketch sketch) {
    this.sketch = sketch;
    this.notes = new SketchConfiguration(sketch);
  }

  private static String[] names(List<Box> boxes) {
    return boxes.stream().map(box -> box.name).toArray(String[]::new);
  }

  @Override
  protected void define(ChartBuilder<String, String, World> chart) {
    sketch.root().children.forEach(area -> chart.region(names(area)));
    for (Box box : sketch.boxes()) {
      describe(chart.state(box.name), box);
      if (!box.forkTargets.isEmpty()) {
        chart.from(box.name).toAll(List.of(names(box.forkTargets)));
      }
    }
    for (Arrow arrow : sketch.arrows()) {
      if (arrow.style() == Style.JOINING) {
        chart.join(arrow.to().get(0).name, names(arrow.from()));
      } else {
        addRow(chart.from(arrow.from().get(0).name), arrow);
      }
    }
  }

  private void describe(StateBuilder<String, String, World> state, Box box) {
    box.children.forEach(area -> state.region(names(area)));
    state.as(
        switch (box.sort) {
          case PLAIN -> box.forkTargets.isEmpty() ? StateKind.STATE : StateKind.FORK;
          case FINAL -> StateKind.FINAL;
          case CHOICE, JUNCTION -> StateKind.CHOICE;
          case FORK -> StateKind.FORK;
          case JOIN -> StateKind.JOIN;
          case ENTRY -> StateKind.ENTRY_POINT;
          case EXIT -> StateKind.EXIT_POINT;
          case SHALLOW -> StateKind.SHALLOW_HISTORY;
          case DEEP -> StateKind.DEEP_HISTORY;
        });
    if (box.siblings.get(0) == box && !box.silent) {
      state.initialAction(notes.note("*" + box.name, null));
    }
    if (box.isReal() && !box.silent) {
      state.entryAction(notes.note("+" + box.name, box.sendsOnEntry));
      state.onExit(world -> world.trace.add("-" + box.name));
    }
    if (box.hasDoAction) {
      state.onEntry(world -> world.trace.add("!" + box.name));
    }
    if (box.timerEvent != null && !box.timerRepeats) {
      state.after(box.timerTicks, box.timerEvent);
    }
    addWhatRepeats(state, box);
    if (box.defers != null) {
      state.defer(box.defers);
    }
  }

  static void addWhatRepeats(StateBuilder<String, String, World> state, Box box) {
    if (box.timerEvent != null && box.timerRepeats) {
      state.every(box.timerTicks, box.timerEvent);
    }
    if (box.ticks && box.sendsOnTick == null) {
      state.onTick(world -> world.trace.add("~" + box.name));
    } else if (box.ticks) {
      state.onTick((world, events) -> {
        world.trace.add("~" + box.name);
        if (world.burn()) {
          events.send(box.sendsOnTick);
        }
      });
    }
  }

  void addRow(RowBuilder<String, String, World> row, Arrow arrow) {
    Sort source = arrow.from().get(0).sort;
    switch (arrow.waits()) {
      case ONCE -> row.after(arrow.ticks());
      case REPEATEDLY -> row.every(world -> arrow.ticks());
      case POLL -> {}
      case NONE -> {
        if (arrow.event() != null) {
          row.on(arrow.event());
        } else if (source == Sort.PLAIN) {
          row.onDone();
        }
      }
    }
    if (arrow.whileIn() != null) {
      row.whileIn(arrow.whileIn().name);
    }
    if (arrow.guard() >= 0) {
      row.when(arrow.name(), world -> world.allows(arrow));
    }
    if (arrow.style() != Style.PSEUDO || source == Sort.CHOICE || source == Sort.JUNCTION) {
      row.action(notes.note(arrow.name(), arrow.sends()));
    }
    if (arrow.style() == Style.INTERNAL) {
      row.stay();
    } else {
      (arrow.style() == Style.LOCAL ? row.local() : row).toAll(List.of(names(arrow.to())));
    }
  }
}
