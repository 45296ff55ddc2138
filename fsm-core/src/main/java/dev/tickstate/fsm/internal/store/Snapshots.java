package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.internal.task.Progress;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes a machine by name. A field that later releases added is left out while it is empty, and
 * checksums pass over the {@link Outline}, so the checksums in old recordings still hold.
 */
public final class Snapshots {
  /** How a tree stands, by the value of its slot. */
  public static final List<String> TASK_WORDS =
      List.of("not started", "running", "succeeded", "failed");

  private Snapshots() {}

  public static SaveData write(Frame frame) {
    List<Node> named = frame.activeNodes();
    List<SaveData> states = new ArrayList<>();
    for (Node node : named) {
      states.add(write(frame, node));
    }
    List<Node> history = history(frame);
    named.addAll(history);
    SaveData.Builder data =
        SaveData.builder().putDataList("states", states).putStrings("history", namesOf(history));
    return writeDynamic(frame, new Values(frame.tables), data)
        .put(SaveData.CHART_KEY, Outline.of(named))
        .build();
  }

  private static SaveData write(Frame frame, Node node) {
    SaveData.Builder timers = SaveData.builder();
    for (Timer timer : node.timers) {
      // A spent timer that sends an event is listed only in the outline.
      if (frame.ticksLeft(timer) > 0 || timer.row != null) {
        timers.put(timer.name, frame.ticksLeft(timer));
      }
    }
    SaveData.Builder state = SaveData.builder()
        .put("name", node.name)
        .put("ticks", frame.age(node))
        .put("timers", timers.build());
    if (node.task != null) {
      SaveData.Builder running = SaveData.builder();
      for (TaskNode task : Progress.running(frame, node)) {
        running.put(Integer.toString(task.index), Progress.countOf(frame, task));
      }
      SaveData.Builder cooldowns = SaveData.builder();
      for (TaskNode task : Progress.coolingDown(frame, node)) {
        cooldowns.put(Integer.toString(task.index), Progress.cooldownLeft(frame, task));
      }
      state
          .put("task", TASK_WORDS.get((int) frame.slot(node.taskSlot)))
          .put("running", running.build())
          .put("cooldowns", cooldowns.build());
    }
    return state.build();
  }

  public static List<Node> history(Frame frame) {
    List<Node> history = new ArrayList<>(0);
    for (Area area : frame.model().areas) {
      Node remembered = frame.remembered(area);
      if (remembered != null) {
        history.add(remembered);
      }
    }
    return history;
  }

  public static List<String> namesOf(List<Node> nodes) {
    return nodes.stream().map(node -> node.name).toList();
  }

  public static SaveData.Builder writeDynamic(Frame frame, Values values, SaveData.Builder data) {
    DynamicState dynamic = frame.dynamic;
    data.put("variables", values.write(dynamic == null ? Map.of() : dynamic.variablesIfAny()));
    if (dynamic != null) {
      writeWaiting(frame, values, dynamic.deferred, "deferred", data);
      writeWaiting(frame, values, dynamic.offered, "offered", data);
      if (dynamic.unsettled) {
        data.put("unsettled", true);
      }
    }
    return data;
  }

  private static void writeWaiting(
      Frame frame, Values values, WaitingEvents waiting, String field, SaveData.Builder data) {
    List<SaveData> stored = new ArrayList<>();
    for (int i = 0; i < waiting.size(); i++) {
      SaveData.Builder event =
          values.writeEvent(frame.tables.events.get(waiting.event(i)), waiting.payload(i), field);
      if (field.equals("offered")) {
        event.put("ticks", waiting.lastTick(i) - frame.now);
      }
      stored.add(event.build());
    }
    if (!stored.isEmpty()) {
      data.putDataList(field, stored);
    }
  }
}
