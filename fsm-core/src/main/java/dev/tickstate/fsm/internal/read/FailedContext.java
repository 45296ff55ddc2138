package dev.tickstate.fsm.internal.read;

import java.util.Collection;
import org.springframework.messaging.Message;
import org.springframework.messaging.MessageHeaders;
import org.springframework.statemachine.ExtendedState;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.state.State;
import org.springframework.statemachine.transition.Transition;

/**
 * What an error action is given. Spring's own {@code errorCallingAction} copies the message at
 * once, which TeaVM cannot compile; this reads only what the action asks for.
 */
record FailedContext<S, E>(StateContext<S, E> context, Exception exception)
    implements StateContext<S, E> {
  static <S, E> Action<S, E> calling(Action<S, E> action, Action<S, E> onError) {
    return context -> {
      try {
        action.execute(context);
      } catch (RuntimeException thrown) {
        try {
          onError.execute(new FailedContext<>(context, thrown));
        } catch (RuntimeException second) {
          if (second != thrown) {
            thrown.addSuppressed(second);
          }
        }
        throw thrown;
      }
    };
  }

  @Override
  public Stage getStage() {
    return context.getStage();
  }

  @Override
  public Message<E> getMessage() {
    return context.getMessage();
  }

  @Override
  public E getEvent() {
    return context.getEvent();
  }

  @Override
  public MessageHeaders getMessageHeaders() {
    return context.getMessageHeaders();
  }

  @Override
  public Object getMessageHeader(Object header) {
    return context.getMessageHeader(header);
  }

  @Override
  public ExtendedState getExtendedState() {
    return context.getExtendedState();
  }

  @Override
  public Transition<S, E> getTransition() {
    return context.getTransition();
  }

  @Override
  public StateMachine<S, E> getStateMachine() {
    return context.getStateMachine();
  }

  @Override
  public State<S, E> getSource() {
    return context.getSource();
  }

  @Override
  public Collection<State<S, E>> getSources() {
    return context.getSources();
  }

  @Override
  public State<S, E> getTarget() {
    return context.getTarget();
  }

  @Override
  public Collection<State<S, E>> getTargets() {
    return context.getTargets();
  }

  @Override
  public Exception getException() {
    return exception;
  }
}
