package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Parts that come during play, such as bosses, with the recipe by which a load makes them again.
 * Ask it for them when you need them, since a load or rewind changes which there are.
 *
 * @param <T> a machine, a crowd or a {@link Saved} object
 * @see GameWorld#kind
 * @since 0.3.0
 */
public final class PartKind<T> {
  private final GameWorld world;
  private final String kind;
  private final Function<String, T> recipe;

  PartKind(GameWorld world, String kind, Function<String, T> recipe) {
    this.world = world;
    this.kind = kind;
    this.recipe = recipe;
  }

  /**
   * Makes a part by the recipe.
   *
   * @throws IllegalArgumentException if the world has a part of that name
   * @throws IllegalStateException if the recipe does not add its result under that name
   */
  public T add(String name) {
    T made = recipe.apply(name);
    Part part = world.parts.named(name);
    checkState(
        part != null && part.handle() == made,
        "The recipe of the kind %s must add a part under the name that it is given, and return it",
        kind);
    part.kind = kind;
    part.late = true;
    world.classes.unchecked(() -> part.keepDefaults(world.classes));
    return made;
  }

  /** Returns the part of this kind that has the name, if the world has it now. */
  @SuppressWarnings("unchecked")
  public Optional<T> find(String name) {
    return Optional.ofNullable(world.parts.named(name))
        .filter(part -> kind.equals(part.kind))
        .map(part -> (T) part.handle());
  }

  /** Returns the parts of this kind that the world has now, in the order added. */
  @SuppressWarnings("unchecked")
  public List<T> all() {
    List<T> all = new ArrayList<>();
    for (Part part : world.parts.inOrder()) {
      if (kind.equals(part.kind)) {
        all.add((T) part.handle());
      }
    }
    return all;
  }
}
