package dev.tickstate.fsm.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.internal.draft.Site;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.MessageHeaders;
import org.springframework.statemachine.ExtendedState;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.state.State;
import org.springframework.statemachine.transition.Transition;

/**
 * What a plain Spring guard or action is given on either engine: the event and transition as the
 * chart declares them, and a machine whose {@code sendEvent} queues. A message costs a random id
 * and a look at the clock, so it is built only when asked for.
 */
public final class PlainContext implements StateContext<Object, Object>, Surroundings {
  private final Running machine;
  private final Site site;
  private final @Nullable Edge<?, ?> edge;
  private final @Nullable Object event;
  private final @Nullable Object cargo;
  private final @Nullable Exception failure;
  private @Nullable Message<Object> message;

  public PlainContext(Running machine, Site site, @Nullable Exception failure) {
    this.machine = machine;
    this.site = site;
    this.edge = machine.currentEdge();
    this.event = machine.currentEvent();
    this.cargo = machine.cargo();
    this.failure = failure;
  }

  @Override
  public Stage getStage() {
    return Stage.valueOf(site.stage().name());
  }

  @Override
  public @Nullable Message<Object> getMessage() {
    if (message == null && event != null) {
      message = Messages.of(event, cargo);
    }
    return message;
  }

  @Override
  public @Nullable Object getEvent() {
    return event;
  }

  @Override
  public MessageHeaders getMessageHeaders() {
    Message<Object> current = getMessage();
    return current == null ? new MessageHeaders(Map.of()) : current.getHeaders();
  }

  @Override
  public @Nullable Object getMessageHeader(Object header) {
    Object name = header instanceof Enum<?> constant ? constant.toString() : header;
    return Envelope.PAYLOAD_HEADER.equals(name)
        ? payload()
        : getMessageHeaders().get(name);
  }

  @Override
  public ExtendedState getExtendedState() {
    return SpringVariables.of(machine);
  }

  @Override
  public @Nullable Transition<Object, Object> getTransition() {
    return edge == null ? null : Facades.transition(machine, edge, site.localIds());
  }

  @Override
  public StateMachine<Object, Object> getStateMachine() {
    return Facades.machine(machine, site.localIds());
  }

  @Override
  public @Nullable State<Object, Object> getSource() {
    return edge == null ? null : state(edge.from);
  }

  @Override
  public Collection<State<Object, Object>> getSources() {
    return edge == null
        ? List.of()
        : states(edge.joined.isEmpty() ? List.of(edge.from) : edge.joined);
  }

  @Override
  public @Nullable State<Object, Object> getTarget() {
    return state(
        edge == null ? requireNonNull(machine.model().tops[0].initial) : Facades.targetOf(edge));
  }

  @Override
  public Collection<State<Object, Object>> getTargets() {
    return edge == null ? List.of() : states(edge.to);
  }

  @Override
  public @Nullable Exception getException() {
    return failure;
  }

  private State<Object, Object> state(Node node) {
    return Facades.state(machine, node, site.localIds());
  }

  private List<State<Object, Object>> states(List<Node> nodes) {
    return nodes.stream().map(this::state).toList();
  }

  @Override
  public Object contextObject() {
    return machine.contextObject();
  }

  @Override
  public @Nullable Object payload() {
    return Envelope.payloadOf(cargo);
  }

  @Override
  public EventSender<Object> sender() {
    return machine.sender();
  }

  @Override
  public boolean isIn(Object state) {
    return machine.activeNodes().stream()
        .anyMatch(node -> site.localIds().apply(node.id).equals(state));
  }
}
