package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.draft.Draft;
import java.util.Collection;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.EntryTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExitTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ForkTransitionConfigurer;
import org.springframework.statemachine.config.configurers.HistoryTransitionConfigurer;
import org.springframework.statemachine.config.configurers.JoinTransitionConfigurer;

/** Records a transition that has only sources and targets. */
final class PathRecorder<S, E>
    implements ForkTransitionConfigurer<S, E>,
        JoinTransitionConfigurer<S, E>,
        EntryTransitionConfigurer<S, E>,
        ExitTransitionConfigurer<S, E>,
        HistoryTransitionConfigurer<S, E> {
  private final TransitionRecorder<S, E> root;
  private final Draft.Row row;

  PathRecorder(TransitionRecorder<S, E> root, Draft.Form form) {
    this.root = root;
    this.row = root.newRow(form);
  }

  @Override
  public PathRecorder<S, E> source(S source) {
    row.sources.add(ChartReader.id(source));
    return this;
  }

  @Override
  public PathRecorder<S, E> sources(Collection<S> sources) {
    sources.forEach(this::source);
    return this;
  }

  @Override
  public PathRecorder<S, E> target(S target) {
    row.targets.add(ChartReader.id(target));
    return this;
  }

  @Override
  public StateMachineTransitionConfigurer<S, E> and() {
    return root;
  }
}
