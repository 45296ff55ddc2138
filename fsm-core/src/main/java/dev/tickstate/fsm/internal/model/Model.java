package dev.tickstate.fsm.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A whole chart. Nothing in it changes after construction, and its final fields publish it. */
public final class Model {
  public final String name;
  /** The top level, or its regions. */
  public final Area[] tops;

  public final Node[] nodes;
  public final List<Area> areas;
  public final List<Edge<?, ?>> edges;
  public final Events events;
  public final Layout layout;
  public final boolean needsContext;
  public final List<Function<Running, Observer>> observers;
  public final List<StoredType<?>> storedTypes;
  private final Map<Object, Node> byId = new HashMap<>();
  private final Map<String, Node> byName = new HashMap<>();

  public Model(
      String name,
      List<Node> nodes,
      List<Area> areas,
      List<Edge<?, ?>> edges,
      Events events,
      boolean needsContext,
      List<Function<Running, Observer>> observers,
      List<StoredType<?>> storedTypes) {
    this.name = name;
    List<Area> outermost = new ArrayList<>();
    for (Area area : areas) {
      if (area.owner == null) {
        outermost.add(area);
      }
    }
    this.tops = outermost.toArray(new Area[0]);
    this.nodes = nodes.toArray(new Node[0]);
    this.areas = List.copyOf(areas);
    this.edges = List.copyOf(edges);
    this.events = events;
    this.layout = new Layout(areas, tops);
    this.needsContext = needsContext;
    this.observers = List.copyOf(observers);
    this.storedTypes = List.copyOf(storedTypes);
    for (Node node : nodes) {
      byId.put(node.id, node);
      byName.put(node.name, node);
    }
  }

  public @Nullable Node node(Object id) {
    return byId.get(id);
  }

  /** Returns the node of a state that a caller named, or refuses an unknown one. */
  public Node declared(Object id) {
    Node node = byId.get(id);
    if (node == null) {
      throw new IllegalArgumentException("Chart " + name + " has no state " + id);
    }
    return node;
  }

  public @Nullable Node nodeNamed(String stateName) {
    return byName.get(stateName);
  }

  /** Returns the first registered type that a value has. */
  public @Nullable StoredType<?> storedTypeOf(Object value) {
    for (StoredType<?> type : storedTypes) {
      if (type.type().isInstance(value)) {
        return type;
      }
    }
    return null;
  }
}
