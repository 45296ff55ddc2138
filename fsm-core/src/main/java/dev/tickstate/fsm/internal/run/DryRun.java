package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.task.TaskParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One step of a machine, run without a context: the user's actions are skipped, and their guards
 * are given the answers that a tool asks for.
 */
public final class DryRun implements MachineListener<Object, Object>, Substitute {
  /** An answer that a guard was given. */
  public record Answer(String guard, boolean holds) {}

  public final Frame frame;
  public final List<Edge<?, ?>> taken = new ArrayList<>();
  public final Set<Answer> answers = new LinkedHashSet<>();
  /** The type of payload that was needed for each event, by its actions or a true guard. */
  public final Map<Object, Class<?>> payloadTypes = new HashMap<>();
  /** How many times a guard's answer was open. */
  public int decisions;

  private final List<Integer> trueDecisions;
  /** Until a transition's actions have run, a guard must give the same answer again. */
  private final Map<Object, Boolean> settled = new HashMap<>();

  private boolean idling;
  /** A task can end only in a tick that began in its state. */
  private boolean ticking;

  /**
   * Prepares a step from a copy of a frame.
   *
   * @param trueDecisions which of the open answers, counting from 0, are true
   */
  public DryRun(Frame from, List<Integer> trueDecisions) {
    this.frame = Placement.duplicate(from, null);
    this.trueDecisions = trueDecisions;
    frame.setSubstitute(this);
    frame.listeners().add(this);
  }

  @Override
  public void run(Effect effect, Running machine) {
    needs(effect.payloadType(), machine);
    effect.rehearse(machine);
  }

  private void needs(@Nullable Class<?> type, Running machine) {
    Object event = machine.currentEvent();
    if (type != null && event != null) {
      payloadTypes.merge(event, type, (one, other) -> one.isAssignableFrom(other) ? other : one);
    }
  }

  @Override
  public boolean test(Condition guard, Running machine) {
    if (guard instanceof InState) {
      return guard.test(machine);
    }
    if (guard instanceof TaskParts.Ended ended && !(ticking && machine.age(ended.state()) > 0)) {
      return false;
    }
    // Plain lambdas all have the same name, so they are told apart by identity.
    Object key = guard.name().equals("guard") ? guard : guard.name();
    boolean holds =
        !idling && settled.computeIfAbsent(key, open -> trueDecisions.contains(decisions++));
    answers.add(new Answer(guard.name(), holds));
    needs(holds ? guard.payloadType() : null, machine);
    return holds;
  }

  /** Runs an event as if it had the payload that it needs. */
  public void send(Object event) {
    int index = frame.tables.events.indexOf(event);
    Class<?> always = frame.tables.payloads.missedInEveryState(index, null);
    Stepper.run(frame, event, index, null);
    if (always != null) {
      payloadTypes.putIfAbsent(event, always);
    }
  }

  /** Lets ticks pass, of which only the last may fire a transition. */
  public void advance(int ticks) {
    long end = frame.now + ticks;
    if (ticks > 1) {
      // One idle tick stands for them all, and notes the guards that must stay false.
      idling = true;
      frame.now++;
      Ticks.runTick(frame);
      idling = false;
    }
    frame.now = end;
    ticking = true;
    Ticks.runTick(frame);
  }

  @Override
  public void onTransition(ChartTransition<Object, Object> transition) {
    taken.add((Edge<?, ?>) transition);
    settled.clear();
  }
}
