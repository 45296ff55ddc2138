package dev.tickstate.fsm.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries sounds, sparks and the like from a game's rules to its screen, each of them once. The
 * rules {@link #emit} them, and the frame {@link #take}s them. They are no part of the world's
 * state.
 *
 * <p>When ticks are run again after a rewind, an effect that equals one already taken for the same
 * tick is left out. One that only the corrected ticks produce comes through, and one that was not
 * yet taken goes with the ticks that were undone. The last 65,536 effects are kept.
 *
 * @param <E> the type of effects: an enum, a record or anything else with {@code equals}
 * @since 0.3.0
 */
public final class Effects<E> {
  private static final int KEPT = 1 << 16;

  private final GameWorld world;

  /** Everything that the ticks leading to the present have emitted, oldest first. */
  private final ArrayDeque<Emitted<E>> history = new ArrayDeque<>();

  private final ArrayDeque<Emitted<E>> waiting = new ArrayDeque<>();

  /** How often each effect was taken in ticks that have been undone and not yet repeated. */
  private final Map<Occurrence<E>, Integer> undone = new LinkedHashMap<>();

  private record Occurrence<E>(long tick, E effect) {}

  /** The serial only ever grows, so it tells what came after a checkpoint. */
  private record Emitted<E>(long serial, Occurrence<E> occurrence) {}

  Effects(GameWorld world) {
    this.world = world;
  }

  /** Reports an effect of the present tick. */
  public void emit(E effect) {
    var occurrence = new Occurrence<>(world.ticks(), requireNonNull(effect, "effect"));
    var emitted = new Emitted<>(world.effectSerial++, occurrence);
    append(history, emitted);
    if (undone.containsKey(occurrence)) {
      undone.computeIfPresent(occurrence, (same, count) -> count == 1 ? null : count - 1);
    } else {
      append(waiting, emitted);
    }
  }

  private void append(ArrayDeque<Emitted<E>> queue, Emitted<E> emitted) {
    if (queue.size() == KEPT) {
      queue.removeFirst();
    }
    queue.addLast(emitted);
  }

  /** Returns the effects that are new since the last call, oldest first. */
  public List<E> take() {
    if (waiting.isEmpty()) {
      return List.of();
    }
    List<E> taken = new ArrayList<>(waiting.size());
    while (!waiting.isEmpty()) {
      taken.add(waiting.removeFirst().occurrence.effect);
    }
    return taken;
  }

  /**
   * Forgets what was taken, so that ticks which are run again are heard again. Call it after a
   * rewind that the player sees, such as an undo. A load does the same.
   */
  public void forget() {
    history.clear();
    history.addAll(waiting);
    undone.clear();
  }

  void undoFrom(long serial) {
    while (!history.isEmpty() && history.getLast().serial >= serial) {
      Emitted<E> last = history.removeLast();
      if (!waiting.isEmpty() && waiting.getLast().serial == last.serial) {
        waiting.removeLast();
      } else {
        undone.merge(last.occurrence, 1, Integer::sum);
      }
      if (undone.size() > KEPT) {
        undone.remove(undone.keySet().iterator().next());
      }
    }
  }
}
