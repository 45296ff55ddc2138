package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.PayloadRules;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a machine's variables and waiting events. */
final class WaitingRestorer {
  private final Frame frame;
  private final Events events;
  private final Misfits misfits;
  private final Values values;

  WaitingRestorer(Frame frame, Misfits misfits) {
    this.frame = frame;
    this.events = frame.model().events;
    this.misfits = misfits;
    this.values = new Values(frame.tables);
  }

  void read(SaveData data) {
    SaveData variables = data.getData("variables");
    for (String key : variables.keys()) {
      Object value = value(variables, key, null, "the variable " + key);
      if (value != null) {
        frame.dynamic().variables().put(key, value);
      }
    }
    List<SaveData> deferred = Outline.list(data, "deferred");
    if (deferred.size() > Retries.MAX_DEFERRED) {
      throw data.invalid("deferred", "the limit is " + Retries.MAX_DEFERRED + " events");
    }
    for (SaveData waiting : deferred) {
      StoredEvent stored = event(waiting);
      if (stored != null) {
        frame.dynamic().deferred.add(events.indexOf(stored.event()), stored.payload(), 0);
      }
    }
    for (SaveData waiting : Outline.list(data, "offered")) {
      StoredEvent stored = event(waiting);
      if (stored != null) {
        int ticks = waiting.getInt("ticks", 1, Integer.MAX_VALUE);
        Retries.keep(frame, events.indexOf(stored.event()), stored.payload(), ticks);
      }
    }
    if (data.has("unsettled") && data.getBoolean("unsettled")) {
      Placement.unsettle(frame);
    }
  }

  @Nullable
  StoredEvent event(SaveData waiting) {
    String name = waiting.getString("event");
    String what = "the waiting event " + name;
    Object event = events.named(name);
    if (event == null) {
      misfits.found(
          waiting,
          "event",
          "chart " + frame.model().name + " has no event named " + name,
          "Dropped " + what + ", which the chart no longer uses");
      return null;
    }
    Object payload = waiting.has("payload") ? value(waiting, "payload", event, what) : null;
    if (payload == null && waiting.has("payload")) {
      return null;
    }
    Class<?> missed = frame.tables.payloads.missedInEveryState(events.indexOf(event), payload);
    if (missed != null) {
      String problem = PayloadRules.needs(missed, payload);
      misfits.found(
          waiting, "event", name + " now " + problem, "Dropped " + what + ", which now " + problem);
      return null;
    }
    return new StoredEvent(
        event, waiting.has("headers") ? envelope(waiting.getData("headers"), payload) : payload);
  }

  private Envelope envelope(SaveData stored, @Nullable Object payload) {
    Map<String, Object> headers = new TreeMap<>();
    for (String key : stored.keys()) {
      Object value = value(stored, key, null, "the header " + key);
      if (value != null) {
        headers.put(key, value);
      }
    }
    if (payload != null) {
      headers.put(Envelope.PAYLOAD_HEADER, payload);
    }
    return new Envelope(headers, null);
  }

  /** Returns null if the value's owner is dropped. */
  private @Nullable Object value(SaveData data, String key, @Nullable Object event, String owner) {
    Object value = values.read(data, key, event);
    if (value == null) {
      String unknown = Values.nameOfUnknown(data.getData(key));
      misfits.found(
          data,
          key,
          "chart " + frame.model().name + " does not know " + unknown,
          "Dropped " + owner + ", as the chart no longer knows " + unknown);
    }
    return value;
  }

  /** Only a transition tries the deferred events again, so one that is now free needs a tick. */
  void releaseDeferred(SaveData data) {
    for (int i = 0; frame.dynamic != null && i < frame.dynamic.deferred.size(); i++) {
      int index = frame.dynamic.deferred.event(i);
      Object event = events.get(index);
      if (frame.activeNodes().stream().noneMatch(node -> node.deferred.contains(event))
          || Placement.isSureToTake(frame, index)) {
        String name = events.nameOf(event);
        misfits.found(
            data,
            "deferred",
            "no active state defers " + name,
            "The next tick will send " + name + ", which is no longer deferred");
        Placement.unsettle(frame);
      }
    }
  }
}
