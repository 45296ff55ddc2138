package dev.tickstate.demo;

import com.google.common.collect.Iterables;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A scene that only remembers what it was given. */
public final class InputLog implements DemoScene {
  public final List<Input> inputs = new ArrayList<>();
  public int pausedTicks;
  public boolean textWanted;

  public Input last() {
    return Iterables.getLast(inputs);
  }

  public List<Control> pressed() {
    return inputs.stream().flatMap(input -> input.pressedControls().stream()).toList();
  }

  @Override
  public void tick(Input input, Duration step) {
    inputs.add(input);
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    pausedTicks++;
  }

  @Override
  public boolean wantsText() {
    return textWanted;
  }

  @Override
  public int width() {
    return 320;
  }

  @Override
  public int height() {
    return 180;
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    canvas.clear(0x336699);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of();
  }
}
