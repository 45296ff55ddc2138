package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.model.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The outermost configuration or one mount of a fragment: how its states map to the chart's. */
final class Scope {
  final Draft draft;
  final @Nullable Scope host;
  /** The state that holds this mount, by its id in the outermost chart. */
  final @Nullable Object parent;

  final Function<Object, @Nullable String> namer;
  private final UnaryOperator<Object> ids;
  private final Map<Object, Object> localIds = new HashMap<>();

  Scope(
      Draft draft,
      @Nullable Scope host,
      @Nullable Object parent,
      UnaryOperator<Object> ids,
      Function<Object, @Nullable String> namer) {
    this.draft = draft;
    this.host = host;
    this.parent = parent;
    this.ids = ids;
    this.namer = namer;
  }

  Object hostId(@Nullable Object localId) {
    Object mapped = localId == null ? null : ids.apply(localId);
    if (localId == null || mapped == null) {
      throw Refusal.of("A state is null. Give every state, source and target an id.");
    }
    Object id = host == null ? mapped : host.hostId(mapped);
    Object earlier = localIds.putIfAbsent(id, localId);
    if (earlier != null && !earlier.equals(localId)) {
      throw Refusal.of(
          "Fragment states %s and %s both get the id %s. Give each its own.", earlier, localId, id);
    }
    return id;
  }

  /** Returns a state as this scope knows it; one outside the fragment keeps the chart's id. */
  Object localId(Object id) {
    return localIds.getOrDefault(id, id);
  }

  String nameOf(Object id, Function<Object, String> nameOfParent) {
    Scope outermost = this;
    while (outermost.host != null) {
      outermost = outermost.host;
    }
    String given = outermost.namer.apply(id);
    if (given != null) {
      return given;
    }
    if (parent == null || id instanceof Enum || id instanceof CharSequence) {
      return usualName(id);
    }
    return nameOfParent.apply(parent) + "/" + labelOf(localId(id));
  }

  String labelOf(Object localId) {
    String given = namer.apply(localId);
    return given != null ? given : usualName(localId);
  }

  static String usualName(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    String name = value.toString();
    if (name.equals(value.getClass().getName() + "@" + Integer.toHexString(value.hashCode()))) {
      throw Refusal.of(
          "A %s has no name that would survive a restart. Override toString(), or give Chart.of"
              + " a namer.",
          value.getClass().getName());
    }
    return name;
  }
}
