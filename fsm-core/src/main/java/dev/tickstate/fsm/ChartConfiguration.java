package dev.tickstate.fsm;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.Typed;
import dev.tickstate.fsm.internal.plain.SpringCode;
import dev.tickstate.fsm.internal.read.ChartReader;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.guard.Guard;

/**
 * A Spring configuration whose guards and actions read a typed context and payload. The methods
 * here only make ordinary {@link Guard} and {@link Action} objects, which mix freely with plain
 * ones; on {@link Engine#COMPILED} they run without a {@code StateContext} and allocate nothing.
 *
 * <p>{@link Statechart} says the same in fewer words, and has tick actions, tasks and more timers.
 *
 * <p>All machines share the configuration, so keep their data in the context, not in fields here.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object that each machine owns
 */
public abstract class ChartConfiguration<S, E, C> extends StateMachineConfigurerAdapter<S, E>
    implements Fragment<S, E, C> {

  /**
   * The extended-state key under which typed guards and actions look for their context when Spring
   * itself builds the machine, as {@code @EnableStateMachine} does.
   */
  public static final String CONTEXT_VARIABLE = "tickstate.context";

  /** For subclasses. */
  protected ChartConfiguration() {}

  @Override
  public final void writeTo(ChartBuilder<S, E, C> chart) {
    chart.include(ChartReader.read(this));
  }

  /**
   * Returns an entry action that sends the event once the state has been active for that many
   * ticks. Leaving the state cancels it; an internal transition does not restart it.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   */
  public static <S, E> Action<S, E> after(int ticks, E event) {
    checkArgument(ticks >= 1, "The timer for %s needs at least 1 tick but got %s", event, ticks);
    return SpringCode.toSpring(
        new Draft.StateTimer(Draft.Delay.of(ticks, false), requireNonNull(event)));
  }

  /**
   * As {@link #after(int, Object)}, with a delay computed on entry, after the entry actions
   * declared before it. A result below 1 means the next tick.
   */
  protected final Action<S, E> after(ToIntFunction<? super C> ticks, E event) {
    return SpringCode.toSpring(
        new Draft.StateTimer(Draft.Delay.of(null, ticks, false), requireNonNull(event)));
  }

  /** Gives a plain guard the name that diagrams and errors show. */
  public static <S, E> Guard<S, E> named(String name, Guard<S, E> guard) {
    return SpringCode.toSpring(SpringCode.named(name, guard));
  }

  /** Returns an action that queues the event behind the current one. */
  public static <S, E> Action<S, E> send(E event) {
    return SpringCode.toSpring(Typed.send(event));
  }

  /** Returns a named guard on the context. It should change nothing. */
  protected final Guard<S, E> guard(String name, Predicate<? super C> test) {
    return SpringCode.toSpring(Typed.guard(name, test));
  }

  /**
   * Returns a named guard on the context and the payload. It is false when the event carries no
   * payload of that type.
   */
  protected final <P> Guard<S, E> guard(
      String name, Class<P> payloadType, BiPredicate<? super C, ? super P> test) {
    return SpringCode.toSpring(Typed.guard(name, payloadType, test));
  }

  /** Returns an action on the context. */
  protected final Action<S, E> action(Consumer<? super C> action) {
    return SpringCode.toSpring(Typed.action(null, action));
  }

  /**
   * Returns an action on the context and the payload. It fails the machine when the event carries
   * no payload of that type.
   */
  protected final <P> Action<S, E> action(
      Class<P> payloadType, BiConsumer<? super C, ? super P> action) {
    return SpringCode.toSpring(Typed.action(null, payloadType, action));
  }

  /** Returns an action on the context that may queue events behind the current one. */
  protected final Action<S, E> sending(BiConsumer<? super C, EventSender<E>> action) {
    return SpringCode.toSpring(Typed.sending(null, action));
  }

  /**
   * Returns the name of a state in snapshots, diagrams and errors, or null for the usual one.
   * Changing a name later needs a rename map to restore older snapshots.
   */
  public @Nullable String stateName(S state) {
    return null;
  }

  /** Returns the name of an event in snapshots, diagrams and errors, or null for the usual one. */
  public @Nullable String eventName(E event) {
    return null;
  }
}
