package dev.tickstate.fsm.internal.machine;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.draft.Linker;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Definition;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.run.Failures;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Listeners;
import dev.tickstate.fsm.internal.run.Performer;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Stepper;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.internal.store.Restorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Chart}: a model, its tables, and Spring's form once needed. */
@SuppressWarnings("unchecked")
public final class ModelChart<S, E, C> implements Chart<S, E, C> {
  /** What it was made from, for another chart that mounts it. */
  public final Draft draft;

  public final Model model;
  public final Tables tables;
  /** What a start enters. */
  public final Arrival[] initialArrivals;

  private final ChartDefinition<S, E> definition;

  /** Null unless it is a version of a reloadable chart. */
  private final @Nullable ChartVersions<S, E, C> versions;

  private volatile @Nullable Function<Frame, Performer> springPerformers;

  public ModelChart(Draft draft, boolean contextMayBeVoid) {
    this.draft = draft;
    this.model = Linker.link(draft, contextMayBeVoid);
    this.definition = new Definition<>(model);
    this.tables = new Tables(model);
    this.initialArrivals = Routes.arrivals(List.of(), model.tops);
    this.versions = null;
  }

  /** Makes a version of a reloadable chart. */
  ModelChart(ModelChart<S, E, C> chart, ChartVersions<S, E, C> versions) {
    this.draft = chart.draft;
    this.model = chart.model;
    this.definition = chart.definition;
    this.tables = chart.tables;
    this.initialArrivals = chart.initialArrivals;
    this.versions = versions;
  }

  /** Returns the version that new machines run: itself, unless it has been reloaded. */
  public ModelChart<S, E, C> newest() {
    return versions == null ? this : versions.newest();
  }

  public boolean isReloadable() {
    return versions != null;
  }

  /** Has a new machine or crowd move along whenever this chart is reloaded. */
  public void addFollower(ChartVersions.Follower<S, E, C> follower) {
    if (versions != null) {
      versions.add(follower);
    }
  }

  /** Throws a failure on, unless a tool catches those of this chart. */
  public void throwUnlessCaught(RuntimeException failure) {
    if (versions == null || !versions.catches(failure)) {
      throw failure;
    }
  }

  public static Model modelOf(Chart<?, ?, ?> chart) {
    return ((ModelChart<?, ?, ?>) chart).model;
  }

  public void checkContext(@Nullable Object context) {
    if (context == null && model.needsContext) {
      throw new IllegalArgumentException(
          "Chart " + model.name + " has guards or actions that read a context. Pass one");
    }
  }

  private Frame emptyFrame(@Nullable C context) {
    ModelChart<S, E, C> newest = newest();
    newest.checkContext(context);
    return new Frame(newest.tables, newest.model.layout.emptyRow(), context);
  }

  Function<Frame, Performer> springPerformers() {
    Function<Frame, Performer> performers = springPerformers;
    if (performers == null) {
      performers = Engines.spring().prepare(model);
      springPerformers = performers;
    }
    return performers;
  }

  /** Puts a frame, which may already be in some states, on an engine. */
  SingleMachine<S, E, C> machine(Engine engine, Frame frame) {
    if (requireNonNull(engine, "engine") == Engine.SPRING) {
      frame.setPerformer(newest().springPerformers().apply(frame));
    }
    Listeners.addDeclared(frame);
    SingleMachine<S, E, C> machine = new SingleMachine<>(newest(), frame);
    addFollower(machine);
    return machine;
  }

  /** Returns an independent machine in the states of a frame. */
  public Machine<S, E, C> copy(Frame original, Engine engine, @Nullable C context) {
    Failures.checkResting(original, "copy()");
    checkContext(context);
    return machine(engine, Placement.duplicate(original, context));
  }

  private Machine<S, E, C> begin(
      Engine engine,
      @Nullable C context,
      @Nullable MachineListener<S, E> listener,
      Arrival[] arrivals) {
    Frame frame = emptyFrame(context);
    SingleMachine<S, E, C> machine = machine(engine, frame);
    if (listener != null) {
      machine.addListener(listener);
    }
    try {
      Stepper.start(frame, arrivals);
    } catch (MachineException failure) {
      machine.survive(failure);
    }
    return machine;
  }

