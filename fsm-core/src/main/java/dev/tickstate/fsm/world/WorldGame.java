package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Simulation;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * The rules of a game that lives in a {@link GameWorld}, for recording, playback, the rollback
 * check and the debugger.
 *
 * <pre>{@code
 * static final WorldGame<Pond, Move> FISHING =
 *     WorldGame.of("fishing", 1, Pond::new, Pond::step, Codec.ofEnum(Move.class));
 *
 * var recorder = FISHING.record(seed);
 * recorder.step(Move.CAST);
 * Pond pond = recorder.view();
 * }</pre>
 *
 * <p>Its simulations take every input and are never over. Their view is the game's own live object,
 * and their events are what the world's {@link Effects} hold.
 *
 * @param <G> the game's own object, which holds the world's parts
 * @param <I> what one step takes
 * @since 0.3.0
 */
public final class WorldGame<G, I> implements Game<SaveData, I, G, Object> {
  private final String name;
  private final int rules;
  private final Function<GameWorld, ? extends G> setup;
  private final BiConsumer<? super G, ? super I> step;
  private final Codec<I> inputs;

  private WorldGame(
      String name,
      int rules,
      Function<GameWorld, ? extends G> setup,
      BiConsumer<? super G, ? super I> step,
      Codec<I> inputs) {
    this.name = requireNonNull(name, "name");
    this.rules = rules;
    this.setup = requireNonNull(setup, "setup");
    this.step = requireNonNull(step, "step");
    this.inputs = requireNonNull(inputs, "inputs");
  }

  /**
   * Returns the rules made of these three things.
   *
   * @param rules the version of the rules, from 1; see {@link Game#rules()}
   * @param setup gives an empty world its parts, and returns the object that holds them
   * @param step applies one input, and ticks the world if time passes
   */
  public static <G, I> WorldGame<G, I> of(
      String name,
      int rules,
      Function<GameWorld, G> setup,
      BiConsumer<G, I> step,
      Codec<I> inputs) {
    checkArgument(rules >= 1, "Versions of the rules start at 1, but %s has %s", name, rules);
    return new WorldGame<>(name, rules, setup, step, inputs);
  }

  /** Starts a game and records it. */
  public Recorder<I, G, Object> record(long seed) {
    return Recorder.start(this, seed, SaveData.empty(), Engine.COMPILED);
  }

  /**
   * Records a game from where it stands, as after a load or a choice of difficulty. The recording
   * begins with a save of the world.
   */
  public Recorder<I, G, Object> record(GameWorld world, G game) {
    return Recorder.ofRunning(this, new WorldSimulation<I, G>(world, game, step));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int rules() {
    return rules;
  }

  @Override
  public Simulation<I, G, Object> start(long seed, SaveData settings, Engine engine) {
    GameWorld world = GameWorld.create(seed, engine);
    return new WorldSimulation<>(world, setup.apply(world), step);
  }

  @Override
  public Simulation<I, G, Object> restore(Engine engine, SaveData snapshot) {
    GameWorld world = GameWorld.create(0, engine);
    G game = setup.apply(world);
    world.channels.forEach(Effects::take);
    world.load(snapshot);
    return new WorldSimulation<>(world, game, step);
  }

  @Override
  public Codec<SaveData> settingsCodec() {
    return Codec.ofData();
  }

  @Override
  public Codec<I> inputCodec() {
    return inputs;
  }
}
