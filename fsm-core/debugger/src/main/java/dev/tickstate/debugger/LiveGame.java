package dev.tickstate.debugger;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.loop.Steppable;
import dev.tickstate.fsm.world.GameWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A running game. The server's threads leave errands here, and the game's thread runs them. */
final class LiveGame implements Target {
  private static final int SECONDS_TO_ANSWER = 3;
  private static final long SILENT_AFTER_NANOS = TimeUnit.MILLISECONDS.toNanos(1_500);
  private static final int MAX_ERRANDS_A_TICK = 4;
  private static final int MAX_NOTES_WHILE_PAUSED = 1_000;

  private final Inspectable game;
  private final Controls controls;
  private final Probe probe;
  private final History history = new History();
  private final Subscription stepping;

  /** Each thread of the server has at most one errand here, which bounds the queue. */
  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();

  /** Guards the probe and the fields below it. */
  private final ReentrantLock lock = new ReentrantLock();

  private long tick;
  private boolean ticked;
  private @Nullable Thread gameThread;
  private @Nullable Thread endWatcher;

  private volatile long lastHeard = System.nanoTime();
  private volatile boolean closed;
  private volatile boolean ended;
  private volatile boolean gameAsks;
  private volatile String caught = "";

  LiveGame(Inspectable game, Controls controls) {
    this.game = game;
    this.controls = controls;
    probe = new Probe(controls, controls::breaksOn);
    stepping = game instanceof Steppable loop
        ? loop.askBeforeEachTick(() -> gameAsks || mayTick())
        : () -> {};
    history.add(probe.capture(game, tick));
  }

  boolean beginTick() {
    // A loop asks for itself, so a scene of it that asks too is inside a tick that may run.
    if (game instanceof Steppable && !(game instanceof GameWorld)) {
      return true;
    }
    // A world asks for itself too, but the game's own step holds more than the world's tick.
    gameAsks = true;
    return mayTick();
  }

  private boolean mayTick() {
    lock.lock();
    try {
      if (closed) {
        return true;
      }
      ended = false;
      gameThread = Thread.currentThread();
      if (endWatcher == null) {
        endWatcher = awaitEndOf(gameThread);
      }
      readGame();
      for (int i = 0; i < MAX_ERRANDS_A_TICK; i++) {
        Runnable errand = errands.poll();
        if (errand != null) {
          errand.run();
        }
      }
      ticked = controls.takeTick();
      lastHeard = System.nanoTime();
      return ticked;
    } finally {
      lock.unlock();
    }
  }

  /**
   * Adds the tick that has run, or else takes the latest again. Returns if that hit a breakpoint.
   */
  private boolean readGame() {
    if (ticked) {
      ticked = false;
      Frame frame = probe.capture(game, ++tick);
      history.add(frame);
      return controls.arrived(frame);
    }
    // What happens between two ticks, by the game's doing or the page's, belongs to the earlier.
    Frame before = history.latest();
    Frame now = probe.capture(game, tick);
    Frame joined = join(before, now);
    if (joined.equals(before)) {
      return false;
    }
    history.add(joined);
    return controls.arrived(now);
  }

  private static Frame join(Frame before, Frame now) {
    List<Reading> readings = new ArrayList<>();
    for (Reading reading : now.readings()) {
      List<Note> earlier = before.find(reading.track()).map(Reading::notes).orElse(List.of());
      List<Note> all = Lists.newArrayList(Iterables.concat(earlier, reading.notes()));
      readings.add(reading.withNotes(
          List.copyOf(all.subList(Math.max(0, all.size() - MAX_NOTES_WHILE_PAUSED), all.size()))));
    }
    before.readings().stream()
        .filter(gone -> !gone.notes().isEmpty() && now.find(gone.track()).isEmpty())
        .limit(Probe.MAX_WATCHED)
        .forEach(readings::add);
    return now.with(List.copyOf(readings));
  }

