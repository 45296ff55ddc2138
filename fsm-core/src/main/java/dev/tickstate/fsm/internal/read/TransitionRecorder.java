package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.draft.Caller;
import dev.tickstate.fsm.internal.draft.Draft;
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
  final Draft draft;

  TransitionRecorder(Draft draft) {
    this.draft = draft;
  }

  Draft.Row newRow(Draft.Form form) {
    Draft.Row row = new Draft.Row(form, Caller.place());
    draft.rows.add(row);
    return row;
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
