package dev.tickstate.multichecker.ink.internal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds variables by name, through any {@code ref} that stands for them. */
final class Scope {
  private static final Logger LOG = LoggerFactory.getLogger(Scope.class);
  private static final int ANYWHERE = -1;
  private static final int GLOBAL = 0;

  /** A ref is resolved when it is stored, so a longer chain than this is a ring. */
  private static final int MAX_REFS = 100;

  private final State state;
  private final Lists lists;

  Scope(State state, Lists lists) {
    this.state = state;
    this.lists = lists;
  }

  Value get(String name) {
    Value value = stored(resolve(name));
    if (value == null) {
      LOG.warn(
          "A story reads '{}' before it has a value, and gets 0", name.replaceAll("\\p{Cc}", " "));
      return Value.Num.of(0);
    }
    return value;
  }

  void assign(String name, Value value) {
    Value.Ref place = resolve(name);
    Map<String, Value> home = place.depth() <= GLOBAL && state.globals.containsKey(place.name())
        ? state.globals
        : temps(place);
    if (!home.containsKey(place.name())) {
      throw new StoryException("'" + place.name() + "' is set before it is declared");
    }
    store(home, place.name(), value);
  }

  void declare(Map<String, Value> home, String name, Value value) {
    store(
        home,
        name,
        value instanceof Value.Ref ref && stored(ref) instanceof Value.Ref onward ? onward : value);
  }

  /** Ties a ref to the frame that is passing it. */
  Value.Ref bind(Value.Ref ref) {
    boolean local = state.frame().temps.containsKey(ref.name());
    return new Value.Ref(ref.name(), local ? state.strand().frames.size() : GLOBAL);
  }

  private static void store(Map<String, Value> home, String name, Value value) {
    boolean emptied = value instanceof InkList && !value.isTrue();
    home.put(
        name,
        emptied && home.get(name) instanceof InkList old
            ? new InkList(List.of(), old.origins())
            : value);
  }

  private Value.Ref resolve(String name) {
    Value.Ref place = new Value.Ref(name, ANYWHERE);
    for (int hops = 0; hops < MAX_REFS; hops++) {
      if (!(stored(place) instanceof Value.Ref onward)) {
        return place;
      }
      place = onward;
    }
    throw new StoryException("the ref '" + name + "' refers to itself");
  }

  private @Nullable Value stored(Value.Ref place) {
    Value value = null;
    if (place.depth() <= GLOBAL) {
      value = state.global(place.name());
      value = value == null ? lists.named(place.name()) : value;
    }
    return value == null ? temps(place).get(place.name()) : value;
  }

  private Map<String, Value> temps(Value.Ref place) {
    List<Frame> frames = state.strand().frames;
    if (place.depth() > frames.size()) {
      throw new StoryException("the ref '" + place.name() + "' has outlived its variable");
    }
    return place.depth() <= GLOBAL ? state.frame().temps : frames.get(place.depth() - 1).temps;
  }
}
