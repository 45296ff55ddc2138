package dev.tickstate.fsm.loop;

import static dev.tickstate.fsm.loop.CoreConfiguration.State.GAMEPLAY;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.MENU_TREE;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.RUNNING;
import static dev.tickstate.fsm.loop.CoreConfiguration.State.STOPPED;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.loop.CoreConfiguration.Event;
import dev.tickstate.fsm.loop.CoreConfiguration.State;

/** The rows of {@link CoreConfiguration}, kept apart so that a loop loads nothing of Spring's. */
final class CoreChart {
  private CoreChart() {}

  static void write(ChartBuilder<State, Event, Core<?>> chart) {
    chart.states(RUNNING, STOPPED);
    chart.state(STOPPED).as(StateKind.FINAL);
    chart.state(RUNNING).children(MENU_TREE, GAMEPLAY);
    chart.state(MENU_TREE).onEntry(Core::enterMenu).onExit(Core::leaveScene);
    chart.state(GAMEPLAY).onEntry("start", Scene.class, Core::enterGame).onExit(Core::leaveScene);

    chart.from(RUNNING).on(Event.PLAY).local().to(GAMEPLAY);
    chart.from(GAMEPLAY).on(Event.SHOW_MENU).to(MENU_TREE);
    chart.from(RUNNING).on(Event.QUIT).to(STOPPED);
    chart.from(RUNNING).on(Event.RESIZE).run(Core.Size.class, Core::resizeScene).stay();
    chart.from(RUNNING).on(Event.FOCUS_LOST).run(Core::holdForFocus).stay();
    chart.from(RUNNING).on(Event.FOCUS_GAINED).run(Core::releaseForFocus).stay();
    chart
        .from(RUNNING)
        .on(Event.CONTROLLER_DISCONNECTED)
        .run(Core::holdForController)
        .stay();
    chart
        .from(RUNNING)
        .on(Event.CONTROLLER_CONNECTED, Event.CARRY_ON)
        .run(Core::releaseForController)
        .stay();
  }
}
