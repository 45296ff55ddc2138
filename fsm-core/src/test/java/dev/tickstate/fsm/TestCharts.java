package dev.tickstate.fsm;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;

/** Builds small charts of strings from lambdas. */
public final class TestCharts {
  private TestCharts() {}

  /** One {@code configure} method. */
  public interface Part<T> {
    void declare(T builder) throws Exception;
  }

  public static StateMachineConfigurerAdapter<String, String> configuration(
      Part<StateMachineStateConfigurer<String, String>> statePart,
      Part<StateMachineTransitionConfigurer<String, String>> tablePart) {
    return new StateMachineConfigurerAdapter<>() {
      @Override
      public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
        statePart.declare(states);
      }

      @Override
      public void configure(StateMachineTransitionConfigurer<String, String> table)
          throws Exception {
        tablePart.declare(table);
      }
    };
  }

  public static Chart<String, String, Object> chart(
      Part<StateMachineStateConfigurer<String, String>> states,
      Part<StateMachineTransitionConfigurer<String, String>> table) {
    return Chart.of(configuration(states, table));
  }

  /** Builds a chart whose context is a log that its guards and actions may read and write. */
  public static Chart<String, String, List<String>> built(
      Consumer<ChartBuilder<String, String, List<String>>> definition) {
    return Chart.of(new Statechart<String, String, List<String>>() {
      @Override
      protected void define(ChartBuilder<String, String, List<String>> chart) {
        definition.accept(chart);
      }
    });
  }

  /** Returns the bytes that this thread allocates while the work runs. */
  public static long bytesAllocated(Runnable work) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  /** Declares the children of a parent, or with null the top level; the first is initial. */
  public static StateConfigurer<String, String> level(
      StateMachineStateConfigurer<String, String> states, String parent, String... ids)
      throws Exception {
    StateConfigurer<String, String> block = states.withStates();
    if (parent != null) {
      block.parent(parent);
    }
    block.initial(ids[0]);
    for (String id : ids) {
      block.state(id);
    }
    return block;
  }

  /** Declares an external transition; a null event makes it eventless. */
  public static ExternalTransitionConfigurer<String, String> arrow(
      StateMachineTransitionConfigurer<String, String> table, String from, String event, String to)
      throws Exception {
    var transition = table.withExternal().source(from).target(to);
    return event == null ? transition : transition.event(event);
  }

  /** Returns the list to which the machine's entries and exits are added, as +A and -A. */
  public static List<String> trace(MachineView<String, String> machine) {
    List<String> trace = new ArrayList<>();
    machine.addListener(new MachineListener<>() {
      @Override
      public void onTransition(ChartTransition<String, String> transition) {}

      @Override
      public void onEntry(String state) {
        trace.add("+" + state);
      }

      @Override
      public void onExit(String state) {
        trace.add("-" + state);
      }
    });
    return trace;
  }
}
