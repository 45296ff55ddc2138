package dev.tickstate.fsm.tools;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.DryRun;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Stepper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one step of a walk does to a machine.
 *
 * @param waiter the state whose timer the ticks wait for
 */
record Stimulus(
    String words,
    @Nullable Object event,
    int ticks,
    @Nullable Node waiter) {
  static final Stimulus START = new Stimulus("start", null, 0, null);

  /** Returns all that could move a machine on from where it is. */
  static List<Stimulus> from(Frame frame) {
    Set<Object> events = new LinkedHashSet<>();
    Set<Object> timed = new HashSet<>();
    List<Stimulus> stimuli = new ArrayList<>();
    Stimulus wait = null;
    boolean polls = false;
    for (Node node : frame.activeNodes()) {
      events.addAll(node.edgesByEvent.keySet());
      events.addAll(node.deferred);
      polls |= node.eventless.stream().anyMatch(edge -> edge.polled);
      for (Timer timer : node.timers) {
        int left = frame.ticksLeft(timer);
        if (left > 0) {
          timed.add(timer.event);
        }
        if (left > 0 && (wait == null || left < wait.ticks)) {
          wait = new Stimulus("wait in " + node, null, left, node);
        }
      }
    }
    // What a running timer will send is waited for, as it would be in the game.
    events.removeAll(timed);
    events.removeAll(deferredIn(frame));
    for (Object event : events) {
      stimuli.add(new Stimulus(frame.model().events.nameOf(event), event, 0, null));
    }
    if (polls) {
      stimuli.add(new Stimulus("tick", null, 1, null));
    }
    if (wait != null) {
      stimuli.add(wait);
    }
    return stimuli;
  }

  /**
   * Returns the deferred events, each once, so that a repeating timer does not make them endless.
   */
  static List<Object> deferredIn(Frame frame) {
    DynamicState dynamic = frame.dynamic;
    return IntStream.range(0, dynamic == null ? 0 : dynamic.deferred.size())
        .mapToObj(i -> frame.model().events.get(requireNonNull(dynamic).deferred.event(i)))
        .distinct()
        .toList();
  }

  void applyTo(DryRun dryRun) {
    if (event != null) {
      dryRun.send(event);
    } else if (ticks > 0) {
      dryRun.advance(ticks);
    } else {
      Stepper.start(dryRun.frame, Routes.arrivals(List.of(), dryRun.frame.model().tops));
    }
  }
}
