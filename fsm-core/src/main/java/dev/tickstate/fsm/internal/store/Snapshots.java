package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes a machine by name. A field that later releases added is left out while it is empty, so the
 * snapshots and checksums of charts that do not use it never change.
 */
public final class Snapshots {
  private Snapshots() {}

  public static SaveData write(Frame frame) {
    List<SaveData> states = new ArrayList<>();
    for (Node node : frame.activeNodes()) {
      SaveData.Builder timers = SaveData.builder();
      for (Timer timer : node.timers) {
        // A transition's spent timer is written as 0, so that migrating does not take it for new.
        if (frame.ticksLeft(timer) > 0 || timer.row != null) {
          timers.put(timer.name, frame.ticksLeft(timer));
        }
      }
      states.add(SaveData.builder()
          .put("name", node.name)
          .put("ticks", frame.age(node))
          .put("timers", timers.build())
          .build());
    }
    SaveData.Builder data =
        SaveData.builder().putDataList("states", states).putStrings("history", history(frame));
    return writeDynamic(frame, data).build();
  }

  public static List<String> history(Frame frame) {
    List<String> history = new ArrayList<>();
    for (Area area : frame.model().areas) {
      Node remembered = frame.remembered(area);
      if (remembered != null) {
        history.add(remembered.name);
      }
    }
    return history;
  }

  public static SaveData.Builder writeDynamic(Frame frame, SaveData.Builder data) {
    DynamicState dynamic = frame.dynamic;
    data.put("variables", Values.write(dynamic == null ? Map.of() : dynamic.variablesIfAny()));
    if (dynamic != null) {
      writeWaiting(frame, dynamic.deferred, "deferred", data);
      writeWaiting(frame, dynamic.offered, "offered", data);
      if (dynamic.unsettled) {
        data.put("unsettled", true);
      }
    }
    return data;
  }

  private static void writeWaiting(
      Frame frame, WaitingEvents waiting, String field, SaveData.Builder data) {
    Events events = frame.model().events;
    List<SaveData> stored = new ArrayList<>();
    for (int i = 0; i < waiting.size(); i++) {
      String name = events.nameOf(events.get(waiting.event(i)));
      SaveData.Builder event = Values.writeEvent(name, waiting.payload(i), field);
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
