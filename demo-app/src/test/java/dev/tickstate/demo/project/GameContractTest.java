package dev.tickstate.demo.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.BotMatch;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One contract for all three games, checked on the inputs of their own bots. */
class GameContractTest {
  private static final int STEPS = Integer.getInteger("contractSteps", 1200);

  /** The start of a game as a bot played it, on the compiled engine. */
  private record Sample<T, I, V, E>(Game<T, I, V, E> game, long seed, T settings, List<I> inputs) {
    Simulation<I, V, E> start(Engine engine) {
      return game.start(seed, settings, engine);
    }

    @Override
    public String toString() {
      return game.name() + ", seed " + seed;
    }
  }

  static List<Sample<?, ?, ?, ?>> samples() {
    List<Sample<?, ?, ?, ?>> samples = new ArrayList<>();
    for (Attraction attraction : Attractions.all()) {
      if (attraction instanceof GameAttraction<?, ?, ?, ?> game) {
        for (int seed = 1; seed <= 2; seed++) {
          game.simulate(new Match(seed, samples));
        }
      }
    }
    assertThat(samples.stream().map(sample -> sample.game.name()).distinct()).hasSize(3);
    return samples;
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T, I, V, E> void aRecordingOfEitherEngineVerifiesOnTheOther(Sample<T, I, V, E> sample) {
    List<Replay> replays = new ArrayList<>();
    for (Engine engine : Engine.values()) {
      var recorder = Recorder.start(sample.game, sample.seed, sample.settings, engine);
      sample.inputs.forEach(recorder::step);
      replays.add(Replay.fromText(recorder.replay().toText()));
    }
    assertThat(replays.get(0).steps()).isEqualTo(sample.inputs.size()).isGreaterThan(20);
    assertThat(replays.get(0).verify(sample.game, Engine.COMPILED)).isEmpty();
    assertThat(replays.get(1).verify(sample.game, Engine.SPRING)).isEmpty();
    assertThat(Rollback.check(sample.game, replays.get(0), Engine.COMPILED, 7)).isEmpty();
    assertThat(Rollback.check(sample.game, replays.get(1), Engine.SPRING, 150)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T, I, V, E> void aGameRestoredFromTextGoesOnWithTheSameEvents(Sample<T, I, V, E> sample) {
    var format = SaveFormat.of("test", 1, Codec.<SaveData>of(data -> data, data -> data));
    var original = sample.start(Engine.COMPILED);
    var restored = original;
    for (int i = 0; i < sample.inputs.size(); i++) {
      if (i % 41 == 0) {
        original.takeEvents();
        restored = sample.game.restore(
            Engine.COMPILED, format.fromText(format.toText(original.snapshot())));
        assertThat(restored.takeEvents()).isEmpty();
      }
      assertThat(original.step(sample.inputs.get(i))).isTrue();
      assertThat(restored.step(sample.inputs.get(i))).isTrue();
      assertThat(restored.takeEvents()).as("events of step %s", i).isEqualTo(original.takeEvents());
      assertThat(restored.isOver()).isEqualTo(original.isOver());
    }
    assertThat(restored.snapshot()).isEqualTo(original.snapshot());
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T, I, V, E> void aPlaybackSeeksToAnyStepInAnyOrder(Sample<T, I, V, E> sample) {
    var recorder = Recorder.start(sample.game, sample.seed, sample.settings, Engine.COMPILED);
    List<Long> checksums = new ArrayList<>(List.of(recorder.checksum()));
    for (I input : sample.inputs) {
      recorder.step(input);
      checksums.add(recorder.checksum());
    }
    var playback = recorder.replay().play(sample.game, Engine.COMPILED);
    SeededRandom random = new SeededRandom(sample.seed);
    for (int i = 0; i < 30; i++) {
      int step = i < 2 ? (1 - i) * sample.inputs.size() : random.nextInt(checksums.size());
      playback.seek(step);
      assertThat(playback.position()).isEqualTo(step);
      assertThat(playback.simulation().checksum()).isEqualTo(checksums.get(step));
    }
    assertThat(playback.firstDifference()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T, I, V, E> void lookingAndRejectedInputsChangeNothing(Sample<T, I, V, E> sample) {
    var game = sample.start(Engine.COMPILED);
    SeededRandom random = new SeededRandom(sample.seed);
    for (I planned : sample.inputs) {
      long before = game.checksum();
      game.view();
      game.takeEvents();
      assertThat(game.machines()).isNotEmpty();
      assertThat(game.checksum()).isEqualTo(before);
      boolean over = game.isOver();
      if (game.step(random.chance(1, 4) ? random.pick(sample.inputs) : planned)) {
        assertThat(over).as("a finished game took an input").isFalse();
      } else {
        assertThat(game.checksum()).isEqualTo(before);
        assertThat(game.takeEvents()).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T, I, V, E> void laterStepsDoNotChangeAView(Sample<T, I, V, E> sample) {
    var stopped = sample.start(Engine.COMPILED);
    var running = sample.start(Engine.COMPILED);
    int half = sample.inputs.size() / 2;
    sample.inputs.subList(0, half).forEach(stopped::step);
    sample.inputs.subList(0, half).forEach(running::step);
    V view = running.view();
    sample.inputs.subList(half, sample.inputs.size()).forEach(running::step);
    assertThat(view).usingRecursiveComparison().isEqualTo(stopped.view());
  }

  /** Seed 1 is the smart bot's, and seed 2 the random one's. */
  private record Match(long seed, List<Sample<?, ?, ?, ?>> samples) implements BotMatch {
    @Override
    public int index() {
      return 0;
    }

    @Override
    public Engine engine() {
      return Engine.COMPILED;
    }

    @Override
    public boolean isSmart() {
      return seed == 1;
    }

    @Override
    public Optional<String> option(String name) {
      return Optional.empty();
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T, I, V, E> Simulation<I, V, E> start(
        Game<T, I, V, E> game, T settings, Simulation<I, V, E> fresh) {
      List<I> inputs = new ArrayList<>();
      samples.add(new Sample<>(game, seed, settings, inputs));
      return Reflection.newProxy(Simulation.class, (proxy, method, arguments) -> {
        Object result = method.invoke(fresh, arguments);
        if (method.getName().equals("step") && result.equals(true) && inputs.size() < STEPS) {
          inputs.add((I) arguments[0]);
        }
        return result;
      });
    }
  }
}
