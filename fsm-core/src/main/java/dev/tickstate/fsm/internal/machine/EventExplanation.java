package dev.tickstate.fsm.internal.machine;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.PayloadRules;
import dev.tickstate.fsm.internal.run.Preview;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Explanation}: what a preview found, put into words. */
public final class EventExplanation<S, E> implements Explanation<S, E> {
  private static final int SOURCES_NAMED = 8;

  private final Model model;
  private final E event;
  private final List<Node> active;
  private final Preview.Result result;
  private final @Nullable Class<?> missedInEveryState;
  private final List<Candidate<S, E>> candidates = new ArrayList<>();

  @SuppressWarnings("unchecked")
  EventExplanation(Frame frame, E event, @Nullable Object payload) {
    this.model = frame.model();
    this.event = event;
    this.active = frame.activeNodes();
    this.result = Preview.explain(frame, event, payload);
    this.missedInEveryState =
        frame.tables.payloads.missedInEveryState(model.events.indexOf(event), result.payload());
    for (Preview.Verdict verdict : result.verdicts()) {
      Condition guard = verdict.falseGuard();
      Reason reason = guard == null ? Reason.FIRES : Reason.GUARD_FALSE;
      candidates.add(new Candidate<>(
          (ChartTransition<S, E>) verdict.edge(),
          missedType(verdict) == null ? reason : Reason.WRONG_PAYLOAD,
          Optional.ofNullable(guard).map(Condition::name)));
    }
  }

  /** Returns the type of payload that the false guard, or else an action, needs and lacks. */
  private @Nullable Class<?> missedType(Preview.Verdict verdict) {
    Condition guard = verdict.falseGuard();
    Object payload = Envelope.payloadOf(result.payload());
    if (guard == null) {
      return missedInEveryState != null
          ? missedInEveryState
          : PayloadRules.missedType(verdict.edge(), payload);
    }
    Class<?> type = guard.payloadType();
    return type == null || type.isInstance(payload) ? null : type;
  }

  @Override
  public E event() {
    return event;
  }

  @Override
  public Reason reason() {
    List<Reason> taken = candidates.stream()
        .filter(candidate -> candidate.falseGuard().isEmpty())
        .map(Candidate::reason)
        .toList();
    if (!taken.isEmpty()) {
      return taken.contains(Reason.WRONG_PAYLOAD) ? Reason.WRONG_PAYLOAD : Reason.FIRES;
    }
    if (result.deferrer() != null) {
      return Reason.DEFERRED;
    }
    if (!candidates.isEmpty()) {
      return candidates.get(0).reason();
    }
    return sources().findAny().isPresent() ? Reason.WRONG_STATE : Reason.UNKNOWN_EVENT;
  }

  private Stream<Node> sources() {
    return Arrays.stream(model.nodes).filter(node -> !node.edgesOn(event).isEmpty());
  }

  @Override
  public List<Candidate<S, E>> candidates() {
    return Collections.unmodifiableList(candidates);
  }

  @Override
  public String toString() {
    String name = model.events.nameOf(event);
    String rows = IntStream.range(0, candidates.size())
        .mapToObj(this::words)
        .collect(Collectors.joining("; "));
    return switch (reason()) {
      case FIRES -> name + " fires: " + rows;
      case DEFERRED ->
        name + " is deferred by " + result.deferrer() + (rows.isEmpty() ? "" : ": " + rows);
      case GUARD_FALSE, WRONG_PAYLOAD -> name + " is refused: " + rows;
      case UNKNOWN_EVENT -> name + " is refused: no transition of " + model.name + " takes it";
      case WRONG_STATE -> name + " is refused: " + wrongState();
    };
  }

  private String wrongState() {
    List<String> names =
        sources().limit(SOURCES_NAMED + 1).map(node -> node.name).toList();
    String takers = String.join(", ", names.subList(0, Math.min(SOURCES_NAMED, names.size())));
    String leaves = active.stream()
        .filter(node -> node.areas.length == 0)
        .map(node -> node.name)
        .collect(Collectors.joining(" and "));
    return "the machine " + (active.isEmpty() ? "has stopped" : "is in " + leaves)
        + ", and it is taken only in " + takers
        + (names.size() > SOURCES_NAMED ? " and others" : "");
  }

  private String words(int position) {
    Preview.Verdict verdict = result.verdicts().get(position);
    Condition guard = verdict.falseGuard();
    Class<?> missed = missedType(verdict);
    if (missed != null) {
      return verdict.edge() + ": " + (guard == null ? "its action" : '"' + guard.name() + '"') + " "
          + PayloadRules.needs(missed, result.payload());
    }
    return verdict.edge() + (guard == null ? "" : ": \"" + guard.name() + "\" is false");
  }
}
