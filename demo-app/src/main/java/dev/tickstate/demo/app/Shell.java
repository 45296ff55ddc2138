package dev.tickstate.demo.app;

import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.loop.Scene;
import java.time.Duration;
import java.util.List;

/**
 * Fits a scene to the loop, and adds what every scene shares: F1, F11, notices and the pause sign.
 */
record Shell(DemoScene scene, Demo demo, Overlays overlays) implements Scene<Frame>, Inspectable {
  @Override
  public void tick(Input input, Duration step) {
    if (!takeOwnKeys(input)) {
      scene.tick(input, step);
    }
    overlays.tick();
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    if (!takeOwnKeys(input)) {
      scene.tickPaused(input, step);
    }
    overlays.tick();
  }

  /** Returns whether nothing else was pressed, so that they do not answer "press any key". */
  private boolean takeOwnKeys(Input input) {
    List<Control> pressed = input.pressedControls();
    if (pressed.contains(Key.F1)) {
      overlays.toggleInspector(demo.loop());
    }
    if (pressed.contains(Key.F11)) {
      demo.changePreferences(now -> now.withFullscreen(!now.fullscreen()));
    }
    return !pressed.isEmpty() && List.of(Key.F1, Key.F11).containsAll(pressed);
  }

  @Override
  public void render(Frame frame, double fraction) {
    scene.render(frame.begin(scene.width(), scene.height()), fraction);
    frame.showCursor(scene.showsCursor());
    frame.wantText(scene.wantsText());
    overlays.render(frame, demo.isInterrupted() && !demo.isInMenu());
    if (demo.loop().isHeld()) {
      overlays.caption(frame, demo.translations().translate("demo.debugger.paused"), "");
    } else if (scene instanceof ReplayScene<?, ?> replay) {
      overlays.caption(frame, replay.status(), replay.controls());
    }
  }

  @Override
  public Bindings bindings() {
    return scene.bindings();
  }

  @Override
  public void onEntry() {
    scene.onEntry();
  }

  @Override
  public void onExit() {
    scene.onExit();
    demo.sound().stopMusic();
  }

  @Override
  public void onResize(int width, int height) {
    scene.onResize(width, height);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return scene.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    scene.inspect(inspection);
  }
}
