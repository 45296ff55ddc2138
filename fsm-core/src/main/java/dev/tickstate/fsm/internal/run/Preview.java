package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.task.RatedRows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what an event would do. It runs guards but no action, and leaves the machine as it was.
 *
 * <p>It uses {@link Selection#dispatch}, as a send does, with itself in place of taking each move.
 */
public final class Preview implements Selection.Taker, Substitute {
  /** Stops at the first row that would fire. */
  private static final Selection.Taker FIRST_ENABLED = (frame, innermost, first) -> {
    Move move = Selection.firstEnabled(frame, first);
    if (move == null || move == Move.DEFER) {
      return move;
    }
    frame.shallowestExit = Frame.NOWHERE;
    return Move.SETTLED;
  };

  private final Object event;

  /** If the event has just been refused, the listeners that know each guard's answer. */
  private final @Nullable Listeners witnesses;

  private final List<Verdict> verdicts = new ArrayList<>();
  private @Nullable Node deferrer;

  /** One candidate transition, with the guard that refuses it if there is one. */
  public record Verdict(Edge<?, ?> edge, @Nullable Condition falseGuard) {}

  /** The candidates in the order tried, the state that defers the event, and its payload. */
  public record Result(
      List<Verdict> verdicts,
      @Nullable Node deferrer,
      @Nullable Object payload) {}

  private Preview(Object event, @Nullable Listeners witnesses) {
    this.event = event;
    this.witnesses = witnesses;
  }

  /** Returns whether the event would fire a transition, and allocates nothing. */
  public static boolean canFire(Frame frame, Object event, @Nullable Object payload) {
    int index = frame.tables.events.indexOf(event);
    if (frame.hasFailed() || frame.status == Frame.STOPPED || index == Events.UNKNOWN) {
      return false;
    }
    Failures.checkIdle(frame, "canFire()");
    Move move = ask(frame, frame, index, payload, FIRST_ENABLED);
    return move != null && move != Move.DEFER;
  }

  public static Result explain(Frame frame, Object event, @Nullable Object payload) {
    int index = frame.tables.events.indexOf(event);
    boolean refused = frame.listeners != null && event.equals(frame.listeners.ignored);
    if (!refused) {
      Failures.checkIdle(frame, "explain()");
    }
    Preview preview = new Preview(event, refused ? frame.listeners : null);
    if (index != Events.UNKNOWN && frame.status != Frame.STOPPED) {
      // What one region's row leaves and enters decides what the next is offered, so a copy moves.
      Frame copy = Placement.duplicate(frame, frame.context());
      copy.setSubstitute(preview);
      if (refused) {
        Selection.dispatch(copy, copy.model().tops, Frame.NOWHERE, index, preview);
      } else {
        ask(frame, copy, index, payload, preview);
      }
    }
    return new Result(preview.verdicts, preview.deferrer, refused ? frame.payload() : payload);
  }

  /** Offers an event to {@code subject} while the machine is busy, and drops what guards send. */
  private static @Nullable Move ask(
      Frame machine, Frame subject, int event, @Nullable Object payload, Selection.Taker taker) {
    machine.status = Frame.BUSY;
    subject.status = Frame.BUSY;
    subject.event = event;
    subject.rawPayload = payload;
    try {
      Area[] tops = subject.model().tops;
      return Selection.dispatch(subject, tops, Frame.NOWHERE, event, taker);
    } catch (RuntimeException thrown) {
      throw Failures.describe(subject, thrown);
    } finally {
      if (machine.queue != null) {
        machine.queue.clear();
      }
      machine.rawPayload = null;
      machine.interrupted = false;
      machine.status = Frame.IDLE;
    }
  }

  @Override
  public @Nullable Move takeFirst(Frame copy, Node innermost, @Nullable Move first) {
    for (Move move = first; move != null; move = move.next) {
      if (move == Move.DEFER) {
        deferrer = innermost;
        while (!deferrer.deferred.contains(event)) {
          deferrer = requireNonNull(deferrer.parent());
        }
        return move;
      }
      Edge<?, ?> edge = move.edge();
      Condition falseGuard =
          witnesses == null ? Selection.falseGuard(copy, edge) : witnesses.lastFalseGuard(edge);
      verdicts.add(new Verdict(edge, falseGuard));
      if (falseGuard == null) {
        if (copy.tables.tracks > 1) {
          Transitions.take(copy, move);
          passPseudostates(copy);
        }
        return Move.SETTLED;
      }
    }
    return null;
  }

  /** A choice may lead out of the regions' parent, and so end the event. */
  private static void passPseudostates(Frame copy) {
    try {
      Selection.passPseudostates(copy);
    } catch (RuntimeException needsSkippedActions) {
      // Its guards may rely on what the row's actions do. Nothing is known of what follows.
      copy.shallowestExit = Frame.NOWHERE;
    }
  }

  @Override
  public void run(Effect effect, Running machine) {}

  @Override
  public boolean test(Condition guard, Running machine) {
    // With no row picked, the preview ends at that choice or passes to its plain rows.
    return !RatedRows.makesPick(guard) && guard.test(machine);
  }
}
