package dev.tickstate.fsm;

import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/**
 * A chart written as a tree of states and one row for each transition. It is an ordinary Spring
 * configuration, so {@code Chart.of} reads it and {@link Fragment} can mount it.
 *
 * <p>All machines share it, so keep their data in the context, not in fields here.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object that each machine owns
 * @since 0.2.0
 */
public abstract class Statechart<S, E, C> extends ChartConfiguration<S, E, C> {
  private @Nullable ChartBuilder<S, E, C> defined;

  /** For subclasses. */
  protected Statechart() {}

  /** Declares the states and rows. It is called once, when the chart is first read. */
  protected abstract void define(ChartBuilder<S, E, C> chart);

  private synchronized ChartBuilder<S, E, C> definition() {
    if (defined == null) {
      ChartBuilder<S, E, C> chart = new ChartBuilder<>();
      define(chart);
      chart.finish();
      defined = chart;
    }
    return defined;
  }

  /** Passes on the chart's name. A subclass that adds Spring's settings should call it too. */
  @Override
  public void configure(StateMachineConfigurationConfigurer<S, E> settings) throws Exception {
    String name = definition().name;
    if (name != null) {
      settings.withConfiguration().machineId(name);
    }
  }

  /** Declares the states to Spring. A subclass that adds its own should call it too. */
  @Override
  public void configure(StateMachineStateConfigurer<S, E> states) throws Exception {
    new SpringForm<>(definition()).declareStates(states);
  }

  /** Declares the rows to Spring. A subclass that adds its own should call it too. */
  @Override
  public void configure(StateMachineTransitionConfigurer<S, E> table) throws Exception {
    new SpringForm<>(definition()).declareRows(table);
  }
}
