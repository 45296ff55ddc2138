package dev.tickstate.fsm.internal.spring;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.config.ObjectStateMachineFactory;
import org.springframework.statemachine.config.model.ConfigurationData;
import org.springframework.statemachine.config.model.DefaultStateMachineModel;
import org.springframework.statemachine.config.model.StateData;
import org.springframework.statemachine.config.model.StatesData;
import org.springframework.statemachine.config.model.TransitionData;
import org.springframework.statemachine.config.model.TransitionsData;
import org.springframework.statemachine.transition.TransitionKind;
import reactor.core.publisher.Mono;

/**
 * Rewrites a chart in the shapes that Spring 4.0.2 runs correctly: nested states, flat named
 * regions, and internal, self, sibling and outward transitions of which one guard at most is true.
 *
 * <ul>
 *   <li>Every area starts in a <i>router</i>, a state without actions that has a hidden event to
 *       each of its siblings. Defaults, deep targets, forks, history and restoring are all a walk
 *       down through routers.
 *   <li>Pseudostates and final states are plain states; eventless transitions get a hidden event.
 *   <li>A transition ends at the member of its domain that holds its target. Where that member also
 *       holds the source, or there is none, it ends at the domain's router.
 *   <li>A local transition into its own source is internal, and the active child is then moved to
 *       the router by another hidden event.
 *   <li>Regions get hidden events of their own, since Spring moves only one region for each event.
 *   <li>Spring holds a state's regions itself only if they are flat and few. It runs nested ones
 *       wrongly, and many at a cost that grows with the square of their number. Any other region is
 *       a Spring machine of its own. A transition that leaves such a machine is internal there, and
 *       its domain is then vacated.
 * </ul>
 */
final class Lowering {
  private static final int MAX_HELD_REGIONS = 8;

  /** How Spring is asked to take one transition, and what is then left to enter. */
  record Plan(Object event, boolean vacatesDomain, int firstArrival) {}

  /** The machine that the actions of a lowered chart call back. */
  interface Driver {
    boolean isChosen(Edge<?, ?> edge);

    void onTransition(Edge<?, ?> edge);

    void onEntry(Node node);

    void onExit(Node node);
  }

  private record Lowered(
      Object source,
      Object target,
      @Nullable Object holder,
      Object event,
      TransitionKind kind,
      @Nullable Edge<?, ?> edge) {}

  private final Model model;
  private final List<Hidden> routers = new ArrayList<>();
  private final List<Hidden> vacateEvents = new ArrayList<>();
  private final List<Hidden> arriveEvents = new ArrayList<>();
  private final List<Plan> plans = new ArrayList<>();
  /** For each area, the one at the top of the Spring machine that holds it. */
  private final List<Area> machineTops = new ArrayList<>();

  private final Map<Area, Part> parts = new HashMap<>();

  /** What one Spring machine holds. */
  private record Part(List<Area> areas, List<Lowered> transitions) {}

  Lowering(Model model) {
    this.model = model;
    Set<Area> vacated = new HashSet<>();
    for (Area area : model.areas) {
      routers.add(new Hidden("router of " + area));
      vacateEvents.add(new Hidden("vacate " + area));
      Node owner = area.owner;
      boolean ownMachine = owner == null || (area.region && !holdsItsRegions(owner));
      machineTops.add(ownMachine ? area : machineTop(requireNonNull(owner).area));
      if (ownMachine) {
        parts.put(area, new Part(new ArrayList<>(), new ArrayList<>()));
      }
      if (ownMachine && owner != null) {
        vacated.add(area);
      }
      partOf(area).areas.add(area);
    }
    for (Edge<?, ?> edge : model.edges) {
      Plan plan = lower(edge);
      plans.add(plan);
      if (plan.vacatesDomain()) {
        vacated.add(edge.domain);
      }
    }
    for (Node node : model.nodes) {
      Object router = routers.get(node.area.index);
      arriveEvents.add(new Hidden("enter " + node));
      addHelper(node.area, router, node.id, arriveEvents.get(node.index));
      if (node.isHistory() || vacated.contains(node.area)) {
        addHelper(node.area, node.id, router, vacateEvents.get(node.area.index));
      }
    }
  }

