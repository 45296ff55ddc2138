package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Wait;
import dev.tickstate.fsm.oracle.Sketch.World;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import org.springframework.statemachine.config.configurers.TransitionConfigurer;
import org.springframework.statemachine.guard.Guard;

/** Declares a sketch through Spring's own configuration API, as far as that has words. */
final class SketchConfiguration extends ChartConfiguration<String, String, World> {
  private static final int TICKS_PER_SECOND = 50;

  private final Sketch sketch;

  SketchConfiguration(Sketch sketch) {
    this.sketch = sketch;
  }

  /** Adds with the builder what Spring's states cannot say: repeating timers and tick actions. */
  static Chart<String, String, World> read(Sketch sketch) {
    return Chart.of(
        Statechart.<String, String, World>of(chart -> {
          new SketchConfiguration(sketch).writeTo(chart);
          for (Box box : sketch.boxes()) {
            SketchStatechart.addWhatRepeats(chart.state(box.name), box);
          }
        }),
        TICKS_PER_SECOND);
  }

  @Override
  public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
    declareChildren(states, sketch.root());
  }

  private void declareChildren(StateMachineStateConfigurer<String, String> states, Box parent)
      throws Exception {
    for (List<Box> children : parent.children) {
      Box first = children.get(0);
      var block = states
          .withStates()
          .initial(first.name, first.silent ? null : note("*" + first.name, null));
      if (parent != sketch.root()) {
        block.parent(parent.name);
      }
      for (Box box : children) {
        declare(block, box);
        declareChildren(states, box);
      }
    }
  }

  private void declare(StateConfigurer<String, String> block, Box box) {
    switch (box.sort) {
      case PLAIN -> {
        block.state(box.name);
        if (!box.forkTargets.isEmpty()) {
          block.fork(box.name);
        }
      }
      case FINAL -> block.end(box.name);
      case CHOICE -> block.choice(box.name);
      case JUNCTION -> block.junction(box.name);
      case FORK -> block.fork(box.name);
      case JOIN -> block.join(box.name);
      case ENTRY -> block.entry(box.name);
      case EXIT -> block.exit(box.name);
      case SHALLOW -> block.history(box.name, StateConfigurer.History.SHALLOW);
      case DEEP -> block.history(box.name, StateConfigurer.History.DEEP);
    }
    if (box.hasDoAction) {
      block.state(box.name, note("!" + box.name, null));
    }
    if (box.isReal() && !box.silent) {
      block.state(box.name, note("+" + box.name, box.sendsOnEntry), note("-" + box.name, null));
    }
    if (box.timerEvent != null && !box.timerRepeats) {
      block.stateEntry(box.name, after(box.timerTicks, box.timerEvent));
    }
    if (box.defers != null) {
      block.state(box.name, box.defers);
    }
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<String, String> table) throws Exception {
    for (Box box : sketch.boxes()) {
      for (Box target : box.forkTargets) {
        table.withFork().source(box.name).target(target.name);
      }
    }
    for (Arrow arrow : sketch.arrows()) {
      String from = arrow.from().get(0).name;
      String to = arrow.to().isEmpty() ? null : arrow.to().get(0).name;
      if (arrow.whileIn() != null || arrow.waits() == Wait.POLL) {
        Statechart.<String, String, World>of(
                chart -> new SketchStatechart(sketch).addRow(chart.from(from), arrow))
            .configure(table);
        continue;
      }
      switch (arrow.style()) {
        case EXTERNAL -> finish(table.withExternal().source(from).target(to), arrow);
        case LOCAL -> finish(table.withLocal().source(from).target(to), arrow);
        case INTERNAL -> finish(table.withInternal().source(from), arrow);
        case JOINING ->
          table
              .withJoin()
              .sources(arrow.from().stream().map(box -> box.name).toList())
              .target(to);
        case PSEUDO -> leavePseudostate(table, arrow, from, to);
      }
    }
  }

  private void leavePseudostate(
      StateMachineTransitionConfigurer<String, String> table, Arrow arrow, String from, String to)
      throws Exception {
    switch (arrow.from().get(0).sort) {
      case CHOICE -> table.withChoice().source(from).then(to, guardOf(arrow), effect(arrow));
      case JUNCTION -> table.withJunction().source(from).then(to, guardOf(arrow), effect(arrow));
      case ENTRY -> table.withEntry().source(from).target(to);
      case EXIT -> table.withExit().source(from).target(to);
      case FORK -> {
        var fork = table.withFork().source(from);
        arrow.to().forEach(box -> fork.target(box.name));
      }
      default -> table.withHistory().source(from).target(to);
    }
  }

  private void finish(TransitionConfigurer<?, String, String> transition, Arrow arrow) {
    transition.event(arrow.event());
    transition.action(effect(arrow));
    transition.guard(guardOf(arrow));
    long millis = arrow.ticks() * 1000L / TICKS_PER_SECOND;
    if (arrow.waits() == Wait.ONCE) {
      transition.timerOnce(millis);
    } else if (arrow.waits() == Wait.REPEATEDLY) {
      transition.timer(millis);
    }
  }

  private Guard<String, String> guardOf(Arrow arrow) {
    return arrow.guard() < 0 ? null : guard(arrow.name(), world -> world.allows(arrow));
  }

  private Action<String, String> effect(Arrow arrow) {
    return note(arrow.name(), arrow.sends());
  }

  Action<String, String> note(String text, String sends) {
    Consumer<World> record = world -> {
      world.trace.add(text);
      world.fuel -= text.startsWith("t") ? 1 : 0;
    };
    return sends == null
        ? action(record)
        : sending((world, events) -> {
          record.accept(world);
          if (world.burn()) {
            events.send(sends);
          }
        });
  }
}
