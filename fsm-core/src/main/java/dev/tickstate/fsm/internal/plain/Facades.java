package dev.tickstate.fsm.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.springframework.messaging.Message;
import org.springframework.messaging.support.GenericMessage;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.StateMachineEventResult;
import org.springframework.statemachine.state.State;
import org.springframework.statemachine.transition.Transition;
import org.springframework.statemachine.transition.TransitionKind;
import org.springframework.statemachine.trigger.EventTrigger;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Spring's wide interfaces over our model. Each answers the members that mean something on both
 * engines, and names any other in an error.
 */
@SuppressWarnings("unchecked")
final class Facades {
  private static final Object UNSUPPORTED = new Object();

  private Facades() {}

  private interface Members {
    @Nullable
    Object answer(String member, Object[] arguments);
  }

  static Node targetOf(Edge<?, ?> edge) {
    return edge.to.isEmpty() ? edge.from : edge.to.get(0);
  }

  static State<Object, Object> state(Running machine, Node node, UnaryOperator<Object> ids) {
    return facade(State.class, node, (member, arguments) -> switch (member) {
      case "getId" -> ids.apply(node.id);
      case "getIds" ->
        Stream.concat(
                Stream.of(node),
                machine.activeNodes().stream().filter(n -> n != node && node.covers(n)))
            .map(inner -> ids.apply(inner.id))
            .toList();
      case "isSimple" -> node.areas.length == 0;
      case "isComposite" -> node.areas.length > 0;
      case "isOrthogonal" -> node.orthogonal;
      case "isSubmachineState" -> node.areas.length == 1;
      case "getDeferredEvents" -> node.deferred;
      default -> UNSUPPORTED;
    });
  }

  static Transition<Object, Object> transition(
      Running machine, Edge<?, ?> edge, UnaryOperator<Object> ids) {
    return facade(Transition.class, edge, (member, arguments) -> switch (member) {
      case "getSource" -> state(machine, edge.from, ids);
      case "getTarget" -> state(machine, targetOf(edge), ids);
      case "getName" -> edge.name;
      case "getTrigger" ->
        edge.trigger == null ? null : new EventTrigger<Object, Object>(edge.trigger);
      case "getKind" -> TransitionKind.valueOf(edge.kind().name());
      default -> UNSUPPORTED;
    });
  }

  static StateMachine<Object, Object> machine(Running machine, UnaryOperator<Object> ids) {
    Model model = machine.model();
    return facade(StateMachine.class, machine, (member, arguments) -> switch (member) {
      case "sendEvent" -> send(machine, arguments[0], ids);
      case "sendEvents" -> results(machine, (Publisher<Message<Object>>) arguments[0], ids);
      case "sendEventCollect" ->
        results(machine, (Publisher<Message<Object>>) arguments[0], ids).collectList();
      case "getExtendedState" -> SpringVariables.of(machine);
      case "getId" -> model.name;
      case "getState" ->
        machine.activeNodes().stream()
            .findFirst()
            .map(node -> state(machine, node, ids))
            .orElse(null);
      case "getInitialState" -> state(machine, requireNonNull(model.tops[0].initial), ids);
      case "getStates" ->
        Arrays.stream(model.tops)
            .flatMap(top -> top.nodes.stream())
            .map(node -> state(machine, node, ids))
            .toList();
      case "getTransitions" ->
        model.edges.stream().map(edge -> transition(machine, edge, ids)).toList();
      case "isComplete" -> machine.isFinished();
      case "hasStateMachineError" -> machine.hasFailed();
      default -> UNSUPPORTED;
    });
  }

  private static Object send(Running machine, Object event, UnaryOperator<Object> ids) {
    if (event instanceof Mono<?> messages) {
      return results(machine, (Publisher<Message<Object>>) messages, ids);
    }
    return accept(
        machine,
        event instanceof Message<?> message
            ? (Message<Object>) message
            : new GenericMessage<>(event));
  }

  /** Spring calls a queued event accepted, and callers written for it may check. */
  private static boolean accept(Running machine, Message<Object> message) {
    boolean queued = machine.isBusy();
    return machine.deliver(message.getPayload(), Messages.envelopeOf(message)) || queued;
  }

  private static Flux<StateMachineEventResult<Object, Object>> results(
      Running machine, Publisher<Message<Object>> messages, UnaryOperator<Object> ids) {
    return Flux.from(messages)
        .map(message -> StateMachineEventResult.from(
            machine(machine, ids),
            message,
            accept(machine, message)
                ? StateMachineEventResult.ResultType.ACCEPTED
                : StateMachineEventResult.ResultType.DENIED));
  }

  private static <T> T facade(Class<? super T> type, Object subject, Members members) {
    return (T) Proxy.newProxyInstance(
        type.getClassLoader(), new Class<?>[] {type}, new Handler(type, subject, members));
  }

  private record Handler(Class<?> type, Object subject, Members members)
      implements InvocationHandler {
    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) {
      Object[] arguments = given == null ? new Object[0] : given;
      Object answer = switch (method.getName()) {
        case "toString" -> subject.toString();
        case "hashCode" -> subject.hashCode();
        case "equals" ->
          arguments[0] instanceof Proxy other
              && Proxy.getInvocationHandler(other) instanceof Handler handler
              && handler.subject.equals(subject);
        default -> members.answer(method.getName(), arguments);
      };
      if (answer == UNSUPPORTED) {
        throw new UnsupportedOperationException(type.getSimpleName() + "." + method.getName()
            + "() is not available to the guards, actions and listeners of a Chart. Use the"
            + " Machine that Chart.start returned");
      }
      return answer;
    }
  }
}