  private static boolean holdsItsRegions(Node owner) {
    return owner.areas.length <= MAX_HELD_REGIONS
        && Arrays.stream(owner.areas)
            .flatMap(region -> region.nodes.stream())
            .allMatch(node -> node.areas.length == 0);
  }

  Area machineTop(Area area) {
    return machineTops.get(area.index);
  }

  private Part partOf(Area area) {
    return requireNonNull(parts.get(machineTop(area)));
  }

  private void addHelper(Area area, Object source, Object target, Object event) {
    partOf(area)
        .transitions
        .add(new Lowered(source, target, ownerId(area), event, TransitionKind.EXTERNAL, null));
  }

  private @Nullable Object ownerId(Area area) {
    return machineTop(area) == area ? null : requireNonNull(area.owner).id;
  }

  private Plan lower(Edge<?, ?> edge) {
    Node source = edge.from;
    Area domain = edge.domain;
    List<Lowered> transitions = partOf(source.area).transitions;
    boolean held = source.area.region && machineTop(source.area) != source.area;
    Object event = edge.trigger == null || held ? new Hidden(edge.toString()) : edge.trigger;
    // Internal transitions stay in the top machine: in a region they break its sibling regions.
    Object holder = held && domain == source.area ? ownerId(source.area) : null;
    if (domain == null || domain.owner == source || machineTop(domain) != machineTop(source.area)) {
      transitions.add(
          new Lowered(source.id, source.id, holder, event, TransitionKind.INTERNAL, edge));
      return new Plan(event, domain != null, 0);
    }
    Arrival first = edge.arrivals[0];
    boolean direct =
        !first.byDefault() && (first.node() == source || !first.node().covers(source));
    Object target = direct ? first.node().id : routers.get(domain.index);
    transitions.add(new Lowered(source.id, target, holder, event, TransitionKind.EXTERNAL, edge));
    return new Plan(event, false, direct ? 1 : 0);
  }

  Plan plan(Edge<?, ?> edge) {
    return plans.get(edge.index);
  }

  Object arriveEvent(Node node) {
    return arriveEvents.get(node.index);
  }

  Object vacateEvent(Area area) {
    return vacateEvents.get(area.index);
  }

  /** Builds a new Spring machine, not yet started, that calls the driver back. */
  StateMachine<Object, Object> build(Area top, Driver driver) {
    List<StateData<Object, Object>> states = new ArrayList<>();
    for (Area area : partOf(top).areas) {
      Object parent = ownerId(area);
      String region = "area" + area.index;
      states.add(new StateData<>(parent, region, routers.get(area.index), true));
      for (Node node : area.nodes) {
        states.add(new StateData<>(
            parent,
            region,
            node.id,
            null,
            action(() -> driver.onEntry(node)),
            action(() -> driver.onExit(node))));
      }
    }
    List<TransitionData<Object, Object>> data = new ArrayList<>();
    for (Lowered lowered : partOf(top).transitions) {
      Edge<?, ?> edge = lowered.edge();
      data.add(new TransitionData<>(
          lowered.source(),
          lowered.target(),
          lowered.holder(),
          lowered.event(),
          null,
          null,
          edge == null ? null : action(() -> driver.onTransition(edge)),
          edge == null ? null : context -> Mono.just(driver.isChosen(edge)),
          lowered.kind(),
          null,
          edge == null ? null : edge.name));
    }
    var lowered = new DefaultStateMachineModel<>(
        new ConfigurationData<>(), new StatesData<>(states), new TransitionsData<>(data));
    return new ObjectStateMachineFactory<>(lowered).getStateMachine(model.name);
  }

  private static List<Function<StateContext<Object, Object>, Mono<Void>>> action(Runnable call) {
    Mono<Void> run = Mono.fromRunnable(call);
    return List.of(context -> run);
  }
}
