package dev.tickstate.demo.superjack;

import dev.tickstate.fsm.ChartConfiguration;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;

/** Which screen the Superjack scene shows. The pages within a menu are its navigator's business. */
final class ScreensConfiguration
    extends ChartConfiguration<
        ScreensConfiguration.State, ScreensConfiguration.Event, SuperjackScene> {
  enum State {
    TITLE,
    WELCOME,
    TABLE,
    DUEL,
    STUDY,
    SEAT,
    PAUSE
  }

  enum Event {
    /** The scene was opened from the title menu or the command line. */
    ARRIVE,
    /** Its payload is the opponent. */
    NEW_GAME,
    CONTINUE,
    /** Its payload is the lesson. */
    LESSON,
    SAVE,
    MENU,
    RULES,
    GET_UP,
    CHOOSE_OPPONENT,
    BACK
  }

  @Override
  public void configure(StateMachineStateConfigurer<State, Event> states) throws Exception {
    states
        .withStates()
        .initial(State.TITLE)
        .state(State.WELCOME)
        .state(State.TABLE)
        .state(State.PAUSE);
    states
        .withStates()
        .parent(State.TABLE)
        .initial(State.DUEL)
        .stateExit(State.DUEL, action(SuperjackScene::save))
        .state(State.STUDY)
        .history(State.SEAT, StateConfigurer.History.SHALLOW);
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<State, Event> rows) throws Exception {
    for (State any : new State[] {State.TITLE, State.WELCOME, State.TABLE, State.PAUSE}) {
      rows.withExternal()
          .source(any)
          .event(Event.NEW_GAME)
          .action(action(Opponent.class, SuperjackScene::deal))
          .target(State.DUEL);
      rows.withExternal()
          .source(any)
          .event(Event.CONTINUE)
          .action(action(SuperjackScene::resume))
          .target(State.DUEL);
      rows.withExternal()
          .source(any)
          .event(Event.LESSON)
          .action(action(Lesson.class, SuperjackScene::setUp))
          .target(State.STUDY);
    }
    rows.withExternal()
        .source(State.WELCOME)
        .event(Event.BACK)
        .action(action(scene -> scene.show(Menus.TITLE)))
        .target(State.TITLE);
    rows.withExternal()
        .source(State.TITLE)
        .target(State.WELCOME)
        .event(Event.ARRIVE)
        .guard(guard("newcomer", scene -> scene.profile().isNewcomer()))
        .action(action(scene -> scene.show(Menus.WELCOME)));
    rows.withExternal()
        .source(State.DUEL)
        .event(Event.ARRIVE)
        .guard(guard("newcomer", scene -> scene.profile().isNewcomer()))
        .action(action(scene -> scene.show(Menus.WELCOME)))
        .target(State.PAUSE);
    rows.withInternal().source(State.DUEL).event(Event.SAVE).action(action(SuperjackScene::save));
    rows.withExternal()
        .source(State.TABLE)
        .event(Event.MENU)
        .action(action(scene -> scene.show(Menus.PAUSE)))
        .target(State.PAUSE);
    rows.withExternal()
        .source(State.TABLE)
        .event(Event.RULES)
        .action(action(scene -> scene.show(Menus.RULES)))
        .target(State.PAUSE);
    rows.withExternal()
        .source(State.TABLE)
        .event(Event.GET_UP)
        .action(action(scene -> scene.show(Menus.TITLE)))
        .target(State.TITLE);
    rows.withExternal()
        .source(State.TABLE)
        .event(Event.CHOOSE_OPPONENT)
        .action(action(SuperjackScene::showOpponents))
        .target(State.TITLE);
    rows.withExternal().source(State.PAUSE).event(Event.BACK).target(State.SEAT);
    rows.withInternal().source(State.TITLE).event(Event.BACK).action(action(SuperjackScene::leave));
  }
}
