package dev.tickstate.fsm.internal.store;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds which of today's parts each saved part has become, by one likeness after another. */
final class Pairing<T> {
  /** Those that have no partner yet, in their order. */
  final List<T> saved;

  final List<T> current;

  private final IdentityHashMap<T, T> partners = new IdentityHashMap<>();

  Pairing(List<T> saved, List<T> current) {
    this.saved = new ArrayList<>(saved);
    this.current = new ArrayList<>(current);
  }

  /**
   * Pairs, in order, the parts that share a key, if both sides have equally many of them. A part
   * whose key is null is left.
   */
  Pairing<T> by(Function<T, @Nullable Object> key) {
    Map<Object, List<T>> candidates = grouped(current, key);
    grouped(saved, key).forEach((shared, parts) -> {
      List<T> others = candidates.getOrDefault(shared, List.of());
      for (int i = 0; others.size() == parts.size() && i < parts.size(); i++) {
        partners.put(parts.get(i), others.get(i));
        partners.put(others.get(i), parts.get(i));
      }
    });
    saved.removeIf(partners::containsKey);
    current.removeIf(partners::containsKey);
    return this;
  }

  /** Pairs those that are left in order, as far as both sides go. */
  void inOrder() {
    while (!saved.isEmpty() && !current.isEmpty()) {
      partners.put(saved.get(0), current.get(0));
      partners.put(current.remove(0), saved.remove(0));
    }
  }

  @Nullable
  T partnerOf(T part) {
    return partners.get(part);
  }

  static <T> Map<Object, List<T>> grouped(List<T> parts, Function<T, @Nullable Object> key) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    for (T part : parts) {
      Object shared = key.apply(part);
      if (shared != null) {
        groups.computeIfAbsent(shared, any -> new ArrayList<>()).add(part);
      }
    }
    return groups;
  }
}
