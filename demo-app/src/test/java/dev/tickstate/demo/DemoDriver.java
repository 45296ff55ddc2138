package dev.tickstate.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Floats;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.app.Demo;
import dev.tickstate.demo.app.HeadlessDisplay;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.sound.Clip;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.loop.HostEvents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Plays the whole demo with no window, one tick to a frame. Closing it quits, as a player would.
 */
public final class DemoDriver implements AutoCloseable {
  private final HeadlessDisplay display = new HeadlessDisplay();
  private final Demo demo;

  private DemoDriver(Launch launch, List<Attraction> attractions) {
    this.demo = new Demo(launch, display, attractions);
  }

  /** Starts in "menu" or an attraction, with seed 1, and runs one frame. */
  public static DemoDriver start(String scene, Path dataDir) {
    return start(scene, new Launch(Engine.COMPILED, 1, dataDir));
  }

  public static DemoDriver start(String scene, Launch launch) {
    return start(scene, launch, Attractions.all());
  }

  public static DemoDriver start(String scene, Launch launch, List<Attraction> attractions) {
    DemoDriver driver = new DemoDriver(launch, attractions);
    if (!scene.equals("menu")) {
      driver.demo.openDirectly(scene);
    }
    return driver.frames(1);
  }

  /** Returns the demo, which is also the scenes' {@link Services}. */
  public Demo demo() {
    return demo;
  }

  public DemoScene scene() {
    return demo.scene();
  }

  public boolean isInMenu() {
    return demo.isInMenu();
  }

  public DemoDriver frames(int count) {
    for (int i = 0; i < count; i++) {
      demo.loop().frame(demo.loop().step());
    }
    return this;
  }

  /** Runs frames until the condition holds, and fails if it has not within the limit. */
  public DemoDriver until(BooleanSupplier condition, int maxFrames) {
    for (int i = 0; i < maxFrames && !condition.getAsBoolean(); i++) {
      frames(1);
    }
    assertThat(condition.getAsBoolean())
        .as("the condition after %s frames", maxFrames)
        .isTrue();
    return this;
  }

  /** Presses and releases each control in turn, taking two frames for each. */
  public DemoDriver tap(Control... controls) {
    for (Control control : controls) {
      hold(control).frames(1).release(control).frames(1);
    }
    return this;
  }

  /** Puts a control down from the next frame on. */
  public DemoDriver hold(Control control) {
    return send(InputEvent.press(control));
  }

  public DemoDriver release(Control control) {
    return send(InputEvent.release(control));
  }

  public DemoDriver type(String text) {
    return send(new InputEvent.Typed(text)).frames(1);
  }

  /** Moves the pointer to a pixel of the scene's canvas. */
  public DemoDriver point(double x, double y) {
    return send(new InputEvent.PointerMoved(x, y)).frames(1);
  }

  /** Clicks a pixel of the scene's canvas with no hover before it, as a finger does. */
  public DemoDriver click(double x, double y) {
    return send(new InputEvent.PointerMoved(x, y)).tap(MouseButton.LEFT);
  }

  public DemoDriver clickCell(int column, int row) {
    return click((column + 0.5) * Font.WIDTH, (row + 0.5) * Font.HEIGHT);
  }

  public DemoDriver send(InputEvent event) {
    return post(events -> events.input(event));
  }

  /** Reports anything else at the next frame, such as {@code HostEvents::focusLost}. */
  public DemoDriver post(Consumer<HostEvents> event) {
    display.post(event);
    return this;
  }

  public Frame frame() {
    return display.surface();
  }

  public Canvas canvas() {
    return frame().scene();
  }

  /** Returns what the scene writes in the 8x16 font, line by line. */
  public String text() {
    Canvas canvas = new Canvas(scene().width(), scene().height());
    return canvas.transcribe(() -> scene().render(canvas, 0));
  }

  /** Returns whether anything was played since the last call. */
  public boolean heardSound() {
    return Floats.max(demo.sound().read(2 * Clip.RATE)) > 0;
  }

  /** Writes the last frame as a 1280x800 window would show it. */
  public DemoDriver screenshot(Path file) {
    try {
      display.screenshot(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  @Override
  public void close() {
    demo.quit();
  }
}
