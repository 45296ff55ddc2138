package dev.tickstate.demo.lily;

import dev.tickstate.fsm.ChartConfiguration;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** Which screen Lily's scene shows. The pause belongs to the game's own chart. */
final class ScreensConfiguration
    extends ChartConfiguration<ScreensConfiguration.State, ScreensConfiguration.Event, LilyScene> {
  enum State {
    TITLE,
    MAIN_MENU,
    BOSS_MENU,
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
    FIGHT,
    RUSH,
    RETRY,
    GARDEN,
    GAME_OVER,
    BACK
  }

  @Override
  public void configure(StateMachineStateConfigurer<State, Event> states) throws Exception {
    states
        .withStates()
        .initial(State.TITLE)
        .stateEntry(State.TITLE, action(scene -> scene.show(new TitleScreen(scene))))
        .state(State.PLAYING)
        .stateEntry(State.ENDING, action(LilyScene::showEnding))
        .stateEntry(State.RUSH_RESULT, action(LilyScene::showRushResult));
    states
        .withStates()
        .parent(State.TITLE)
        .initial(State.MAIN_MENU)
        .stateEntry(State.MAIN_MENU, action(scene -> scene.title().openMainMenu()))
        .stateEntry(State.BOSS_MENU, action(scene -> scene.title().openBossMenu()))
        .stateEntry(State.ERASE_MENU, action(scene -> scene.title().openEraseMenu()));
    states
        .withStates()
        .parent(State.PLAYING)
        .initial(State.QUEST)
        .stateEntry(State.QUEST, action(LilyScene::startQuest))
        .stateEntry(State.SINGLE_FIGHT, action(LilyScene::startChosenFight))
        .stateEntry(State.BOSS_RUSH, action(LilyScene::startRush));
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<State, Event> rows) throws Exception {
    rows.withExternal().source(State.MAIN_MENU).event(Event.CONTINUE).target(State.QUEST);
    rows.withExternal()
        .source(State.MAIN_MENU)
        .event(Event.NEW_QUEST)
        .guard(guard(
            "a boss is beaten", scene -> !scene.profile.progress().beaten().isEmpty()))
        .target(State.ERASE_MENU);
    rows.withExternal()
        .source(State.TITLE)
        .event(Event.NEW_QUEST)
        .action(action(scene -> scene.profile.forgetProgress()))
        .target(State.QUEST);
    rows.withExternal().source(State.MAIN_MENU).event(Event.CHOOSE_BOSS).target(State.BOSS_MENU);
    rows.withExternal().source(State.TITLE).event(Event.FIGHT).target(State.SINGLE_FIGHT);
    rows.withExternal().source(State.MAIN_MENU).event(Event.RUSH).target(State.BOSS_RUSH);
    rows.withInternal()
        .source(State.MAIN_MENU)
        .event(Event.BACK)
        .action(action(scene -> scene.services.showMenu()));
    rows.withExternal().source(State.BOSS_MENU).event(Event.BACK).target(State.MAIN_MENU);
    rows.withExternal().source(State.ERASE_MENU).event(Event.BACK).target(State.MAIN_MENU);
    rows.withInternal().source(State.QUEST).event(Event.RETRY).action(action(LilyScene::rewind));
    rows.withExternal().source(State.SINGLE_FIGHT).event(Event.RETRY).target(State.SINGLE_FIGHT);
    rows.withExternal().source(State.BOSS_RUSH).event(Event.RETRY).target(State.BOSS_RUSH);
    rows.withExternal().source(State.PLAYING).event(Event.GARDEN).target(State.QUEST);
    rows.withExternal().source(State.QUEST).event(Event.GAME_OVER).target(State.ENDING);
    rows.withExternal()
        .source(State.BOSS_RUSH)
        .event(Event.GAME_OVER)
        .guard(guard("won", scene -> scene.playing().view().isWon()))
        .target(State.RUSH_RESULT);
    rows.withExternal().source(State.PLAYING).event(Event.GAME_OVER).target(State.TITLE);
    rows.withExternal().source(State.PLAYING).event(Event.BACK).target(State.TITLE);
    rows.withExternal().source(State.ENDING).event(Event.BACK).target(State.TITLE);
    rows.withExternal().source(State.RUSH_RESULT).event(Event.BACK).target(State.TITLE);
  }
}
