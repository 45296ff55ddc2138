package dev.tickstate.debugger;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;

/** Keeps the index of each chart in use, since many machines share one. */
final class Charts {
  private final Cache<ChartDefinition<?, ?>, ChartIndex<?, ?>> indices = CacheBuilder.newBuilder()
      .maximumSize(2L * Probe.MAX_WATCHED)
      .concurrencyLevel(1)
      .build();

  @SuppressWarnings("unchecked")
  <S, E> ChartIndex<S, E> indexOf(Chart<S, E, ?> chart) {
    return (ChartIndex<S, E>)
        indices.asMap().computeIfAbsent(chart.definition(), found -> new ChartIndex<>(found));
  }

  /** Returns the index that is known already, unless the chart has been reloaded since. */
  <S, E> ChartIndex<S, E> current(ChartIndex<S, E> known, Chart<S, E, ?> chart) {
    return known.definition.equals(chart.definition()) ? known : indexOf(chart);
  }
}
