package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.draft.Caller;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.plain.SpringCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ChoiceTransitionConfigurer;
import org.springframework.statemachine.config.configurers.JunctionTransitionConfigurer;
import org.springframework.statemachine.guard.Guard;

/** Records a choice or junction: first, then and last, in that order however they are called. */
final class BranchRecorder<S, E>
    implements ChoiceTransitionConfigurer<S, E>, JunctionTransitionConfigurer<S, E> {
  private final TransitionRecorder<S, E> root;
  private final List<Object> sources = new ArrayList<>();
  private final int start;
  private int firsts;
  private int thens;
  private int lasts;

  BranchRecorder(TransitionRecorder<S, E> root) {
    this.root = root;
    this.start = root.draft.rows.size();
  }

  private BranchRecorder<S, E> branch(
      int position,
      S target,
      @Nullable Guard<S, E> guard,
      @Nullable Action<S, E> action,
      @Nullable Action<S, E> error) {
    Draft.Row row = new Draft.Row(Draft.Form.CHOICE, Caller.place());
    // The source may be named after the branches.
    row.sources = sources;
    row.targets.add(ChartReader.id(target));
    if (guard != null) {
      row.tests.add(SpringCode.guardOf(guard));
    }
    if (action != null) {
      row.actions.add(new Draft.Action(SpringCode.of(action, error), row.place));
    }
    root.draft.rows.add(start + position, row);
    return this;
  }

  @Override
  public BranchRecorder<S, E> source(S source) {
    sources.add(ChartReader.id(source));
    return this;
  }

  @Override
  public BranchRecorder<S, E> first(S target, Guard<S, E> guard) {
    return first(target, guard, null, null);
  }

  @Override
  public BranchRecorder<S, E> first(S target, Guard<S, E> guard, Action<S, E> action) {
    return first(target, guard, action, null);
  }

  @Override
  public BranchRecorder<S, E> first(
      S target, Guard<S, E> guard, @Nullable Action<S, E> action, @Nullable Action<S, E> error) {
    return branch(firsts++, target, guard, action, error);
  }

  @Override
  public BranchRecorder<S, E> then(S target, Guard<S, E> guard) {
    return then(target, guard, null, null);
  }

  @Override
  public BranchRecorder<S, E> then(S target, Guard<S, E> guard, Action<S, E> action) {
    return then(target, guard, action, null);
  }

  @Override
  public BranchRecorder<S, E> then(
      S target, Guard<S, E> guard, @Nullable Action<S, E> action, @Nullable Action<S, E> error) {
    return branch(firsts + thens++, target, guard, action, error);
  }

  @Override
  public BranchRecorder<S, E> last(S target) {
    return last(target, null, null);
  }

  @Override
  public BranchRecorder<S, E> last(S target, Action<S, E> action) {
    return last(target, action, null);
  }

  @Override
  public BranchRecorder<S, E> last(
      S target, @Nullable Action<S, E> action, @Nullable Action<S, E> error) {
    return branch(firsts + thens + lasts++, target, null, action, error);
  }

  @Override
  public StateMachineTransitionConfigurer<S, E> and() {
    return root;
  }
}
