package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a snapshot into an empty frame. Where the snapshot does not fit the chart, a strict
 * restorer refuses it, and a migrating one repairs it and says what it did. A crowd uses one
 * restorer for all its members.
 */
public final class Restorer {
  /** Far beyond any game's life, and far from overflowing the clock. */
  public static final long MAX_TICKS = 1L << 60;

  private final Frame frame;
  private final Model model;
  private final Renames renames;
  private final Misfits misfits;
  private final TimerRestorer timers;
  private final WaitingRestorer waiting;
  private final Map<Node, TreeMatch> trees = new HashMap<>();

  // The snapshot that is being read.
  private SaveData data = SaveData.empty();
  private final Map<Node, SaveData> saved = new LinkedHashMap<>();
  private boolean statesChanged;

  /** Takes a list of repairs to add to, or null to be strict. */
  public Restorer(Frame frame, Map<String, String> renamed, @Nullable Consumer<String> repairs) {
    this.frame = frame;
    this.model = frame.model();
    this.renames = new Renames(model, renamed);
    this.misfits = new Misfits(repairs);
    this.timers = new TimerRestorer(frame, misfits);
    this.waiting = new WaitingRestorer(frame, misfits);
  }

  /**
   * Reads a snapshot.
   *
   * @param listsSpentTimers whether it lists them even if it has no outline, as a crowd's does
   */
  public void read(SaveData snapshot, boolean listsSpentTimers) {
    data = snapshot;
    saved.clear();
    statesChanged = false;
    readStates();
    readHistory();
    for (Area top : model.tops) {
      place(top);
    }
    waiting.read(data);
    // A failed member of a crowd stopped half way, and nothing of it will run again.
    boolean failed = data.has("failed") && data.getBoolean("failed");
    Runnable rest = failed ? () -> {} : () -> resume(listsSpentTimers);
    if (misfits.mayRepair()) {
      Placement.passPseudostates(frame, rest);
    } else {
      rest.run();
    }
  }

  /** Reads what a stopped machine still has: its history and its variables. */
  public void readStopped(SaveData snapshot) {
    data = snapshot;
    saved.clear();
    readHistory();
    waiting.read(data);
  }

  /** Returns a stored event with its payload, or null if it was dropped. */
  public @Nullable StoredEvent event(SaveData stored) {
    return waiting.event(stored);
  }

  /** Returns what the snapshot knew of a state, or null if it is older than outlines. */
  private @Nullable SaveData outlineOf(String savedName) {
    if (!data.has(SaveData.CHART_KEY)) {
      return null;
    }
    SaveData outlines = data.getData(SaveData.CHART_KEY);
    return outlines.has(savedName) ? outlines.getData(savedName) : SaveData.empty();
  }

  private List<String> savedNames() {
    return data.getDataList("states").stream()
        .map(state -> state.getString("name"))
        .toList();
  }

  private void readStates() {
    for (SaveData state : data.getDataList("states")) {
      Node node = restingState(state.getString("name"), state, "name", "the state ");
      if (node != null) {
        saved.put(node, state);
      }
    }
    if (misfits.mayRepair() && saved.isEmpty()) {
      throw data.invalid(
          "states",
          "chart " + model.name + " has none of the states " + savedNames()
              + "; pass their new names to migrate");
    }
  }

  private @Nullable Node restingState(String savedName, SaveData place, String key, String what) {
    String name = renames.of(savedName);
    Node node = model.nodeNamed(name);
    if (node == null || node.pseudo) {
      List<String> known = new ArrayList<>(savedNames());
      known.addAll(data.getStrings("history"));
      renames.checkNotMisspelt(savedName, known);
      misfits.found(
          place,
          key,
          "chart " + model.name + " has no state named " + name
              + "; if it was renamed, pass the new name",
          "Dropped " + what + name + ", which the chart no longer has");
      return null;
    }
    if (!name.equals(savedName)) {
      misfits.note("Renamed " + what + savedName + " to " + name);
    }
    return node;
  }

  private void readHistory() {
    Map<Node, String> remembered = new LinkedHashMap<>();
    for (String name : data.getStrings("history")) {
      Node node = restingState(name, data, "history", "the history of ");
      if (node != null) {
        remembered.put(node, name);
        // Outer levels come first, and their memory is the later one if levels were merged.
        if (frame.remembered(node.area) == null) {
          frame.remember(node);
        }
      }
    }
    remembered.forEach((node, name) -> {
      if (!saved.containsKey(node) && !node.isFinal()) {
        followToNewParents(node, outlineOf(name));
      }
    });
  }

