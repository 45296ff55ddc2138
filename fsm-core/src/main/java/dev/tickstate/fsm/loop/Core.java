package dev.tickstate.fsm.loop;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.loop.CoreConfiguration.Event;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the host's events into those of the core chart, and carries out that chart's actions. */
final class Core<S> implements HostEvents {
  private static final Chart<CoreConfiguration.State, Event, Core<?>> CHART =
      Chart.define("CoreConfiguration", CoreChart::write);

  record Size(int width, int height) {}

  final Machine<CoreConfiguration.State, Event, Core<?>> machine;
  private final InputTracker tracker;
  private final Pauses pauses;
  private final Scene<S> menu;
  private Scene<S> scene;
  private Pauses.@Nullable Hold focusHold;
  private Pauses.@Nullable Hold controllerHold;

  /** Outlasts an interruption that ends before the next tick, so that the scene still sees it. */
  private Pauses.@Nullable Hold unseenHold;

  private @Nullable Size size;
  private boolean pausesWithoutFocus = true;

  /** What the pad sent just before it was lost reaches the next tick, and must not end the hold. */
  private boolean touchedSinceLoss;

  Core(Engine engine, Scene<S> menu, InputTracker tracker, Pauses pauses) {
    this.menu = menu;
    this.scene = menu;
    this.tracker = tracker;
    this.pauses = pauses;
    this.machine = CHART.start(engine, this);
  }

  Scene<S> scene() {
    return scene;
  }

  void tick(Duration step) {
    Input input = tracker.tick(scene.bindings());
    boolean playing = machine.isIn(CoreConfiguration.State.GAMEPLAY);
    if (controllerHold != null && touchedSinceLoss && !input.pressedControls().isEmpty()) {
      machine.send(Event.CARRY_ON);
      if (playing) {
        // The press only said "go on"; it must not also swing a sword.
        tracker.consume();
        return;
      }
    }
    machine.tick();
    try {
      if (playing && pauses.isPaused()) {
        scene.tickPaused(input, step);
      } else {
        scene.tick(input, step);
      }
    } finally {
      if (unseenHold != null) {
        unseenHold.release();
        unseenHold = null;
      }
    }
  }

  private Pauses.Hold interrupt() {
    if (unseenHold == null) {
      unseenHold = pauses.hold();
    }
    return pauses.hold();
  }

  void enterMenu() {
    enter(menu);
  }

  @SuppressWarnings("unchecked")
  void enterGame(Scene<?> game) {
    enter((Scene<S>) game);
  }

  private void enter(Scene<S> next) {
    tracker.consume();
    scene = next;
    next.onEntry();
    if (size != null) {
      next.onResize(size.width(), size.height());
    }
  }

  void leaveScene() {
    scene.onExit();
  }

  void resizeScene(Size size) {
    this.size = size;
    scene.onResize(size.width(), size.height());
  }

  void holdForFocus() {
    tracker.release(Device.KEYBOARD);
    tracker.release(Device.GAMEPAD);
    if (focusHold == null && pausesWithoutFocus) {
      focusHold = interrupt();
    }
  }

  void pauseWithoutFocus(boolean wanted) {
    pausesWithoutFocus = wanted;
    if (!wanted) {
      releaseForFocus();
    }
  }

  void releaseForFocus() {
    if (focusHold != null) {
      focusHold.release();
      focusHold = null;
    }
  }

  void holdForController() {
    touchedSinceLoss = false;
    tracker.release(Device.GAMEPAD);
    if (controllerHold == null) {
      controllerHold = interrupt();
    }
  }

  void releaseForController() {
    if (controllerHold != null) {
      controllerHold.release();
      controllerHold = null;
    }
  }

  boolean isInterrupted() {
    return focusHold != null || controllerHold != null || unseenHold != null;
  }

  @Override
  public void input(InputEvent event) {
    tracker.accept(event);
    touchedSinceLoss |= event instanceof InputEvent.Changed changed && changed.value() > 0;
  }

  @Override
  public void labelsChanged(Map<? extends Control, String> labels) {
    tracker.setLabels(labels);
  }

  @Override
  public void quit() {
    machine.send(Event.QUIT);
  }

  @Override
  public void resized(int width, int height) {
    machine.send(Event.RESIZE, new Size(width, height));
  }

  @Override
  public void focusLost() {
    machine.send(Event.FOCUS_LOST);
  }

  @Override
  public void focusGained() {
    machine.send(Event.FOCUS_GAINED);
  }

  @Override
  public void controllerConnected() {
    machine.send(Event.CONTROLLER_CONNECTED);
  }

  @Override
  public void controllerDisconnected() {
    machine.send(Event.CONTROLLER_DISCONNECTED);
  }
}
