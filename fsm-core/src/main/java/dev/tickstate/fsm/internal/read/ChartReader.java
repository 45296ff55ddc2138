package dev.tickstate.fsm.internal.read;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Suppliers;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.internal.ByName;
import dev.tickstate.fsm.internal.draft.Caller;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.model.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineConfigurer;
import org.springframework.statemachine.config.builders.StateMachineModelConfigurer;
import reactor.core.publisher.Mono;

/**
 * Calls a configuration's own methods with builders that record a draft. The entry points take a
 * configuration as an object, so that their callers can be loaded where Spring's jars are absent.
 */
@SuppressWarnings("unchecked")
public final class ChartReader {
  private ChartReader() {}

  /** Reads with the configuration's own names, and no tick rate. */
  public static Draft read(Object configuration) {
    Draft draft = new Draft();
    if (configuration instanceof ChartConfiguration<?, ?, ?> typed) {
      draft.stateNamer = ((ChartConfiguration<Object, Object, ?>) typed)::stateName;
      draft.eventNamer = ((ChartConfiguration<Object, Object, ?>) typed)::eventName;
    }
    record((StateMachineConfigurer<?, ?>) configuration, draft);
    if (draft.name == null) {
      draft.name = nameOf(configuration);
    }
    return draft;
  }

  public static Draft named(Draft draft, Function<?, String> states, Function<?, String> events) {
    draft.stateNamer = (Function<Object, @Nullable String>) states;
    draft.eventNamer = (Function<Object, @Nullable String>) events;
    return draft;
  }

  public static Draft timed(Draft draft, int ticksPerSecond) {
    checkArgument(
        ticksPerSecond >= 1, "The tick rate must be at least 1 but is %s", ticksPerSecond);
    draft.ticksPerSecond = ticksPerSecond;
    return draft;
  }

  public static void mount(Object states, Object parent, Object fragment, Function<?, ?> ids) {
    if (!(states instanceof StateRecorder.Root<?, ?> recorder)) {
      throw Refusal.of("Only Chart.of can mount a fragment, as under %s.", parent);
    }
    Class<?> offered = contextOf(recorder.configuration());
    Class<?> needed = contextOf(fragment);
    if (offered != null && needed != null && !needed.isAssignableFrom(offered)) {
      throw Refusal.at(
          Caller.place(),
          "Fragment %s needs the context %s, but its host has %s.",
          nameOf(fragment),
          needed.getSimpleName(),
          offered.getSimpleName());
    }
    recorder
        .draft()
        .mounts
        .add(new Draft.Mount(parent, Suppliers.memoize(() -> read(fragment)), ids));
  }

  /** Returns the type of context that a configuration's class declares, where that can be told. */
  private static @Nullable Class<?> contextOf(Object configuration) {
    var finder = (Function<Object, @Nullable Class<?>>) ByName.springPart("ContextTypes");
    return finder == null ? null : finder.apply(configuration);
  }

  private static <S, E> void record(StateMachineConfigurer<S, E> configuration, Draft draft) {
    StateMachineModelConfigurer<S, E> noModel = () -> {
      throw Refusal.of(
          "withModel() is not supported. Declare the states and transitions in configure().");
    };
    try {
      configuration.configure(noModel);
      configuration.configure(new SettingsRecorder<S, E>(draft));
      configuration.configure(new StateRecorder.Root<S, E>(draft, configuration));
      configuration.configure(new TransitionRecorder<S, E>(draft));
    } catch (ChartException e) {
      throw e;
    } catch (Exception e) {
      throw new ChartException("Configuration " + nameOf(configuration) + " threw " + e, e);
    }
  }

  static Object id(@Nullable Object state) {
    if (state == null) {
      throw Refusal.at(
          Caller.place(), "A state is null. Give every state, source and target an id.");
    }
    return state;
  }

  /** Adapts a reactive action, which has to finish before it returns. */
  static <S, E> Action<S, E> immediate(Function<StateContext<S, E>, Mono<Void>> action) {
    return context -> {
      CompletableFuture<Void> result = action.apply(context).toFuture();
      checkState(
          !result.cancel(false),
          "A reactive action did not finish on the caller's thread. Send an event when it is done");
      try {
        result.join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    };
  }

  private static String nameOf(Object configuration) {
    // A Spring @Configuration bean is a generated subclass, named after its class and "$$".
    String name = configuration.getClass().getSimpleName().replaceFirst("\\$\\$.*", "");
    return name.isEmpty() ? "Chart" : name;
  }
}
