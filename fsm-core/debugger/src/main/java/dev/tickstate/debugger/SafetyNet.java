package dev.tickstate.debugger;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Keeps the page's edits from ending the game. No check can tell whether an action will throw, or
 * the conditions of a ring will all be true. So once the page has written a file, a chart's failure
 * is caught, and each time the latest save that bears on that chart is taken back.
 */
final class SafetyNet {
  /** A change of one file, with all that was written for it. */
  record Save(String file, Draft.Step step, List<Rewrite> rewrites) {}

  record Blame(Save save, String failure) {}

  private final LiveGame game;
  private final Consumer<Blame> takeBack;

  /** The latest comes first. */
  private final Deque<Save> saves = new ConcurrentLinkedDeque<>();

  private final AtomicBoolean takingBack = new AtomicBoolean();
  private volatile boolean spread;

  SafetyNet(LiveGame game, Consumer<Blame> takeBack) {
    this.game = game;
    this.takeBack = takeBack;
  }

  void spread() {
    spread = true;
  }

  void add(Save save) {
    spread();
    game.warn("");
    saves.push(save);
    if (saves.size() > Draft.MAX_STEPS) {
      saves.removeLast();
    }
  }

  void forget(Save save) {
    saves.remove(save);
  }

  /** Hears of a failure on the game's thread, and returns whether the game is to go on. */
  boolean catches(List<String> files, RuntimeException failure) {
    // The page's own Send puts the machine back, and blames no edit.
    if (!spread || !game.isPlayingByItself()) {
      return false;
    }
    String message = String.valueOf(failure.getMessage());
    game.warn(message);
    saves.stream()
        .filter(save -> files.contains(save.file()))
        .findFirst()
        .ifPresent(save -> startTakingBack(new Blame(save, message)));
    return true;
  }

  /** The game's thread cannot do it, as an edit that holds the editor may be waiting for it. */
  private void startTakingBack(Blame blame) {
    if (takingBack.compareAndSet(false, true)) {
      Thread thread = new Thread(
          () -> {
            try {
              takeBack.accept(blame);
            } finally {
              takingBack.set(false);
            }
          },
          "tickstate-debugger-take-back");
      thread.setDaemon(true);
      thread.start();
    }
  }
}
