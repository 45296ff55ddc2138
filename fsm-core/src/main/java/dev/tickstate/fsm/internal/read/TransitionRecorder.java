package dev.tickstate.fsm.internal.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ChoiceTransitionConfigurer;
import org.springframework.statemachine.config.configurers.EntryTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExitTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ForkTransitionConfigurer;
import org.springframework.statemachine.config.configurers.HistoryTransitionConfigurer;
import org.springframework.statemachine.config.configurers.InternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.JoinTransitionConfigurer;
import org.springframework.statemachine.config.configurers.JunctionTransitionConfigurer;
import org.springframework.statemachine.config.configurers.LocalTransitionConfigurer;

/** What a configuration's {@code configure(transitions)} is given. */
final class TransitionRecorder<S, E> implements StateMachineTransitionConfigurer<S, E> {
  final Scope scope;
  /** Where a builder's user declared the transitions that come next. */
  @Nullable
  Place place;

  TransitionRecorder(Scope scope) {
    this.scope = scope;
  }

  Draft.Link newLink(Draft.Form form, List<Object> sources) {
    Draft.Link link = new Draft.Link(form, scope, sources);
    link.place = place;
    scope.draft.links.add(link);
    return link;
  }

  @Override
  public ExternalTransitionConfigurer<S, E> withExternal() {
    return new TriggeredRecorder.External<>(this);
  }

  @Override
  public InternalTransitionConfigurer<S, E> withInternal() {
    return new TriggeredRecorder.Internal<>(this);
  }

  @Override
  public LocalTransitionConfigurer<S, E> withLocal() {
    return new TriggeredRecorder.Local<>(this);
  }

  @Override
  public ChoiceTransitionConfigurer<S, E> withChoice() {
    return new BranchRecorder<>(this);
  }

  @Override
  public JunctionTransitionConfigurer<S, E> withJunction() {
    return new BranchRecorder<>(this);
  }

  @Override
  public ForkTransitionConfigurer<S, E> withFork() {
    return new PathRecorder<>(this, Draft.Form.FORK);
  }

  @Override
  public JoinTransitionConfigurer<S, E> withJoin() {
    return new PathRecorder<>(this, Draft.Form.JOIN);
  }

  @Override
  public EntryTransitionConfigurer<S, E> withEntry() {
    return new PathRecorder<>(this, Draft.Form.ENTRY);
  }

  @Override
  public ExitTransitionConfigurer<S, E> withExit() {
    return new PathRecorder<>(this, Draft.Form.EXIT);
  }

  @Override
  public HistoryTransitionConfigurer<S, E> withHistory() {
    return new PathRecorder<>(this, Draft.Form.HISTORY);
  }
}
