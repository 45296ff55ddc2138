package dev.tickstate.fsm.internal.model;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The public, read-only face of a {@link Model}. */
@SuppressWarnings("unchecked")
public final class Definition<S, E> implements ChartDefinition<S, E> {
  private final Model model;
  private final List<ChartState<S, E>> states;

  public Definition(Model model) {
    this.model = model;
    this.states = statesOf(Arrays.asList(model.nodes));
  }

  static <S, E> List<ChartState<S, E>> statesOf(List<Node> nodes) {
    return Collections.unmodifiableList(Lists.transform(nodes, Node::definition));
  }

  static <S, E> List<ChartState<S, E>> statesOf(Arrival[] arrivals) {
    return statesOf(Arrays.stream(arrivals).map(Arrival::node).toList());
  }

  static <S, E> List<ChartRegion<S, E>> regionsOf(Area[] areas) {
    return Arrays.stream(areas).map(Area::<S, E>definition).toList();
  }

  /** The model holds ids as objects; the builder made sure of their types. */
  static <T> List<T> typed(List<?> items) {
    return Collections.unmodifiableList((List<T>) items);
  }

  @Override
  public String name() {
    return model.name;
  }

  @Override
  public List<ChartRegion<S, E>> regions() {
    return regionsOf(model.tops);
  }

  @Override
  public List<ChartState<S, E>> states() {
    return states;
  }

  @Override
  public ChartState<S, E> state(S id) {
    return model.declared(id).definition();
  }

  @Override
  public List<ChartTransition<S, E>> transitions() {
    return typed(model.edges);
  }

  @Override
  public List<E> events() {
    List<Object> used = new ArrayList<>();
    for (int i = 0; i < model.events.count(); i++) {
      if (model.events.isUsed(model.events.get(i))) {
        used.add(model.events.get(i));
      }
    }
    return typed(used);
  }

  @Override
  public String nameOfEvent(E event) {
    return model.events.nameOf(event);
  }

  @Override
  public String toString() {
    return model.name;
  }
}
