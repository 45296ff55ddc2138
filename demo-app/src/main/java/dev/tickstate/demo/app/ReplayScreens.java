package dev.tickstate.demo.app;

import static dev.tickstate.demo.app.ReplayScreens.Screen.CRASHED;
import static dev.tickstate.demo.app.ReplayScreens.Screen.ENDED;
import static dev.tickstate.demo.app.ReplayScreens.Screen.PAUSED;
import static dev.tickstate.demo.app.ReplayScreens.Screen.PLAYING;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.input.MenuCommand;
import java.util.List;

/** The controls of a playback, whose events are the menu's commands. */
final class ReplayScreens extends Statechart<ReplayScreens.Screen, MenuCommand, ReplayScene<?, ?>> {
  static final Chart<Screen, MenuCommand, ReplayScene<?, ?>> CHART = Chart.of(new ReplayScreens());

  enum Screen {
    PLAYING,
    PAUSED,
    ENDED,
    CRASHED
  }

  @Override
  protected void define(ChartBuilder<Screen, MenuCommand, ReplayScene<?, ?>> chart) {
    List<Screen> all = List.of(PLAYING, PAUSED, ENDED, CRASHED);
    chart.states(all);
    chart.state(PLAYING).onTick(ReplayScene::playOn);

    chart.from(PLAYING).on(MenuCommand.ATTACK).to(PAUSED);
    chart.from(PAUSED).on(MenuCommand.ATTACK).to(PLAYING);
    chart
        .from(PLAYING, PAUSED)
        .on(MenuCommand.MOVE_EAST)
        .run(ReplayScene::advance)
        .to(PAUSED);
    chart.from(PLAYING, PAUSED).when("the rules threw", ReplayScene::hasCrashed).to(CRASHED);
    chart.from(PLAYING, PAUSED).when("no step is left", ReplayScene::isAtEnd).to(ENDED);
    chart
        .from(PLAYING, ENDED, CRASHED)
        .on(MenuCommand.BACK)
        .run(ReplayScene::rewind)
        .to(PLAYING);
    chart.from(PAUSED).on(MenuCommand.BACK).run(ReplayScene::rewind).stay();
    chart.from(all).on(MenuCommand.MOVE_NORTH).run(ReplayScene::speedUp).stay();
    chart.from(all).on(MenuCommand.MOVE_SOUTH).run(ReplayScene::slowDown).stay();
  }
}
