package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.run.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What has gone wrong during one call on a crowd. It is thrown when the call's work is done. */
final class FailureReport {
  private static final int CAUSES_KEPT = 10;

  /** The states that were still sending when the call neared its limit of requests. */
  final Set<String> lastSenders = new TreeSet<>();

  private final List<Long> failedIds = new ArrayList<>();
  private final List<MachineException> memberFailures = new ArrayList<>();
  private final List<MachineException> otherFailures = new ArrayList<>();

  /** Notes a member that failed, without a failure of its own if it was never started. */
  void addMember(long id, @Nullable MachineException failure) {
    failedIds.add(id);
    if (failure != null && memberFailures.size() < CAUSES_KEPT) {
      memberFailures.add(failure);
    }
  }

  /** Notes a failure that has left every member sound. */
  void addOther(String what, Throwable cause) {
    if (otherFailures.size() < CAUSES_KEPT) {
      otherFailures.add(new MachineException(what + ": " + Failures.wordsFor(cause), cause));
    }
  }

  /** Throws what was noted, if anything. {@code overrun} says how the call passed its limit. */
  void throwIfAny(@Nullable String overrun) {
    List<String> message = new ArrayList<>();
    if (overrun != null) {
      message.add(overrun + ", the last from " + String.join(", ", lastSenders)
          + ". Stop the members from answering each other for ever, or post() the answer.");
    }
    if (!failedIds.isEmpty()) {
      int others = failedIds.size() - 1;
      message.add("Member " + failedIds.get(0) + (others == 0 ? "" : " and " + others + " more")
          + " failed, and will not run until restart() or remove().");
    }
    List<MachineException> causes = new ArrayList<>(memberFailures);
    causes.addAll(otherFailures);
    if (!causes.isEmpty()) {
      message.add(causes.get(0).getMessage());
    }
    if (!message.isEmpty()) {
      MachineException report = new MachineException(
          String.join(" ", message), causes.isEmpty() ? null : causes.get(0).getCause(), failedIds);
      causes.stream().skip(1).forEach(report::addSuppressed);
      throw report;
    }
  }
}
