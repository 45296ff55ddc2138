package dev.tickstate.debugger;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Replay;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Serves a page that shows a game's charts, stops it at breakpoints, goes back in time and edits
 * chart files.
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
  private final Api api;
  private final Server server;
  private @Nullable Thread sandboxThread;

  private Debugger(Target target, Controls controls) {
    this.target = target;
    this.api = new Api(target, controls);
    try {
      this.server = new Server(api, controls);
    } catch (UncheckedIOException e) {
      target.close();
      throw e;
    }
  }

  /**
   * Watches a running game: the machines that it lists at each tick, and the crowds and values that
   * it shows. For one machine, pass {@code () -> List.of(machine)}. A {@code GameLoop}, a
   * {@code LoopApplication} or a {@code GameWorld} is paused and stepped with no further call; any
   * other game asks {@link #beginTick()}.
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

  /**
   * Serves the editor for one chart file with no game, and starts the file if there is none. The
   * page sends its events, passes its time and answers its conditions. It writes only that file,
   * those that it mounts, their drafts, and the rows in or below its folder that name a renamed
   * state.
   *
   * @throws IllegalArgumentException if the name does not end in {@code .yaml} or {@code .yml}
   * @throws UncheckedIOException if the file cannot be read or made, or no port can be opened
   * @since 0.3.0
   */
  public static Debugger edit(Path chartFile) {
    Sandbox sandbox = Sandbox.open(chartFile);
    Controls controls = new Controls();
    controls.restWhenAlone();
    LiveGame game = new LiveGame(sandbox, controls);
    Debugger debugger = new Debugger(game, controls);
    debugger.api.edit(new Editor(sandbox, game));
    debugger.sandboxThread = sandbox.play(game, controls);
    return debugger;
  }

  /**
   * Lets the page edit the game's chart files, and add to them. A change without errors is saved
   * and reloaded between two ticks; nothing outside their folder is written, and nothing at all
   * while the game is {@linkplain dev.tickstate.fsm.Inspection#markRecorded() recorded}.
   *
   * <p>From the page's first change until {@link #close()}, the failures of these charts are
   * {@linkplain LiveCharts#catchFailures caught} and shown, and the change is taken back.
   *
   * @return this debugger
   * @throws IllegalArgumentException if the charts were not loaded from a folder
   * @throws IllegalStateException if this debugger watches no running game
   * @since 0.3.0
   */
  public Debugger editing(LiveCharts<?> charts) {
    Path folder = charts
        .folder()
        .orElseThrow(() -> new IllegalArgumentException(
            "Only charts that were loaded from a folder can be edited"));
    Editor editor = new Editor(new GameFolder(charts, folder), runningGame());
    charts.catchFailures(editor.net::catches);
    api.edit(editor);
    return this;
  }

  private LiveGame runningGame() {
    checkState(
        target instanceof LiveGame && sandboxThread == null,
        "This debugger serves a recording or a file, which it plays itself");
    return (LiveGame) target;
  }

  /** Returns the address to open in a browser. Whoever has it can do all that the page can. */
  public URI address() {
    return server.address();
  }

  /**
   * Notes what the last tick did, does what the page asked for, and returns whether the next tick
   * may run. Call it before every tick, outside any guard or action, and keep calling it while it
   * returns false: the page has paused the game. It returns true whenever no page is open, after
   * {@link #close()}, and for a loop that asks by itself. It never waits for a browser.
   *
   * @throws IllegalStateException if this debugger serves a recording or a file
   */
  public boolean beginTick() {
    return runningGame().beginTick();
  }

  /**
   * Stops serving and listening to machines. If the game's last tick hit a breakpoint, it first
   * waits until the user runs on or closes the page. Closing twice is harmless.
   */
  @Override
  public void close() {
    target.close();
    server.close();
    if (sandboxThread != null) {
      sandboxThread.interrupt();
    }
  }
}
