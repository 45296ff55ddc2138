package dev.tickstate.debugger;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.tickstate.fsm.sim.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A recording. One pass keeps the states and notes of every step, which repeat and so take little
 * room. For anything else about a step, its own thread takes the game there.
 */
final class RecordedGame implements Target {
  private static final int SECONDS_TO_SEEK = 60;

  /**
   * What a pass from the start found.
   *
   * @param hashes of each step's states, timers and values, to tell if a later visit agrees
   * @param crashed whether the game threw in the last of the frames
   */
  private record Pass(
      List<Frame> frames, List<Integer> hashes, boolean crashed, List<Warning> warnings) {}

  private final Supplier<Playback<?, ?, ?>> fromTheStart;
  private final Probe probe;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
          .setDaemon(true)
          .setNameFormat("tickstate-replay")
          .build());

  private Playback<?, ?, ?> playback;
  private volatile Pass pass;
  private volatile Optional<Warning> unsteady = Optional.empty();
  private boolean snapshotsAreWhole = true;

  RecordedGame(Supplier<Playback<?, ?, ?>> fromTheStart, Controls controls) {
    this.fromTheStart = fromTheStart;
    probe = new Probe(controls, crowd -> true);
    playback = fromTheStart.get();
    pass = playThrough();
  }

  private Pass playThrough() {
    Interner<List<Reading>> seen = Interners.newStrongInterner();
    List<Frame> frames = new ArrayList<>();
    List<Integer> hashes = new ArrayList<>();
    List<Warning> warnings = new ArrayList<>();
    boolean crashed = false;
    probe.close();
    for (int step = 0; !crashed && (step == 0 || !playback.isAtEnd()); step++) {
      try {
        playback.seek(step);
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
        crashed = true;
        warnings.add(Warning.at(step, "The game crashes with " + e));
      }
      Frame frame = probe.capture(playback.simulation(), step);
      List<Reading> timeless = Lists.transform(frame.readings(), one -> one.withClocks(List.of()));
      hashes.add(hashOf(frame));
      // The step that crashes cannot be visited again, so all of it is kept.
      frames.add(
          crashed
              ? new Frame(step, frame.readings(), frame.values(), true, true)
              : new Frame(step, seen.intern(List.copyOf(timeless)), List.of(), true, true));
    }
    probe.close();
    playback
        .firstDifference()
        .ifPresent(
            step -> warnings.add(0, Warning.at(step, "The game first differs from the recording")));
    if (crashed) {
      playback = fromTheStart.get();
    }
    return new Pass(frames, hashes, crashed, warnings);
  }

  private int hashOf(Frame frame) {
    List<Reading> running = frame.readings().subList(0, probe.watches().size());
    return Objects.hash(
        frame.values(), Lists.transform(running, one -> List.of(one.clocks(), one.counts())));
  }

  @Override
  public Status status() {
    return Status.RECORDING;
  }

  @Override
  public List<Frame> frames() {
    return pass.frames();
  }

  private boolean crashesIn(Frame frame) {
    return pass.crashed() && frame.tick() == pass.frames().size() - 1;
  }

  @Override
  public Frame complete(Frame frame) {
    if (crashesIn(frame)) {
      return frame;
    }
    Frame found = onOwnThread(() -> visit((int) frame.tick()));
    // The game may have been restored on the way, so its machines are matched by their order.
    List<Reading> readings = new ArrayList<>(frame.readings());
    for (int i = 0; i < Math.min(readings.size(), found.readings().size()); i++) {
      readings.set(i, readings.get(i).withClocks(found.readings().get(i).clocks()));
    }
    return new Frame(frame.tick(), readings, found.values(), true, true);
  }

  @Override
  public <T> T ask(Frame frame, String name, Function<Watch, T> question) {
    if (crashesIn(frame)) {
      throw new Refusal(Refusal.CONFLICT, "The game has crashed at this step");
    }
    int place = frame.find(name).map(frame.readings()::indexOf).orElse(Integer.MAX_VALUE);
    return onOwnThread(() -> {
      visit((int) frame.tick());
      if (place >= probe.watches().size()) {
        throw new Refusal(Refusal.NOT_FOUND, "This machine is not running at this step");
      }
      return question.apply(probe.watches().get(place));
    });
  }

  /** Takes the game to a step, through its snapshots for as long as they prove to be whole. */
  private Frame visit(int step) {
    if (!snapshotsAreWhole) {
      return playTo(step);
    }
    Frame quick;
    try {
      probe.close();
      playback.seek(step);
      quick = probe.capture(playback.simulation(), step);
    } catch (RuntimeException | AssertionError e) {
      playback = fromTheStart.get();
      distrustSnapshots(step, "the game throws " + e);
      return playTo(step);
    }
    if (unsteady.isPresent() || hashOf(quick) == pass.hashes().get(step)) {
      return quick;
    }
    playback = fromTheStart.get();
    Frame slow = playTo(step);
    if (hashOf(slow) == pass.hashes().get(step)) {
      distrustSnapshots(step, difference(quick, slow));
    } else {
      unsteady =
          Optional.of(Warning.at(step, "The game shows other values each time it is played"));
    }
    return slow;
  }

  private Frame playTo(int step) {
    probe.close();
    if (step < playback.position()) {
      playback = fromTheStart.get();
    }
    while (playback.position() < step && playback.step()) {
      playback.simulation().takeEvents();
    }
    return probe.capture(playback.simulation(), step);
  }

  private void distrustSnapshots(int step, String symptom) {
    snapshotsAreWhole = false;
    unsteady = Optional.of(Warning.at(
        step,
        "The game's snapshot leaves something out, so the page now plays from the start to go back."
            + " After a restore, " + symptom));
  }

  private static String difference(Frame restored, Frame played) {
    for (int i = 0; i < Math.min(restored.values().size(), played.values().size()); i++) {
      Frame.Value wrong = restored.values().get(i);
      Frame.Value right = played.values().get(i);
      if (!wrong.equals(right)) {
        return right.text().isEmpty()
            ? right.name() + " differs"
            : right.name() + " is " + wrong.text() + " rather than " + right.text();
      }
    }
    return "the states or timers differ";
  }

  private <T> T onOwnThread(Callable<T> work) {
    return Errands.await(thread.submit(work), SECONDS_TO_SEEK, "That step was not reached in time");
  }

  @Override
  public <T> T change(String name, Function<Watch, T> change) {
    throw new Refusal(Refusal.CONFLICT, "No event can be sent to a recording");
  }

  @Override
  public void followedChanged() {
    var unused = onOwnThread(() -> {
      playback = fromTheStart.get();
      pass = playThrough();
      return pass;
    });
  }

  @Override
  public List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>(pass.warnings());
    unsteady.ifPresent(warnings::add);
    return warnings;
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
