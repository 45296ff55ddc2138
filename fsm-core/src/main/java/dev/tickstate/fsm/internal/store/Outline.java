package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * What a snapshot records of the chart itself, for each state that it names. A later chart is
 * compared with this, so that a load knows what was edited and need not guess.
 */
public final class Outline {
  private Outline() {}

  /** Returns the outlines of some states by name, leaving out those that have nothing to say. */
  public static SaveData of(Collection<Node> states) {
    SaveData.Builder outlines = SaveData.builder();
    for (Node state : states) {
      if (!of(state).keys().isEmpty()) {
        outlines.put(state.name, of(state));
      }
    }
    return outlines.build();
  }

  static SaveData of(Node state) {
    SaveData outline = state.outline;
    if (outline == null) {
      outline = describe(state);
      state.outline = outline;
    }
    return outline;
  }

  /** Returns a list that is left out while it is empty. */
  static List<SaveData> list(SaveData data, String key) {
    return data.has(key) ? data.getDataList(key) : List.of();
  }

  /** Returns a text that is left out while it is empty. */
  static String text(SaveData data, String key) {
    return data.has(key) ? data.getString(key) : "";
  }

  private static SaveData describe(Node state) {
    SaveData.Builder outline = SaveData.builder();
    Node parent = state.parent();
    if (parent != null && state.area.historySlot != Area.NO_SLOT) {
      outline.put("parent", parent.name);
    }
    if (state.timers.length > 0) {
      outline.putDataList(
          "timers", Arrays.stream(state.timers).map(Outline::describe).toList());
    }
    List<SaveData> eventless = new ArrayList<>();
    for (Edge<?, ?> row : state.eventless) {
      if (!row.polled && row.guards.length > 0) {
        eventless.add(SaveData.builder()
            .put("to", row.to.get(0).name)
            .put("when", conditionsOf(row))
            .build());
      }
    }
    if (!eventless.isEmpty()) {
      outline.putDataList("eventless", eventless);
    }
    if (state.task != null) {
      outline.put("tree", describe(state.task));
    }
    return outline.build();
  }

  static String conditionsOf(Edge<?, ?> row) {
    List<String> names = new ArrayList<>();
    for (Node[] alternatives : row.awaited) {
      names.add(Arrays.toString(alternatives));
    }
    for (Condition guard : row.guards) {
      names.add(guard.name());
    }
    return String.join(", ", names);
  }

  private static SaveData describe(Timer timer) {
    SaveData.Builder data = SaveData.builder().put("name", timer.name);
    Edge<?, ?> row = timer.row;
    if (row != null) {
      if (!row.to.isEmpty()) {
        data.put("to", row.to.get(0).name);
      }
      data.put(timer.delay.repeats() ? "every" : "after", timer.delay.ticks());
      if (!callsOf(timer, row).isEmpty()) {
        data.put("calls", callsOf(timer, row));
      }
    }
    return data.build();
  }

  /** Returns the names of all the game's code that a timed row uses. */
  static String callsOf(Timer timer, Edge<?, ?> row) {
    List<String> names = new ArrayList<>();
    if (timer.delayName != null) {
      names.add(timer.delayName);
    }
    for (Condition guard : row.guards) {
      names.add(guard.name());
    }
    for (Effect effect : row.effects) {
      String name = effect.name();
      if (name != null) {
        names.add(name);
      }
    }
    return String.join(", ", names);
  }

  /** Lists the tasks parents first. Nesting them could pass the depth that a save may have. */
  private static SaveData describe(TaskNode root) {
    List<TaskNode> tasks = root.all();
    return SaveData.builder()
        .putStrings("tasks", tasks.stream().map(TaskNode::identity).toList())
        .putStrings(
            "when",
            tasks.stream().map(task -> String.join(", ", task.conditionNames)).toList())
        .putInts(
            "children", tasks.stream().mapToInt(task -> task.children.length).toArray())
        .build();
  }
}
