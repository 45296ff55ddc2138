package dev.tickstate.demo.lily;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;

/** Which screen Lily's scene shows. The pause belongs to the game's own chart. */
final class Screens extends Statechart<Screens.State, Screens.Event, LilyScene> {
  enum State {
    TITLE,
    MAIN_MENU,
    BOSS_MENU,
    REMATCH_MENU,
    ERASE_MENU,
    PLAYING,
    QUEST,
    SINGLE_FIGHT,
    BOSS_RUSH,
    ENDING,
    RUSH_RESULT
  }

  enum Event {
    CONTINUE,
    NEW_QUEST,
    CHOOSE_BOSS,
    CHOOSE_REMATCH,
    FIGHT,
    RUSH,
    RETRY,
    AGAIN,
    GARDEN,
    GAME_OVER,
    BACK
  }

  @Override
  protected void define(ChartBuilder<State, Event, LilyScene> chart) {
    chart.named("LilyScreens").states(State.TITLE, State.PLAYING, State.ENDING, State.RUSH_RESULT);
    chart
        .state(State.TITLE)
        .children(State.MAIN_MENU, State.BOSS_MENU, State.REMATCH_MENU, State.ERASE_MENU)
        .onEntry(scene -> scene.show(new TitleScreen(scene)));
    chart.state(State.MAIN_MENU).onEntry(scene -> scene.title().openMainMenu());
    chart.state(State.BOSS_MENU).onEntry(scene -> scene.title().openBossMenu());
    chart.state(State.REMATCH_MENU).onEntry(scene -> scene.title().openRematchMenu());
    chart.state(State.ERASE_MENU).onEntry(scene -> scene.title().openEraseMenu());
    chart.state(State.PLAYING).children(State.QUEST, State.SINGLE_FIGHT, State.BOSS_RUSH);
    chart.state(State.QUEST).onEntry(LilyScene::startQuest);
    chart.state(State.SINGLE_FIGHT).onEntry(LilyScene::startChosenFight);
    chart.state(State.BOSS_RUSH).onEntry(LilyScene::startRush);
    chart.state(State.ENDING).onEntry(LilyScene::showEnding);
    chart.state(State.RUSH_RESULT).onEntry(LilyScene::showRushResult);

    chart.from(State.MAIN_MENU).on(Event.CONTINUE).to(State.QUEST);
    chart
        .from(State.MAIN_MENU)
        .on(Event.NEW_QUEST)
        .when("a boss is beaten", scene -> !scene.profile.progress().beaten().isEmpty())
        .to(State.ERASE_MENU);
    chart
        .from(State.TITLE)
        .on(Event.NEW_QUEST)
        .run(scene -> scene.profile.forgetProgress())
        .to(State.QUEST);
    chart.from(State.MAIN_MENU).on(Event.CHOOSE_BOSS).to(State.BOSS_MENU);
    chart.from(State.BOSS_MENU).on(Event.CHOOSE_REMATCH).to(State.REMATCH_MENU);
    chart.from(State.REMATCH_MENU).on(Event.BACK).to(State.BOSS_MENU);
    chart.from(State.TITLE).on(Event.FIGHT).to(State.SINGLE_FIGHT);
    chart.from(State.MAIN_MENU).on(Event.RUSH).to(State.BOSS_RUSH);
    chart
        .from(State.MAIN_MENU)
        .on(Event.BACK)
        .run(scene -> scene.services.showMenu())
        .stay();
    chart.from(State.BOSS_MENU, State.ERASE_MENU).on(Event.BACK).to(State.MAIN_MENU);

    chart.from(State.QUEST).on(Event.RETRY).run(LilyScene::rewind).stay();
    chart.from(State.QUEST).on(Event.AGAIN).run(LilyScene::fightAgain).stay();
    chart.from(State.SINGLE_FIGHT).on(Event.RETRY, Event.AGAIN, Event.FIGHT).to(State.SINGLE_FIGHT);
    chart.from(State.BOSS_RUSH).on(Event.RETRY).to(State.BOSS_RUSH);
    chart.from(State.PLAYING).on(Event.GARDEN).to(State.QUEST);
    chart.from(State.QUEST).on(Event.GAME_OVER).to(State.ENDING);
    chart
        .from(State.BOSS_RUSH)
        .on(Event.GAME_OVER)
        .when("won", scene -> scene.playing().view().isWon())
        .to(State.RUSH_RESULT);
    chart.from(State.PLAYING).on(Event.GAME_OVER, Event.BACK).to(State.TITLE);
    chart.from(State.ENDING, State.RUSH_RESULT).on(Event.BACK).to(State.TITLE);
  }
}
