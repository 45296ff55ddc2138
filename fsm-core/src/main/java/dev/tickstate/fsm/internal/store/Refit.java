package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves a running machine into an empty frame of a changed chart. Its states go through a snapshot,
 * so a reload repairs them exactly as a load would. Variables and payloads go by reference, so they
 * need not be of types that can be saved.
 */
public final class Refit {
  private final Frame to;
  private final Map<String, String> renamed;
  private final Consumer<String> repairs;
  private final Restorer restorer;

  public Refit(Frame to, Map<String, String> renamed, Consumer<String> repairs) {
    this.to = to;
    this.renamed = renamed;
    this.repairs = repairs;
    this.restorer = new Restorer(to, renamed, repairs);
  }

  /** Both charts are at hand, so a misspelt name is refused whether or not anyone is in it. */
  public static void checkRenames(Model before, Model after, Map<String, String> renamed) {
    renamed.forEach((from, name) -> {
      if (before.nodeNamed(from) == null || after.nodeNamed(name) == null) {
        throw new SaveException(
            "The renames turn " + from + " into " + name + ", but the "
                + (before.nodeNamed(from) == null ? "running" : "new") + " chart " + after.name
                + " has no such state",
            null);
      }
    });
  }

  /** Returns the resting state of the new chart that an old one has become, if any. */
  public @Nullable Node successorOf(Node old) {
    Node node = to.model().nodeNamed(renamed.getOrDefault(old.name, old.name));
    return node == null || node.pseudo ? null : node;
  }

  public void from(Frame old, boolean failed) {
    DynamicState dynamic = old.dynamic;
    if (dynamic != null) {
      carry(old, dynamic);
    }
    List<Node> active = old.activeNodes();
    if (active.stream().allMatch(node -> successorOf(node) == null)) {
      for (Arrival arrival : Routes.arrivals(List.of(), to.model().tops)) {
        to.markEntered(arrival.node(), 0);
      }
      if (!failed) {
        Placement.complete(to);
      }
      repairs.accept("Entered the initial states, because the chart no longer has " + active);
    } else {
      restorer.read(withoutDynamic(old).toBuilder().put("failed", failed).build(), true);
    }
    if (failed) {
      Placement.freeze(to);
    }
  }

  private static SaveData withoutDynamic(Frame old) {
    DynamicState dynamic = old.dynamic;
    old.dynamic = null;
    try {
      return Snapshots.write(old);
    } finally {
      old.dynamic = dynamic;
    }
  }

  private void carry(Frame old, DynamicState dynamic) {
    if (!dynamic.variablesIfAny().isEmpty()) {
      to.dynamic().variables().putAll(dynamic.variablesIfAny());
    }
    for (WaitingEvents waiting : List.of(dynamic.deferred, dynamic.offered)) {
      for (int i = 0; i < waiting.size(); i++) {
        Object payload = waiting.payload(i);
        Object event = successorOf(old.model(), old.model().events.get(waiting.event(i)), payload);
        if (event == null) {
          continue;
        }
        int index = to.model().events.indexOf(event);
        if (waiting == dynamic.deferred) {
          to.dynamic().deferred.add(index, payload, 0);
        } else {
          Retries.keep(to, index, payload, (int) (waiting.lastTick(i) - old.now));
        }
      }
    }
    if (dynamic.unsettled) {
      Placement.unsettle(to);
    }
  }

  /** Returns the new chart's event for one that waits, or null after noting that it is dropped. */
  public @Nullable Object successorOf(Model old, Object waiting, @Nullable Object payload) {
    String name = old.events.nameOf(waiting);
    Object event = to.model().events.named(name);
    if (event == null) {
      repairs.accept("Dropped the waiting event " + name + ", which the chart no longer uses");
      return null;
    }
    int index = to.model().events.indexOf(event);
    if (to.tables.payloads.missedInEveryState(index, Envelope.payloadOf(payload)) != null) {
      repairs.accept("Dropped the waiting event " + name + ", which now needs another payload");
      return null;
    }
    return event;
  }
}
