package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.read.SpringForm;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/**
 * A Spring configuration that is written with the {@link ChartBuilder}. A game that has no use for
 * Spring needs only {@link Chart#define}.
 *
 * <p>All machines share it, so keep their data in the context, not in fields here.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object that each machine owns
 * @since 0.2.0
 */
public abstract class Statechart<S, E, C> extends ChartConfiguration<S, E, C> {
  private @Nullable Draft defined;

  /** For subclasses. */
  protected Statechart() {}

  /**
   * Returns any chart or fragment as a Spring configuration. {@code Chart.of} reads from it the
   * chart that was given.
   *
   * @since 0.3.0
   */
  public static <S, E, C> Statechart<S, E, C> of(Fragment<S, E, C> chart) {
    requireNonNull(chart);
    return new Statechart<>() {
      @Override
      protected void define(ChartBuilder<S, E, C> builder) {
        chart.writeTo(builder);
      }
    };
  }

  /** Declares the states and rows. It is called once, when the chart is first read. */
  protected abstract void define(ChartBuilder<S, E, C> chart);

  private synchronized Draft draft() {
    if (defined == null) {
      defined = ChartBuilder.<S, E, C>draftOf(this::define);
    }
    return defined;
  }

  /** Passes on the chart's name. A subclass that adds Spring's settings should call it too. */
  @Override
  public void configure(StateMachineConfigurationConfigurer<S, E> settings) throws Exception {
    SpringForm.declareSettings(draft(), settings);
  }

  /** Declares the states to Spring. A subclass that adds its own should call it too. */
  @Override
  public void configure(StateMachineStateConfigurer<S, E> states) throws Exception {
    SpringForm.declareStates(draft(), states);
  }

  /** Declares the rows to Spring. A subclass that adds its own should call it too. */
  @Override
  public void configure(StateMachineTransitionConfigurer<S, E> table) throws Exception {
    SpringForm.declareRows(draft(), table);
  }
}
