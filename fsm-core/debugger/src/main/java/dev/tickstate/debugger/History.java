package dev.tickstate.debugger;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The latest frames of a running game, bounded both in number and in size. It is thread-safe. */
final class History {
  /** Three minutes at 60 ticks a second. */
  static final int MAX_FRAMES = 10_800;

  /** Of clocks, notes and values together, each of which takes about a hundred bytes. */
  static final int MAX_ITEMS = 300_000;

  private record Kept(Frame frame, int items) {}

  private final Deque<Kept> kept = new ArrayDeque<>();
  private int items;

  /** Adds a frame, in place of the latest if that is of the same tick. */
  synchronized void add(Frame frame) {
    if (!kept.isEmpty() && latest().tick() == frame.tick()) {
      items -= kept.removeLast().items();
    }
    // Frames share their values for as long as those do not change.
    boolean shared = !kept.isEmpty() && latest().values().equals(frame.values());
    int size = shared ? 0 : frame.values().size();
    for (Reading reading : frame.readings()) {
      size += 1
          + reading.clocks().size()
          + reading.notes().size()
          + reading.counts().size()
          + reading.tasks().size();
    }
    kept.add(new Kept(frame, size));
    items += size;
    while (kept.size() > MAX_FRAMES || (items > MAX_ITEMS && kept.size() > 1)) {
      items -= kept.remove().items();
    }
  }

  synchronized Frame latest() {
    return kept.getLast().frame();
  }

  /** Holds the lock only for one array copy, so that no reader keeps the game waiting. */
  List<Frame> frames() {
    Kept[] copy;
    synchronized (this) {
      copy = kept.toArray(new Kept[0]);
    }
    return Lists.transform(Arrays.asList(copy), Kept::frame);
  }
}
