package dev.tickstate.fsm.sim;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A {@link Replay} being played. It moves only in {@link #step()} and {@link #seek}, so pausing is
 * not calling those.
 *
 * @param <I> what one step takes
 * @param <V> what a spectator sees
 * @param <E> what happened, for sound and effects
 */
public final class Playback<I, V, E> {
  private static final int MAX_CHECKPOINTS = 200;
  private static final int MIN_STEPS_BETWEEN_CHECKPOINTS = 64;

  private final Tape tape;
  private final List<I> inputs;
  private final Function<SaveData, Simulation<I, V, E>> restorer;
  private final Supplier<Simulation<I, V, E>> starter;
  private final NavigableMap<Integer, SaveData> checkpoints = new TreeMap<>();
  private Simulation<I, V, E> simulation;
  private int position;
  private OptionalInt firstDifference = OptionalInt.empty();

  Playback(
      Tape tape,
      List<I> inputs,
      Supplier<Simulation<I, V, E>> starter,
      Function<SaveData, Simulation<I, V, E>> restorer) {
    this.tape = tape;
    this.inputs = inputs;
    this.starter = starter;
    this.restorer = restorer;
    this.simulation = starter.get();
    compare(true);
  }

  /**
   * Applies the next recorded input, even after a difference.
   *
   * @return false if none was left
   */
  public boolean step() {
    if (isAtEnd()) {
      return false;
    }
    I input = inputAt(position++);
    compare(simulation.step(input));
    return true;
  }

  /**
   * Moves to where that many steps have been played, forwards or back, and drops the game's events
   * on the way. It keeps up to 200 snapshots of the steps that it passes, which make later moves
   * quick. Unless it moves one step on, {@link #simulation()} may be another object afterwards.
   *
   * @throws IllegalArgumentException if the replay has no such step
   * @since 0.2.0
   */
  public void seek(int step) {
    int steps = tape.steps().length;
    checkArgument(
        step >= 0 && step <= steps, "Expected a step from 0 to %s but got %s", steps, step);
    Map.Entry<Integer, SaveData> nearest = checkpoints.floorEntry(step);
    int from = nearest == null ? 0 : nearest.getKey();
    if (step < position || from > position + 1) {
      simulation = nearest == null ? starter.get() : restorer.apply(nearest.getValue());
      position = from;
    }
    int interval = Math.max(MIN_STEPS_BETWEEN_CHECKPOINTS, steps / MAX_CHECKPOINTS + 1);
    while (position < step) {
      step();
      simulation.takeEvents();
      if (position % interval == 0) {
        checkpoints.computeIfAbsent(position, any -> simulation.snapshot());
      }
    }
  }

  I inputAt(int index) {
    return inputs.get(tape.steps()[index]);
  }

  private void compare(boolean accepted) {
    if (firstDifference.isEmpty() && !(accepted && tape.agrees(position, simulation))) {
      firstDifference = OptionalInt.of(position);
    }
  }

  /** Returns the number of steps played. */
  public int position() {
    return position;
  }

  /** Returns whether every step has been played. */
  public boolean isAtEnd() {
    return position == tape.steps().length;
  }

  /** Returns the game, for its view and events. Stepping it yourself departs from the recording. */
  public Simulation<I, V, E> simulation() {
    return simulation;
  }

  /**
   * Returns the first step so far that was rejected or gave another checksum, counting from 1; it
   * is 0 if the start differed. Checks before the last keep 16 bits, so once in 65,536 times a
   * difference is seen one check late.
   */
  public OptionalInt firstDifference() {
    return firstDifference;
  }
}
