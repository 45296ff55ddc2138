package dev.tickstate.fsm.loop;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.input.InputTracker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Pumps a host's events, ticks the active scene at a fixed rate and draws it once a frame. Either
 * call {@link #run()}, or call {@link #frame(Duration)} from a loop that someone else owns. It
 * belongs to one thread.
 *
 * @param <S> the surface that scenes draw on
 */
public final class GameLoop<S> implements Steppable {
  /** Keeps a host that does not wait for the display from using a whole core. */
  private static final long SHORTEST_FRAME_NANOS = 4_000_000L;

  private final Host<S> host;
  private final FixedStep clock;
  private final Pauses pauses;
  private final Core<S> core;
  private @Nullable BooleanSupplier mayTick;
  private boolean held;

  private GameLoop(Builder<S> builder) {
    this.host = builder.host;
    int rate = builder.ticksPerSecond;
    this.clock =
        builder.maxCatchUp > 0 ? new FixedStep(rate, builder.maxCatchUp) : new FixedStep(rate);
    this.pauses = builder.pauses;
    this.core = new Core<>(builder.engine, builder.menu, new InputTracker(rate), pauses);
  }

  /** Returns a builder for a loop that starts in the given menu scene. */
  public static <S> Builder<S> builder(Host<S> host, Scene<S> menu) {
    return new Builder<>(requireNonNull(host), requireNonNull(menu));
  }

  /** Runs frames on this thread, by the wall clock, until the loop quits or is interrupted. */
  public void run() {
    long previous = System.nanoTime();
    while (isRunning()) {
      long start = System.nanoTime();
      frame(Duration.ofNanos(start - previous));
      previous = start;
      LockSupport.parkNanos(start + SHORTEST_FRAME_NANOS - System.nanoTime());
      if (Thread.currentThread().isInterrupted()) {
        quit();
      }
    }
  }

  /**
   * Polls the host, runs the ticks that are due and draws one frame. After a stall it catches up a
   * bounded number of ticks and drops the rest. Once the loop has quit it does nothing.
   *
   * @param elapsed the time since the last frame; {@link #step()} gives one tick a frame
   * @throws IllegalArgumentException if it is negative
   */
  public void frame(Duration elapsed) {
    int due = clock.advance(elapsed);
    if (!isRunning()) {
      return;
    }
    host.poll(core);
    for (int i = 0; i < due && isRunning(); i++) {
      held = mayTick != null && !mayTick.getAsBoolean();
      // The tool may have quit the loop while it was asked.
      if (!held && isRunning()) {
        core.tick(clock.step());
      }
    }
    if (isRunning()) {
      core.scene().render(host.surface(), held ? 0 : clock.fraction());
      host.present();
    }
  }

  /** Makes a game's scene the active one. What is held now is ignored until it is released. */
  public void play(Scene<S> game) {
    core.machine.send(CoreConfiguration.Event.PLAY, game);
  }

  /** Returns from gameplay to the menu scene. What is held now is ignored until it is released. */
  public void showMenu() {
    core.machine.send(CoreConfiguration.Event.SHOW_MENU);
  }

  /** Leaves the active scene and stops for good. */
  public void quit() {
    core.quit();
  }

  /** Returns whether the loop has not quit. */
  public boolean isRunning() {
    return !core.machine.isFinished();
  }

  /**
   * Returns whether the loop itself holds a pause, having lost focus or a controller. However short
   * the loss, this lasts for at least one tick.
   */
  public boolean isInterrupted() {
    return core.isInterrupted();
  }

  @Override
  public Subscription askBeforeEachTick(BooleanSupplier tool) {
    checkState(mayTick == null, "Another tool is stepping this loop; close it first");
    mayTick = requireNonNull(tool);
    core.pauseWithoutFocus(false);
    return () -> {
      if (tool.equals(mayTick)) {
        mayTick = null;
        held = false;
        core.pauseWithoutFocus(true);
      }
    };
  }

  /**
   * Returns whether a {@linkplain #askBeforeEachTick tool} held back the latest tick.
   *
   * @since 0.3.0
   */
  public boolean isHeld() {
    return held;
  }

  /** Returns the active scene. */
  public Scene<S> scene() {
    return core.scene();
  }

  /** Returns the holds that pause gameplay. They never pause the menu scene. */
  public Pauses pauses() {
    return pauses;
  }

  /** Returns the length of one tick, rounded up to a nanosecond. */
  public Duration step() {
    return clock.step();
  }

  /**
   * Returns the active scene's machines, if it is {@link Inspectable}, and then the core machine.
   */
  @Override
  public List<MachineView<?, ?>> machines() {
    List<MachineView<?, ?>> machines = new ArrayList<>();
    if (core.scene() instanceof Inspectable scene) {
      machines.addAll(scene.machines());
    }
    machines.add(core.machine);
    return List.copyOf(machines);
  }

  /**
   * Shows the active scene's values, if it is {@link Inspectable}.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    if (core.scene() instanceof Inspectable scene) {
      scene.inspect(inspection);
    }
  }

  /**
   * The options of a loop.
   *
   * @param <S> the surface that scenes draw on
   */
  public static final class Builder<S> {
    private final Host<S> host;
    private final Scene<S> menu;
    private Engine engine = Engine.byDefault();
    private Pauses pauses = new Pauses();
    private int ticksPerSecond = 60;
    private int maxCatchUp;

    private Builder(Host<S> host, Scene<S> menu) {
      this.host = host;
      this.menu = menu;
    }

    /** Sets the engine of the core machine; {@link Engine#byDefault()} unless set. */
    public Builder<S> engine(Engine engine) {
      this.engine = requireNonNull(engine);
      return this;
    }

    /** Shares holds that were made before the loop; it has its own unless set. */
    public Builder<S> pauses(Pauses pauses) {
      this.pauses = requireNonNull(pauses);
      return this;
    }

    /** Sets the logic rate, from 1 to 1,000; 60 unless set. */
    public Builder<S> ticksPerSecond(int rate) {
      this.ticksPerSecond = FixedStep.checkRate(rate);
      return this;
    }

    /**
     * Sets the most ticks that one frame runs, at least 1. Unless set it is 5, or the ticks of a
     * twelfth of a second if those are more.
     */
    public Builder<S> maxCatchUp(int ticks) {
      this.maxCatchUp = FixedStep.checkCatchUp(ticks);
      return this;
    }

    /** Returns a running loop, having called the menu scene's {@link Scene#onEntry()}. */
    public GameLoop<S> build() {
      return new GameLoop<>(this);
    }
  }
}
