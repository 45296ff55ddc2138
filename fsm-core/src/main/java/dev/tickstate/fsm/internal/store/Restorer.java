package dev.tickstate.fsm.internal.store;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a snapshot into an empty frame. Where the snapshot does not fit the chart, a strict
 * restorer refuses it, and a migrating one repairs it and says what it did.
 */
public final class Restorer {
  /** Far beyond any game's life, and far from overflowing the clock. */
  public static final long MAX_TICKS = 1L << 60;

  private final Frame frame;
  private final Model model;
  private final Map<String, String> renamed;
  /** Null if it is strict. */
  private final @Nullable Consumer<String> repairs;

  private final Map<Node, SaveData> saved = new LinkedHashMap<>();
  private final Set<Timer> savedTimers = new HashSet<>();

  public Restorer(Frame frame, Map<String, String> renamed, @Nullable Consumer<String> repairs) {
    this.frame = frame;
    this.model = frame.model();
    this.renamed = renamed;
    this.repairs = repairs;
  }

  /**
   * Reads the data.
   *
   * @param listsSpentTimers whether a timer that the data lacks is sure to be new
   */
  public void read(SaveData data, boolean listsSpentTimers) {
    List<SaveData> states = data.getDataList("states");
    for (SaveData state : states) {
      Node node = restingState(state.getString("name"), state, "name", "the state ");
      if (node != null) {
        saved.put(node, state);
      }
    }
    if (repairs != null && saved.isEmpty()) {
      throw data.invalid(
          "states",
          "chart " + model.name + " has none of the states "
              + states.stream().map(state -> state.getString("name")).toList()
              + "; pass their new names to migrate");
    }
    for (String name : data.getStrings("history")) {
      Node node = restingState(name, data, "history", "the history of ");
      if (node != null) {
        frame.remember(node);
      }
    }
    for (Area top : model.tops) {
      place(top, data);
    }
    readDynamic(data);
    if (repairs != null) {
      Edge<?, ?> open = Placement.complete(frame, () -> startNewTimers(listsSpentTimers));
      if (open != null && !data.has("unsettled")) {
        repairs.accept("The next tick will take " + open);
      }
    } else {
      refuseNewTimers(data, listsSpentTimers);
    }
    if (frame.dynamic != null && !data.has("unsettled")) {
      freeDeferred(data, frame.dynamic.deferred);
    }
  }

  /** A machine that lacks a timer would wait for ever. Only some kinds are sure to be listed. */
  private void refuseNewTimers(SaveData data, boolean listsSpentTimers) {
    for (Node node : frame.activeNodes()) {
      for (Timer timer : node.timers) {
        boolean listed = listsSpentTimers || timer.row != null || timer.delay.repeats();
        if (listed && !savedTimers.contains(timer)) {
          throw refusal(data, "states", "state " + node + " has gained the timer " + timer.name);
        }
      }
    }
  }

  private void freeDeferred(SaveData data, WaitingEvents deferred) {
    for (int i = 0; i < deferred.size(); i++) {
      Object event = model.events.get(deferred.event(i));
      if (frame.activeNodes().stream().noneMatch(node -> node.deferred.contains(event))) {
        String name = model.events.nameOf(event);
        misfit(
            data,
            "deferred",
            "no active state defers " + name,
            "The next tick will send " + name + ", which is no longer deferred");
        Placement.unsettle(frame);
      }
    }
  }

  private static SaveException refusal(SaveData data, String key, String problem) {
    return data.invalid(key, problem + "; migrate can fit a snapshot to a changed chart");
  }

  private void misfit(SaveData data, String key, String problem, String repair) {
    if (repairs == null) {
      throw refusal(data, key, problem);
    }
    repairs.accept(repair);
  }

  private @Nullable Node restingState(String savedName, SaveData data, String key, String what) {
    String name = renamed.getOrDefault(savedName, savedName);
    Node node = model.nodeNamed(name);
    if (node == null || node.pseudo) {
      misfit(
          data,
          key,
          "chart " + model.name + " has no state named " + name
              + "; if it was renamed, pass the new name",
          "Dropped " + what + name + ", which the chart no longer has");
      return null;
    }
    if (repairs != null && !name.equals(savedName)) {
      repairs.accept("Renamed " + what + savedName + " to " + name);
    }
    return node;
  }

