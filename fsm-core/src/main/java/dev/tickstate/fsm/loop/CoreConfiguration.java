package dev.tickstate.fsm.loop;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;

/** The core state machine: which scene is active, and what the window's own events do. */
@SuppressWarnings("exports") // No one outside makes or reads the context.
public final class CoreConfiguration
    extends Statechart<CoreConfiguration.State, CoreConfiguration.Event, Core<?>> {

  /** Where the loop is. */
  public enum State {
    /** The parent of the two working states. */
    RUNNING,
    /** The menu scene is active. */
    MENU_TREE,
    /** A game's scene is active. */
    GAMEPLAY,
    /** The loop has quit. */
    STOPPED
  }

  /** What the loop handles itself. */
  public enum Event {
    /** A game's scene is to become active. */
    PLAY,
    /** The menu scene is to become active. */
    SHOW_MENU,
    /** The loop is to stop. */
    QUIT,
    /** The window has a new size. */
    RESIZE,
    /** The window lost focus. */
    FOCUS_LOST,
    /** The window has focus again. */
    FOCUS_GAINED,
    /** A gamepad was plugged in. */
    CONTROLLER_CONNECTED,
    /** A gamepad was pulled out. */
    CONTROLLER_DISCONNECTED,
    /** The player pressed something after a gamepad was pulled out. */
    CARRY_ON
  }

  /** Creates the configuration, for diagrams and checks. */
  public CoreConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Core<?>> chart) {
    CoreChart.write(chart);
  }
}
