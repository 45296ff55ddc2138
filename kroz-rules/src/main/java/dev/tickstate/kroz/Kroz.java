package dev.tickstate.kroz;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.kroz.KrozConfiguration.Event;
import dev.tickstate.kroz.KrozConfiguration.State;
import dev.tickstate.kroz.internal.play.Session;
import dev.tickstate.kroz.internal.play.Signal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One game of Kroz. A step is a sixtieth of a second; a <em>world tick</em>, by which monsters and
 * spells count, takes several.
 */
public final class Kroz implements Simulation<KrozInput, KrozView, KrozEvent> {
  /** How many steps make a second at normal speed. */
  public static final int STEPS_PER_SECOND = 60;

  /** The steps that a move, whip or teleport takes before the next can follow. */
  public static final int STRIDE = 8;

  private static final Chart<State, Event, Session> CHART = Chart.of(new KrozConfiguration());
  private static final KrozGame GAME = new KrozGame();

  private final Session session;
  private final Machine<State, Event, Session> machine;
  private @Nullable KrozView view;

  private Kroz(Session session, Machine<State, Event, Session> machine) {
    this.session = session;
    this.machine = machine;
  }

  /** Returns the rules under the name {@code kroz}, for replays and the rollback check. */
  public static Game<KrozSettings, KrozInput, KrozView, KrozEvent> game() {
    return GAME;
  }

  /** Starts a game on {@link Engine#byDefault()}. */
  public static Kroz start(long seed, KrozSettings settings) {
    return start(seed, settings, Engine.byDefault());
  }

  /** Starts a game at the prompt that opens its first level. */
  public static Kroz start(long seed, KrozSettings settings, Engine engine) {
    Session session = Session.start(seed, settings);
    return new Kroz(session, CHART.start(engine, session));
  }

  /** Continues a saved game on {@link Engine#byDefault()}. */
  public static Kroz resume(SavedGame game) {
    return resume(game, Engine.byDefault());
  }

  /** Continues a saved game, at a prompt that gives the player time to look. */
  public static Kroz resume(SavedGame game, Engine engine) {
    Session session = Session.resume(game);
    return new Kroz(session, CHART.start(engine, session));
  }

  /**
   * Continues exactly where a {@link #snapshot()} of either engine was taken.
   *
   * @throws SaveException if the data is not a possible state of the game
   */
  public static Kroz restore(Engine engine, SaveData snapshot) {
    Session session = Session.read(snapshot);
    var machine = CHART.restore(engine, Snapshot.fromData(snapshot.getData("machine")), session);
    if (!session.fits(machine.state())) {
      throw snapshot.invalid(
          "machine", "the rest of the snapshot does not fit the state " + machine.state());
    }
    return new Kroz(session, machine);
  }

  /**
   * Continues on {@link Engine#byDefault()} from what {@link #toText()} gave.
   *
   * @throws SaveException if the text is damaged, foreign, newer or not a possible game
   * @since 0.2.0
   */
  public static Kroz fromText(String text) {
    return format().fromText(text);
  }

  /**
   * Returns the format {@code tickstate-kroz-game} for a save file, loading onto the default
   * engine.
   *
   * @since 0.2.0
   */
  public static SaveFormat<Kroz> format() {
    return format(Engine.byDefault());
  }

  /**
   * Returns the format {@code tickstate-kroz-game} for a save file, loading onto that engine.
   *
   * @since 0.2.0
   */
  public static SaveFormat<Kroz> format(Engine engine) {
    requireNonNull(engine);
    return SaveFormat.of(
        "tickstate-kroz-game", 1, Codec.of(Kroz::snapshot, data -> restore(engine, data)));
  }

  /**
   * Advances by a sixtieth of a second. A command that means nothing just now is ignored, and time
   * passes all the same.
   *
   * @return false once the game is over, and for storage's answer to a prompt that is not waiting
   */
  @Override
  public boolean step(KrozInput input) {
    requireNonNull(input);
    if (isOver() || !deliver(input)) {
      return false;
    }
    view = null;
    machine.tick();
    machine.send(Event.FRAME);
    session.endFrame();
    return true;
  }

  private boolean deliver(KrozInput input) {
    if (input instanceof Signal.Answer answer) {
      return machine.send(answer.event(), answer);
    }
    if (input instanceof Signal.Press press) {
      machine.send(Event.COMMAND, press.command());
    } else if (input instanceof Signal.Hold hold) {
      session.hold(hold.move());
    }
    return true;
  }

  @Override
  public KrozView view() {
    if (view == null) {
      view = session.picture(machine.state(), (int) machine.ticksLeft(State.ANIMATE));
    }
    return view;
  }

  /** Returns the events since the last call, oldest first; at most the latest 4,096. */
  @Override
  public List<KrozEvent> takeEvents() {
    return session.takeEvents();
  }

  @Override
  public boolean isOver() {
    return machine.isFinished();
  }

  /** Returns the state of play for a slot or an autosave. It leaves out any open question. */
  public SavedGame save() {
    return session.freeze();
  }

  /** Returns how the player entered the level they finished last, which it unlocks. */
  public Optional<LevelStart> lastFinished() {
    return session.lastFinished();
  }

  @Override
  public SaveData snapshot() {
    return session.write().put("machine", machine.snapshot().toData()).build();
  }

  /**
   * Returns the {@link #snapshot()} as JSON in the {@link #format()}. Unlike {@link #save()}, it
   * keeps an open question, and play goes on with no prompt before it.
   *
   * @since 0.2.0
   */
  public String toText() {
    return format().toText(this);
  }

  /**
   * Returns a hash of {@link #snapshot()}, at a cost that does not grow with the size of the set.
   */
  @Override
  public long checksum() {
    return session
        .writeDigest()
        .put("machine", machine.snapshot().toData())
        .build()
        .checksum();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(machine);
  }

  /**
   * Shows the command and move queues, and the countdowns of monsters and spells.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    session.inspect(inspection);
  }
}
