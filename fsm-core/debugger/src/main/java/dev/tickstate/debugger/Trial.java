package dev.tickstate.debugger;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.Explanation.Reason;
import dev.tickstate.fsm.MachineView;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An event that the page tries on a machine, or sends to it. */
final class Trial<S, E> {
  /**
   * What the event would do.
   *
   * @param outcome {@code fires}, {@code deferred}, {@code refused} or {@code unsendable}
   */
  record Answer(String outcome, String text) {}

  private final MachineView<S, E> machine;
  private final Sender<E> sender;
  private final E event;
  private final PayloadTypes<S, E> anywhere;
  private final @Nullable Object payload;

  /** An empty {@code type} means no payload. */
  Trial(MachineView<S, E> machine, Sender<E> sender, E event, String type, String text) {
    this.machine = machine;
    this.sender = sender;
    this.event = event;
    this.anywhere = PayloadTypes.of(machine.chart().definition(), event);
    this.payload = type.isEmpty() ? null : Payloads.parse(typeNamed(type), text);
  }

  private Class<?> typeNamed(String name) {
    for (Class<?> type : Iterables.concat(anywhere.all(), Payloads.USUAL)) {
      if (type.getSimpleName().equals(name)) {
        return type;
      }
    }
    throw new Refusal(Refusal.BAD_REQUEST, "This event takes no payload of type " + name);
  }

  /** Says what the event would do now. Guards run, and actions do not. */
  Answer explain() {
    Explanation<S, E> explanation =
        payload == null ? machine.explain(event) : machine.explain(event, payload);
    Reason reason = explanation.reason();
    if (reason == Reason.WRONG_PAYLOAD) {
      return new Answer("unsendable", explanation.toString());
    }
    if (reason != Reason.FIRES && reason != Reason.DEFERRED) {
      return new Answer("refused", explanation.toString());
    }
    // Which action gets a deferred event, or one that goes through a choice, is not known yet.
    Set<Class<?>> needed = reason == Reason.DEFERRED
        ? anywhere.ofActions
        : new PayloadTypes<>(explanation.candidates().stream()
                .filter(candidate -> candidate.reason() == Reason.FIRES)
                .map(Explanation.Candidate::transition)
                .toList())
            .ofActions;
    if (!needed.isEmpty() && needed.stream().noneMatch(type -> type.isInstance(payload))) {
      return new Answer(
          "unsendable",
          machine.chart().definition().nameOfEvent(event) + " needs a payload of type "
              + needed.stream().map(Class::getSimpleName).collect(joining(" or ")));
    }
    return new Answer(reason == Reason.FIRES ? "fires" : "deferred", explanation.toString());
  }

  /** Sends the event, and returns {@code fires}, {@code deferred} or {@code refused}. */
  String send() {
    Answer answer = explain();
    if (answer.outcome().equals("unsendable")) {
      throw new Refusal(Refusal.CONFLICT, "Not sent: " + answer.text());
    }
    if (sender.send(event, payload)) {
      return "fires";
    }
    return answer.outcome().equals("deferred") ? "deferred" : "refused";
  }
}
