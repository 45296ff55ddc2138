package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.read.ChartReader;
import dev.tickstate.fsm.save.SaveException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineConfigurer;

/**
 * A checked statechart. It is immutable and thread-safe, and all its machines share it, so make it
 * once and keep it.
 *
 * <pre>{@code
 * Chart<String, String, Void> lamp = Chart.define("Lamp", chart -> {
 *   chart.states("off", "on");
 *   chart.from("off").on("flick").to("on");
 * });
 * var machine = lamp.start();
 * }</pre>
 *
 * <p>Machines run on {@link Engine#COMPILED} unless another engine is named.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object that each machine owns
 */
public sealed interface Chart<S, E, C> extends Fragment<S, E, C> permits ModelChart {

  /**
   * A machine that was fitted to a changed chart.
   *
   * @param machine the machine
   * @param repairs a sentence for each change made to it, for a log
   * @param <S> the type of states
   * @param <E> the type of events
   * @param <C> the type of the context object
   * @since 0.2.0
   */
  record Migration<S, E, C>(Machine<S, E, C> machine, List<String> repairs) {
    /** Keeps an unmodifiable copy of the repairs. */
    public Migration {
      repairs = List.copyOf(repairs);
    }
  }

  /**
   * Makes a chart from the states and rows that a lambda declares. No guard or action runs, and no
   * class of Spring's is loaded. Enums are named by {@link Enum#name()}, and other ids by their own
   * {@code toString()}.
   *
   * @param <C> the type of the context object, or {@code Void} for none; actions then get null
   * @throws ChartException if the chart is malformed; the message gives the place and the repair
   * @since 0.3.0
   */
  static <S, E, C> Chart<S, E, C> define(String name, Consumer<ChartBuilder<S, E, C>> definition) {
    Draft draft = ChartBuilder.<S, E, C>draftOf(chart -> definition.accept(chart.named(name)));
    return new ModelChart<>(draft, true);
  }

  /**
   * Reads a Spring configuration, without an application context and without running its guards or
   * actions. Enums are named by {@link Enum#name()}, anything else by its own {@code toString()}.
   *
   * @throws ChartException if the chart is malformed or uses a shape that cannot run correctly; the
   *     message names the state and the repair
   */
  static <S, E> Chart<S, E, Object> of(StateMachineConfigurer<S, E> configuration) {
    return new ModelChart<>(ChartReader.read(configuration), false);
  }

  /**
   * Reads a configuration whose guards and actions share a typed context.
   *
   * @throws ChartException as {@link #of(StateMachineConfigurer)} does
   */
  static <S, E, C> Chart<S, E, C> of(ChartConfiguration<S, E, C> configuration) {
    return new ModelChart<>(ChartReader.read(configuration), false);
  }

  /**
   * Reads a configuration, with the names that snapshots, diagrams and errors will use.
   *
   * @throws ChartException as {@link #of(StateMachineConfigurer)} does, or if two states or two
   *     events get the same name
   */
  static <S, E> Chart<S, E, Object> of(
      StateMachineConfigurer<S, E> configuration,
      Function<? super S, String> stateNamer,
      Function<? super E, String> eventNamer) {
    return new ModelChart<>(
        ChartReader.named(ChartReader.read(configuration), stateNamer, eventNamer), false);
  }

  /**
   * Reads a configuration that uses Spring's {@code timer} or {@code timerOnce}. Their milliseconds
   * are counted in ticks, rounded up.
   *
   * @throws IllegalArgumentException if {@code ticksPerSecond} is below 1
   * @throws ChartException as {@link #of(StateMachineConfigurer)} does
   * @since 0.2.0
   */
  static <S, E> Chart<S, E, Object> of(
      StateMachineConfigurer<S, E> configuration, int ticksPerSecond) {
    return new ModelChart<>(
        ChartReader.timed(ChartReader.read(configuration), ticksPerSecond), false);
  }

  /**
   * As {@link #of(StateMachineConfigurer, int)}, with a typed context.
   *
   * @since 0.2.0
   */
  static <S, E, C> Chart<S, E, C> of(
      ChartConfiguration<S, E, C> configuration, int ticksPerSecond) {
    return new ModelChart<>(
        ChartReader.timed(ChartReader.read(configuration), ticksPerSecond), false);
  }

  /**
   * Starts a machine that has no context object, running the initial entry actions.
   *
   * @throws IllegalArgumentException if the chart is a configuration whose guards or actions read a
   *     context
   * @throws MachineException if a guard or action throws
   * @since 0.3.0
   */
  default Machine<S, E, C> start() {
    return start(Engine.COMPILED);
  }

  /**
   * Starts a machine with its own context object, running the initial entry actions.
   *
   * @throws MachineException if a guard or action throws
   * @since 0.3.0
   */
  default Machine<S, E, C> start(C context) {
    return start(Engine.COMPILED, context);
  }

  /** As {@link #start()}, on a given engine. */
  Machine<S, E, C> start(Engine engine);

  /** As {@link #start(Object)}, on a given engine. */
  Machine<S, E, C> start(Engine engine, C context);

  /** Starts a machine with a listener that also hears the initial entries and transitions. */
  Machine<S, E, C> start(Engine engine, @Nullable C context, MachineListener<S, E> listener);

  /**
   * Starts a machine in the given states, as if a transition had led there: the entry actions of
   * them and their ancestors run. Levels for which none is given take their initial states.
   *
   * @throws IllegalArgumentException if a state is unknown, or two cannot be active together
   * @throws MachineException if a guard or action throws
   * @since 0.2.0
   */
  Machine<S, E, C> startIn(Engine engine, @Nullable C context, Collection<? extends S> states);

