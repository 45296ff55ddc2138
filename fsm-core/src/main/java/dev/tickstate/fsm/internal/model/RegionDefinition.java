package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartDefinition.Action;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The public, read-only face of an {@link Area}. */
public final class RegionDefinition<S, E> implements ChartRegion<S, E> {
  public final List<Action<?>> onInitial = new ArrayList<>(0);
  private final Area area;

  RegionDefinition(Area area) {
    this.area = area;
  }

  @Override
  public String name() {
    return area.name;
  }

  @Override
  public int index() {
    return area.index;
  }

  @Override
  public Optional<ChartState<S, E>> parent() {
    return Optional.ofNullable(area.owner).map(Node::definition);
  }

  @Override
  public boolean isParallel() {
    return area.region;
  }

  @Override
  public List<ChartState<S, E>> states() {
    return Definition.statesOf(area.nodes);
  }

  @Override
  public ChartState<S, E> initial() {
    return area.defaultArrivals[0].node().definition();
  }

  @Override
  public List<Action<E>> initialActions() {
    return Definition.typed(onInitial);
  }

  @Override
  public List<ChartState<S, E>> enteredByDefault() {
    return Definition.statesOf(area.defaultArrivals);
  }

  @Override
  public Optional<ChartState<S, E>> stateCovering(ChartState<S, E> state) {
    return Optional.ofNullable(area.memberCovering(StateDefinition.nodeOf(state)))
        .map(Node::definition);
  }

  @Override
  public String toString() {
    return area.toString();
  }
}
