package dev.tickstate.fsm.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.internal.draft.Site;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Observer;
import dev.tickstate.fsm.internal.model.Running;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.listener.StateMachineListener;
import org.springframework.statemachine.state.State;
import org.springframework.statemachine.transition.Transition;

/** Serves a Spring listener that the configuration declares, on either engine. */
public final class ListenerBridge implements Observer {
  private final Running machine;
  private final StateMachineListener<Object, Object> listener;
  private @Nullable State<Object, Object> lastExited;

  public ListenerBridge(Running machine, StateMachineListener<Object, Object> listener) {
    this.machine = machine;
    this.listener = listener;
  }

  @Override
  public void onTransition(ChartTransition<Object, Object> transition) {
    Transition<Object, Object> facade =
        Facades.transition(machine, (Edge<?, ?>) transition, UnaryOperator.identity());
    listener.transitionStarted(facade);
    listener.transition(facade);
    listener.stateContext(context(Site.Stage.TRANSITION));
    listener.transitionEnded(facade);
  }

  @Override
  public void onEntry(Object state) {
    State<Object, Object> entered = facade(state);
    listener.stateEntered(entered);
    listener.stateContext(context(Site.Stage.STATE_ENTRY));
    listener.stateChanged(lastExited, entered);
    lastExited = null;
  }

  @Override
  public void onExit(Object state) {
    lastExited = facade(state);
    listener.stateExited(lastExited);
    listener.stateContext(context(Site.Stage.STATE_EXIT));
  }

  @Override
  public void onIgnored(Object event) {
    listener.eventNotAccepted(Messages.of(event, machine.cargo()));
  }

  @Override
  public void onStart() {
    listener.stateMachineStarted(Facades.machine(machine, UnaryOperator.identity()));
  }

  @Override
  public void onStop() {
    lastExited = null;
    listener.stateMachineStopped(Facades.machine(machine, UnaryOperator.identity()));
  }

  private StateContext<Object, Object> context(Site.Stage stage) {
    return new PlainContext(machine, new Site(stage, UnaryOperator.identity()), null);
  }

  private State<Object, Object> facade(Object state) {
    return Facades.state(
        machine, requireNonNull(machine.model().node(state)), UnaryOperator.identity());
  }
}