  /**
   * As {@link #startIn}, for a context that is already set up for those states: no action runs.
   * Their timers start, and an eventless transition that is open is taken by the next tick.
   *
   * @since 0.2.0
   */
  Machine<S, E, C> restoreIn(Engine engine, @Nullable C context, Collection<? extends S> states);

  /**
   * As {@link #restore(Engine, Snapshot)}, on the usual engine.
   *
   * @since 0.3.0
   */
  default Machine<S, E, C> restore(Snapshot snapshot) {
    return restore(Engine.COMPILED, snapshot);
  }

  /**
   * As {@link #restore(Engine, Snapshot, Object)}, on the usual engine.
   *
   * @since 0.3.0
   */
  default Machine<S, E, C> restore(Snapshot snapshot, C context) {
    return restore(Engine.COMPILED, snapshot, context);
  }

  /**
   * Returns a machine without a context object, exactly as the snapshot left it. No guard or action
   * runs, and the snapshot may come from either engine.
   *
   * @throws SaveException naming the state or timer, if the snapshot does not fit this chart;
   *     {@link #migrate(Engine, Snapshot, Object)} repairs such a snapshot
   */
  Machine<S, E, C> restore(Engine engine, Snapshot snapshot);

  /** As {@link #restore(Engine, Snapshot)}, with the context object that the caller saved. */
  Machine<S, E, C> restore(Engine engine, Snapshot snapshot, C context);

  /**
   * As {@link #restore(Engine, Snapshot, Object)}, for a snapshot of an earlier version of the
   * chart.
   *
   * @param renamedStates today's name for each state that the snapshot knows by another
   */
  Machine<S, E, C> restore(
      Engine engine, Snapshot snapshot, @Nullable C context, Map<String, String> renamedStates);

  /**
   * Restores a snapshot of an earlier version of the chart, and repairs what no longer fits. No
   * action runs, though guards and computed delays may.
   *
   * <ul>
   *   <li>A state that has gained children is given its default ones.
   *   <li>States, timers, history and waiting events that the chart no longer has are dropped.
   *   <li>New timers start from their full delay. A spent timer stays spent, unless its end would
   *       now be sure to leave the state.
   *   <li>A new eventless transition is tried by the next tick.
   *   <li>A task goes on where it stood, or starts again if that part of its tree is gone.
   * </ul>
   *
   * <p>A snapshot of an unchanged chart needs no repair, so this suits every load.
   *
   * @throws SaveException if the snapshot is damaged, the chart has none of its states, or a saved
   *     timer could belong to several edited rows
   * @since 0.2.0
   */
  Migration<S, E, C> migrate(Engine engine, Snapshot snapshot, @Nullable C context);

  /**
   * As {@link #migrate(Engine, Snapshot, Object)}, following renames.
   *
   * @param renamedStates today's name for each state that the snapshot knows by another
   * @throws SaveException also if a new name is no state of this chart, or an old one is a
   *     misspelling of a saved state that would otherwise be dropped
   * @since 0.2.0
   */
  Migration<S, E, C> migrate(
      Engine engine, Snapshot snapshot, @Nullable C context, Map<String, String> renamedStates);

  /**
   * As {@link #migrate(Engine, Snapshot, Object)}, on the usual engine.
   *
   * @since 0.3.0
   */
  default Migration<S, E, C> migrate(Snapshot snapshot, @Nullable C context) {
    return migrate(Engine.COMPILED, snapshot, context);
  }

  /**
   * As {@link #migrate(Engine, Snapshot, Object, Map)}, on the usual engine.
   *
   * @since 0.3.0
   */
  default Migration<S, E, C> migrate(
      Snapshot snapshot, @Nullable C context, Map<String, String> renamedStates) {
    return migrate(Engine.COMPILED, snapshot, context, renamedStates);
  }

  /**
   * Returns all that the chart says as plain data, for tools.
   *
   * @since 0.3.0
   */
  ChartDefinition<S, E> definition();

  @Override
  default void writeTo(ChartBuilder<S, E, C> chart) {
    chart.include(((ModelChart<S, E, C>) this).draft);
  }

  /** Returns the name that it was given, or else its configuration's simple class name. */
  String name();

  /** Returns every state and pseudostate, parents before children, in declaration order. */
  List<S> states();

  /**
   * Returns every event that a transition, timer or deferral names, in a stable order.
   *
   * @since 0.2.0
   */
  List<E> events();

  /** Returns every transition in declaration order; each branch of a choice is one. */
  List<ChartTransition<S, E>> transitions();

  /**
   * Returns the name of a state in snapshots, diagrams and errors.
   *
   * @throws IllegalArgumentException if the chart has no such state
   */
  String nameOf(S state);

  /**
   * Returns what kind of state or pseudostate it is. This and the methods below throw
   * {@link IllegalArgumentException} for an unknown state.
   *
   * @since 0.2.0
   */
  StateKind kind(S state);

  /**
   * Returns the state that holds it, or nothing at the top level.
   *
   * @since 0.2.0
   */
  Optional<S> parent(S state);

  /**
   * Returns the states and pseudostates directly inside it, in declaration order.
   *
   * @since 0.2.0
   */
  List<S> children(S state);

  /**
   * Returns its children by region: no list for a leaf, and one for a state without regions.
   *
   * @since 0.2.0
   */
  List<List<S>> regions(S state);

  /**
   * Returns the top-level states by region. Most charts have one list.
   *
   * @since 0.2.0
   */
  List<List<S>> regions();
}
