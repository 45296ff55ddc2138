package dev.tickstate.debugger;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.loop.Steppable;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** A running game. The server's threads leave errands here, and the game's thread runs them. */
final class LiveGame implements Target {
  private static final int SECONDS_TO_ANSWER = 2;
  private static final int MAX_ERRANDS_A_TICK = 4;
  private static final int MAX_NOTES_WHILE_PAUSED = 1_000;

  private final Inspectable game;
  private final Controls controls;
  private final Probe probe = new Probe();
  private final History history = new History();

  /** Each thread of the server has at most one errand here, which bounds the queue. */
  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();

  private final Subscription stepping;
  private long tick;
  private boolean ticked;
  private boolean closed;

  LiveGame(Inspectable game, Controls controls) {
    this.game = game;
    this.controls = controls;
    stepping = game instanceof Steppable loop ? loop.askBeforeEachTick(this::mayTick) : () -> {};
    history.add(probe.capture(game, tick));
  }

  boolean beginTick() {
    // A loop asks for itself, so a scene of it that asks too is inside a tick that may run.
    return game instanceof Steppable || mayTick();
  }

  private boolean mayTick() {
    if (closed) {
      return true;
    }
    if (ticked) {
      Frame frame = probe.capture(game, ++tick);
      history.add(frame);
      controls.arrived(frame);
    }
    for (int i = 0; i < MAX_ERRANDS_A_TICK; i++) {
      Runnable errand = errands.poll();
      if (errand != null) {
        errand.run();
      }
    }
    ticked = controls.takeTick();
    return ticked;
  }

  @Override
  public List<Frame> frames() {
    return history.frames();
  }

  @Override
  public Frame complete(Frame frame) {
    return frame;
  }

  @Override
  public <T> T ask(Frame frame, String key, Function<Watch, T> question) {
    return onGameThread(() -> question.apply(watch(key)));
  }

  @Override
  public <T> T change(String key, Function<Watch, T> change) {
    return onGameThread(() -> {
      if (new Shown(game).recorded) {
        throw new Refusal(Refusal.CONFLICT, "No event can be sent while recording or replaying");
      }
      try {
        return change.apply(watch(key));
      } finally {
        retakeLatestFrame();
      }
    });
  }

  /** What the page does between two ticks belongs to the frame of the earlier one. */
  private void retakeLatestFrame() {
    Frame before = history.latest();
    Frame now = probe.capture(game, tick);
    List<Reading> joined = List.copyOf(Lists.transform(now.readings(), reading -> {
      List<Note> earlier = before.find(reading.track().key).map(Reading::notes).orElse(List.of());
      List<Note> all = Lists.newArrayList(Iterables.concat(earlier, reading.notes()));
      return reading.withNotes(
          List.copyOf(all.subList(Math.max(0, all.size() - MAX_NOTES_WHILE_PAUSED), all.size())));
    }));
    history.add(new Frame(tick, joined, now.values(), now.recorded()));
    controls.arrived(now);
  }

  private Watch watch(String key) {
    return probe.watches().stream()
        .filter(each -> each.track().key.equals(key))
        .findFirst()
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "This machine is not running now"));
  }

  private <T> T onGameThread(Callable<T> work) {
    FutureTask<T> errand = new FutureTask<>(work);
    errands.add(errand);
    try {
      return Errands.await(
          errand, SECONDS_TO_ANSWER, "The game is not calling Debugger.beginTick()");
    } finally {
      errands.remove(errand);
    }
  }

  @Override
  public String warning() {
    return history.latest().readings().size() < Probe.MAX_WATCHED
        ? ""
        : "Only the first " + Probe.MAX_WATCHED + " machines and crowds are watched.";
  }

  @Override
  public void close() {
    closed = true;
    stepping.close();
    probe.close();
  }
}
