package dev.tickstate.fsm.internal.crowd;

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
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what a crowd's snapshot would hold, without building one. Recordings store the result, so
 * it must never change. It reads names and relative times only, never slots or the clock.
 */
final class CrowdChecksum {
  /** What {@link SeededRandom} adds to its state before it scrambles it. */
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private final Cursor cursor;
  private final Model model;
  private long hash;

  private CrowdChecksum(Members members) {
    this.cursor = new Cursor(members);
    this.model = members.tables.model;
  }

  static long of(Members members) {
    CrowdChecksum sum = new CrowdChecksum(members);
    sum.add(members.end);
    for (int place = 0; place < members.end; place++) {
      sum.add(members.generations[place]);
      if (members.isOccupied(place)) {
        sum.addMember(place);
        if (members.hasFailed(place)) {
          sum.add(-1);
        }
      }
    }
    for (Posts.Post post : members.posts.pending(members)) {
      sum.add(post.id());
      sum.addEvent(post.event(), post.payload(), post.tick() - members.now);
    }
    return sum.hash;
  }

  private void add(long value) {
    hash = mix(hash + value + GOLDEN_GAMMA);
  }

  /** Scrambles a number as the generator scrambles its state. */
  private static long mix(long value) {
    return new SeededRandom(value - GOLDEN_GAMMA).nextLong();
  }

  private void addMember(int place) {
    cursor.at(place);
    for (int track = 0; track < model.layout.tracks; track++) {
      int innermost = cursor.innermost(track);
      Node node = innermost == Frame.NOWHERE ? null : model.nodes[innermost];
      for (; node != null; node = node.area.ownerOnTrack()) {
        add(node.name.hashCode());
        add(cursor.age(node));
        for (Timer timer : node.timers) {
          add(cursor.ticksLeft(timer));
        }
        if (node.task != null) {
          addTree(node, node.task);
        }
      }
    }
    for (int i = 0;
        model.layout.firstHistorySlot < model.layout.firstTaskSlot && i < model.areas.size();
        i++) {
      Node remembered = cursor.remembered(model.areas.get(i));
      if (remembered != null) {
        add(remembered.name.hashCode());
      }
    }
    if (cursor.dynamic != null) {
      addDynamic(cursor.dynamic);
    }
  }

  private void addTree(Node state, TaskNode root) {
    add(cursor.slot(state.taskSlot));
    if (cursor.slot(state.taskSlot) == Progress.RUNNING) {
      addRunning(root);
    }
    for (TaskNode cooldown : state.cooldowns) {
      add(Progress.cooldownLeft(cursor, cooldown));
    }
  }

  private void addRunning(TaskNode task) {
    add(task.index);
    add(Progress.countOf(cursor, task));
    for (int i = 0; i < task.children.length; i++) {
      if (Progress.runsChild(cursor, task, i)) {
        addRunning(task.children[i]);
      }
    }
  }

  /** Empty dynamic state adds nothing, so that it equals none. */
  private void addDynamic(DynamicState dynamic) {
    for (int i = 0; i < dynamic.deferred.size(); i++) {
      addEvent(model.events.get(dynamic.deferred.event(i)), dynamic.deferred.payload(i), 0);
    }
    WaitingEvents offered = dynamic.offered;
    for (int i = 0; i < offered.size(); i++) {
      addEvent(
          model.events.get(offered.event(i)), offered.payload(i), offered.lastTick(i) - cursor.now);
    }
    if (dynamic.unsettled) {
      add(1);
    }
    // A sum does not depend on the map's order.
    for (Map.Entry<Object, Object> variable : dynamic.variablesIfAny().entrySet()) {
      hash += mix(mix(valueOf(variable.getKey())) + valueOf(variable.getValue()));
    }
  }

  private void addEvent(Object event, @Nullable Object payload, long ticks) {
    add(model.events.nameOf(event).hashCode());
    add(valueOf(Envelope.payloadOf(payload)));
    add(ticks);
  }

  /** Other objects may hash by their address, so they count only as present. */
  private long valueOf(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      return Double.doubleToLongBits(((Number) value).doubleValue()) + 2;
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return mix(((Number) value).longValue() + GOLDEN_GAMMA);
    } else if (value instanceof String text) {
      return text.hashCode() + (1L << 32);
    } else if (value instanceof Enum<?> constant) {
      return constant.name().hashCode() + (2L << 32);
    } else if (value instanceof Character character) {
      return character + (3L << 32);
    } else if (value instanceof Boolean flag) {
      return (flag ? 1 : 0) + (4L << 32);
    }
    if (value == null) {
      return 0;
    }
    StoredType<?> type = model.storedTypeOf(value);
    return type == null ? 1 : type.write(value).checksum();
  }
}
