package dev.tickstate.fsm.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An immutable recording of a game: where it began, the accepted inputs, and checksums along the
 * way. It plays on either engine, whichever recorded it, and holds at most 500,000 steps.
 */
public final class Replay {
  private static final SaveFormat<Replay> FORMAT = SaveFormat.of(
      "tickstate-replay",
      1,
      Codec.of(replay -> replay.tape.write(), data -> new Replay(Tape.read(data))));

  private final Tape tape;

  Replay(Tape tape) {
    this.tape = tape;
  }

  /** Returns the stored form, for a {@link SaveFile}. */
  public static SaveFormat<Replay> format() {
    return FORMAT;
  }

  /**
   * Takes back what {@link #toText()} gave.
   *
   * @throws SaveException if the text is damaged, too large, of another format or a newer version
   */
  public static Replay fromText(String text) {
    return FORMAT.fromText(text);
  }

  /** Returns the replay as JSON with a format name and version. */
  public String toText() {
    return FORMAT.toText(this);
  }

  /** Returns the {@link Game#name()} of the game recorded. */
  public String gameName() {
    return tape.game();
  }

  /**
   * Returns the {@link Game#rules()} under which it was recorded.
   *
   * @since 0.3.0
   */
  public int rules() {
    return tape.rules();
  }

  /**
   * Returns a sentence that says why earlier steps were dropped, if any were.
   *
   * @since 0.3.0
   */
  public Optional<String> notice() {
    SaveData origin = tape.origin();
    return origin.has("because")
        ? Optional.of("This recording began afresh, because " + origin.getString("because"))
        : Optional.empty();
  }

  /** Returns the number of steps. */
  public int steps() {
    return tape.steps().length;
  }

  /**
   * Returns a playback that stands before the first step.
   *
   * @throws SaveException if this is a replay of another game or version of its rules, or the game
   *     cannot read its settings, snapshot or inputs
   */
  public <I, V, E> Playback<I, V, E> play(Game<?, I, V, E> game, Engine engine) {
    requireNonNull(engine, "engine");
    try {
      checkArgument(game.name().equals(tape.game()), "it is a recording of another game");
      checkArgument(
          tape.rules() >= game.oldestRules() && tape.rules() <= game.rules(),
          "it was recorded with version %s of the rules, and this game has version %s",
          tape.rules(),
          game.rules());
      List<I> inputs = tape.inputs().stream().map(game.inputCodec()::read).toList();
      return new Playback<>(
          tape, inputs, () -> begin(game, engine), saved -> game.restore(engine, saved));
    } catch (SaveException | IllegalArgumentException e) {
      throw new SaveException(
          "Cannot play this replay as " + game.name() + ": " + e.getMessage(), e);
    }
  }

  private <T, I, V, E> Simulation<I, V, E> begin(Game<T, I, V, E> game, Engine engine) {
    SaveData origin = tape.origin();
    return origin.has("snapshot")
        ? game.restore(engine, origin.getData("snapshot"))
        : game.start(
            origin.getLong("seed"), game.settingsCodec().read(origin.getData("settings")), engine);
  }

  /**
   * Plays until the game differs from the recording. What the game throws is passed on.
   *
   * @return as {@link Playback#firstDifference()}; nothing if the whole replay agrees
   * @throws SaveException as {@link #play} does
   */
  public OptionalInt verify(Game<?, ?, ?, ?> game, Engine engine) {
    Playback<?, ?, ?> playback = play(game, engine);
    while (playback.firstDifference().isEmpty() && playback.step()) {
      playback.simulation().takeEvents();
    }
    return playback.firstDifference();
  }

  /**
   * As {@link #verify}, and names what differs, such as {@code wolves.health}, if the game names
   * its {@linkplain Simulation#checksum(java.util.function.ObjLongConsumer) pieces} as a world
   * does. A long recording keeps those for a few steps together, and so also names what went wrong
   * next.
   *
   * @since 0.3.0
   */
  public Optional<Desync> firstDifference(Game<?, ?, ?, ?> game, Engine engine) {
    OptionalInt step = verify(game, engine);
    return step.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Desync(step.getAsInt(), piecesDifferingAt(step.getAsInt(), game, engine)));
  }

  private List<String> piecesDifferingAt(int step, Game<?, ?, ?, ?> game, Engine engine) {
    if (tape.pieces().keys().isEmpty()) {
      return List.of();
    }
    FieldChecks recorded = FieldChecks.read(tape.pieces());
    FieldChecks played = new FieldChecks(recorded.window());
    int first = step - step % recorded.window();
    int last = Math.min(first + recorded.window() - 1, Tape.checkedSteps(tape.steps(), tape.end()));
    Playback<?, ?, ?> playback = play(game, engine);
    try {
      for (int at = 0; at <= last; at++) {
        if (at > 0) {
          playback.step();
          playback.simulation().takeEvents();
        }
        if (at >= first && at % tape.interval() == 0) {
          played.check(at, playback.simulation());
        }
      }
    } catch (RuntimeException afterTheDifference) {
      // A game that has gone astray may crash, and the rest of the window is then unknown.
      return List.of();
    }
    return recorded.differingFrom(played, step);
  }
}
