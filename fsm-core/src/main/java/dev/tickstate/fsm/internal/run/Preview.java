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
public final class Preview {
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

  private Preview(Frame frame, int event, boolean refused) {
    this.frame = frame;
    this.event = event;
    this.refused = refused;
  }

  /** Returns whether the event would fire a transition, and allocates nothing. */
  public static boolean canFire(Frame frame, Object event, @Nullable Object payload) {
    int index = frame.tables.events.indexOf(event);
    if (frame.hasFailed() || frame.status == Frame.STOPPED || index == Events.UNKNOWN) {
      return false;
    }
    Failures.checkIdle(frame, "canFire()");
    Move move = look(frame, index, payload, null);
    return move != null && move != Move.DEFER;
  }

  public static Result explain(Frame frame, Object event, @Nullable Object payload) {
    int index = frame.tables.events.indexOf(event);
    boolean refused = frame.listeners != null && event.equals(frame.listeners.ignored);
    if (!refused) {
      Failures.checkIdle(frame, "explain()");
    }
    Preview preview = new Preview(frame, index, refused);
    if (index != Events.UNKNOWN && frame.status != Frame.STOPPED) {
      if (refused) {
        walk(frame, frame.model().tops, index, preview);
      } else {
        look(frame, index, payload, preview);
      }
    }
    return new Result(preview.verdicts, preview.deferrer, refused ? frame.payload() : payload);
  }

  private static @Nullable Move look(
      Frame frame, int event, @Nullable Object payload, @Nullable Preview preview) {
    frame.status = Frame.BUSY;
    frame.event = event;
    frame.rawPayload = payload;
    try {
      return walk(frame, frame.model().tops, event, preview);
    } catch (RuntimeException thrown) {
      throw Failures.describe(frame, thrown);
    } finally {
      if (frame.queue != null) {
        frame.queue.clear();
      }
      frame.rawPayload = null;
      frame.status = Frame.IDLE;
    }
  }

  /**
   * Visits the candidates in the order of a send. Without a preview, the first that fires ends it.
   */
  private static @Nullable Move walk(
      Frame frame, Area[] areas, int event, @Nullable Preview preview) {
    Move outcome = null;
    for (Area area : areas) {
      Node innermost = frame.model().nodes[frame.innermost(area.track)];
      Move move = innermost.orthogonal ? walk(frame, innermost.areas, event, preview) : null;
      if (move == null) {
        Move first = frame.tables.first(innermost.index, event);
        move = preview == null
            ? Selection.firstEnabled(frame, first)
            : preview.judge(innermost, first);
      }
      if (move != null && (outcome == null || outcome == Move.DEFER)) {
        outcome = move;
      }
      if (preview == null && outcome != null && outcome != Move.DEFER) {
        break;
      }
    }
    return outcome;
  }

  private @Nullable Move judge(Node innermost, @Nullable Move first) {
    for (Move move = first; move != null; move = move.next) {
      if (move == Move.DEFER) {
        deferrer = innermost;
        while (!deferrer.deferred.contains(frame.tables.events.get(event))) {
          deferrer = requireNonNull(deferrer.parent());
        }
        return move;
      }
      Edge<?, ?> edge = move.edge();
      Condition falseGuard =
          refused ? frame.listeners().lastFalseGuard(edge) : Selection.falseGuard(frame, edge);
      verdicts.add(new Verdict(edge, falseGuard));
      if (falseGuard == null) {
        return move;
      }
    }
    return null;
  }
}
