package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.TaskDraft;
import dev.tickstate.fsm.internal.draft.Typed;
import dev.tickstate.fsm.internal.plain.SpringCode;
import dev.tickstate.fsm.task.Task;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.springframework.statemachine.action.Action;

/**
 * Describes one state of a chart. Actions of the same sort run in the order given.
 *
 * <p>An action may be given a name, which diagrams and errors show. The forms that take a
 * {@link BiConsumer} also get a sender, whose events queue behind the current one.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class StateBuilder<S, E, C> {
  final Draft.State state;
  private final ChartBuilder<S, E, C> chart;
  private final Draft.Level level;

  StateBuilder(ChartBuilder<S, E, C> chart, Draft.Level level, Draft.State state) {
    this.chart = chart;
    this.level = level;
    this.state = state;
  }

  /** Declares its children, of which one is active at a time. The first is the initial one. */
  @SafeVarargs
  public final StateBuilder<S, E, C> children(S... children) {
    return children(Arrays.asList(children));
  }

  /** Declares its children, from a list. */
  public StateBuilder<S, E, C> children(List<? extends S> children) {
    chart.declare(state.id, false, null, children);
    return this;
  }

  /** Declares one of its regions. All are active at once, and take events in the order declared. */
  @SafeVarargs
  public final StateBuilder<S, E, C> region(S... members) {
    chart.declare(state.id, true, null, Arrays.asList(members));
    return this;
  }

  /** Declares a region with a name for diagrams and errors. */
  public StateBuilder<S, E, C> namedRegion(String name, List<? extends S> members) {
    chart.declare(state.id, true, requireNonNull(name), members);
    return this;
  }

  /**
   * Makes a fragment's top-level states its children, with all their rows. Mounting several makes
   * them regions.
   *
   * <p>The fragment shares the host's events and context. The host's rows may name any mounted
   * state, typically to continue from an exit point. A mounted state that is neither a string nor
   * an enum is named {@code parent/local}, unless the host names states itself.
   *
   * @param ids gives each state of the fragment its own id in the host, different for each mount
   * @param <L> the fragment's type of states
   */
  public <L> StateBuilder<S, E, C> mount(
      Fragment<L, E, ? super C> fragment, Function<? super L, ? extends S> ids) {
    requireNonNull(fragment);
    chart.claimChildren(state.id, true);
    chart.draft.mounts.add(
        new Draft.Mount(state.id, Suppliers.memoize(() -> ChartBuilder.draftOf(fragment)), ids));
    return this;
  }

  /** Makes it a final state or a pseudostate. Rows from a pseudostate have no event or timer. */
  public StateBuilder<S, E, C> as(StateKind newKind) {
    chart.checkOpen();
    if (state.kind != StateKind.STATE && state.kind != newKind) {
      throw chart.refusal("State %s is declared as both %s and %s.", state.id, state.kind, newKind);
    }
    state.kind = requireNonNull(newKind);
    return this;
  }

  /**
   * Gives it a behaviour tree to run. The tree first steps on the tick after the state is entered,
   * after the state's tick actions. Leaving the state cancels it before the exit actions, and
   * entering starts it afresh. {@link RowBuilder#onSuccess()} and {@link RowBuilder#onFailure()}
   * hear how it ended.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> does(Task<? super C> task) {
    chart.checkOpen();
    if (state.task != null) {
      throw chart.refusal(
          "State %s has two tasks. Put them in one sequence() or parallel().", state.id);
    }
    state.task = (TaskDraft<?>) requireNonNull(task);
    return this;
  }

  /** Adds an action for when it is entered. */
  public StateBuilder<S, E, C> onEntry(Consumer<? super C> action) {
    return add(state.onEntry, Typed.action(null, action));
  }

  /**
   * Adds a named action for when it is entered.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onEntry(String name, Consumer<? super C> action) {
    return add(state.onEntry, Typed.action(requireNonNull(name), action));
  }

  /** Adds an action for when it is entered, which may send events. */
  public StateBuilder<S, E, C> onEntry(BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onEntry, Typed.sending(null, action));
  }

  /**
   * Adds a named action for when it is entered, which may send events.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onEntry(String name, BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onEntry, Typed.sending(requireNonNull(name), action));
  }

  /**
   * Adds a named action on the payload of the event that enters it.
   *
   * @since 0.3.0
   */
  public <P> StateBuilder<S, E, C> onEntry(
      String name, Class<P> payloadType, BiConsumer<? super C, ? super P> action) {
    return add(state.onEntry, Typed.action(requireNonNull(name), payloadType, action));
  }

  /** Adds an action for each tick that begins while it is active. Parents' actions run first. */
  public StateBuilder<S, E, C> onTick(Consumer<? super C> action) {
    return add(state.onTick, Typed.action(null, action));
  }

  /**
   * Adds a named tick action.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onTick(String name, Consumer<? super C> action) {
    return add(state.onTick, Typed.action(requireNonNull(name), action));
  }

  /** Adds a tick action that may send events. They run after the last tick action of that tick. */
  public StateBuilder<S, E, C> onTick(BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onTick, Typed.sending(null, action));
  }

  /**
   * Adds a named tick action that may send events.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onTick(String name, BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onTick, Typed.sending(requireNonNull(name), action));
  }

  /** Adds an action for when it is left. */
  public StateBuilder<S, E, C> onExit(Consumer<? super C> action) {
    return add(state.onExit, Typed.action(null, action));
  }

  /**
   * Adds a named action for when it is left.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onExit(String name, Consumer<? super C> action) {
    return add(state.onExit, Typed.action(requireNonNull(name), action));
  }

  /** Adds an action for when it is left, which may send events. */
  public StateBuilder<S, E, C> onExit(BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onExit, Typed.sending(null, action));
  }

  /**
   * Adds a named action for when it is left, which may send events.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> onExit(String name, BiConsumer<? super C, EventSender<E>> action) {
    return add(state.onExit, Typed.sending(requireNonNull(name), action));
  }

  /** Adds one of Spring's actions for when it is entered. */
  public StateBuilder<S, E, C> entryAction(Action<S, E> action) {
    return add(state.onEntry, SpringCode.of(action));
  }

  /** Adds one of Spring's actions for when it is left. */
  public StateBuilder<S, E, C> exitAction(Action<S, E> action) {
    return add(state.onExit, SpringCode.of(action));
  }

  /** Sets one of Spring's actions to run just before this initial state is entered by default. */
  public StateBuilder<S, E, C> initialAction(Action<S, E> action) {
    if (!state.id.equals(level.initial) || !level.onInitial.isEmpty()) {
      throw chart.refusal(
          "Only the first state of a list may have an initial action, and only one. Give %s an"
              + " entry action instead.",
          state.id);
    }
    return add(level.onInitial, SpringCode.of(action));
  }

  /**
   * Sends an event once it has been active for that many ticks. Any row may take that event; for a
   * timer that only one row hears, use {@link RowBuilder#after(int)}.
   */
  public StateBuilder<S, E, C> after(int ticks, E event) {
    return addTimer(chart.delay(ticks, false), event);
  }

  /** As {@link #after(int, Object)}, with a delay computed after the entry actions given so far. */
  public StateBuilder<S, E, C> after(ToIntFunction<? super C> ticks, E event) {
    return addTimer(Draft.Delay.of(null, ticks, false), event);
  }

  /**
   * As {@link #after(ToIntFunction, Object)}, with a name for the delay.
   *
   * @since 0.3.0
   */
  public StateBuilder<S, E, C> after(String name, ToIntFunction<? super C> ticks, E event) {
    return addTimer(Draft.Delay.of(requireNonNull(name), ticks, false), event);
  }

  /** Sends an event each time that it has been active for that many more ticks. */
  public StateBuilder<S, E, C> every(int ticks, E event) {
    return addTimer(chart.delay(ticks, true), event);
  }

  /**
   * Keeps these events, when neither it nor a state inside it takes them, until the machine has
   * reached states that do not defer them.
   */
  @SafeVarargs
  public final StateBuilder<S, E, C> defer(E... events) {
    chart.checkOpen();
    state.deferred.addAll(chart.listOf(Arrays.asList(events)));
    return this;
  }

  private StateBuilder<S, E, C> addTimer(Draft.Delay delay, E event) {
    return add(state.onEntry, new Draft.StateTimer(delay, requireNonNull(event)));
  }

  private StateBuilder<S, E, C> add(List<Draft.Action> actions, Draft.Code code) {
    chart.checkOpen();
    actions.add(new Draft.Action(code, chart.here()));
    return this;
  }
}
