package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out what an event would do. It runs guards but no action, and changes nothing. */
public final class Probe {
  private final Frame frame;
  private final int event;
  /** Whether the event has just been refused, so that its guards' answers are already known. */
  private final boolean refused;

  private final List<Verdict> verdicts = new ArrayList<>();
  private @Nullable Node deferrer;

  /** One candidate transition, with the guard that refuses it if there is one. */
  public record Verdict(Edge<?, ?> edge, @Nullable Condition falseGuard) {}

  /** The candidates in the order tried, the state that defers the event, and its payload. */
  public record Result(
      List<Verdict> verdicts,
      @Nullable Node deferrer,
      @Nullable Object payload) {}

  private Probe(Frame frame, int event, boolean refused) {
    this.frame = frame;
    this.event = event;
    this.refused = refused;
  }

  /** Returns whether the event would fire a transition, and allocates nothing. */
  public static boolean canFire(Frame frame, Object event, @Nullable Object cargo) {
    int index = frame.tables.events.indexOf(event);
    if (frame.hasFailed() || frame.status == Frame.STOPPED || index == Events.UNKNOWN) {
      return false;
    }
    Failures.checkIdle(frame, "canFire()");
    Move move = look(frame, index, cargo, null);
    return move != null && move != Move.DEFER;
  }

  public static Result explain(Frame frame, Object event, @Nullable Object cargo) {
    int index = frame.tables.events.indexOf(event);
    boolean refused = frame.extras != null && event.equals(frame.extras.ignored);
    if (!refused) {
      Failures.checkIdle(frame, "explain()");
    }
    Probe probe = new Probe(frame, index, refused);
    if (index != Events.UNKNOWN && frame.status != Frame.STOPPED) {
      if (refused) {
        walk(frame, frame.model().tops, index, probe);
      } else {
        look(frame, index, cargo, probe);
      }
    }
    return new Result(probe.verdicts, probe.deferrer, refused ? frame.payload() : cargo);
  }

  private static @Nullable Move look(
      Frame frame, int event, @Nullable Object cargo, @Nullable Probe probe) {
    frame.status = Frame.BUSY;
    frame.event = event;
    frame.cargo = cargo;
    try {
      return walk(frame, frame.model().tops, event, probe);
    } catch (RuntimeException thrown) {
      throw Failures.describe(frame, thrown);
    } finally {
      if (frame.extras != null) {
        frame.extras.queue.clear();
        frame.extras.stopWanted = false;
      }
      frame.cargo = null;
      frame.status = Frame.IDLE;
    }
  }

  /**
   * Visits the candidates in the order of a send. Without a probe, the first that fires ends it.
   */
  private static @Nullable Move walk(Frame frame, Area[] areas, int event, @Nullable Probe probe) {
    Move outcome = null;
    for (Area area : areas) {
      Node tip = frame.model().nodes[frame.tip(area.track)];
      Move move = tip.orthogonal ? walk(frame, tip.areas, event, probe) : null;
      if (move == null) {
        Move first = frame.tables.first(tip.index, event);
        move = probe == null ? Choice.firstEnabled(frame, first) : probe.judge(tip, first);
      }
      if (move != null && (outcome == null || outcome == Move.DEFER)) {
        outcome = move;
      }
      if (probe == null && outcome != null && outcome != Move.DEFER) {
        break;
      }
    }
    return outcome;
  }

  private @Nullable Move judge(Node tip, @Nullable Move first) {
    for (Move move = first; move != null; move = move.next) {
      if (move == Move.DEFER) {
        deferrer = tip;
        while (!deferrer.deferred.contains(frame.tables.events.get(event))) {
          deferrer = requireNonNull(deferrer.parent());
        }
        return move;
      }
      Edge<?, ?> edge = move.edge();
      Condition falseGuard =
          refused ? frame.extras().lastFalseGuard(edge) : Choice.falseGuard(frame, edge);
      verdicts.add(new Verdict(edge, falseGuard));
      if (falseGuard == null) {
        return move;
      }
    }
    return null;
  }
}