  @Override
  public Machine<S, E, C> start(Engine engine) {
    return begin(engine, null, null, newest().initialArrivals);
  }

  @Override
  public Machine<S, E, C> start(Engine engine, C context) {
    return begin(engine, context, null, newest().initialArrivals);
  }

  @Override
  public Machine<S, E, C> start(
      Engine engine, @Nullable C context, MachineListener<S, E> listener) {
    return begin(engine, context, requireNonNull(listener), newest().initialArrivals);
  }

  @Override
  public Machine<S, E, C> startIn(
      Engine engine, @Nullable C context, Collection<? extends S> states) {
    return begin(engine, context, null, arrivalsAt(states));
  }

  @Override
  public Machine<S, E, C> restoreIn(
      Engine engine, @Nullable C context, Collection<? extends S> states) {
    Frame frame = emptyFrame(context);
    for (Arrival arrival : arrivalsAt(states)) {
      frame.markEntered(arrival.node(), 0);
    }
    Placement.complete(frame);
    return machine(engine, frame);
  }

  private Arrival[] arrivalsAt(Collection<? extends S> states) {
    Model running = newest().model;
    return Routes.arrivals(states.stream().map(running::declared).toList(), running.tops);
  }

  @Override
  public Machine<S, E, C> restore(Engine engine, Snapshot snapshot) {
    return restore(engine, snapshot, null, Map.of());
  }

  @Override
  public Machine<S, E, C> restore(Engine engine, Snapshot snapshot, C context) {
    return restore(engine, snapshot, context, Map.of());
  }

  @Override
  public Machine<S, E, C> restore(
      Engine engine, Snapshot snapshot, @Nullable C context, Map<String, String> renamedStates) {
    Frame frame = emptyFrame(context);
    new Restorer(frame, renamedStates, null).read(snapshot.toData(), false);
    return machine(engine, frame);
  }

  @Override
  public Migration<S, E, C> migrate(Engine engine, Snapshot snapshot, @Nullable C context) {
    return migrate(engine, snapshot, context, Map.of());
  }

  @Override
  public Migration<S, E, C> migrate(
      Engine engine, Snapshot snapshot, @Nullable C context, Map<String, String> renamedStates) {
    Frame frame = emptyFrame(context);
    List<String> repairs = new ArrayList<>();
    new Restorer(frame, renamedStates, repairs::add).read(snapshot.toData(), false);
    return new Migration<>(machine(engine, frame), repairs);
  }

  @Override
  public ChartDefinition<S, E> definition() {
    return definition;
  }

  @Override
  public String name() {
    return model.name;
  }

  @Override
  public List<S> states() {
    return idsOf(Arrays.asList(model.nodes));
  }

  static <S> List<S> idsOf(List<Node> nodes) {
    return nodes.stream().map(node -> (S) node.id).toList();
  }

  @Override
  public List<E> events() {
    return definition.events();
  }

  @Override
  public List<ChartTransition<S, E>> transitions() {
    return definition.transitions();
  }

  @Override
  public String nameOf(S state) {
    return model.declared(state).name;
  }

  @Override
  public StateKind kind(S state) {
    return model.declared(state).kind;
  }

  @Override
  public Optional<S> parent(S state) {
    return Optional.ofNullable(model.declared(state).parent()).map(node -> (S) node.id);
  }

  @Override
  public List<S> children(S state) {
    return regions(state).stream().flatMap(List::stream).toList();
  }

  @Override
  public List<List<S>> regions() {
    return membersOf(model.tops);
  }

  @Override
  public List<List<S>> regions(S state) {
    return membersOf(model.declared(state).areas);
  }

  private List<List<S>> membersOf(Area[] areas) {
    return Arrays.stream(areas).map(area -> ModelChart.<S>idsOf(area.nodes)).toList();
  }

  @Override
  public String toString() {
    return model.name;
  }
}