  /** History reaches a state only through its parents, so new ones are remembered too. */
  private void followToNewParents(Node state, @Nullable SaveData outline) {
    String parentName = outline == null ? "" : renames.of(Outline.text(outline, "parent"));
    Node oldParent = model.nodeNamed(parentName);
    boolean wrapped =
        outline != null && (parentName.isEmpty() || (oldParent != null && oldParent.covers(state)));
    for (Node parent = state.parent(); parent != null; parent = parent.parent()) {
      if (parent == oldParent) {
        return;
      }
      Node known = frame.remembered(parent.area);
      // Without an outline, an empty memory shows a new parent unless a final state emptied it.
      boolean emptied = outline == null && parent.area.nodes.stream().anyMatch(Node::isFinal);
      if (!wrapped && (known != null || emptied)) {
        return;
      }
      if (known != parent && parent.area.historySlot != Area.NO_SLOT) {
        misfits.found(
            data,
            "history",
            "the remembered state " + state + " has moved into " + parent,
            "Remembered " + parent + ", which now holds the remembered state " + state);
        frame.remember(parent);
      }
      if (wrapped && parent == state.parent()) {
        frame.remember(state);
      }
    }
  }

  /** A parent that a later chart put around saved states is entered with them. */
  private void place(Area area) {
    List<Node> members = new ArrayList<>(1);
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
      misfits.found(
          data,
          "states",
          "exactly one state of " + area + " must be active, not " + members,
          members.isEmpty()
              ? "Entered " + node + ", the default of " + area
              : "Kept only " + node + " of " + members + ", which exclude each other");
    }
    SaveData state = saved.get(node);
    frame.markEntered(node, state == null ? 0 : state.getLong("ticks", 0, MAX_TICKS));
    if (state == null && !members.isEmpty()) {
      misfits.note("Entered " + node + ", which now holds a saved state");
    }
    statesChanged |= state == null;
    for (Area inner : node.areas) {
      place(inner);
    }
  }

  /** Sets going all that the active states wait for. */
  private void resume(boolean listsSpentTimers) {
    for (Node node : frame.activeNodes()) {
      SaveData state = saved.get(node);
      // A new choice may have left a saved state and entered it again.
      if (state == null || frame.age(node) != state.getLong("ticks")) {
        for (Timer timer : node.timers) {
          timers.start(node, timer, data, "states");
        }
      } else {
        SaveData outline = outlineOf(state.getString("name"));
        if (node.timers.length > 0 || !state.getData("timers").keys().isEmpty()) {
          timers.restore(
              node, state, new TimerMatch(node, state, outline, listsSpentTimers, renames));
        }
        resumeTask(node, state, outline == null ? SaveData.empty() : outline);
      }
    }
    if (frame.dynamic == null || !frame.dynamic.unsettled) {
      retryEventless();
      waiting.releaseDeferred(data);
    }
  }

  private void resumeTask(Node node, SaveData state, SaveData outline) {
    if (node.task != null && state.has("task")) {
      TreeMatch match = trees.get(node);
      if (match == null || !match.outline.equals(outline.getData("tree"))) {
        match = new TreeMatch(outline.getData("tree"), node.task);
        trees.put(node, match);
      }
      new TaskRestorer(frame, misfits, node, state).restore(match);
    } else if (node.task != null) {
      misfits.note("The next tick will start the new task of " + node);
    } else if (state.has("task") && !state.getData("running").keys().isEmpty()) {
      misfits.found(
          state,
          "task",
          "state " + node + " no longer has a task",
          "Dropped the task of " + node + ", which no longer has one");
    }
  }

  /** Only a transition tries the eventless rows, so one that has never been tried needs a tick. */
  private void retryEventless() {
    for (Edge<?, ?> row : Placement.readyRows(frame)) {
      boolean certain = Arrays.stream(row.guards).allMatch(InState.class::isInstance);
      SaveData state = saved.get(row.from);
      SaveData outline = state == null ? SaveData.empty() : outlineOf(state.getString("name"));
      if (!certain && outline == null) {
        // An older snapshot does not say whether the row is new, so its guards decide.
        if (!misfits.mayRepair() || !Placement.isOpen(frame, row)) {
          continue;
        }
        certain = true;
      }
      List<String> known = outline == null ? List.of() : conditionsOfRowsLike(row, outline);
      String repair = "The next tick will " + (certain ? "take " : "try ") + row;
      if (certain || known.isEmpty()) {
        misfits.found(data, "states", "state " + row.from + " has gained the row " + row, repair);
      } else if (statesChanged || !known.contains(Outline.conditionsOf(row))) {
        misfits.note(repair);
      } else {
        continue;
      }
      Placement.unsettle(frame);
      return;
    }
  }

  private List<String> conditionsOfRowsLike(Edge<?, ?> row, SaveData outline) {
    return Outline.list(outline, "eventless").stream()
        .filter(other -> renames.of(other.getString("to")).equals(row.to.get(0).name))
        .map(other -> other.getString("when"))
        .toList();
  }
}
