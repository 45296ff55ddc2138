package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows which payloads each event's actions need, so that a wrong one is refused before anything
 * runs. One event may carry different payloads in different states.
 */
public final class PayloadRules {
  /** How many pseudostates in a row are looked through. They may form a ring. */
  private static final int MAX_DEPTH = 6;

  private final Events events;

  /** By event. It is null if no guard or action that the event reaches names a type. */
  private final @Nullable Rule[] rules;

  private static final class Rule {
    /** Every type that a guard or action names. */
    final List<Class<?>> named = new ArrayList<>();

    /** Those of them that an action needs, with no guard before it to make sure of the type. */
    Class<?>[] needed = {};

    boolean mayBeLeftOut;
  }

  PayloadRules(Model model) {
    this.events = model.events;
    this.rules = new Rule[events.count()];
    if (namesAnyType(model)) {
      List<List<Edge<?, ?>>> rows = new ArrayList<>();
      for (int event = 0; event < rules.length; event++) {
        rows.add(new ArrayList<>());
      }
      for (Edge<?, ?> edge : model.edges) {
        if (edge.trigger != null) {
          rows.get(events.indexOf(edge.trigger)).add(edge);
        }
      }
      for (int event = 0; event < rules.length; event++) {
        rules[event] = ruleOf(rows.get(event));
      }
    }
  }

