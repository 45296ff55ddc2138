package dev.tickstate.fsm.internal.draft;

import dev.tickstate.fsm.ChartDefinition.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the line of a user's source that is declaring a part of a chart. */
public final class Caller {
  private static final List<String> OUR_CLASSES = List.of(
      "dev.tickstate.fsm.internal.",
      "dev.tickstate.fsm.ChartBuilder",
      "dev.tickstate.fsm.StateBuilder",
      "dev.tickstate.fsm.RowBuilder",
      "java.");

  private Caller() {}

  /** Returns null where the platform or a shrinker hides the stack. */
  public static @Nullable Place place() {
    for (StackTraceElement call : new Throwable().getStackTrace()) {
      if (!isOurs(call.getClassName())) {
        String file = call.getFileName();
        return file == null || call.getLineNumber() < 1
            ? null
            : new Place(file, call.getLineNumber(), 0);
      }
    }
    return null;
  }

  private static boolean isOurs(String type) {
    for (String prefix : OUR_CLASSES) {
      if (type.startsWith(prefix)) {
        return true;
      }
    }
    return type.equals("dev.tickstate.fsm.task.Tasks");
  }
}
