package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.plain.Marks;
import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.InternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.LocalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.TransitionConfigurer;
import org.springframework.statemachine.guard.Guard;
import org.springframework.statemachine.guard.SpelExpressionGuard;
import org.springframework.statemachine.security.SecurityRule.ComparisonType;
import reactor.core.publisher.Mono;

/** Records an external, internal or local transition; {@code T} is the subclass's interface. */
abstract class TriggeredRecorder<T, S, E> implements TransitionConfigurer<T, S, E> {
  private final TransitionRecorder<S, E> root;
  private final Draft.Link link;

  static final class External<S, E>
      extends TriggeredRecorder<ExternalTransitionConfigurer<S, E>, S, E>
      implements ExternalTransitionConfigurer<S, E> {
    External(TransitionRecorder<S, E> root) {
      super(root, Draft.Form.EXTERNAL);
    }
  }

  static final class Internal<S, E>
      extends TriggeredRecorder<InternalTransitionConfigurer<S, E>, S, E>
      implements InternalTransitionConfigurer<S, E> {
    Internal(TransitionRecorder<S, E> root) {
      super(root, Draft.Form.INTERNAL);
    }
  }

  static final class Local<S, E> extends TriggeredRecorder<LocalTransitionConfigurer<S, E>, S, E>
      implements LocalTransitionConfigurer<S, E> {
    Local(TransitionRecorder<S, E> root) {
      super(root, Draft.Form.LOCAL);
    }
  }

  private TriggeredRecorder(TransitionRecorder<S, E> root, Draft.Form form) {
    this.root = root;
    this.link = root.newLink(form, new ArrayList<>());
  }

  @SuppressWarnings("unchecked")
  private T self() {
    return (T) this;
  }

  private T refuse(String reason) {
    link.refusal = reason;
    return self();
  }

  @Override
  public T source(S source) {
    link.sources.add(root.scope.hostId(source));
    return self();
  }

  public T target(S target) {
    link.targets.add(root.scope.hostId(target));
    return self();
  }

  /** Spring needs this hint to place a transition in a region; the source already says where. */
  @Override
  public T state(S state) {
    return self();
  }

  @Override
  public T event(E event) {
    if (link.event != null && !link.event.equals(event)) {
      return refuse(
          "has two events, and Spring would keep only the last. Declare a transition for each");
    }
    link.event = event;
    return self();
  }

  @Override
  public T timer(long period) {
    link.period = new Draft.Period(period, true);
    return self();
  }

  @Override
  public T timerOnce(long period) {
    link.period = new Draft.Period(period, false);
    return self();
  }

  @Override
  public T action(Action<S, E> action) {
    return action(action, null);
  }

  @Override
  public T action(@Nullable Action<S, E> action, @Nullable Action<S, E> error) {
    if (action != null) {
      link.actions.add(new Draft.Act(root.scope, action, error));
    }
    return self();
  }

  @Override
  public T actionFunction(Function<StateContext<S, E>, Mono<Void>> action) {
    return action(Behaviours.immediate(action));
  }

  @Override
  public T guard(Guard<S, E> guard) {
    if (link.guard != null) {
      return refuse(
          "has two guards, and Spring would keep only the last. Combine them with ChartParts.all");
    }
    link.guard = guard;
    return self();
  }

  @Override
  public T guardExpression(String expression) {
    Guard<S, E> guard =
        new SpelExpressionGuard<>(new SpelExpressionParser().parseExpression(expression));
    return guard(new Marks.Named<>(expression, guard));
  }

  @Override
  public T secured(String attributes, ComparisonType match) {
    return secured(attributes);
  }

  @Override
  public T secured(String expression) {
    return refuse("is secured, which is not supported. Use a guard instead");
  }

  @Override
  public T name(String name) {
    link.name = name;
    return self();
  }

  @Override
  public StateMachineTransitionConfigurer<S, E> and() {
    return root;
  }
}