  /**
   * Starts a thread that reads the last tick of a game that ends without closing its debugger. It
   * is a daemon only if the game's thread is, so the program lasts while a breakpoint is shown.
   */
  private Thread awaitEndOf(Thread ticker) {
    Thread thread = new Thread(
        () -> {
          try {
            ticker.join();
            if (endIfLastTickedBy(ticker)) {
              controls.awaitRelease();
            }
          } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
          }
        },
        "tickstate-debugger-end");
    thread.start();
    return thread;
  }

  private boolean endIfLastTickedBy(Thread ticker) {
    lock.lock();
    try {
      endWatcher = null;
      return ticker.equals(gameThread) && end();
    } finally {
      lock.unlock();
    }
  }

  /** Reads the last tick, and returns whether it hit a breakpoint. */
  private boolean end() {
    if (closed || ended) {
      return false;
    }
    boolean hit = readGame();
    ended = true;
    controls.touch();
    return hit;
  }

  @Override
  public Status status() {
    if (ended) {
      return Status.ENDED;
    }
    return System.nanoTime() - lastHeard > SILENT_AFTER_NANOS ? Status.SILENT : Status.RUNNING;
  }

  @Override
  public List<Frame> frames() {
    if (status() != Status.SILENT || !lock.tryLock()) {
      return history.frames();
    }
    try {
      List<Frame> frames = new ArrayList<>(history.frames());
      if (ticked) {
        List<Reading> heard = List.copyOf(Lists.transform(probe.watches(), Watch::heard));
        frames.add(new Frame(tick + 1, heard, List.of(), history.latest().recorded(), false));
      }
      return frames;
    } finally {
      lock.unlock();
    }
  }

  @Override
  public Frame complete(Frame frame) {
    return frame;
  }

  @Override
  public <T> T ask(Frame frame, String name, Function<Watch, T> question) {
    return onGameThread(() -> question.apply(watch(name)));
  }

  @Override
  public <T> T change(String name, Function<Watch, T> change) {
    return changeGame(() -> change.apply(watch(name)));
  }

  /** Runs something that changes the game on its thread, unless the game is being recorded. */
  <T> T changeGame(Callable<T> change) {
    return onGameThread(() -> {
      if (history.latest().recorded()) {
        throw new Refusal(Refusal.CONFLICT, whyNothingChanges());
      }
      try {
        return change.call();
      } finally {
        readGame();
        controls.touch();
      }
    });
  }

  /** Tells the pages that there is something new to show, though the game may be paused. */
  void announce() {
    controls.touch();
  }

  /** Returns whether this thread is in the game's own code, with the debugger still attached. */
  boolean isPlayingByItself() {
    return !closed && !lock.isHeldByCurrentThread();
  }

  /** Shows the pages a failure that the game was spared, or with no text takes that away. */
  void warn(String failure) {
    caught = failure.isEmpty()
        ? ""
        : "The game went on from a failure after tick " + history.latest().tick() + ". " + failure;
    announce();
  }

  /** Returns why the page may not change the game, or else nothing. */
  String whyNothingChanges() {
    if (ended) {
      return "The game has ended";
    }
    return history.latest().recorded() ? "Nothing can be changed while recording or replaying" : "";
  }

  @Override
  public void followedChanged() {
    if (status() == Status.RUNNING) {
      var unused = onGameThread(this::readGame);
    }
  }

  private Watch watch(String name) {
    return probe.watches().stream()
        .filter(each -> each.track().name.equals(name))
        .findFirst()
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "This machine is not running now"));
  }

  <T> T onGameThread(Callable<T> work) {
    if (ended) {
      throw new Refusal(Refusal.UNAVAILABLE, "The game has ended");
    }
    FutureTask<T> errand = new FutureTask<>(work);
    errands.add(errand);
    try {
      return Errands.await(errand, SECONDS_TO_ANSWER, "The game is not answering");
    } finally {
      errands.remove(errand);
    }
  }

  @Override
  public List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    if (status() == Status.SILENT) {
      warnings.add(Warning.of("The game is not answering: it is busy, has stopped ticking, or does"
          + " not call Debugger.beginTick(). The page shows what its machines last reported."));
    }
    String failure = caught;
    if (!failure.isEmpty()) {
      warnings.add(Warning.of(failure));
    }
    if (history.latest().readings().size() >= Probe.MAX_WATCHED) {
      warnings.add(
          Warning.of("Only the first " + Probe.MAX_WATCHED + " machines and crowds are watched."));
    }
    return warnings;
  }

  @Override
  public void close() {
    lock.lock();
    try {
      if (end()) {
        controls.awaitRelease();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      closed = true;
      controls.resume();
      if (endWatcher != null) {
        endWatcher.interrupt();
      }
      stepping.close();
      probe.close();
      lock.unlock();
    }
  }
}
