package dev.tickstate.demo.title;

import static dev.tickstate.demo.title.TitleScreens.Screen.FRONT;
import static dev.tickstate.demo.title.TitleScreens.Screen.PAGE;
import static dev.tickstate.demo.title.TitleScreens.Screen.SETUP;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;

/** How the title shows the page that its navigator has reached. It has no events of its own. */
final class TitleScreens extends Statechart<TitleScreens.Screen, Void, TitleScene> {
  enum Screen {
    FRONT,
    PAGE,
    SETUP
  }

  @Override
  protected void define(ChartBuilder<Screen, Void, TitleScene> chart) {
    chart.states(FRONT, PAGE, SETUP);
    chart.state(FRONT).onEntry(TitleScene::showFront).onTick(TitleScene::steerFront);
    chart.state(PAGE).onEntry(TitleScene::showPage).onTick(TitleScene::steerPage);
    chart
        .state(SETUP)
        .onEntry(TitleScene::showSetup)
        .onTick(TitleScene::steerSetup)
        .onExit(TitleScene::endTrial);

    chart.from(FRONT).when("setup is open", TitleScene::isInSetup).to(SETUP);
    chart.from(FRONT).when("a page is open", title -> !title.listsGames()).to(PAGE);
    chart.from(PAGE, SETUP).when("games are listed", TitleScene::listsGames).to(FRONT);
  }
}
