package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.loop.GameLoop;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.loop.Scene;
import dev.tickstate.fsm.loop.Steppable;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A libGDX application that runs a {@link GameLoop}, whose scenes draw on a batch. Gameplay pauses
 * while libGDX is paused or the pad in use is pulled out, and the application exits when the loop
 * quits. The screen is not cleared and the batch is not begun; each scene does that for itself.
 *
 * <p>A subclass that overrides a method of {@code ApplicationListener} must call this one's too.
 *
 * @since 0.2.0
 */
public abstract class LoopApplication implements ApplicationListener, Steppable {
  private final GdxHost host = new GdxHost(this::batch);
  private final GdxInput input = new GdxInput(host);
  private final Pauses pauses = new Pauses();
  private @Nullable Batch batch;
  private @Nullable GameLoop<Batch> loop;

  /** A tool that attached before there was a loop, and later its hold on the loop. */
  private @Nullable BooleanSupplier earlyTool;

  private Subscription earlyToolsHold = () -> {};

  /** Creates an application. libGDX has not started yet, so load nothing here. */
  protected LoopApplication() {}

  /** Loads what the game needs and returns its first scene. {@link #loop()} does not exist yet. */
  protected abstract Scene<Batch> createMenu();

  /** Sets the loop's options, such as its engine and its rate. */
  protected void configure(GameLoop.Builder<Batch> builder) {}

  /** Returns the batch for the scenes, which the application disposes of. */
  protected Batch createBatch() {
    return new SpriteBatch();
  }

  /**
   * Returns the loop, for changing scene and quitting.
   *
   * @throws IllegalStateException until the first scene has been entered
   */
  public final GameLoop<Batch> loop() {
    if (loop == null) {
      throw new IllegalStateException(
          "The loop is made after createMenu() and its scene's first onEntry(); ask for it later");
    }
    return loop;
  }

  /**
   * Returns the batch, which a {@code Stage} can share.
   *
   * @throws IllegalStateException before libGDX has called {@link #create()}
   */
  public final Batch batch() {
    if (batch == null) {
      throw new IllegalStateException("There is no batch before create(); use it in createMenu()");
    }
    return batch;
  }

  /** Returns the loop's pauses. They exist from the start, for menus that stop time. */
  public final Pauses pauses() {
    return pauses;
  }

  /**
   * Returns the processor that feeds the loop, for {@link GdxControllers#connect} or for a
   * multiplexer that {@link #createMenu()} sets in its place.
   */
  public final GdxInput input() {
    return input;
  }

  /**
   * Returns the loop's machines, or none before {@link #create()}.
   *
   * @since 0.3.0
   */
  @Override
  public List<MachineView<?, ?>> machines() {
    return loop == null ? List.of() : loop.machines();
  }

  /**
   * Shows the active scene's values.
   *
   * @since 0.3.0
   */
  @Override
  public void inspect(Inspection inspection) {
    if (loop != null) {
      loop.inspect(inspection);
    }
  }

  /**
   * As {@link GameLoop#askBeforeEachTick}. A launcher may call it before libGDX has started.
   *
   * @since 0.3.0
   */
  @Override
  public final Subscription askBeforeEachTick(BooleanSupplier tool) {
    if (loop != null) {
      return loop.askBeforeEachTick(tool);
    }
    if (earlyTool != null) {
      throw new IllegalStateException("Another tool is stepping this loop; close it first");
    }
    earlyTool = tool;
    return () -> {
      if (tool.equals(earlyTool)) {
        earlyTool = null;
        earlyToolsHold.close();
      }
    };
  }

  @Override
  public void create() {
    batch = createBatch();
    Gdx.input.setInputProcessor(input);
    GameLoop.Builder<Batch> builder = GameLoop.builder(host, createMenu()).pauses(pauses);
    configure(builder);
    loop = builder.build();
    if (earlyTool != null) {
      earlyToolsHold = loop.askBeforeEachTick(earlyTool);
    }
  }

  @Override
  public void render() {
    loop().frame(Duration.ofNanos(Math.round(Math.max(0, Gdx.graphics.getDeltaTime()) * 1e9)));
    if (!loop().isRunning()) {
      Gdx.app.exit();
    }
  }

  @Override
  public void resize(int width, int height) {
    // A minimised window reports no size, which no viewport can take.
    if (width > 0 && height > 0) {
      host.post(events -> events.resized(width, height));
    }
  }

  @Override
  public void pause() {
    host.post(events -> events.focusLost());
  }

  @Override
  public void resume() {
    host.post(events -> events.focusGained());
  }

  /** Quits the loop, so that the active scene's {@code onExit} runs, and frees the batch. */
  @Override
  public void dispose() {
    if (loop != null) {
      loop.quit();
    }
    if (batch != null) {
      batch.dispose();
    }
  }
}
