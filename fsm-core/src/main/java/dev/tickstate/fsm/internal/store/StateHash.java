package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.StoredType;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.WaitingEvents;
import dev.tickstate.fsm.internal.task.Progress;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a machine for a world's checksum. Recordings store the result, so it must never change. It
 * reads names and relative times only. Of a state's timers it reads just the ticks left of those
 * that run, in no order, so it does not matter how the chart spells them.
 */
public final class StateHash {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;

  private StateHash() {}

  /** Scrambles a number as SplitMix64 does. */
  public static long mix(long value) {
    long bits = value + GAMMA;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /** Texts that share a {@code hashCode} are too easy to come by. */
  public static long ofText(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = (hash + text.charAt(i)) * GAMMA;
    }
    return hash;
  }

  public static long of(Frame frame) {
    Model model = frame.model();
    long hash = frame.status;
    for (int track = 0; track < model.layout.tracks; track++) {
      int innermost = frame.innermost(track);
      Node node = innermost == Frame.NOWHERE ? null : model.nodes[innermost];
      for (; node != null; node = node.area.ownerOnTrack()) {
        hash += ofState(frame, node);
      }
    }
    for (int slot = model.layout.firstHistorySlot; slot < model.layout.firstTaskSlot; slot++) {
      int remembered = (int) frame.slot(slot);
      if (remembered != 0) {
        hash += mix(model.nodes[remembered - 1].name.hashCode());
      }
    }
    return frame.dynamic == null ? hash : hash + ofDynamic(frame, frame.dynamic);
  }

  private static long ofState(Frame frame, Node state) {
    long hash = state.name.hashCode() * GAMMA + frame.age(state);
    for (Timer timer : state.timers) {
      int left = frame.ticksLeft(timer);
      if (left > 0) {
        hash += mix(left);
      }
    }
    if (state.task != null) {
      hash = mix(hash) + frame.slot(state.taskSlot);
      if (frame.slot(state.taskSlot) == Progress.RUNNING) {
        hash = mix(hash) + ofRunning(frame, state.task);
      }
      for (TaskNode cooldown : state.cooldowns) {
        hash = mix(hash) + Progress.cooldownLeft(frame, cooldown);
      }
    }
    return mix(hash);
  }

  private static long ofRunning(Frame frame, TaskNode task) {
    long hash = mix(task.index * GAMMA + Progress.countOf(frame, task));
    for (int i = 0; i < task.children.length; i++) {
      if (Progress.runsChild(frame, task, i)) {
        hash += ofRunning(frame, task.children[i]);
      }
    }
    return hash;
  }

  /** Empty dynamic state gives 0, so that it equals none. */
  private static long ofDynamic(Frame frame, DynamicState dynamic) {
    Model model = frame.model();
    long hash = dynamic.unsettled ? GAMMA : 0;
    WaitingEvents deferred = dynamic.deferred;
    for (int i = 0; i < deferred.size(); i++) {
      hash =
          mix(hash + ofEvent(model, model.events.get(deferred.event(i)), deferred.payload(i), 0));
    }
    WaitingEvents offered = dynamic.offered;
    for (int i = 0; i < offered.size(); i++) {
      Object event = model.events.get(offered.event(i));
      hash = mix(hash + ofEvent(model, event, offered.payload(i), offered.lastTick(i) - frame.now));
    }
    if (!dynamic.variablesIfAny().isEmpty()) {
      for (Map.Entry<Object, Object> variable : dynamic.variablesIfAny().entrySet()) {
        hash += mix(mix(ofValue(model, variable.getKey())) + ofValue(model, variable.getValue()));
      }
    }
    return hash;
  }

  public static long ofEvent(Model model, Object event, @Nullable Object payload, long ticks) {
    return mix(model.events.nameOf(event).hashCode() * GAMMA + ticks)
        + ofValue(model, Envelope.payloadOf(payload));
  }

  /** Other objects may hash by their address, so they count only as present. */
  private static long ofValue(Model model, @Nullable Object value) {
    if (value == null) {
      return 0;
    } else if (value instanceof Double || value instanceof Float) {
      return mix(Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (value instanceof String text) {
      return mix(ofText(text));
    } else if (value instanceof Enum<?> constant) {
      return mix(constant.name().hashCode());
    } else if (value instanceof Boolean || value instanceof Character) {
      return mix(value.hashCode());
    }
    StoredType<?> type = model.storedTypeOf(value);
    if (type != null) {
      return type.write(value).checksum();
    }
    return value instanceof Number number ? mix(number.longValue()) : 1;
  }
}
