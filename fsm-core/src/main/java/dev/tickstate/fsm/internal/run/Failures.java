package dev.tickstate.fsm.internal.run;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Node;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stops runs that would never end, and turns what goes wrong into an error that says where. */
public final class Failures {
  private static final int MAX_STEPS = 10_000;
  private static final int STEPS_REPORTED = 100;

  private static final String OUT_OF_STACK = "it ran out of stack. If machines send events to"
      + " each other from their actions, make them members of a Crowd, where such events queue";

  private final Set<String> loopingStates = new TreeSet<>();
  private @Nullable Edge<?, ?> loopingRow;
  /** The action or task that has just thrown, in words. */
  private @Nullable String culprit;

  private @Nullable MachineException failure;

  private Failures() {}

  /** A mistake in the chart that shows only while it runs, and so has no cause to report. */
  private static final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Fault(String message) {
      super(message);
    }
  }

  static RuntimeException fault(String message) {
    return new Fault(message);
  }

  static RuntimeException stuckIn(Node pseudostate) {
    return new Fault("every way out of the " + Node.words(pseudostate.kind) + " " + pseudostate
        + " has a false guard. Add one without a guard");
  }

  /** Counts one step toward the limit of a run. */
  static void countStep(Frame frame) {
    if (++frame.steps > MAX_STEPS - STEPS_REPORTED) {
      if (frame.report == null || frame.steps == MAX_STEPS - STEPS_REPORTED + 1) {
        frame.report = new Failures();
      }
      addLeafNames(frame, frame.report.loopingStates);
      if (frame.steps > MAX_STEPS) {
        throw new Fault("it did not settle in " + MAX_STEPS + " steps, looping through "
            + String.join(", ", frame.report.loopingStates)
            + ". " + repair(frame.report.loopingRow));
      }
    }
  }

  /** As {@link #countStep(Frame)}, for a row with no trigger that has just been taken. */
  static void countStep(Frame frame, Move taken) {
    countStep(frame);
    if (frame.steps > MAX_STEPS - STEPS_REPORTED && frame.report != null) {
      Edge<?, ?> edge = taken.edge();
      if (edge.polled && (frame.report.loopingRow == null || leadsInside(edge))) {
        frame.report.loopingRow = edge;
      }
    }
  }

  private static boolean leadsInside(Edge<?, ?> edge) {
    return !edge.local
        && !edge.to.isEmpty()
        && edge.to.get(0) != edge.from
        && edge.from.covers(edge.to.get(0));
  }

  private static String repair(@Nullable Edge<?, ?> polled) {
    if (polled == null) {
      return "Guard an eventless transition, or stop an action from sending its event for ever";
    }
    return "The row " + polled + " is tried again after every transition, and stays true. "
        + (leadsInside(polled)
            ? "Add local() to it, so that it does not fire while " + polled.to.get(0) + " is active"
            : "Make its condition false once it has fired, or give it a trigger such as every(1)");
  }

  /** Notes the action that has just thrown, for the error to name. */
  static void blame(Frame frame, Effect effect) {
    String name = effect.name();
    if (name != null) {
      blame(frame, "action", name);
    }
  }

  /** Keeps the first part that is blamed, which is the innermost. */
  static void blame(Frame frame, String kind, Object part) {
    if (frame.report == null) {
      frame.report = new Failures();
    }
    if (frame.report.culprit == null) {
      frame.report.culprit = "the " + kind + " \"" + part + "\" threw ";
    }
  }

  /** Returns an exception's own words, which its class may fail to give. */
  public static String wordsFor(Throwable thrown) {
    try {
      return String.valueOf(thrown);
    } catch (Throwable unspeakable) {
      return thrown.getClass().getName();
    }
  }

  public static void addLeafNames(Frame frame, Set<String> names) {
    for (Node node : frame.activeNodes()) {
      if (node.areas.length == 0) {
        names.add(node.name);
      }
    }
  }

  /** Marks the machine as failed, and returns the exception for its caller. */
  static MachineException fail(Frame frame, Throwable thrown) {
    frame.status = Frame.FAILED;
    frame.steps = 0;
    if (frame.queue != null) {
      frame.queue.clear();
    }
    if (frame.listeners != null) {
      frame.listeners.ignored = null;
    }
    frame.interrupted = false;
    if (frame.report == null) {
      frame.report = new Failures();
    }
    frame.report.failure = describe(frame, thrown);
    frame.report.culprit = null;
    return frame.report.failure;
  }

  static MachineException describe(Frame frame, Throwable thrown) {
    // Little stack may be left here, so this loads no class and links no lambda. The machines
    // further up the same chain pass the one error on.
    if (thrown instanceof StackOverflowError) {
      StringBuilder message =
          new StringBuilder("Chart ").append(frame.model().name).append(" failed");
      if (frame.innermost(0) != Frame.NOWHERE) {
        message.append(" in state ").append(frame.model().nodes[frame.innermost(0)].name);
      }
      message.append(' ').append(occasion(frame)).append(": ").append(OUT_OF_STACK);
      return new MachineException(message.toString(), thrown);
    }
    if (thrown instanceof MachineException inner
        && inner.getCause() instanceof StackOverflowError) {
      return inner;
    }
    Throwable first = thrown;
    while (first instanceof MachineException
        && first.getCause() instanceof MachineException earlier) {
      first = earlier;
    }
    List<Node> active = frame.activeNodes();
    Edge<?, ?> edge = frame.currentEdge();
    boolean fault = thrown instanceof Fault;
    String culprit =
        frame.report == null || frame.report.culprit == null ? "" : frame.report.culprit;
    return new MachineException(
        "Chart " + frame.model().name + " failed"
            + (active.isEmpty() ? "" : " in state " + joinedNames(active))
            + " " + occasion(frame)
            + (edge == null ? "" : " (" + edge + ")")
            + ": " + (fault ? thrown.getMessage() : culprit + wordsFor(first))
            + (first instanceof NullPointerException && frame.context() == null
                ? ". The machine was started without a context"
                : ""),
        fault ? null : thrown);
  }

  private static String occasion(Frame frame) {
    return switch (frame.event) {
      case Frame.STARTING -> "while starting";
      case Frame.TICKING -> "on a tick";
      case Frame.STOPPING -> "while stopping";
      case Events.UNKNOWN -> "on an event that it does not use";
      default ->
        "on event ".concat(frame.tables.events.nameOf(frame.tables.events.get(frame.event)));
    };
  }

  public static String joinedNames(List<Node> nodes) {
    return nodes.stream().map(node -> node.name).collect(Collectors.joining(" > "));
  }

  static void checkSound(Frame frame) {
    if (frame.status == Frame.FAILED) {
      MachineException failure = frame.report == null ? null : frame.report.failure;
      String detail = failure != null
          ? failure.getMessage()
          : frame.report == null ? "" : "At that time " + OUT_OF_STACK;
      throw new MachineException(
          "This machine failed earlier; restore a snapshot, or in a crowd, restart it. " + detail,
          failure);
    }
  }

  /** Refuses a call that needs the machine to be between events. A stopped machine passes. */
  public static void checkIdle(Frame frame, String call) {
    if (frame.status != Frame.IDLE && frame.status != Frame.STOPPED) {
      checkSound(frame);
      throw new IllegalStateException(call + " cannot be called from a guard, action or listener");
    }
  }

  /** Refuses a call that needs active states to read. */
  public static void checkResting(Frame frame, String call) {
    checkIdle(frame, call);
    checkState(frame.status != Frame.STOPPED, "%s cannot be called after stop()", call);
  }
}
