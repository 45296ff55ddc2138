package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.plain.Marks;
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
    this.start = root.scope.draft.links.size();
  }

  private BranchRecorder<S, E> branch(
      int position,
      S target,
      @Nullable Guard<S, E> guard,
      @Nullable Action<S, E> action,
      @Nullable Action<S, E> error) {
    Draft.Link link = new Draft.Link(Draft.Form.CHOICE, root.scope, sources);
    link.targets.add(root.scope.hostId(target));
    link.guard = guard;
    link.place = root.place;
    if (action instanceof Marks.Sequence<S, E> sequence) {
      sequence.actions().forEach(part -> link.actions.add(new Draft.Act(root.scope, part, error)));
    } else if (action != null) {
      link.actions.add(new Draft.Act(root.scope, action, error));
    }
    root.scope.draft.links.add(start + position, link);
    return this;
  }

  @Override
  public BranchRecorder<S, E> source(S source) {
    sources.add(root.scope.hostId(source));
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
