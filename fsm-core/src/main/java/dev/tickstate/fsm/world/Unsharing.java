package dev.tickstate.fsm.world;

import com.google.common.collect.Sets;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * The pass before a load that offers a blank object to each field which shares its own with
 * another. A final field cannot take the offer, and so is left alone with the object. Otherwise a
 * wolf whose target is the hero's position would load its old target into that position.
 */
@NullUnmarked
final class Unsharing extends Walker {
  private final Set<Object> met = Sets.newIdentityHashSet();
  private final Set<Object> shared = Sets.newIdentityHashSet();
  private final Set<Object> entered = Sets.newIdentityHashSet();
  private boolean offering;

  Unsharing(SavedClasses classes) {
    super(classes);
  }

  void run(Saved source) {
    source.fields(this);
    if (!shared.isEmpty()) {
      offering = true;
      entered.clear();
      source.fields(this);
    }
  }

  /** An object that is listed twice does not share its fields with itself. */
  @Override
  void inside(Saved object) {
    if (entered.add(object)) {
      object.fields(this);
    }
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    if (offering) {
      return maker != null && !name.isEmpty() && shared.contains(value) ? maker.get() : value;
    }
    if (value != null && !met.add(value)) {
      shared.add(value);
    }
    return value;
  }

  @Override
  <A> A primitives(String name, A array, ArrayType<A> type) {
    return reference(name, array, type.empty);
  }
}
