package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.plain.Marks;
import dev.tickstate.fsm.internal.plain.Typed;
import dev.tickstate.fsm.internal.read.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/**
 * One row of a {@link Statechart}: at most one trigger, any conditions and actions, and last
 * {@link #to(Object)} or {@link #stay()}.
 *
 * <p>The trigger is {@code on}, {@code after}, {@code every} or {@code onDone}. A row with a
 * condition and no trigger is <i>polled</i>: it is tried on every tick and after every transition.
 * A row with neither is taken as soon as its source is entered, or has reached its final states.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class RowBuilder<S, E, C> {
  final Place place = new Place();
  final List<S> sources;
  final boolean join;
  final List<Guard<S, E>> guards = new ArrayList<>();
  final List<Action<S, E>> actions = new ArrayList<>();
  List<E> events = List.of();
  List<S> targets = List.of();
  boolean local;
  private @Nullable String trigger;
  private boolean finished;

  RowBuilder(List<S> sources, boolean join) {
    this.sources = sources;
    this.join = join;
  }

  /** Fires on an event. With several, the row stands for one transition on each. */
  @SafeVarargs
  public final RowBuilder<S, E, C> on(E... triggers) {
    setTrigger("on()");
    events = ChartBuilder.listOf(Arrays.asList(triggers));
    return this;
  }

  /**
   * Fires once the source has been active for that many ticks, at least 1. The timer is this row's
   * own, so no other can take it. If a condition is false on that tick, the row does not fire.
   */
  public RowBuilder<S, E, C> after(int ticks) {
    return timer("after()", delay(ticks, false));
  }

  /**
   * As {@link #after(int)}, with a delay computed after the source's entry actions. A result below
   * 1 means the next tick.
   */
  public RowBuilder<S, E, C> after(ToIntFunction<? super C> ticks) {
    return timer("after()", Marks.delay(ticks, false));
  }

  /** As {@link #after(int)}, again and again while the source stays active. */
  public RowBuilder<S, E, C> every(int ticks) {
    return timer("every()", delay(ticks, true));
  }

  /** As {@link #every(int)}, with each delay computed when the one before has ended. */
  public RowBuilder<S, E, C> every(ToIntFunction<? super C> ticks) {
    return timer("every()", Marks.delay(ticks, true));
  }

  /**
   * Fires when the source is done: at once, or if it holds final states, when each of its regions
   * that has one is in it. Its conditions are tried after every transition, but not by a tick. This
   * is Spring's transition without an event.
   */
  public RowBuilder<S, E, C> onDone() {
    setTrigger("onDone()");
    return this;
  }

  /** Adds a condition on the context, which should change nothing. Diagrams show its name. */
  public RowBuilder<S, E, C> when(String name, Predicate<? super C> test) {
    return guard(Typed.guard(name, test));
  }

  /** Adds a condition on the context and the payload. It is false without such a payload. */
  public <P> RowBuilder<S, E, C> when(
      String name, Class<P> payloadType, BiPredicate<? super C, ? super P> test) {
    return guard(Typed.guard(name, payloadType, test));
  }

  /** Adds the condition that one of these states, typically of another region, is active. */
  @SafeVarargs
  public final RowBuilder<S, E, C> whileIn(S... states) {
    return guard(new Marks.WhileIn<>(ChartBuilder.listOf(Arrays.asList(states))));
  }

  /** Adds any guard as a condition. */
  public RowBuilder<S, E, C> guard(Guard<S, E> guard) {
    checkOpen();
    guards.add(requireNonNull(guard));
    return this;
  }

  /** Adds an action on the context. A row's actions run before the exits. */
  public RowBuilder<S, E, C> run(Consumer<? super C> action) {
    return action(Typed.action(action));
  }

  /** Adds an action that may queue events behind the current one. */
  public RowBuilder<S, E, C> run(BiConsumer<? super C, EventSender<E>> action) {
    return action(Typed.sending(action));
  }

  /** Adds an action on the context and the payload. Without such a payload the machine fails. */
  public <P> RowBuilder<S, E, C> run(
      Class<P> payloadType, BiConsumer<? super C, ? super P> action) {
    return action(Typed.action(payloadType, action));
  }

  /** Adds an action that queues an event behind the current one. */
  public RowBuilder<S, E, C> send(E event) {
    return action(Typed.send(event));
  }

  /** Adds any action. */
  public RowBuilder<S, E, C> action(Action<S, E> action) {
    checkOpen();
    actions.add(requireNonNull(action));
    return this;
  }

  /** Between a state and its descendant, keeps the outer one active instead of entering it anew. */
  public RowBuilder<S, E, C> local() {
    checkOpen();
    local = true;
    return this;
  }

  /** Ends the row with its target. A state that leads to itself is left and entered again. */
  public void to(S target) {
    toAll(Collections.singletonList(target));
  }

  /** Ends a row from a {@link StateKind#FORK}, with one target in each of several regions. */
  public void toAll(List<? extends S> forkTargets) {
    checkOpen();
    targets = ChartBuilder.listOf(forkTargets);
    finished = true;
  }

  /** Ends the row as an internal transition: its actions run, and nothing is left or entered. */
  public void stay() {
    checkOpen();
    if (local) {
      throw refusal("is local() but has no target. Keep local() or stay()");
    }
    finished = true;
  }

  static Timer.Delay delay(int ticks, boolean repeats) {
    if (ticks < 1) {
      throw new Place().locate("A timer needs at least 1 tick but got " + ticks + ".");
    }
    return new Timer.Delay(ticks, null, repeats);
  }

  private RowBuilder<S, E, C> timer(String method, Timer.Delay delay) {
    setTrigger(method);
    return guard(new Marks.RowTimer<>(delay));
  }

  private void setTrigger(String method) {
    checkOpen();
    if (trigger != null) {
      throw refusal("has both " + trigger + " and " + method + ". Write a row for each");
    }
    trigger = method;
  }

  boolean hasTrigger() {
    return trigger != null;
  }

  private void checkOpen() {
    if (finished) {
      throw refusal("has already ended. Start another with from()");
    }
  }

  void checkFinished() {
    if (!finished) {
      throw refusal("is unfinished. End it with to() or stay()");
    }
  }

  ChartException refusal(String problem) {
    return place.locate("The row from " + sources + " " + problem + ".");
  }
}
