package dev.tickstate.pagesets;

import static dev.tickstate.pagesets.NavigationConfiguration.State.ABANDONED;
import static dev.tickstate.pagesets.NavigationConfiguration.State.BACKWARD;
import static dev.tickstate.pagesets.NavigationConfiguration.State.COMPLETED;
import static dev.tickstate.pagesets.NavigationConfiguration.State.FORWARD;
import static dev.tickstate.pagesets.NavigationConfiguration.State.MENU_PAGE;
import static dev.tickstate.pagesets.NavigationConfiguration.State.PAGE;
import static dev.tickstate.pagesets.NavigationConfiguration.State.PROMPT_PAGE;
import static dev.tickstate.pagesets.NavigationConfiguration.State.SHOW;
import static dev.tickstate.pagesets.NavigationConfiguration.State.START;
import static dev.tickstate.pagesets.NavigationConfiguration.State.STATIC_PAGE;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.pagesets.NavigationConfiguration.State;
import dev.tickstate.pagesets.PageEvent.Kind;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The rows of {@link NavigationConfiguration}, kept apart so that pages load nothing of Spring's.
 */
final class NavigationChart {
  private NavigationChart() {}

  static void write(ChartBuilder<State, Kind, SetStack> chart) {
    chart.states(START, PAGE, FORWARD, BACKWARD, COMPLETED, ABANDONED, SHOW);
    chart.state(PAGE).children(STATIC_PAGE, PROMPT_PAGE, MENU_PAGE);
    for (State choice : List.of(FORWARD, BACKWARD, COMPLETED, ABANDONED, SHOW)) {
      chart.state(choice).as(StateKind.CHOICE);
    }

    chart.from(START).to(SHOW);
    chart.from(PAGE).on(Kind.HOME).to(ABANDONED);
    chart.from(PAGE).on(Kind.PREVIOUS).to(BACKWARD);
    chart
        .from(PAGE)
        .on(Kind.SUB)
        .when("below the depth limit", SetStack::hasRoom)
        .run(PageEvent.class, SetStack::push)
        .to(SHOW);
    chart.from(PAGE).on(Kind.SWITCH).run(PageEvent.class, SetStack::replaceAll).to(SHOW);
    chart.from(PAGE).on(Kind.REFRESH).run(sets -> sets.top().refresh()).to(SHOW);
    chart.from(STATIC_PAGE, MENU_PAGE).on(Kind.NEXT).to(FORWARD);
    onPrompts(chart);
    betweenPages(chart);
  }

  private static void onPrompts(ChartBuilder<State, Kind, SetStack> chart) {
    Predicate<SetStack> clearable = sets -> sets.sheet().isClearable();
    Consumer<SetStack> clear = sets -> sets.top().clear();
    chart
        .from(PROMPT_PAGE)
        .on(Kind.CHOICE)
        .when("offered", PageEvent.class, (sets, choice) -> sets.sheet().accepts(answer(choice)))
        .run(PageEvent.class, (sets, choice) -> sets.top().answer(answer(choice)))
        .to(FORWARD);
    chart
        .from(PROMPT_PAGE)
        .on(Kind.CLEAR)
        .when("clearable", clearable)
        .run(clear)
        .stay();
    chart
        .from(PROMPT_PAGE)
        .on(Kind.PREVIOUS_CLEAR)
        .when("clearable", clearable)
        .run(clear)
        .to(BACKWARD);
  }

  private static void betweenPages(ChartBuilder<State, Kind, SetStack> chart) {
    chart
        .from(FORWARD)
        .when("more pages", SetStack::hasNextPage)
        .run(sets -> sets.top().turn(1))
        .to(SHOW);
    chart.from(FORWARD).run(SetStack::runOutput).to(COMPLETED);
    chart
        .from(BACKWARD)
        .when("earlier pages", SetStack::hasPreviousPage)
        .run(sets -> sets.top().turn(-1))
        .to(SHOW);
    chart.from(BACKWARD).to(ABANDONED);
    chart
        .from(COMPLETED, ABANDONED)
        .when("has a parent", SetStack::hasParent)
        .run(SetStack::returnToParent)
        .to(SHOW);
    chart.from(COMPLETED).run(sets -> sets.leaveRoot(/* completed= */ true)).to(SHOW);
    chart.from(ABANDONED).run(sets -> sets.leaveRoot(/* completed= */ false)).to(SHOW);
    chart
        .from(SHOW)
        .when("asks a question", sets -> sets.sheet().asking() != null)
        .to(PROMPT_PAGE);
    chart
        .from(SHOW)
        .when("is a menu", sets -> sets.sheet().kind() == PageView.Kind.MENU)
        .to(MENU_PAGE);
    chart.from(SHOW).to(STATIC_PAGE);
  }

  private static Object answer(PageEvent choice) {
    return choice.answer().orElseThrow();
  }
}
