package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stack of calls, which Ink calls a thread. Each choice keeps the one that offered it. */
final class Strand {
  final List<Frame> frames = new ArrayList<>();

  /** The instruction run last. A jump counts a visit to the blocks that this is outside of. */
  @Nullable
  Op previous;

  static Strand at(@Nullable Op op) {
    Strand strand = new Strand();
    strand.frames.add(new Frame(false, op));
    return strand;
  }

  Frame top() {
    return frames.get(frames.size() - 1);
  }

  Strand copy() {
    Strand copy = new Strand();
    frames.forEach(frame -> copy.frames.add(frame.copy()));
    copy.previous = previous;
    return copy;
  }
}
