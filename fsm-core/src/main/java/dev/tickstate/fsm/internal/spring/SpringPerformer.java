package dev.tickstate.fsm.internal.spring;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.plain.Messages;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Performer;
import dev.tickstate.fsm.internal.run.Transitions;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateMachine;
import reactor.core.publisher.Mono;

/**
 * Has Spring perform the transitions that the stepper chose. Guards are not left to Spring, because
 * it tries rivals in a random order. Spring's exits and entries are what move the frame.
 */
final class SpringPerformer implements Performer, Lowering.Driver {
  private final Frame frame;
  private final Lowering lowering;
  /** By the area at its top, each of Spring's machines that has been needed so far. */
  private final Map<Area, StateMachine<Object, Object>> machines = new HashMap<>();

  private @Nullable Edge<?, ?> chosen;
  private boolean moved;
  private boolean muted;
  /** Spring swallows what an action throws, so it is kept here and thrown once Spring returns. */
  private @Nullable Throwable thrown;

  /** Brings Spring to the states in which the frame already is, running no action. */
  SpringPerformer(Frame frame, Lowering lowering) {
    this.frame = frame;
    this.lowering = lowering;
    muted = true;
    frame.activeNodes().forEach(this::arrive);
    muted = false;
  }

  @Override
  public void take(Edge<?, ?> edge) {
    Lowering.Plan plan = lowering.plan(edge);
    chosen = edge;
    drive(edge.from.area, plan.event(), plan.event() instanceof Hidden ? null : frame.cargo());
    if (plan.vacatesDomain()) {
      vacate(requireNonNull(edge.domain));
    }
    Transitions.arriveAll(frame, edge.arrivals, plan.firstArrival());
  }

  @Override
  public void arrive(Node node) {
    drive(node.area, lowering.arriveEvent(node), null);
  }

  @Override
  public void vacate(Area area) {
    drive(area, lowering.vacateEvent(area), null);
  }

  @Override
  public void stop() {
    muted = true;
    machines.values().forEach(machine -> machine.stopReactively().subscribe());
  }

  @Override
  public Object machine() {
    return machineOf(frame.model().tops[0]);
  }

  private StateMachine<Object, Object> machineOf(Area area) {
    Area top = lowering.machineTop(area);
    StateMachine<Object, Object> machine = machines.get(top);
    if (machine == null) {
      machine = lowering.build(top, this);
      machines.put(top, machine);
      machine.startReactively().subscribe();
    }
    return machine;
  }

  private void drive(Area area, Object event, @Nullable Object cargo) {
    moved = false;
    // Subscribing finishes on this thread for every lowered shape, and unlike blocking is allowed
    // on Reactor's own threads.
    machineOf(area).sendEvent(Mono.just(Messages.of(event, cargo))).subscribe();
    chosen = null;
    if (thrown != null) {
      throw SpringPerformer.<RuntimeException>unchanged(thrown);
    }
    checkState(moved, "Spring ignored %s. Was its machine driven from outside?", event);
  }

  /** Lets a checked exception that user code smuggled out reach the sender as the direct cause. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T extends Throwable> T unchanged(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Override
  public boolean isChosen(Edge<?, ?> edge) {
    return chosen == edge;
  }

  @Override
  public void onTransition(Edge<?, ?> edge) {
    chosen = null;
    call(() -> Transitions.act(frame, edge));
  }

  @Override
  public void onEntry(Node node) {
    call(() -> Transitions.enter(frame, node));
  }

  @Override
  public void onExit(Node node) {
    call(() -> {
      for (Area inner : node.areas) {
        if (lowering.machineTop(inner) == inner) {
          vacate(inner);
        }
      }
      // Spring skips the exits of the regions that it holds itself, so this runs them.
      Transitions.exit(frame, node);
    });
  }

  private void call(Runnable step) {
    moved = true;
    if (thrown == null && !muted) {
      try {
        step.run();
      } catch (Throwable caught) {
        thrown = caught;
      }
    }
  }
}
