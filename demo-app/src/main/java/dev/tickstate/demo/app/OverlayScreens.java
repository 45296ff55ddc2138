package dev.tickstate.demo.app;

import static dev.tickstate.demo.app.OverlayScreens.Screen.INSPECTOR;
import static dev.tickstate.demo.app.OverlayScreens.Screen.NOTICE;
import static dev.tickstate.demo.app.OverlayScreens.Screen.NO_INSPECTOR;
import static dev.tickstate.demo.app.OverlayScreens.Screen.NO_NOTICE;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Statechart;

/** What lies over every scene: the inspector or not, and a notice or not. */
final class OverlayScreens
    extends Statechart<OverlayScreens.Screen, OverlayScreens.Event, Overlays> {
  enum Screen {
    NO_INSPECTOR,
    INSPECTOR,
    NO_NOTICE,
    NOTICE
  }

  enum Event {
    F1
  }

  @Override
  protected void define(ChartBuilder<Screen, Event, Overlays> chart) {
    chart.region(NO_INSPECTOR, INSPECTOR).region(NO_NOTICE, NOTICE);
    chart.state(INSPECTOR).onTick(Overlays::updateInspector).onExit(Overlays::closeInspector);
    chart.state(NOTICE).onExit(Overlays::dropNotice);

    chart
        .from(NO_INSPECTOR)
        .on(Event.F1)
        .run(Inspectable.class, Overlays::openInspector)
        .to(INSPECTOR);
    chart.from(INSPECTOR).on(Event.F1).to(NO_INSPECTOR);
    chart.from(NO_NOTICE).when("one waits", Overlays::hasNotice).to(NOTICE);
    chart.from(NOTICE).after(Overlays::readingTicks).to(NO_NOTICE);
  }
}
