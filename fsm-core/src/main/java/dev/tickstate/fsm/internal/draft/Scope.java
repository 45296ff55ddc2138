package dev.tickstate.fsm.internal.draft;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The outermost draft or one mount of a fragment: how its states map to the chart's. */
public final class Scope {
  private static final int MAX_MOUNT_DEPTH = 32;

  public final Draft draft;
  /** The state that holds this mount, by its id in the outermost chart. */
  public final @Nullable Object parent;

  final @Nullable Scope host;
  private final Function<Object, ?> ids;
  private final Map<Object, Object> localIds = new HashMap<>();

  private Scope(
      Draft draft, @Nullable Scope host, @Nullable Object parent, Function<Object, ?> ids) {
    this.draft = draft;
    this.host = host;
    this.parent = parent;
    this.ids = ids;
  }

  /**
   * Returns a scope for each mount, at any depth, and for the draft itself. A fragment comes before
   * its host, so its own rows are tried before those that the host adds to its states.
   */
  public static List<Scope> allOf(Draft outermost) {
    List<Scope> scopes = new ArrayList<>();
    new Scope(outermost, null, null, id -> id).expand(scopes, 0);
    return scopes;
  }

  @SuppressWarnings("unchecked")
  private void expand(List<Scope> scopes, int depth) {
    for (Draft.Mount mount : draft.mounts) {
      Draft fragment = mount.fragment().get();
      if (depth == MAX_MOUNT_DEPTH) {
        throw Refusal.of(
            "Fragment %s is mounted more than %s levels deep. Does it mount itself?",
            nameOf(fragment), MAX_MOUNT_DEPTH);
      }
      if (!fragment.observers.isEmpty()) {
        throw Refusal.of(
            "The fragment under %s has a listener. Move it to the outermost chart.",
            mount.parent());
      }
      new Scope(fragment, this, hostId(mount.parent()), (Function<Object, ?>) mount.ids())
          .expand(scopes, depth + 1);
    }
    scopes.add(this);
  }

  static String nameOf(Draft fragment) {
    return fragment.name == null ? "Chart" : fragment.name;
  }

  public Object hostId(Object localId) {
    Object mapped = ids.apply(localId);
    if (mapped == null) {
      throw Refusal.of("Fragment state %s gets the id null. Give every state an id.", localId);
    }
    Object id = host == null ? mapped : host.hostId(mapped);
    Object earlier = localIds.putIfAbsent(id, localId);
    if (earlier != null && !earlier.equals(localId)) {
      throw Refusal.of(
          "Fragment states %s and %s both get the id %s. Give each its own.", earlier, localId, id);
    }
    return id;
  }

  public List<Object> hostIds(List<?> local) {
    return local.stream().map(this::hostId).toList();
  }

  /** Returns the state that holds a level, or null for the chart's top level. */
  public @Nullable Object parentOf(Draft.Level level) {
    return level.parent == null ? parent : hostId(level.parent);
  }

  /** Returns a state as this scope knows it; one outside the fragment keeps the chart's id. */
  Object localId(Object id) {
    return localIds.getOrDefault(id, id);
  }

  Site site(Site.Stage stage) {
    return new Site(stage, this::localId);
  }

  /** Returns the tick rate for wall-clock timers, or 0 if none was stated. */
  int ticksPerSecond() {
    return draft.ticksPerSecond == 0 && host != null ? host.ticksPerSecond() : draft.ticksPerSecond;
  }

  @Nullable
  Function<Object, SeededRandom> random() {
    return draft.random == null && host != null ? host.random() : draft.random;
  }

  void requireRandom(String user) {
    if (random() == null) {
      throw Refusal.of(
          "%s needs chance, but the chart has no generator. Name one that is saved with the game,"
              + " as in chart.random(context -> context.random).",
          user);
    }
  }

  String nameOf(Object id, Function<Object, String> nameOfParent) {
    Scope outermost = this;
    while (outermost.host != null) {
      outermost = outermost.host;
    }
    String given = outermost.draft.stateNamer.apply(id);
    if (given != null) {
      return given;
    }
    if (parent == null || id instanceof Enum || id instanceof CharSequence) {
      return usualName(id);
    }
    return nameOfParent.apply(parent) + "/" + labelOf(localId(id));
  }

  String labelOf(Object localId) {
    String given = draft.stateNamer.apply(localId);
    return given != null ? given : usualName(localId);
  }

  static String usualName(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    String name = requireNonNull(value.toString());
    if (name.equals(value.getClass().getName() + "@" + Integer.toHexString(value.hashCode()))) {
      throw Refusal.of(
          "A %s has no name that would survive a restart. Override toString(), or give Chart.of"
              + " a namer.",
          value.getClass().getName());
    }
    return name;
  }
}
