package dev.tickstate.fsm.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;

/**
 * A game that records the inputs it accepts. An input that makes the game throw is recorded too, so
 * the replay repeats the crash.
 *
 * <p>Memory is bounded: at 500,000 steps, or about 6 MiB of distinct inputs, the recording begins
 * afresh from a snapshot, and the earlier steps are dropped. It does the same after the game was
 * loaded, rewound or given a new chart between two steps. {@link Replay#notice()} then says so.
 *
 * @param <I> what one step takes
 * @param <V> what a spectator sees
 * @param <E> what happened, for sound and effects
 */
public final class Recorder<I, V, E> implements Simulation<I, V, E> {
  private static final int MAX_INPUT_SIZE = 6 << 20;
  /** What a line break and indentation add to each value in the file. */
  private static final int LAYOUT_SIZE = 16;

  private final Game<?, I, V, E> game;
  private final Simulation<I, V, E> simulation;
  private final Map<SaveData, Integer> inputs = new LinkedHashMap<>();
  private final StringBuilder checks = new StringBuilder();
  private FieldChecks pieces = new FieldChecks(1);
  private SaveData origin;
  private int[] steps = new int[64];
  private int stepCount;
  private long inputSize;
  private int interval = 1;
  private boolean crashed;

  private Recorder(Game<?, I, V, E> game, Simulation<I, V, E> simulation, SaveData origin) {
    this.game = game;
    this.simulation = simulation;
    this.origin = origin;
    check(0);
  }

  private void check(int step) {
    checks.append(Tape.check(pieces.check(step, simulation)));
    pieces.compact();
  }

  /** Starts a game and records it from its seed and settings. */
  public static <T, I, V, E> Recorder<I, V, E> start(
      Game<T, I, V, E> game, long seed, T settings, Engine engine) {
    return ofStart(game, seed, settings, game.start(seed, settings, engine));
  }

  /**
   * Restores a game and records it from there.
   *
   * @throws SaveException as {@link Game#restore} does
   */
  public static <I, V, E> Recorder<I, V, E> resume(
      Game<?, I, V, E> game, SaveData snapshot, Engine engine) {
    return ofRunning(game, game.restore(engine, snapshot));
  }

  /**
   * Records a game that you have just started with this seed and these settings. Keep reading your
   * own object, but step it only through the recorder.
   */
  public static <T, I, V, E> Recorder<I, V, E> ofStart(
      Game<T, I, V, E> game, long seed, T settings, Simulation<I, V, E> simulation) {
    SaveData stored = game.settingsCodec().write(settings);
    return new Recorder<>(
        game,
        simulation,
        SaveData.builder().put("seed", seed).put("settings", stored).build());
  }

  /** As {@link #ofStart}, for a game at any point: the replay begins with its snapshot. */
  public static <I, V, E> Recorder<I, V, E> ofRunning(
      Game<?, I, V, E> game, Simulation<I, V, E> simulation) {
    return new Recorder<>(game, simulation, originAt(simulation));
  }

  private static SaveData originAt(Simulation<?, ?, ?> simulation) {
    return SaveData.builder().put("snapshot", simulation.snapshot()).build();
  }

  /**
   * Takes a checksum only after every that many steps, for a game whose snapshots are dear. The
   * default of 1 lets a playback name the very step that differs.
   *
   * @return this recorder
   * @throws IllegalArgumentException unless the number is from 1 to 500,000
   * @throws IllegalStateException after the first step
   */
  public Recorder<I, V, E> checkEvery(int stepsBetweenChecks) {
    checkArgument(
        stepsBetweenChecks >= 1 && stepsBetweenChecks <= Tape.MAX_STEPS,
        "Expected 1 to %s steps between checks but got %s",
        Tape.MAX_STEPS,
        stepsBetweenChecks);
    checkState(stepCount == 0, "Call checkEvery before the first step");
    interval = stepsBetweenChecks;
    return this;
  }

  /** Returns the recording so far. Recording goes on, and does not change what was returned. */
  public Replay replay() {
    if (!crashed) {
      simulation.takeInterruption().ifPresent(this::beginAfresh);
    }
    return new Replay(new Tape(
        game.name(),
        game.rules(),
        origin,
        List.copyOf(inputs.keySet()),
        Arrays.copyOf(steps, stepCount),
        interval,
        checks.toString(),
        pieces.isEmpty() ? SaveData.empty() : pieces.write(),
        crashed ? OptionalLong.empty() : OptionalLong.of(checksum())));
  }

  /**
   * Steps the game, and records the input unless it is rejected.
   *
   * @throws IllegalStateException if an earlier step threw
   */
  @Override
  public boolean step(I input) {
    checkState(!crashed, "An earlier step threw, so this recording has ended");
    SaveData stored = game.inputCodec().write(input);
    Optional<String> interruption = simulation.takeInterruption();
    if (interruption.isPresent() || stepCount == Tape.MAX_STEPS || inputSize > MAX_INPUT_SIZE) {
      beginAfresh(interruption.orElse("the earlier steps had filled it"));
    }
    boolean accepted = true;
    crashed = true;
    try {
      accepted = simulation.step(input);
      if (accepted && (stepCount + 1) % interval == 0) {
        check(stepCount + 1);
      }
      crashed = false;
    } finally {
      if (accepted) {
        append(stored);
      }
    }
    return accepted;
  }

  private void append(SaveData input) {
    Integer index = inputs.get(input);
    if (index == null) {
      index = inputs.size();
      inputs.put(input, index);
      String text = input.toString();
      inputSize += text.length() + (long) LAYOUT_SIZE * (CharMatcher.anyOf(":{").countIn(text) + 1);
    }
    steps = Ints.ensureCapacity(steps, stepCount + 1, stepCount);
    steps[stepCount++] = index;
  }

  private void beginAfresh(String reason) {
    origin = originAt(simulation).toBuilder().put("because", reason).build();
    inputs.clear();
    inputSize = 0;
    stepCount = 0;
    checks.setLength(0);
    pieces = new FieldChecks(1);
    check(0);
  }

  @Override
  public V view() {
    return simulation.view();
  }

  @Override
  public List<E> takeEvents() {
    return simulation.takeEvents();
  }

  @Override
  public boolean isOver() {
    return simulation.isOver();
  }

  @Override
  public SaveData snapshot() {
    return simulation.snapshot();
  }

  @Override
  public long checksum() {
    return simulation.checksum();
  }

  @Override
  public long checksum(ObjLongConsumer<String> named) {
    return simulation.checksum(named);
  }

  @Override
  public List<String> differences(Simulation<?, ?, ?> other) {
    return simulation.differences(
        other instanceof Recorder<?, ?, ?> recorder ? recorder.simulation : other);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return simulation.machines();
  }

  /**
   * Shows the game's values, and marks it as recorded.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    inspection.markRecorded();
    simulation.inspect(inspection);
  }
}
