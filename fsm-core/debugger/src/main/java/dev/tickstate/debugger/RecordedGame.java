package dev.tickstate.debugger;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Playback;
import dev.tickstate.fsm.sim.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * A recording. One pass keeps the states and notes of every step, which repeat and so take little
 * room. For anything else about a step, its own thread takes the game there.
 */
final class RecordedGame implements Target {
  private static final int SECONDS_TO_SEEK = 30;

  private final Playback<?, ?, ?> playback;
  private final Probe probe = new Probe();
  private final List<Frame> frames = new ArrayList<>();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
          .setDaemon(true)
          .setNameFormat("tickstate-replay")
          .build());

  private String warning = "";
  private int crashStep = -1;

  RecordedGame(Replay replay, Game<?, ?, ?, ?> game, Engine engine) {
    playback = replay.play(game, engine);
    Interner<List<Reading>> seen = Interners.newStrongInterner();
    for (int step = 0; step <= replay.steps() && crashStep < 0; step++) {
      try {
        playback.seek(step);
      } catch (RuntimeException e) {
        crashStep = step;
        warning = "The game crashes at step " + step + " with " + e;
      }
      List<Reading> readings = probe.capture(playback.simulation(), step).readings();
      List<Reading> timeless = Lists.transform(readings, each -> each.withClocks(List.of()));
      frames.add(new Frame(step, seen.intern(List.copyOf(timeless)), List.of(), true));
    }
    probe.close();
    if (crashStep < 0 && playback.firstDifference().isPresent()) {
      warning = "The game first differs from the recording at step "
          + playback.firstDifference().getAsInt() + ".";
    }
  }

  @Override
  public List<Frame> frames() {
    return frames;
  }

  @Override
  public Frame complete(Frame frame) {
    if (frame.tick() == crashStep) {
      return frame;
    }
    Frame found = onOwnThread(() -> visit(frame));
    // The game may have been restored on the way, so its machines are matched by their order.
    List<Reading> readings = new ArrayList<>(frame.readings());
    for (int i = 0; i < Math.min(readings.size(), found.readings().size()); i++) {
      readings.set(i, readings.get(i).withClocks(found.readings().get(i).clocks()));
    }
    return new Frame(frame.tick(), readings, found.values(), true);
  }

  @Override
  public <T> T ask(Frame frame, String key, Function<Watch, T> question) {
    int place = frame.find(key).map(frame.readings()::indexOf).orElse(Integer.MAX_VALUE);
    return onOwnThread(() -> {
      visit(frame);
      if (place >= probe.watches().size()) {
        throw new Refusal(Refusal.NOT_FOUND, "This machine is not running at this step");
      }
      return question.apply(probe.watches().get(place));
    });
  }

  private Frame visit(Frame frame) {
    probe.close();
    playback.seek((int) frame.tick());
    return probe.capture(playback.simulation(), frame.tick());
  }

  private <T> T onOwnThread(Callable<T> work) {
    return Errands.await(thread.submit(work), SECONDS_TO_SEEK, "That step was not reached in time");
  }

  @Override
  public <T> T change(String key, Function<Watch, T> change) {
    throw new Refusal(Refusal.CONFLICT, "No event can be sent to a recording");
  }

  @Override
  public String warning() {
    return warning;
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
