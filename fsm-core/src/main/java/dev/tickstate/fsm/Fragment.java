package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.read.ChartReader;
import java.util.function.Function;
import org.springframework.statemachine.config.builders.StateMachineConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;

/**
 * A piece of chart written once, which {@link StateBuilder#mount} puts under several parents. A
 * lambda is one, and so is any {@link Chart} or {@link ChartConfiguration}. It need not be able to
 * run alone: its host may continue from its exit points.
 *
 * <pre>{@code
 * static Fragment<String, Cue, Hero> reload(int ticks) {
 *   return chart -> {
 *     chart.named("Reload").states("empty", "done").state("done").as(StateKind.EXIT_POINT);
 *     chart.from("empty").after(ticks).to("done");
 *   };
 * }
 * }</pre>
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of context that it needs; {@code Object} fits every host
 */
@FunctionalInterface
public interface Fragment<S, E, C> {
  /**
   * Declares its states and rows. Calling this inside another chart's definition makes them that
   * chart's own, to be described further.
   *
   * @since 0.3.0
   */
  void writeTo(ChartBuilder<S, E, C> chart);

  /**
   * Returns a plain Spring configuration as a fragment.
   *
   * @since 0.3.0
   */
  static <S, E, C> Fragment<S, E, C> of(StateMachineConfigurer<S, E> configuration) {
    return chart -> chart.include(ChartReader.read(configuration));
  }

  /**
   * Mounts one Spring configuration in another, as {@link StateBuilder#mount} does. Call it from
   * the host's {@code configure(states)}.
   *
   * @param states what the host's {@code configure} was given
   * @param ids gives each state of the fragment its own id in the host, different for each mount
   * @param <L> the fragment's type of states
   * @throws ChartException if the host is being read by anything but {@code Chart.of}, or declares
   *     a type of context that is not the fragment's
   */
  static <S, E, L> void mount(
      StateMachineStateConfigurer<S, E> states,
      S parent,
      StateMachineConfigurer<L, E> fragment,
      Function<? super L, ? extends S> ids) {
    ChartReader.mount(states, parent, fragment, ids);
  }
}
