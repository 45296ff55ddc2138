package dev.tickstate.fsm.internal.plain;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Primitives;
import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Inputs;
import dev.tickstate.fsm.internal.model.Running;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/**
 * Guards and actions that are Spring's and ours at once. The stepper calls them directly; through
 * Spring's interface they still work, when wrapped in a plain lambda or run by Spring alone.
 */
@SuppressWarnings("unchecked")
public final class Typed {
  private Typed() {}

  public static <S, E, C> Action<S, E> action(Consumer<? super C> action) {
    return new ContextAction<>((Consumer<Object>) requireNonNull(action));
  }

  public static <S, E, C, P> Action<S, E> action(
      Class<P> type, BiConsumer<? super C, ? super P> action) {
    return new PayloadAction<>(
        Primitives.wrap(type), (BiConsumer<Object, Object>) requireNonNull(action));
  }

  public static <S, E, C> Action<S, E> sending(BiConsumer<? super C, EventSender<E>> action) {
    return new SendingAction<>((BiConsumer<Object, Object>) (Object) requireNonNull(action));
  }

  public static <S, E> Action<S, E> send(E event) {
    return new Send<>(requireNonNull(event));
  }

  public static <S, E, C> Guard<S, E> guard(String name, Predicate<? super C> test) {
    return new ContextGuard<>(requireNonNull(name), (Predicate<Object>) requireNonNull(test));
  }

  public static <S, E, C, P> Guard<S, E> guard(
      String name, Class<P> type, BiPredicate<? super C, ? super P> test) {
    return new PayloadGuard<>(
        requireNonNull(name), Primitives.wrap(type), (BiPredicate<Object, Object>)
            requireNonNull(test));
  }

  /** Returns words such as "a Float", for a payload that is not what was needed. */
  public static String wordsFor(@Nullable Object payload) {
    return payload == null ? "none" : "a " + payload.getClass().getSimpleName();
  }

  /** An action that needs no {@code StateContext}. */
  public interface Direct<S, E> extends Action<S, E>, Effect {
    default boolean needsContext() {
      return true;
    }

    void apply(Inputs inputs);

    @Override
    default void run(Running machine) {
      apply(machine);
    }

    @Override
    default void execute(StateContext<S, E> context) {
      apply(Surroundings.of(context));
    }
  }

  /** A guard that needs no {@code StateContext}. */
  public interface DirectGuard<S, E> extends Guard<S, E>, Condition {
    boolean holds(Inputs inputs);

    @Override
    default boolean test(Running machine) {
      return holds(machine);
    }

    @Override
    default boolean evaluate(StateContext<S, E> context) {
      return holds(Surroundings.of(context));
    }
  }

  private record ContextAction<S, E>(Consumer<Object> onContext) implements Direct<S, E> {
    @Override
    public void apply(Inputs machine) {
      onContext.accept(machine.contextObject());
    }
  }

  private record PayloadAction<S, E>(Class<?> payloadType, BiConsumer<Object, Object> action)
      implements Direct<S, E> {
    @Override
    public void apply(Inputs machine) {
      Object payload = machine.payload();
      if (!payloadType.isInstance(payload)) {
        throw new IllegalArgumentException("The action needs a payload of type "
            + payloadType.getSimpleName() + " but got " + wordsFor(payload));
      }
      action.accept(machine.contextObject(), payload);
    }
  }

  private record SendingAction<S, E>(BiConsumer<Object, Object> action) implements Direct<S, E> {
    @Override
    public void apply(Inputs machine) {
      action.accept(machine.contextObject(), machine.sender());
    }
  }

  private record Send<S, E>(Object event) implements Direct<S, E> {
    @Override
    public boolean needsContext() {
      return false;
    }

    @Override
    public void apply(Inputs machine) {
      machine.sender().send(event);
    }

    @Override
    public void rehearse(Running machine) {
      apply(machine);
    }
  }

  private record ContextGuard<S, E>(String name, Predicate<Object> predicate)
      implements DirectGuard<S, E> {
    @Override
    public boolean holds(Inputs machine) {
      return predicate.test(machine.contextObject());
    }
  }

  private record PayloadGuard<S, E>(
      String name, Class<?> payloadType, BiPredicate<Object, Object> predicate)
      implements DirectGuard<S, E> {
    @Override
    public boolean holds(Inputs machine) {
      Object payload = machine.payload();
      return payloadType.isInstance(payload) && predicate.test(machine.contextObject(), payload);
    }
  }
}
