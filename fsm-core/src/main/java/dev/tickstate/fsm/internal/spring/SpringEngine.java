package dev.tickstate.fsm.internal.spring;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.plain.Messages;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Performer;
import java.util.function.Function;
import org.springframework.statemachine.config.ObjectStateMachineFactory;
import reactor.core.publisher.Mono;

/** The way into this package. It is loaded by name, and nothing else refers to it. */
public final class SpringEngine implements Performer.Source {
  /** Fails here, and not in the middle of a run, if a jar that Spring needs was left out. */
  public SpringEngine() {
    requireNonNull(ObjectStateMachineFactory.class.getName());
    requireNonNull(Mono.just(Messages.of(this, null)));
  }

  @Override
  public Function<Frame, Performer> prepare(Model model) {
    Lowering lowering = new Lowering(model);
    return frame -> new SpringPerformer(frame, lowering);
  }
}
