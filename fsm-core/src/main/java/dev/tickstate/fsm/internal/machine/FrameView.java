package dev.tickstate.fsm.internal.machine;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Failures;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Performer;
import dev.tickstate.fsm.internal.run.Preview;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.internal.store.Snapshots;
import dev.tickstate.fsm.internal.task.Progress;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateMachine;

/** The read-only side of a frame, for a single machine or a member of a crowd. */
@SuppressWarnings("unchecked")
public abstract non-sealed class FrameView<S, E, C> implements MachineView<S, E> {
  @Override
  public abstract ModelChart<S, E, C> chart();

  /** Returns the frame to read. It holds this machine only until the next call. */
  protected abstract Frame frame();

  /** Whether it is a member that its crowd no longer has, and so cannot be read. */
  public boolean isGone() {
    return false;
  }

  @Override
  public final Engine engine() {
    return frame().performer() == null ? Engine.COMPILED : Engine.SPRING;
  }

  @Override
  public final Optional<StateMachine<Object, Object>> springMachine() {
    Performer performer = frame().performer();
    return performer == null
        ? Optional.empty()
        : Optional.of((StateMachine<Object, Object>) performer.machine());
  }

  @Override
  public final boolean isIn(S state) {
    return activeNode(state) != null;
  }

  private @Nullable Node activeNode(S state) {
    Node node = chart().model.node(requireNonNull(state, "state"));
    return node != null && !node.pseudo && frame().isActive(node) ? node : null;
  }

  @Override
  public final S state() {
    return (S) innermost().id;
  }

  private Node innermost() {
    Frame frame = frame();
    checkState(frame.status != Frame.STOPPED, "The machine has stopped, and is in no state");
    checkState(frame.innermost(0) != Frame.NOWHERE, "The machine is between two top-level states");
    return chart().model.nodes[frame.innermost(0)];
  }

  @Override
  public final S stateInRegionOf(S state) {
    Frame frame = frame();
    for (Node node = chart().model.declared(state); node != null; node = node.parent()) {
      int innermost = frame.innermost(node.area.track);
      if (innermost != Frame.NOWHERE) {
        return (S) chart().model.nodes[innermost].id;
      }
    }
    return state();
  }

  @Override
  public final List<ChartTask<S, E>> runningTasks(S state) {
    Node node = activeNode(state);
    return node == null
        ? List.of()
        : List.copyOf((List<ChartTask<S, E>>) (List<?>) Progress.running(frame(), node));
  }

  @Override
  public final List<S> activeStates() {
    List<Node> active = frame().activeNodes();
    active.removeIf(node -> node.pseudo);
    return ModelChart.idsOf(active);
  }

  @Override
  public final List<S> history() {
    return ModelChart.idsOf(chart().model.areas.stream()
        .map(frame()::remembered)
        .filter(Objects::nonNull)
        .toList());
  }

  @Override
  public final boolean isFinished() {
    return frame().isFinished();
  }

  @Override
  public final long ticksInState() {
    return frame().age(innermost());
  }

  @Override
  public final long ticksIn(S state) {
    Node node = activeNode(state);
    return node == null ? 0 : frame().age(node);
  }

  @Override
  public final long ticksLeft(S state) {
    Node node = activeNode(state);
    long least = 0;
    for (int i = 0; node != null && i < node.timers.length; i++) {
      long left = frame().ticksLeft(node.timers[i]);
      least = least == 0 || (left != 0 && left < least) ? left : least;
    }
    return least;
  }

  @Override
  public final Map<String, Integer> timers(S state) {
    Node node = activeNode(state);
    Map<String, Integer> running = new LinkedHashMap<>();
    for (int i = 0; node != null && i < node.timers.length; i++) {
      int left = frame().ticksLeft(node.timers[i]);
      if (left > 0) {
        running.put(node.timers[i].name, left);
      }
    }
    return Collections.unmodifiableMap(running);
  }

  @Override
  public final List<E> deferred() {
    DynamicState dynamic = frame().dynamic;
    return dynamic == null ? List.of() : eventsOf(dynamic.deferred);
  }

  @Override
  public final List<E> offered() {
    DynamicState dynamic = frame().dynamic;
    return dynamic == null ? List.of() : eventsOf(dynamic.offered);
  }

  private List<E> eventsOf(WaitingEvents waiting) {
    return IntStream.range(0, waiting.size())
        .mapToObj(position -> (E) chart().model.events.get(waiting.event(position)))
        .toList();
  }

  @Override
  public final boolean canFire(E event) {
    return Preview.canFire(frame(), event, null);
  }

  @Override
  public final boolean canFire(E event, Object payload) {
    return Preview.canFire(frame(), event, requireNonNull(payload, "payload"));
  }

  @Override
  public final Explanation<S, E> explain(E event) {
    return new EventExplanation<>(frame(), event, null);
  }

  @Override
  public final Explanation<S, E> explain(E event, Object payload) {
    return new EventExplanation<>(frame(), event, requireNonNull(payload, "payload"));
  }

  @Override
  public final Snapshot snapshot() {
    Frame frame = frame();
    Failures.checkResting(frame, "snapshot()");
    return Snapshot.fromData(Snapshots.write(frame));
  }

  @Override
  public String toString() {
    Frame frame = frame();
    return chart().model.name
        + (frame.status == Frame.STOPPED
            ? ", stopped"
            : " in " + Failures.joinedNames(frame.activeNodes()));
  }
}
