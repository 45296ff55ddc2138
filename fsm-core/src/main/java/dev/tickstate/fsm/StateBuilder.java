package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.plain.Marks;
import dev.tickstate.fsm.internal.plain.Typed;
import dev.tickstate.fsm.internal.read.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;

/**
 * Describes one state of a {@link Statechart}. Actions of the same sort run in the order given.
 *
 * <p>The forms that take a {@link BiConsumer} also get a sender, whose events queue behind the
 * current one. Those that take an {@link Action} are for what {@link ChartConfiguration} makes,
 * such as an action on a payload.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class StateBuilder<S, E, C> {
  private final ChartBuilder<S, E, C> chart;
  final S id;
  final List<Action<S, E>> entryActions = new ArrayList<>();
  final List<Action<S, E>> exitActions = new ArrayList<>();
  final List<Action<S, E>> initialActions = new ArrayList<>();
  final List<E> deferred = new ArrayList<>();
  final List<Consumer<StateMachineStateConfigurer<S, E>>> mounts = new ArrayList<>();
  StateKind kind = StateKind.STATE;

  StateBuilder(ChartBuilder<S, E, C> chart, S id) {
    this.chart = chart;
    this.id = id;
  }

  /** Declares its children, of which one is active at a time. The first is the initial one. */
  @SafeVarargs
  public final StateBuilder<S, E, C> children(S... children) {
    return children(Arrays.asList(children));
  }

  /** Declares its children, from a list. */
  public StateBuilder<S, E, C> children(List<? extends S> children) {
    chart.declare(id, false, null, children);
    return this;
  }

  /** Declares one of its regions. All are active at once, and take events in the order declared. */
  @SafeVarargs
  public final StateBuilder<S, E, C> region(S... members) {
    chart.declare(id, true, null, Arrays.asList(members));
    return this;
  }

  /** Declares a region with a name for diagrams and errors. */
  public StateBuilder<S, E, C> namedRegion(String name, List<? extends S> members) {
    chart.declare(id, true, requireNonNull(name), members);
    return this;
  }

  /** Makes another configuration's top-level states its children, as {@link Fragment} describes. */
  public <L> StateBuilder<S, E, C> mount(
      StateMachineConfigurer<L, E> fragment, Function<? super L, ? extends S> ids) {
    chart.claimChildren(id, true);
    return add(mounts, states -> Fragment.mount(states, id, fragment, ids));
  }

  /** Makes it a final state or a pseudostate. Rows from a pseudostate have no event or timer. */
  public StateBuilder<S, E, C> as(StateKind newKind) {
    chart.checkOpen();
    if (kind != StateKind.STATE && kind != newKind) {
      throw new Place()
          .locate("State " + id + " is declared as both " + kind + " and " + newKind + ".");
    }
    kind = requireNonNull(newKind);
    return this;
  }

  /** Adds an action for when it is entered. */
  public StateBuilder<S, E, C> onEntry(Consumer<? super C> action) {
    return entryAction(Typed.action(action));
  }

  /** Adds an action for when it is entered, which may send events. */
  public StateBuilder<S, E, C> onEntry(BiConsumer<? super C, EventSender<E>> action) {
    return entryAction(Typed.sending(action));
  }

  /** Adds an action for each tick that begins while it is active. Parents' actions run first. */
  public StateBuilder<S, E, C> onTick(Consumer<? super C> action) {
    return entryAction(ChartParts.eachTick(Typed.action(action)));
  }

  /** Adds a tick action that may send events. They run after the last tick action of that tick. */
  public StateBuilder<S, E, C> onTick(BiConsumer<? super C, EventSender<E>> action) {
    return entryAction(ChartParts.eachTick(Typed.sending(action)));
  }

  /** Adds an action for when it is left. */
  public StateBuilder<S, E, C> onExit(Consumer<? super C> action) {
    return exitAction(Typed.action(action));
  }

  /** Adds an action for when it is left, which may send events. */
  public StateBuilder<S, E, C> onExit(BiConsumer<? super C, EventSender<E>> action) {
    return exitAction(Typed.sending(action));
  }

  /** Adds any entry action, or a timer or tick action of {@link ChartParts}. */
  public StateBuilder<S, E, C> entryAction(Action<S, E> action) {
    return add(entryActions, action);
  }

  /** Adds any exit action. */
  public StateBuilder<S, E, C> exitAction(Action<S, E> action) {
    return add(exitActions, action);
  }

  /** Sets what runs just before this initial state is entered by default, and not as a target. */
  public StateBuilder<S, E, C> initialAction(Action<S, E> action) {
    boolean initial =
        chart.levels.stream().anyMatch(level -> level.members().get(0).equals(id));
    if (!initial || !initialActions.isEmpty()) {
      throw new Place()
          .locate("Only the first state of a list may have an initial action, and only one. Give "
              + id + " an entry action instead.");
    }
    return add(initialActions, action);
  }

  /**
   * Sends an event once it has been active for that many ticks. Any row may take that event; for a
   * timer that only one row hears, use {@link RowBuilder#after(int)}.
   */
  public StateBuilder<S, E, C> after(int ticks, E event) {
    return entryAction(new Marks.StateTimer<>(RowBuilder.delay(ticks, false), event));
  }

  /** As {@link #after(int, Object)}, with a delay computed after the entry actions given so far. */
  public StateBuilder<S, E, C> after(ToIntFunction<? super C> ticks, E event) {
    return entryAction(new Marks.StateTimer<>(Marks.delay(ticks, false), event));
  }

  /** Sends an event each time that it has been active for that many more ticks. */
  public StateBuilder<S, E, C> every(int ticks, E event) {
    return entryAction(new Marks.StateTimer<>(RowBuilder.delay(ticks, true), event));
  }

  /**
   * Keeps these events, when neither it nor a state inside it takes them, until the machine has
   * reached states that do not defer them.
   */
  @SafeVarargs
  public final StateBuilder<S, E, C> defer(E... events) {
    chart.checkOpen();
    deferred.addAll(ChartBuilder.listOf(Arrays.asList(events)));
    return this;
  }

  private <T> StateBuilder<S, E, C> add(List<T> list, T item) {
    chart.checkOpen();
    list.add(requireNonNull(item));
    return this;
  }
}
