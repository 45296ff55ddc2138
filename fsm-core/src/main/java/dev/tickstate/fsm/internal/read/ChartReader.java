package dev.tickstate.fsm.internal.read;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Refusal;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineConfigurer;
import org.springframework.statemachine.config.builders.StateMachineModelConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;

/** Calls a configuration's own methods with recording builders, once for each mount. */
@SuppressWarnings("unchecked")
public final class ChartReader {
  private static final int MAX_MOUNT_DEPTH = 32;

  private ChartReader() {}

  public static int rate(int ticksPerSecond) {
    checkArgument(
        ticksPerSecond >= 1, "The tick rate must be at least 1 but is %s", ticksPerSecond);
    return ticksPerSecond;
  }

  /** Reads with the configuration's own names. A rate of 0 refuses wall-clock timers. */
  public static <S, E> Model read(StateMachineConfigurer<S, E> configuration, int ticksPerSecond) {
    Function<Object, @Nullable String> eventNamer =
        configuration instanceof ChartConfiguration<S, E, ?> typed
            ? event -> typed.eventName((E) event)
            : event -> null;
    return readNamed(configuration, stateNamerOf(configuration), eventNamer, ticksPerSecond);
  }

  public static <S, E> Model read(
      StateMachineConfigurer<S, E> configuration,
      Function<? super S, String> stateNamer,
      Function<? super E, String> eventNamer,
      int ticksPerSecond) {
    return readNamed(
        configuration,
        state -> stateNamer.apply((S) state),
        event -> eventNamer.apply((E) event),
        ticksPerSecond);
  }

  private static Model readNamed(
      StateMachineConfigurer<?, ?> configuration,
      Function<Object, @Nullable String> stateNamer,
      Function<Object, @Nullable String> eventNamer,
      int ticksPerSecond) {
    Draft draft = new Draft();
    draft.ticksPerSecond = ticksPerSecond;
    record(configuration, new Scope(draft, null, null, UnaryOperator.identity(), stateNamer));
    String name = draft.machineId != null ? draft.machineId : nameOf(configuration);
    return new Linker(draft, eventNamer).link(name);
  }

  public static <S, E, L> void mount(
      StateMachineStateConfigurer<S, E> states,
      S parent,
      StateMachineConfigurer<L, E> fragment,
      Function<? super L, ? extends S> ids) {
    if (!(states instanceof StateRecorder.Root<S, E> recorder)) {
      throw Refusal.of("Only Chart.of can mount a fragment, as under %s.", parent);
    }
    Scope host = recorder.scope();
    int depth = 0;
    for (Scope outer = host; outer != null; outer = outer.host) {
      depth++;
    }
    if (depth > MAX_MOUNT_DEPTH) {
      throw Refusal.of(
          "Fragment %s is mounted more than %s levels deep. Does it mount itself?",
          nameOf(fragment), MAX_MOUNT_DEPTH);
    }
    Object holder = host.hostId(parent);
    host.draft.fragments.put(holder, nameOf(fragment));
    record(
        fragment,
        new Scope(host.draft, host, holder, id -> ids.apply((L) id), stateNamerOf(fragment)));
  }

  private static <S, E> void record(StateMachineConfigurer<S, E> configuration, Scope scope) {
    StateMachineModelConfigurer<S, E> noModel = () -> {
      throw Refusal.of(
          "withModel() is not supported. Declare the states and transitions in configure().");
    };
    try {
      configuration.configure(noModel);
      configuration.configure(new SettingsRecorder<S, E>(scope));
      configuration.configure(new StateRecorder.Root<S, E>(scope));
      configuration.configure(new TransitionRecorder<S, E>(scope));
    } catch (ChartException e) {
      throw e;
    } catch (Exception e) {
      throw new ChartException("Configuration " + nameOf(configuration) + " threw " + e, e);
    }
  }

  private static <S, E> Function<Object, @Nullable String> stateNamerOf(
      StateMachineConfigurer<S, E> configuration) {
    return configuration instanceof ChartConfiguration<S, E, ?> typed
        ? state -> typed.stateName((S) state)
        : state -> null;
  }

  private static String nameOf(Object configuration) {
    // A Spring @Configuration bean is a generated subclass, named after its class and "$$".
    String name = configuration.getClass().getSimpleName().replaceFirst("\\$\\$.*", "");
    return name.isEmpty() ? "Chart" : name;
  }
}
