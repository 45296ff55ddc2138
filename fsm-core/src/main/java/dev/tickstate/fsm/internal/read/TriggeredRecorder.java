package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.plain.SpringCode;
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
  private final Draft.Row row;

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
    this.row = root.newRow(form);
  }

  @SuppressWarnings("unchecked")
  private T self() {
    return (T) this;
  }

  private T refuse(String reason) {
    row.refusal = reason;
    return self();
  }

  @Override
  public T source(S source) {
    row.sources.add(ChartReader.id(source));
    return self();
  }

  public T target(S target) {
    row.targets.add(ChartReader.id(target));
    return self();
  }

  /** Spring needs this hint to place a transition in a region; the source already says where. */
  @Override
  public T state(S state) {
    return self();
  }

  @Override
  public T event(E event) {
    if (row.event != null && !row.event.equals(event)) {
      return refuse(
          "has two events, and Spring would keep only the last. Declare a transition for each");
    }
    row.event = event;
    return self();
  }

  @Override
  public T timer(long period) {
    row.period = new Draft.Period(period, true);
    return self();
  }

  @Override
  public T timerOnce(long period) {
    row.period = new Draft.Period(period, false);
    return self();
  }

  @Override
  public T action(Action<S, E> action) {
    return action(action, null);
  }

  @Override
  public T action(@Nullable Action<S, E> action, @Nullable Action<S, E> error) {
    if (action != null) {
      row.actions.add(new Draft.Action(SpringCode.of(action, error), row.place));
    }
    return self();
  }

  @Override
  public T actionFunction(Function<StateContext<S, E>, Mono<Void>> action) {
    return action(ChartReader.immediate(action));
  }

  @Override
  public T guard(@Nullable Guard<S, E> guard) {
    if (!row.tests.isEmpty()) {
      return refuse("has two guards, and Spring would keep only the last. Combine them in one");
    }
    if (guard != null) {
      row.tests.add(SpringCode.guardOf(guard));
    }
    return self();
  }

  @Override
  public T guardExpression(String expression) {
    Guard<S, E> guard =
        new SpelExpressionGuard<>(new SpelExpressionParser().parseExpression(expression));
    return guard(SpringCode.toSpring(SpringCode.named(expression, guard)));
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
    row.name = name;
    return self();
  }

  @Override
  public StateMachineTransitionConfigurer<S, E> and() {
    return root;
  }
}
