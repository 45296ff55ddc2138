package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.ChartException;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** The line of a user's source that declared something. It is worked out only for an error. */
public final class Place {
  private final Throwable trace = new Throwable();

  /** Returns a refusal that ends with the file and line, if the platform tells them. */
  public ChartException locate(@Nullable String message) {
    String where = "";
    boolean inBuilder = false;
    for (StackTraceElement call : trace.getStackTrace()) {
      String type = call.getClassName();
      if (type.startsWith("dev.tickstate.fsm.") && type.endsWith("Builder")) {
        inBuilder = true;
      } else if (inBuilder) {
        where = " (" + call.getFileName() + ":" + call.getLineNumber() + ")";
        break;
      }
    }
    return new ChartException(message + where, null);
  }

  /** Gives this place to the transitions that are declared next, if we are the ones reading. */
  public void applyTo(StateMachineTransitionConfigurer<?, ?> table) {
    if (table instanceof TransitionRecorder<?, ?> recorder) {
      recorder.place = this;
    }
  }
}
