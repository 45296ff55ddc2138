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
 * {@link #beginTick()} and {@link #close()}, which belong to the game's thread, and once that
 * thread has ended. Its memory is bounded. It keeps the program alive only while an open page shows
 * a breakpoint that the game's last tick hit.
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
   * it shows. For one machine, pass {@code () -> List.of(machine)}. A {@code GameLoop} or a
   * {@code LoopApplication} is paused and stepped with no further call; any other game asks
   * {@link #beginTick()}.
   *
   * @throws IllegalStateException if the loop has a debugger already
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
    Controls controls = new Controls();
    return new Debugger(new RecordedGame(() -> replay.play(game, engine), controls), controls);
  }

  /** Returns the address to open in a browser. Whoever has it can pause the game. */
  public URI address() {
    return server.address();
  }

  /**
   * Notes what the last tick did, does what the page asked for, and returns whether the next tick
   * may run. Call it before every tick, outside any guard or action, and keep calling it while it
   * returns false: the page has paused the game. It returns true whenever no page is open, after
   * {@link #close()}, and for a loop that asks by itself. It never waits for a browser.
   *
   * @throws IllegalStateException if this debugger serves a recording
   */
  public boolean beginTick() {
    checkState(
        target instanceof LiveGame, "This debugger serves a recording, which it plays itself");
    return ((LiveGame) target).beginTick();
  }

  /**
   * Stops serving and listening to machines. If the game's last tick hit a breakpoint, it first
   * waits until the user runs on or closes the page. Closing twice is harmless.
   */
  @Override
  public void close() {
    target.close();
    server.close();
  }
}