  private static boolean namesAnyType(Model model) {
    for (Edge<?, ?> edge : model.edges) {
      if (!guardTypes(edge).isEmpty() || !actionTypes(edge).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** A payload stays current through the pseudostates and eventless rows that follow its event. */
  private static @Nullable Rule ruleOf(List<Edge<?, ?>> rows) {
    Set<Class<?>> named = new LinkedHashSet<>();
    Set<Class<?>> needed = new LinkedHashSet<>();
    Set<Node> entered = new HashSet<>();
    Deque<Edge<?, ?>> unguarded = new ArrayDeque<>(rows);
    Deque<Edge<?, ?>> guarded = new ArrayDeque<>();
    while (!unguarded.isEmpty() || !guarded.isEmpty()) {
      boolean typeKnown = unguarded.isEmpty();
      Edge<?, ?> edge = (typeKnown ? guarded : unguarded).remove();
      typeKnown |= !guardTypes(edge).isEmpty();
      named.addAll(guardTypes(edge));
      named.addAll(actionTypes(edge));
      if (!typeKnown) {
        needed.addAll(actionTypes(edge));
      }
      for (Arrival arrival : edge.arrivals) {
        if (entered.add(arrival.node())) {
          (typeKnown ? guarded : unguarded).addAll(arrival.node().eventless);
        }
      }
    }
    Rule rule = new Rule();
    rule.named.addAll(named);
    rule.needed = needed.toArray(new Class<?>[0]);
    for (Edge<?, ?> row : rows) {
      rule.mayBeLeftOut |= missedType(row, null) == null;
    }
    return named.isEmpty() ? null : rule;
  }

  private static List<Class<?>> guardTypes(Edge<?, ?> edge) {
    List<Class<?>> types = new ArrayList<>(0);
    for (Condition guard : edge.guards) {
      if (guard.payloadType() != null) {
        types.add(guard.payloadType());
      }
    }
    return types;
  }

  private static List<Class<?>> actionTypes(Edge<?, ?> edge) {
    List<Effect> effects = new ArrayList<>();
    Collections.addAll(effects, edge.effects);
    for (Arrival arrival : edge.arrivals) {
      Collections.addAll(effects, arrival.node().onEntry);
    }
    List<Class<?>> types = new ArrayList<>(0);
    for (Effect effect : effects) {
      if (effect.payloadType() != null) {
        types.add(effect.payloadType());
      }
    }
    return types;
  }

  /** Returns the types of payload that the guards and actions which an event reaches name. */
  public List<Class<?>> typesOf(Object event) {
    int index = events.indexOf(event);
    Rule rule = index == Events.UNKNOWN ? null : rules[index];
    return rule == null ? List.of() : Collections.unmodifiableList(rule.named);
  }

  /** Whether the payload suits every action that the event can reach, in any state. */
  public boolean alwaysFits(int event, @Nullable Object attached) {
    Rule rule = event == Events.UNKNOWN ? null : rules[event];
    if (rule != null) {
      for (Class<?> type : rule.needed) {
        if (!type.isInstance(Envelope.payloadOf(attached))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Refuses a payload that is wrong for an event in whatever state it arrives. */
  public void check(int event, @Nullable Object attached) {
    Class<?> missed = missedInEveryState(event, attached);
    if (missed != null) {
      throw refusal(event, missed, attached);
    }
  }

  /** Returns the type that an event needs, if the payload suits it in no state. */
  public @Nullable Class<?> missedInEveryState(int event, @Nullable Object attached) {
    Rule rule = event == Events.UNKNOWN ? null : rules[event];
    if (rule == null || rule.needed.length == 0) {
      return null;
    }
    Object payload = Envelope.payloadOf(attached);
    boolean suits = payload == null && rule.mayBeLeftOut;
    for (int i = 0; i < rule.named.size(); i++) {
      suits |= rule.named.get(i).isInstance(payload);
    }
    return suits ? null : rule.needed[0];
  }

  /** As {@link #check(int, Object)}, and also for the rows that an idle machine would take now. */
  public void check(Frame frame, int event, @Nullable Object attached) {
    check(event, attached);
    Object payload = Envelope.payloadOf(attached);
    // Guards are asked only if it matters, so that a send which is sure to be fine asks them once.
    if (frame.status == Frame.IDLE && anyCandidateMisses(frame, event, payload)) {
      for (Preview.Verdict verdict :
          Preview.explain(frame, events.get(event), attached).verdicts()) {
        Class<?> missed = verdict.falseGuard() == null ? missedType(verdict.edge(), payload) : null;
        if (missed != null) {
          throw refusal(event, missed, attached);
        }
      }
    }
  }

  private static boolean anyCandidateMisses(Frame frame, int event, @Nullable Object payload) {
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      Move move = innermost == Frame.NOWHERE ? null : frame.tables.first(innermost, event);
      for (; move != null && move != Move.DEFER; move = move.next) {
        if (missedType(move.edge(), payload) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns a type without which taking a row is sure to fail, if the payload is not of it. */
  public static @Nullable Class<?> missedType(Edge<?, ?> edge, @Nullable Object payload) {
    return admits(edge, payload) ? missedType(edge, payload, 0) : null;
  }

  private static boolean admits(Edge<?, ?> edge, @Nullable Object payload) {
    for (Condition guard : edge.guards) {
      if (guard.payloadType() != null && !guard.payloadType().isInstance(payload)) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Class<?> missedType(
      Edge<?, ?> edge, @Nullable Object payload, int depth) {
    Class<?> missed = missedType(edge.effects, payload);
    for (int i = 0; missed == null && i < edge.arrivals.length; i++) {
      Node node = edge.arrivals[i].node();
      missed = node.pseudo && !node.isHistory() && depth < MAX_DEPTH
          ? missedByEveryBranch(node, payload, depth + 1)
          : missedType(node.onEntry, payload);
    }
    return missed;
  }

  private static @Nullable Class<?> missedByEveryBranch(
      Node pseudostate, @Nullable Object payload, int depth) {
    Class<?> missed = null;
    for (int i = 0; i < pseudostate.eventless.size(); i++) {
      Edge<?, ?> branch = pseudostate.eventless.get(i);
      if (admits(branch, payload)) {
        missed = missedType(branch, payload, depth);
        if (missed == null) {
          return null;
        }
      }
    }
    return missed;
  }

  private static @Nullable Class<?> missedType(Effect[] effects, @Nullable Object payload) {
    for (Effect effect : effects) {
      Class<?> type = effect.payloadType();
      if (type != null && !type.isInstance(payload)) {
        return type;
      }
    }
    return null;
  }

  private IllegalArgumentException refusal(int event, Class<?> type, @Nullable Object attached) {
    return new IllegalArgumentException("The event " + events.nameOf(events.get(event)) + " "
        + needs(type, Envelope.payloadOf(attached)) + ", so it was not sent");
  }

  /** Returns words such as "needs a payload of type Integer but got a Long". */
  public static String needs(Class<?> type, @Nullable Object payload) {
    return "needs a payload of type " + type.getSimpleName() + " but got "
        + (payload == null ? "none" : "a " + payload.getClass().getSimpleName());
  }
}
