package dev.tickstate.fsm.internal.spring;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.plain.Messages;
import dev.tickstate.fsm.internal.plain.Surroundings;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.statemachine.StateContext;
import reactor.core.publisher.Mono;

/** Serves our guards and actions from a {@code StateContext} that Spring itself made. */
public final class SpringSurroundings
    implements Function<StateContext<Object, Object>, Surroundings> {
  @Override
  public Surroundings apply(StateContext<Object, Object> context) {
    return new Reader(context);
  }

  private record Reader(StateContext<Object, Object> context)
      implements Surroundings, EventSender<Object> {
    @Override
    public Object contextObject() {
      Object found =
          context.getExtendedState().getVariables().get(ChartConfiguration.CONTEXT_VARIABLE);
      checkState(
          found != null,
          "Spring built this machine, so put its context in the extended state under \"%s\"",
          ChartConfiguration.CONTEXT_VARIABLE);
      return found;
    }

    @Override
    public @Nullable Object payload() {
      return context.getMessage() == null
          ? null
          : context.getMessageHeader(Envelope.PAYLOAD_HEADER);
    }

    @Override
    public boolean isIn(Object state) {
      var active = context.getStateMachine().getState();
      return active != null && active.getIds().contains(state);
    }

    @Override
    public EventSender<Object> sender() {
      return this;
    }

    @Override
    public boolean send(Object event) {
      return deliver(Messages.of(event, null));
    }

    @Override
    public boolean send(Object event, Object payload) {
      return deliver(Messages.of(event, payload));
    }

    private boolean deliver(Message<Object> message) {
      context.getStateMachine().sendEvent(Mono.just(message)).subscribe();
      return false;
    }
  }
}
