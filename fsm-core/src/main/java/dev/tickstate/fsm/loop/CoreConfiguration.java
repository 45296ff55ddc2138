package dev.tickstate.fsm.loop;

import static dev.tickstate.fsm.loop.CoreConfiguration.State.GAMEPLAY;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.MENU_TREE;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.RUNNING;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.STOPPED;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;

/** The core state machine: which scene is active, and what the window's own events do. */
public final class CoreConfiguration
    extends Statechart<
        CoreConfiguration.State, CoreConfiguration.Event, CoreConfiguration.Context> {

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

  /** The loop's own data; only a {@link GameLoop} has one. */
  public sealed interface Context permits Core {}

  /** Creates the configuration, for diagrams and checks. */
  public CoreConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Context> chart) {
    chart.states(RUNNING, STOPPED);
    chart.state(STOPPED).as(StateKind.FINAL);
    chart.state(RUNNING).children(MENU_TREE, GAMEPLAY);
    chart.state(MENU_TREE).onEntry(c -> core(c).enterMenu()).onExit(c -> core(c).leaveScene());
    chart
        .state(GAMEPLAY)
        .entryAction(action(Scene.class, (c, scene) -> core(c).enterGame(scene)))
        .onExit(c -> core(c).leaveScene());

    chart.from(RUNNING).on(Event.PLAY).local().to(GAMEPLAY);
    chart.from(GAMEPLAY).on(Event.SHOW_MENU).to(MENU_TREE);
    chart.from(RUNNING).on(Event.QUIT).to(STOPPED);
    chart
        .from(RUNNING)
        .on(Event.RESIZE)
        .run(Core.Size.class, (c, size) -> core(c).resizeScene(size))
        .stay();
    chart.from(RUNNING).on(Event.FOCUS_LOST).run(c -> core(c).holdForFocus()).stay();
    chart
        .from(RUNNING)
        .on(Event.FOCUS_GAINED)
        .run(c -> core(c).releaseForFocus())
        .stay();
    chart
        .from(RUNNING)
        .on(Event.CONTROLLER_DISCONNECTED)
        .run(c -> core(c).holdForController())
        .stay();
    chart
        .from(RUNNING)
        .on(Event.CONTROLLER_CONNECTED, Event.CARRY_ON)
        .run(c -> core(c).releaseForController())
        .stay();
  }

  /** The public context type has no methods, so that the loop's workings stay hidden. */
  private static Core<?> core(Context context) {
    return (Core<?>) context;
  }
}
