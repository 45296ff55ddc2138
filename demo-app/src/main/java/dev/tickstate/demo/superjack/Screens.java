package dev.tickstate.demo.superjack;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Which screen the Superjack scene shows. The pages within a menu are its navigator's business. */
final class Screens extends Statechart<Screens.State, Screens.Event, SuperjackScene> {
  enum State {
    MENUS,
    TITLE,
    WELCOME,
    PAUSE,
    TABLE,
    DUEL,
    STUDY,
    SEAT
  }

  enum Event {
    /** The scene was opened, from the demo's title or the command line. */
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
  protected void define(ChartBuilder<State, Event, SuperjackScene> chart) {
    chart.named("SuperjackScreens").states(State.MENUS, State.TABLE);
    chart
        .state(State.MENUS)
        .children(State.TITLE, State.WELCOME, State.PAUSE)
        .onTick(SuperjackScene::tickMenus);
    chart
        .state(State.TABLE)
        .children(State.DUEL, State.STUDY, State.SEAT)
        .onTick(SuperjackScene::tickTable);
    chart.state(State.DUEL).onExit(SuperjackScene::save);
    chart.state(State.SEAT).as(StateKind.SHALLOW_HISTORY);

    Predicate<SuperjackScene> isNew = scene -> scene.profile().isNewcomer();
    chart
        .from(State.TITLE)
        .on(Event.ARRIVE)
        .when("newcomer", isNew)
        .run(show(Menus.WELCOME))
        .to(State.WELCOME);
    chart
        .from(State.DUEL)
        .on(Event.ARRIVE)
        .when("newcomer", isNew)
        .run(show(Menus.WELCOME))
        .to(State.PAUSE);
    chart
        .from(State.MENUS, State.TABLE)
        .on(Event.NEW_GAME)
        .run(Opponent.class, SuperjackScene::deal)
        .to(State.DUEL);
    chart.from(State.MENUS).on(Event.CONTINUE).run(SuperjackScene::resume).to(State.DUEL);
    chart
        .from(State.MENUS, State.TABLE)
        .on(Event.LESSON)
        .run(Lesson.class, SuperjackScene::setUp)
        .to(State.STUDY);
    chart.from(State.DUEL).on(Event.SAVE).run(SuperjackScene::save).stay();
    chart.from(State.TABLE).on(Event.MENU).run(show(Menus.PAUSE)).to(State.PAUSE);
    chart.from(State.TABLE).on(Event.RULES).run(show(Menus.RULES)).to(State.PAUSE);
    chart.from(State.TABLE).on(Event.GET_UP).run(show(Menus.TITLE)).to(State.TITLE);
    chart
        .from(State.TABLE)
        .on(Event.CHOOSE_OPPONENT)
        .run(SuperjackScene::showOpponents)
        .to(State.TITLE);
    chart.from(State.WELCOME).on(Event.BACK).run(show(Menus.TITLE)).to(State.TITLE);
    chart.from(State.PAUSE).on(Event.BACK).to(State.SEAT);
    chart.from(State.TITLE).on(Event.BACK).run(SuperjackScene::leave).stay();
  }

  private static Consumer<SuperjackScene> show(String pageSet) {
    return scene -> scene.show(pageSet);
  }
}
