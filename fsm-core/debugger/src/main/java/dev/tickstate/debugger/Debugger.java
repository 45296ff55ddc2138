package dev.tickstate.debugger;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Replay;
import java.io.UncheckedIOException;
import java.net.URI;

/**
 * Serves a page that shows a game's charts, stops it at breakpoints and goes back in time.
 *
 * <p>It listens on a free port of 127.0.0.1, and answers only requests that carry the random token
 * in its {@link #address()}. It touches a running game only inside {@link #attach},
 * {@link #beginTick()} and {@link #close()}, which belong to the game's thread and never wait for a
 * browser. Its memory is bounded, and its threads do not keep the program alive.
 *
 * @since 0.2.0
 */
public final class Debugger implements AutoCloseable {
  private final Target target;
  private final Server server;

  private Debugger(Target target, Controls controls) {
    this.target = target;
    try {
      this.server = new Server(new Api(target, controls), controls);
    } catch (UncheckedIOException e) {
      target.close();
      throw e;
    }
  }

  /**
   * Watches a running game: the machines that it lists at each tick, and the crowds and values that
   * it shows. For one machine, pass {@code () -> List.of(machine)}.
   *
   * @throws UncheckedIOException if no port can be opened
   */
  public static Debugger attach(Inspectable game) {
    Controls controls = new Controls();
    return new Debugger(new LiveGame(requireNonNull(game), controls), controls);
  }

  /**
   * Serves a recording, of which the page can reach any step. It first plays it through. If the
   * game crashes or differs from the recording, the page says where.
   *
   * @throws SaveException as {@link Replay#play} does
   * @throws UncheckedIOException if no port can be opened
   */
  public static Debugger open(Replay replay, Game<?, ?, ?, ?> game, Engine engine) {
    return new Debugger(new RecordedGame(replay, game, engine), new Controls());
  }

  /** Returns the address to open in a browser. Whoever has it can pause the game. */
  public URI address() {
    return server.address();
  }

  /**
   * Notes what the last tick did, does what the page asked for, and returns whether the next tick
   * may run. Call it before every tick, outside any guard or action, and keep calling it while it
   * returns false: the page has paused the game. It returns true whenever no page is open, and
   * after {@link #close()}.
   *
   * @throws IllegalStateException if this debugger serves a recording
   */
  public boolean beginTick() {
    checkState(
        target instanceof LiveGame, "This debugger serves a recording, which it plays itself");
    return ((LiveGame) target).beginTick();
  }

  /** Stops serving and listening to machines. Closing twice is harmless. */
  @Override
  public void close() {
    server.close();
    target.close();
  }
}
