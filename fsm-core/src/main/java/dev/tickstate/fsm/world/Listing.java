package dev.tickstate.fsm.world;

import com.google.common.collect.Sets;
import dev.tickstate.fsm.save.Codec;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullUnmarked;

/** What an object, or a whole world, passes to {@link Fields}. */
@NullUnmarked
final class Listing extends Walker {
  /** Every object that was passed, at any depth. */
  final Set<Object> objects = Sets.newIdentityHashSet();

  // The rest is about the outermost object's own fields.
  final Set<String> names = new HashSet<>();
  int nulls;
  int collections;
  boolean hasSnapshot;

  Listing(SavedClasses classes, Saved source) {
    super(classes);
    source.fields(this);
  }

  @Override
  void note(String name, Object value) {
    objects.add(value);
    if (depth == 1) {
      names.add(name);
      nulls += value == null ? 1 : 0;
      collections += value instanceof Collection || value instanceof Map ? 1 : 0;
    }
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    hasSnapshot |= depth == 1;
    return snapshot;
  }
}