  /** A parent that a later chart put around saved states is entered with them. */
  private void place(Area area, SaveData data) {
    List<Node> members = new ArrayList<>();
    for (Node state : saved.keySet()) {
      Node member = area.memberCovering(state);
      if (member != null) {
        members.remove(member);
        members.add(member);
      }
    }
    // Inner states are saved after outer ones, so a state that moved is followed to its new parent.
    Node node =
        members.isEmpty() ? area.defaultArrivals[0].node() : members.get(members.size() - 1);
    if (members.size() != 1) {
      misfit(
          data,
          "states",
          "exactly one state of " + area + " must be active, not " + members,
          members.isEmpty()
              ? "Entered " + node + ", the default of " + area
              : "Kept only " + node + " of " + members + ", which exclude each other");
    }
    SaveData state = saved.get(node);
    frame.markEntered(node, state == null ? 0 : state.getLong("ticks", 0, MAX_TICKS));
    if (state != null) {
      readTimers(node, state.getData("timers"));
    } else if (repairs != null && !members.isEmpty()) {
      repairs.accept("Entered " + node + ", which now holds a saved state");
    }
    for (Area inner : node.areas) {
      place(inner, data);
    }
  }

  private void readTimers(Node node, SaveData timers) {
    for (String name : timers.keys()) {
      Timer timer = timerNamed(node, name);
      if (timer == null) {
        misfit(
            timers,
            name,
            "state " + node + " has no timer for " + name,
            "Dropped the timer " + name + ", which " + node + " does not have");
      } else {
        savedTimers.add(timer);
        int left = timers.getInt(name, 0, Integer.MAX_VALUE);
        int delay = timer.delay.ticks();
        if (repairs != null && timer.delay.computed() == null && left > delay) {
          repairs.accept("Shortened the timer " + timer.name + " of " + node + " to its new delay");
          left = delay;
        }
        if (left > 0) {
          frame.startTimer(timer.slot, left);
        }
      }
    }
  }

  /** A transition's timer is named after its target, so it follows that state's new name. */
  private @Nullable Timer timerNamed(Node node, String name) {
    for (Timer timer : node.timers) {
      for (Map.Entry<String, String> rename : renamed.entrySet()) {
        String target = "to " + rename.getValue();
        if (timer.row != null
            && timer.name.startsWith(target)
            && name.equals("to " + rename.getKey() + timer.name.substring(target.length()))) {
          return timer;
        }
      }
    }
    for (Timer timer : node.timers) {
      if (timer.name.equals(name)) {
        return timer;
      }
    }
    return null;
  }

  private void startNewTimers(boolean listsSpentTimers) {
    for (Node node : frame.activeNodes()) {
      for (Timer timer : node.timers) {
        boolean known = savedTimers.contains(timer) && frame.ticksLeft(timer) > 0;
        boolean spent = savedTimers.contains(timer)
            ? !timer.delay.repeats()
            : !listsSpentTimers && mayBeSpent(node, timer);
        if (!known && !spent) {
          timer.run(frame);
          requireNonNull(repairs).accept("Started the timer " + timer.name + " of " + node);
        }
      }
    }
  }

  /**
   * A snapshot does not list a spent timer that sends an event, so one that is missing may be spent
   * or new. It is taken for new if it cannot have run out yet, or if the state waits for it.
   */
  private boolean mayBeSpent(Node node, Timer timer) {
    if (timer.event == null
        || timer.delay.repeats()
        || frame.age(node) < Math.max(1, timer.delay.ticks())) {
      return false;
    }
    for (Node active : frame.activeNodes()) {
      for (Edge<?, ?> edge : active.edgesOn(timer.event)) {
        if (edge.domain != null && edge.domain.memberCovering(node) != null) {
          return false;
        }
      }
    }
    return true;
  }

  private void readDynamic(SaveData data) {
    SaveData variables = data.getData("variables");
    if (!variables.keys().isEmpty()) {
      Values.read(variables, frame.dynamic().variables());
    }
    List<SaveData> deferred = data.has("deferred") ? data.getDataList("deferred") : List.of();
    if (deferred.size() > Retries.MAX_DEFERRED) {
      throw data.invalid("deferred", "the limit is " + Retries.MAX_DEFERRED + " events");
    }
    for (SaveData waiting : deferred) {
      Object event = event(waiting);
      if (event != null) {
        frame.dynamic().deferred.add(model.events.indexOf(event), Values.readPayload(waiting), 0);
      }
    }
    for (SaveData waiting :
        data.has("offered") ? data.getDataList("offered") : List.<SaveData>of()) {
      Object event = event(waiting);
      if (event != null) {
        int ticks = waiting.getInt("ticks", 1, Integer.MAX_VALUE);
        Retries.keep(frame, model.events.indexOf(event), Values.readPayload(waiting), ticks);
      }
    }
    if (data.has("unsettled") && data.getBoolean("unsettled")) {
      Placement.unsettle(frame);
    }
  }

  /** Returns the event that a stored one names, or null if it was dropped. */
  public @Nullable Object event(SaveData waiting) {
    String name = waiting.getString("event");
    Object event = model.events.named(name);
    if (event == null) {
      misfit(
          waiting,
          "event",
          "chart " + model.name + " has no event named " + name,
          "Dropped the waiting event " + name + ", which the chart no longer uses");
    }
    return event;
  }
}
