package dev.tickstate.demo.kroz;

import static dev.tickstate.demo.kroz.KrozScreens.Screen.BROWSING;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.CLOSED;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.GAME;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.MENUS;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.PAUSED;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.PLAYING;
import static dev.tickstate.demo.kroz.KrozScreens.Screen.SETTLING;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;

/** What Kroz shows: its menus, a game, or the menu over that game. */
final class KrozScreens extends Statechart<KrozScreens.Screen, KrozScreens.Event, KrozScene> {
  /** A player who was still steering when the game ended gets this long to let go. */
  static final int SETTLING_TICKS = 30;

  enum Screen {
    MENUS,
    BROWSING,
    SETTLING,
    GAME,
    PLAYING,
    PAUSED,
    CLOSED
  }

  enum Event {
    PLAY,
    MENU,
    RESUME,
    LEAVE,
    CLOSE
  }

  @Override
  protected void define(ChartBuilder<Screen, Event, KrozScene> chart) {
    chart.states(MENUS, GAME, CLOSED);
    chart
        .state(MENUS)
        .children(BROWSING, SETTLING)
        .onEntry(KrozScene::showMenus)
        .onExit(KrozScene::enterScore);
    chart
        .state(GAME)
        .children(PLAYING, PAUSED)
        .onTick(KrozScene::passInput)
        .onExit(KrozScene::putGameAway);
    chart.state(BROWSING).onTick(KrozScene::passInput);
    chart.state(SETTLING).onTick(KrozScene::passInputUnlessSteering);
    chart.state(PLAYING).onEntry(KrozScene::showGame);
    chart.state(PAUSED).onEntry(KrozScene::showGameMenu);
    chart.state(CLOSED).as(StateKind.FINAL);

    chart.from(MENUS).on(Event.PLAY).run(Descent.class, KrozScene::takeGame).to(GAME);
    chart
        .from(PLAYING)
        .on(Event.MENU)
        .when("no question is open", KrozScene::canPause)
        .to(PAUSED);
    chart.from(PAUSED).on(Event.RESUME).to(PLAYING);
    chart.from(PAUSED).on(Event.LEAVE).to(MENUS);
    chart.from(PLAYING).when("game is over", KrozScene::isGameOver).to(SETTLING);
    chart.from(SETTLING).after(SETTLING_TICKS).to(BROWSING);
    chart.from(MENUS, GAME).on(Event.CLOSE).to(CLOSED);
  }
}
