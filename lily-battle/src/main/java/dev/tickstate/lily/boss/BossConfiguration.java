package dev.tickstate.lily.boss;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;

/**
 * A base for a boss's chart, with short forms for states and rows in Spring's own style. Any chart
 * of the same events and context does as well. Lily wins when the boss's health is gone or its
 * chart reaches a top-level final state.
 *
 * @param <S> the type of states
 */
public abstract class BossConfiguration<S> extends Statechart<S, BossEvent, BossControl> {
  /** For subclasses. */
  protected BossConfiguration() {}

  /** Declares nothing, so that a subclass may override Spring's {@code configure} instead. */
  @Override
  protected void define(ChartBuilder<S, BossEvent, BossControl> chart) {}

  /**
   * Declares a state that gives orders on entry, and gets {@link BossEvent#TIME_UP} after some
   * ticks.
   */
  protected final void timed(
      StateConfigurer<S, BossEvent> group,
      S state,
      Consumer<BossControl> orders,
      ToIntFunction<BossControl> ticks) {
    group.state(state, List.of(action(orders), after(ticks, BossEvent.TIME_UP)), List.of());
  }

  /** Stored games name a timer after its event, so the shipped bosses' timers send one. */
  final void timed(
      ChartBuilder<S, BossEvent, BossControl> chart,
      S state,
      Consumer<BossControl> orders,
      ToIntFunction<BossControl> ticks) {
    chart.state(state).onEntry(orders).after(ticks, BossEvent.TIME_UP);
  }

  /** Declares a state that gives orders on entry, and waits for the fight to answer. */
  protected final void untimed(
      StateConfigurer<S, BossEvent> group, S state, Consumer<BossControl> orders) {
    group.stateEntry(state, action(orders));
  }

  /**
   * Declares a transition, to which a guard or an action can still be added.
   *
   * @throws Exception as Spring's builders may
   */
  protected final ExternalTransitionConfigurer<S, BossEvent> row(
      StateMachineTransitionConfigurer<S, BossEvent> table, S from, BossEvent event, S to)
      throws Exception {
    return table.withExternal().source(from).event(event).target(to);
  }
}
