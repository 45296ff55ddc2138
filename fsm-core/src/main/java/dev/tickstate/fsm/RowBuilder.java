package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.Typed;
import dev.tickstate.fsm.internal.model.Rating;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.plain.SpringCode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/**
 * One row of a chart: at most one trigger, any conditions and actions, and last {@link #to(Object)}
 * or {@link #stay()}.
 *
 * <p>The trigger is {@code on}, {@code after}, {@code every}, {@code onDone}, {@code onSuccess} or
 * {@code onFailure}. A row with a condition and no trigger is <i>polled</i>: it is tried on every
 * tick and after every transition. A row with neither is taken as soon as its source is entered, or
 * has reached its final states.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class RowBuilder<S, E, C> {
  private final ChartBuilder<S, E, C> chart;
  private final List<S> sources;
  /** What the transitions from all its sources and on all its events have in common. */
  private final Draft.Row row;

  private List<E> events = List.of();
  private @Nullable String triggerMethod;
  private boolean finished;

  RowBuilder(ChartBuilder<S, E, C> chart, List<S> sources, boolean join) {
    this.chart = chart;
    this.sources = sources;
    this.row = new Draft.Row(join ? Draft.Form.JOIN : Draft.Form.EXTERNAL, chart.here());
    row.fromBuilder = true;
  }

  /** Fires on an event. With several, the row stands for one transition on each. */
  @SafeVarargs
  public final RowBuilder<S, E, C> on(E... triggers) {
    events = chart.listOf(Arrays.asList(triggers));
    return trigger("on()", Trigger.EVENT);
  }

  /**
   * Fires once the source has been active for that many ticks, at least 1. The timer is this row's
   * own, so no other can take it. If a condition is false on that tick, the row does not fire,
   * unless it was given with {@link #asSoonAs}.
   */
  public RowBuilder<S, E, C> after(int ticks) {
    return timer("after()", chart.delay(ticks, false));
  }

  /**
   * As {@link #after(int)}, with a delay computed after the source's entry actions. A result below
   * 1 means the next tick.
   */
  public RowBuilder<S, E, C> after(ToIntFunction<? super C> ticks) {
    return timer("after()", Draft.Delay.of(null, ticks, false));
  }

  /**
   * As {@link #after(ToIntFunction)}, with a name for the delay.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> after(String name, ToIntFunction<? super C> ticks) {
    return timer("after()", Draft.Delay.of(requireNonNull(name), ticks, false));
  }

  /** As {@link #after(int)}, again and again while the source stays active. */
  public RowBuilder<S, E, C> every(int ticks) {
    return timer("every()", chart.delay(ticks, true));
  }

  /** As {@link #every(int)}, with each delay computed when the one before has ended. */
  public RowBuilder<S, E, C> every(ToIntFunction<? super C> ticks) {
    return timer("every()", Draft.Delay.of(null, ticks, true));
  }

  /**
   * As {@link #every(ToIntFunction)}, with a name for the delay.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> every(String name, ToIntFunction<? super C> ticks) {
    return timer("every()", Draft.Delay.of(requireNonNull(name), ticks, true));
  }

  /**
   * Fires when the source is done: at once, or if it holds final states, when each of its regions
   * that has one is in it. Its conditions are tried after every transition, but not by a tick. This
   * is Spring's transition without an event.
   */
  public RowBuilder<S, E, C> onDone() {
    return trigger("onDone()", Trigger.EVENTLESS);
  }

  /**
   * Fires in the tick in which the source's {@linkplain StateBuilder#does task} succeeds. If a
   * condition is false then, it fires as soon as all are true.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> onSuccess() {
    return trigger("onSuccess()", Trigger.SUCCESS);
  }

  /**
   * As {@link #onSuccess()}, for a task that fails.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> onFailure() {
    return trigger("onFailure()", Trigger.FAILURE);
  }

  /** Adds a condition on the context, which should change nothing. Diagrams show its name. */
  public RowBuilder<S, E, C> when(String name, Predicate<? super C> test) {
    return add(Typed.guard(name, test));
  }

  /**
   * Adds a condition that a timed row waits for: once its delay has passed, the row fires on the
   * first tick on which all its conditions are true. With {@link #when}, it has that one tick only.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> asSoonAs(String name, Predicate<? super C> test) {
    when(name, test);
    row.waitsForTests = true;
    return this;
  }

  /** Adds a condition on the context and the payload. It is false without such a payload. */
  public <P> RowBuilder<S, E, C> when(
      String name, Class<P> payloadType, BiPredicate<? super C, ? super P> test) {
    return add(Typed.guard(name, payloadType, test));
  }

  /** Adds the condition that one of these states, typically of another region, is active. */
  @SafeVarargs
  public final RowBuilder<S, E, C> whileIn(S... states) {
    return add(new Draft.WhileIn(chart.listOf(Arrays.asList(states))));
  }

  /** Adds one of Spring's guards as a condition. */
  public RowBuilder<S, E, C> guard(Guard<S, E> guard) {
    return add(SpringCode.guardOf(guard));
  }

  /**
   * Gives a row of a {@link StateKind#CHOICE} a share of a random pick. One of the weighted rows
   * whose conditions are true is taken, with a chance in proportion to its weight. The chart needs
   * a {@linkplain ChartBuilder#random generator}.
   *
   * @param weight 0 or more
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> weight(double weight) {
    return rate(Rating.fixed(false, weight));
  }

  /**
   * As {@link #weight(double)}, computed at each pick. A result below 0 counts as 0.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> weight(String name, ToDoubleFunction<? super C> weight) {
    return rate(Rating.computed(false, name, weight));
  }

  /**
   * Gives a row of a {@link StateKind#CHOICE} a score. Of the scored rows whose conditions are
   * true, the one with the highest is taken, and of equals the first.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> score(double score) {
    return rate(Rating.fixed(true, score));
  }

  /**
   * As {@link #score(double)}, computed at each pick.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> score(String name, ToDoubleFunction<? super C> score) {
    return rate(Rating.computed(true, name, score));
  }

  /** Adds an action on the context. A row's actions run before the exits. */
  public RowBuilder<S, E, C> run(Consumer<? super C> action) {
    return add(Typed.action(null, action));
  }

  /**
   * Adds an action with a name for diagrams and errors.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> run(String name, Consumer<? super C> action) {
    return add(Typed.action(requireNonNull(name), action));
  }

  /** Adds an action that may queue events behind the current one. */
  public RowBuilder<S, E, C> run(BiConsumer<? super C, EventSender<E>> action) {
    return add(Typed.sending(null, action));
  }

  /**
   * Adds a named action that may queue events behind the current one.
   *
   * @since 0.3.0
   */
  public RowBuilder<S, E, C> run(String name, BiConsumer<? super C, EventSender<E>> action) {
    return add(Typed.sending(requireNonNull(name), action));
  }

  /** Adds an action on the context and the payload, which has to be of that type. */
  public <P> RowBuilder<S, E, C> run(
      Class<P> payloadType, BiConsumer<? super C, ? super P> action) {
    return add(Typed.action(null, payloadType, action));
  }

  /**
   * Adds a named action on the context and the payload.
   *
   * @since 0.3.0
   */
  public <P> RowBuilder<S, E, C> run(
      String name, Class<P> payloadType, BiConsumer<? super C, ? super P> action) {
    return add(Typed.action(requireNonNull(name), payloadType, action));
  }

  /** Adds an action that queues an event behind the current one. */
  public RowBuilder<S, E, C> send(E event) {
    return add(Typed.send(event));
  }

  /** Adds one of Spring's actions. */
  public RowBuilder<S, E, C> action(Action<S, E> action) {
    return add(SpringCode.of(action));
  }

  /** Between a state and its descendant, keeps the outer one active instead of entering it anew. */
  public RowBuilder<S, E, C> local() {
    checkOpen();
    row.form = Draft.Form.LOCAL;
    return this;
  }

  /** Ends the row with its target. A state that leads to itself is left and entered again. */
  public void to(S target) {
    toAll(Collections.singletonList(target));
  }

  /** Ends a row from a {@link StateKind#FORK}, with one target in each of several regions. */
  public void toAll(List<? extends S> forkTargets) {
    checkOpen();
    row.targets.addAll(chart.listOf(forkTargets));
    finished = true;
  }

  /** Ends the row as an internal transition: its actions run, and nothing is left or entered. */
  public void stay() {
    checkOpen();
    if (row.form == Draft.Form.LOCAL) {
      throw refusal("is local() but has no target. Keep local() or stay()");
    }
    row.form = Draft.Form.INTERNAL;
    finished = true;
  }

  private RowBuilder<S, E, C> add(Draft.Code code) {
    checkOpen();
    row.actions.add(new Draft.Action(code, row.place));
    return this;
  }

  private RowBuilder<S, E, C> add(Draft.Test test) {
    checkOpen();
    row.tests.add(test);
    return this;
  }

  private RowBuilder<S, E, C> rate(Rating rating) {
    checkOpen();
    if (row.rating != null) {
      throw refusal("has both " + row.rating + " and " + rating + ". Keep one");
    }
    row.rating = rating;
    return this;
  }

  private RowBuilder<S, E, C> timer(String method, Draft.Delay delay) {
    trigger(method, Trigger.TIMER);
    row.delay = delay;
    return this;
  }

  private RowBuilder<S, E, C> trigger(String method, Trigger trigger) {
    checkOpen();
    if (triggerMethod != null) {
      throw refusal("has both " + triggerMethod + " and " + method + ". Write a row for each");
    }
    triggerMethod = method;
    row.trigger = trigger;
    return this;
  }

  private void checkOpen() {
    if (finished) {
      throw refusal("has already ended. Start another with from()");
    }
  }

  void addToDraft() {
    if (!finished) {
      throw refusal("is unfinished. End it with to() or stay()");
    }
    if (row.waitsForTests && row.delay == null) {
      throw refusal("has asSoonAs() but no after() or every(). Add one, or use when()");
    }
    if (triggerMethod == null && !row.tests.isEmpty()) {
      row.trigger = Trigger.POLLED;
    }
    if (row.form == Draft.Form.JOIN) {
      chart.draft.rows.add(row.copy(row.form, sources, null));
      return;
    }
    for (S source : sources) {
      Draft.Form form = formFrom(chart.kindOf(source));
      for (E event : events.isEmpty() ? Collections.<E>singletonList(null) : events) {
        chart.draft.rows.add(row.copy(form, List.of(source), event));
      }
    }
  }

  private Draft.Form formFrom(StateKind kind) {
    boolean plainArrow = triggerMethod == null && row.form == Draft.Form.EXTERNAL;
    if (kind == StateKind.CHOICE) {
      if (!plainArrow || row.targets.size() != 1) {
        throw refusal("leaves a choice, so it takes only conditions, actions and one target");
      }
      return Draft.Form.CHOICE;
    }
    boolean bare = plainArrow && row.tests.isEmpty() && row.actions.isEmpty();
    if (row.targets.size() > 1 && !(bare && kind == StateKind.FORK)) {
      throw refusal("has several targets, which only a fork's row with no trigger, condition or"
          + " action may have");
    }
    return switch (bare ? kind : StateKind.STATE) {
      case FORK -> Draft.Form.FORK;
      case ENTRY_POINT -> Draft.Form.ENTRY;
      case EXIT_POINT -> Draft.Form.EXIT;
      case SHALLOW_HISTORY, DEEP_HISTORY -> Draft.Form.HISTORY;
      default -> row.form;
    };
  }

  private ChartException refusal(String problem) {
    return Refusal.at(row.place, "The row from %s %s.", sources, problem);
  }
}
