package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.StateKind;
import java.util.Arrays;
import java.util.List;

/**
 * Gives each area and timer its place in a machine's row of slots: first the tip of each track,
 * then the times of entry and the timers, what history remembers, and last the progress of tasks.
 */
public final class Layout {
  /** How many tracks there are. They are numbered parents first, regions in order. */
  public final int tracks;

  public final int firstHistorySlot;
  public final int firstTaskSlot;
  public final int slots;

  Layout(List<Area> areas, Area[] tops) {
    int count = 0;
    for (Area area : areas) {
      Node owner = area.ownerOnTrack();
      area.track = owner == null ? count++ : owner.area.track;
    }
    this.tracks = count;
    this.firstHistorySlot = placeClocks(tops, tracks);
    this.firstTaskSlot = placeHistory(tops, false, firstHistorySlot);
    this.slots = placeTasks(tops, firstTaskSlot);
  }

  /** Returns the row of a machine that is in no state. */
  public long[] emptyRow() {
    long[] row = new long[slots];
    Arrays.fill(row, 0, tracks, -1);
    return row;
  }

  /** Siblings are never active together, so they share slots. Returns the first one left free. */
  private static int placeClocks(Area[] areas, int firstSlot) {
    int end = firstSlot;
    for (Area area : areas) {
      area.enteredAtSlot = end++;
      int shared = end;
      for (Node node : area.nodes) {
        int next = shared;
        for (Timer timer : node.timers) {
          timer.slot = next++;
        }
        end = Math.max(end, placeClocks(node.areas, next));
      }
    }
    return end;
  }

  /** History outlives its states, so each area that needs it has a slot of its own. */
  private static int placeHistory(Area[] areas, boolean underDeepHistory, int firstSlot) {
    int next = firstSlot;
    for (Area area : areas) {
      boolean deep = underDeepHistory;
      boolean shallow = false;
      for (Node node : area.nodes) {
        deep |= node.kind == StateKind.DEEP_HISTORY;
        shallow |= node.kind == StateKind.SHALLOW_HISTORY;
      }
      if (deep || shallow) {
        area.historySlot = next++;
      }
      for (Node node : area.nodes) {
        next = placeHistory(node.areas, deep, next);
      }
    }
    return next;
  }

  /** A task's slots are all 0 while its state is not active, so siblings share them. */
  private static int placeTasks(Area[] areas, int firstSlot) {
    int end = firstSlot;
    for (Area area : areas) {
      int shared = end;
      for (Node node : area.nodes) {
        end = Math.max(end, placeTasks(node.areas, placeTask(node, shared)));
      }
    }
    return end;
  }

  private static int placeTask(Node node, int firstSlot) {
    int next = firstSlot;
    if (node.task != null || node.picks) {
      node.taskSlot = next++;
    }
    if (node.task == null) {
      return next;
    }
    for (TaskNode cooldown : node.cooldowns) {
      cooldown.slot = next++;
    }
    return placeProgress(node.task, next);
  }

  /** Children that run one at a time share slots. */
  private static int placeProgress(TaskNode task, int firstSlot) {
    int inside = firstSlot;
    if (task.keepsProgress()) {
      task.slot = inside++;
    }
    int end = inside;
    for (TaskNode child : task.children) {
      end = Math.max(end, placeProgress(child, task.runsChildrenTogether() ? end : inside));
    }
    return end;
  }
}
