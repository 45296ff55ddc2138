package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.save.SaveData;
import java.util.Objects;

/** Sets the timers of a restored state, so that none is missing and no spent one runs again. */
record TimerRestorer(Frame frame, Misfits misfits) {
  void restore(Node state, SaveData saved, TimerMatch match) {
    for (String name : match.dropped()) {
      misfits.found(
          saved.getData("timers"),
          name,
          "state " + state + " has no timer for " + name,
          "Dropped the timer " + name + ", which " + state + " does not have");
    }
    for (int i = 0; i < state.timers.length; i++) {
      Timer timer = state.timers[i];
      int left = match.ticksLeft(i);
      if (left == TimerMatch.NEW || (left == 0 && cannotBeSpent(state, timer))) {
        start(state, timer, saved, "timers");
      } else if (left > 0) {
        int delay = timer.delay.ticks();
        if (misfits.mayRepair() && timer.delay.computed() == null && left > delay) {
          misfits.note("Shortened the timer " + timer.name + " of " + state + " to its new delay");
          left = delay;
        }
        frame.startTimer(timer.slot, left);
      }
    }
  }

  /** Starts a timer that the snapshot knows nothing of. */
  void start(Node state, Timer timer, SaveData data, String key) {
    misfits.found(
        data,
        key,
        "state " + state + " has gained the timer " + timer.name,
        "Started the timer " + timer.name + " of " + state);
    timer.run(frame);
  }

  /** Whether its end is sure to restart it or leave its state. The machine then waits for it. */
  private boolean cannotBeSpent(Node state, Timer timer) {
    Edge<?, ?> row = timer.row;
    if (timer.delay.repeats()) {
      return true;
    }
    return row == null
        ? isSureToLeave(state, Objects.requireNonNull(timer.event))
        : leaves(row, state) && (row.isUnconditional() || row.waitsForGuards);
  }

  private boolean isSureToLeave(Node state, Object event) {
    for (int index = state.index + 1; index <= state.lastDescendant; index++) {
      Node inner = frame.model().nodes[index];
      if (!inner.edgesOn(event).isEmpty() || inner.deferred.contains(event)) {
        return false;
      }
    }
    for (Node node = state; node != null; node = node.area.ownerOnTrack()) {
      for (Edge<?, ?> row : node.edgesOn(event)) {
        if (!leaves(row, state) || row.isUnconditional()) {
          return leaves(row, state);
        }
      }
      if (node.deferred.contains(event)) {
        return false;
      }
    }
    return false;
  }

  private static boolean leaves(Edge<?, ?> row, Node state) {
    return row.domain != null && row.domain.memberCovering(state) != null;
  }
}
