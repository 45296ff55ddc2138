package dev.tickstate.fsm.tools;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.run.DryRun;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.internal.store.Snapshots;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Visits every step that a chart can make, those nearest to the start first. */
final class Exploration<S, E> {
  private static final int MAX_SITUATIONS = 100_000;
  private static final int MAX_ANSWER_SETS = 256;

  private final Deque<Visit<S, E>> found = new ArrayDeque<>();
  private final Deque<Visit<S, E>> toExpand = new ArrayDeque<>();
  private final Set<List<Object>> seen = new HashSet<>();

  /** A step, with the visit that it follows and the machine that it leaves. */
  record Visit<S, E>(
      @Nullable Visit<S, E> before,
      Walk.Step<S, E> step,
      Frame frame,
      Map<Object, Class<?>> payloadTypes) {
    Walk<S, E> walk() {
      Deque<Walk.Step<S, E>> steps = new ArrayDeque<>();
      Map<@Nullable Object, Class<?>> needed = new HashMap<>();
      for (Visit<S, E> visit = this; visit != null; visit = visit.before) {
        // A deferred event needs its payload only in a later step.
        needed.putAll(visit.payloadTypes);
        steps.push(visit.step.withPayloadType(needed.remove(visit.step.event().orElse(null))));
      }
      return new Walk<>(new ArrayList<>(steps));
    }
  }

  Exploration(Chart<S, E, ?> chart) {
    Tables tables = ((ModelChart<S, E, ?>) chart).tables;
    tryAnswers(null, new Frame(tables, tables.model.layout.emptyRow(), null), Stimulus.START);
  }

  /** Returns the next step, or null when there are no more. */
  @Nullable
  Visit<S, E> next() {
    while (found.isEmpty() && !toExpand.isEmpty()) {
      Visit<S, E> visit = toExpand.remove();
      for (Stimulus stimulus : Stimulus.from(visit.frame)) {
        tryAnswers(visit, visit.frame, stimulus);
      }
    }
    return found.poll();
  }

  /** Tries all guards false, then each one true, and so on. */
  private void tryAnswers(@Nullable Visit<S, E> before, Frame frame, Stimulus stimulus) {
    List<List<Integer>> answerSets = new ArrayList<>(List.of(List.of()));
    for (int i = 0; i < answerSets.size(); i++) {
      List<Integer> trueOnes = answerSets.get(i);
      DryRun dryRun = new DryRun(frame, trueOnes);
      if (settles(stimulus, dryRun)
          && (!dryRun.taken.isEmpty()
              || stimulus.waiter() != null
              || before == null
              || !Stimulus.deferredIn(dryRun.frame).equals(Stimulus.deferredIn(frame)))) {
        note(before, stimulus, dryRun);
      }
      int first = trueOnes.isEmpty() ? 0 : trueOnes.get(trueOnes.size() - 1) + 1;
      for (int d = first; d < dryRun.decisions && answerSets.size() < MAX_ANSWER_SETS; d++) {
        List<Integer> more = new ArrayList<>(trueOnes);
        more.add(d);
        answerSets.add(more);
      }
    }
  }

  private static boolean settles(Stimulus stimulus, DryRun dryRun) {
    try {
      stimulus.applyTo(dryRun);
      return true;
    } catch (MachineException endless) {
      return false;
    }
  }

  @SuppressWarnings("unchecked")
  private void note(@Nullable Visit<S, E> before, Stimulus stimulus, DryRun dryRun) {
    Walk.Step<S, E> step = new Walk.Step<>(
        stimulus,
        dryRun.answers.stream()
            .map(answer -> new Walk.Assumption(answer.guard(), answer.holds()))
            .toList(),
        dryRun.taken.stream().map(edge -> (ChartTransition<S, E>) edge).toList(),
        null);
    Visit<S, E> visit =
        new Visit<>(before, step, Placement.duplicate(dryRun.frame, null), dryRun.payloadTypes);
    found.add(visit);
    if (seen.add(situation(visit.frame))) {
      checkState(
          seen.size() <= MAX_SITUATIONS,
          "Chart %s has more than %s combinations of states and timers. Walk its fragments one at a time",
          visit.frame.model().name,
          MAX_SITUATIONS);
      toExpand.add(visit);
    }
  }

  /** All that decides what a machine can do next. How long it has been in a state does not. */
  private static List<Object> situation(Frame frame) {
    List<Node> active = frame.activeNodes();
    List<Integer> ticksLeft = active.stream()
        .flatMap(node -> Arrays.stream(node.timers))
        .map(frame::ticksLeft)
        .toList();
    return List.of(active, ticksLeft, Snapshots.history(frame), Stimulus.deferredIn(frame));
  }
}
