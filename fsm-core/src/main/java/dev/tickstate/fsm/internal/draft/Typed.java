package dev.tickstate.fsm.internal.draft;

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

/** Guards and actions on a typed context and payload, which the stepper calls directly. */
@SuppressWarnings("unchecked")
public final class Typed {
  private Typed() {}

  public static Action action(@Nullable String name, Consumer<?> action) {
    return new ContextAction(name, (Consumer<Object>) requireNonNull(action));
  }

  public static Action action(@Nullable String name, Class<?> type, BiConsumer<?, ?> action) {
    return new PayloadAction(
        name, Primitives.wrap(type), (BiConsumer<Object, Object>) requireNonNull(action));
  }

  public static <E> Action sending(@Nullable String name, BiConsumer<?, EventSender<E>> action) {
    return new SendingAction(name, (BiConsumer<Object, Object>) (Object) requireNonNull(action));
  }

  public static Action send(Object event) {
    return new Send(requireNonNull(event));
  }

  public static Guard guard(String name, Predicate<?> test) {
    return new ContextGuard(requireNonNull(name), (Predicate<Object>) requireNonNull(test));
  }

  public static Guard guard(String name, Class<?> type, BiPredicate<?, ?> test) {
    return new PayloadGuard(
        requireNonNull(name), Primitives.wrap(type), (BiPredicate<Object, Object>)
            requireNonNull(test));
  }

  /** Returns words such as "a Float", for a payload that is not what was needed. */
  public static String wordsFor(@Nullable Object payload) {
    return payload == null ? "none" : "a " + payload.getClass().getSimpleName();
  }

  /** An action that also works on a machine that Spring alone built. */
  public interface Action extends Draft.Call, Effect {
    void apply(Inputs inputs);

    @Override
    default boolean readsContext() {
      return true;
    }

    @Override
    default Effect link(Site site) {
      return this;
    }

    @Override
    default void run(Running machine) {
      apply(machine);
    }
  }

  /** A guard that also works on a machine that Spring alone built. */
  public interface Guard extends Draft.Guard, Condition {
    boolean holds(Inputs inputs);

    @Override
    default boolean readsContext() {
      return true;
    }

    @Override
    default Condition link(Site site) {
      return this;
    }

    @Override
    default boolean test(Running machine) {
      return holds(machine);
    }
  }

  private record ContextAction(@Nullable String name, Consumer<Object> onContext)
      implements Action {
    @Override
    public void apply(Inputs machine) {
      onContext.accept(machine.contextObject());
    }

    @Override
    public void run(Running machine) {
      onContext.accept(machine.contextObject());
    }
  }

  private record PayloadAction(
      @Nullable String name, Class<?> payloadType, BiConsumer<Object, Object> action)
      implements Action {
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

  private record SendingAction(@Nullable String name, BiConsumer<Object, Object> action)
      implements Action {
    @Override
    public void apply(Inputs machine) {
      action.accept(machine.contextObject(), machine.sender());
    }
  }

  private record Send(Object sentEvent) implements Action {
    @Override
    public boolean readsContext() {
      return false;
    }

    @Override
    public void apply(Inputs machine) {
      machine.sender().send(sentEvent);
    }

    @Override
    public void rehearse(Running machine) {
      apply(machine);
    }
  }

  private record ContextGuard(String name, Predicate<Object> onContext) implements Guard {
    @Override
    public boolean holds(Inputs machine) {
      return onContext.test(machine.contextObject());
    }
  }

  private record PayloadGuard(
      String name, Class<?> payloadType, BiPredicate<Object, Object> predicate) implements Guard {
    @Override
    public boolean holds(Inputs machine) {
      Object payload = machine.payload();
      return payloadType.isInstance(payload) && predicate.test(machine.contextObject(), payload);
    }
  }
}
