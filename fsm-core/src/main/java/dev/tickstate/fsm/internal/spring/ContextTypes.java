package dev.tickstate.fsm.internal.spring;

import dev.tickstate.fsm.ChartConfiguration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.GenericTypeResolver;

/** Finds the type of context that a configuration's class declares. It is loaded by name. */
public final class ContextTypes implements Function<Object, @Nullable Class<?>> {
  @Override
  public @Nullable Class<?> apply(Object configuration) {
    Class<?>[] types = configuration instanceof ChartConfiguration
        ? GenericTypeResolver.resolveTypeArguments(
            configuration.getClass(), ChartConfiguration.class)
        : null;
    // A type variable that nothing fixes resolves to Object, which tells nothing.
    return types == null || types[2] == Object.class ? null : types[2];
  }
}
