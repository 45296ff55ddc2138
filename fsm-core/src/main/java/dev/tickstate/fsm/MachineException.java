package dev.tickstate.fsm;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guard, action or listener threw, or transitions never settled. The message names the state, the
 * event and any named action or task, and {@link #getCause()} is what was thrown. The machine
 * refuses all further events; restore a snapshot to get a sound one.
 */
public final class MachineException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** The ids of the members of a crowd that failed. */
  private final long[] failedMembers;

  /** Creates an exception with the given explanation and, if there is one, its cause. */
  public MachineException(String message, @Nullable Throwable cause) {
    super(message, cause);
    this.failedMembers = new long[0];
  }

  /**
   * Creates an exception for members of a {@link Crowd}.
   *
   * @since 0.2.0
   */
  public MachineException(String message, @Nullable Throwable cause, List<Long> failedMembers) {
    super(message, cause);
    this.failedMembers = failedMembers.stream().mapToLong(Long::longValue).toArray();
  }

  /**
   * Returns the ids of the members that failed, in order, if a {@link Crowd} threw this. It is
   * empty for a single machine.
   *
   * @since 0.2.0
   */
  public List<Long> failedMembers() {
    return failedMembers == null
        ? List.of()
        : Arrays.stream(failedMembers).boxed().toList();
  }
}
