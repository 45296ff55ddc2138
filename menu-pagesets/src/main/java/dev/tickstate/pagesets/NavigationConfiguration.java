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
import dev.tickstate.fsm.Statechart;
import dev.tickstate.pagesets.PageEvent.Kind;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The chart that every {@link Navigator} runs: what each page event does on each kind of page. */
public final class NavigationConfiguration
    extends Statechart<NavigationConfiguration.State, Kind, NavigationConfiguration.Context> {

  /** Where navigation is. Between events it is always in a child of {@link #PAGE}. */
  public enum State {
    /** The root set is open and its page is about to show. */
    START,
    /** A page is showing. */
    PAGE,
    /** A page to read is showing. */
    STATIC_PAGE,
    /** A question is showing, with a list or a text field. */
    PROMPT_PAGE,
    /** A menu is showing. */
    MENU_PAGE,
    /** Chooses between the next page and the output routine. */
    FORWARD,
    /** Chooses between the previous page and leaving the set. */
    BACKWARD,
    /** The output routine has run; chooses between the parent and the host. */
    COMPLETED,
    /** The context is given up; chooses between the parent and the host. */
    ABANDONED,
    /** Chooses the state for the current page. */
    SHOW
  }

  /** The open sets; only a {@link Navigator} has them. */
  public sealed interface Context permits SetStack {}

  /** Creates the configuration, for diagrams and checks. */
  public NavigationConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Kind, Context> chart) {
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
        .when("below the depth limit", c -> sets(c).hasRoom())
        .run(PageEvent.class, (c, sub) -> sets(c).push(sub))
        .to(SHOW);
    chart
        .from(PAGE)
        .on(Kind.SWITCH)
        .run(PageEvent.class, (c, change) -> sets(c).replaceAll(change))
        .to(SHOW);
    chart.from(PAGE).on(Kind.REFRESH).run(c -> sets(c).top().refresh()).to(SHOW);
    chart.from(STATIC_PAGE, MENU_PAGE).on(Kind.NEXT).to(FORWARD);
    onPrompts(chart);
    betweenPages(chart);
  }

  private static void onPrompts(ChartBuilder<State, Kind, Context> chart) {
    Predicate<Context> clearable = c -> sets(c).sheet().isClearable();
    Consumer<Context> clear = c -> sets(c).top().clear();
    chart
        .from(PROMPT_PAGE)
        .on(Kind.CHOICE)
        .when("offered", PageEvent.class, (c, choice) -> sets(c).sheet().accepts(answer(choice)))
        .run(PageEvent.class, (c, choice) -> sets(c).top().answer(answer(choice)))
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

  private static void betweenPages(ChartBuilder<State, Kind, Context> chart) {
    chart
        .from(FORWARD)
        .when("more pages", c -> sets(c).hasNextPage())
        .run(c -> sets(c).top().turn(1))
        .to(SHOW);
    chart.from(FORWARD).run(c -> sets(c).runOutput()).to(COMPLETED);
    chart
        .from(BACKWARD)
        .when("earlier pages", c -> sets(c).hasPreviousPage())
        .run(c -> sets(c).top().turn(-1))
        .to(SHOW);
    chart.from(BACKWARD).to(ABANDONED);
    chart
        .from(COMPLETED, ABANDONED)
        .when("has a parent", c -> sets(c).hasParent())
        .run(c -> sets(c).returnToParent())
        .to(SHOW);
    chart.from(COMPLETED).run(c -> sets(c).leaveRoot(/* completed= */ true)).to(SHOW);
    chart.from(ABANDONED).run(c -> sets(c).leaveRoot(/* completed= */ false)).to(SHOW);
    chart
        .from(SHOW)
        .when("asks a question", c -> sets(c).sheet().asking() != null)
        .to(PROMPT_PAGE);
    chart
        .from(SHOW)
        .when("is a menu", c -> sets(c).sheet().kind() == PageView.Kind.MENU)
        .to(MENU_PAGE);
    chart.from(SHOW).to(STATIC_PAGE);
  }

  /** The public context type has no methods, so that the stack of sets stays hidden. */
  private static SetStack sets(Context context) {
    return (SetStack) context;
  }

  private static Object answer(PageEvent choice) {
    return choice.answer().orElseThrow();
  }
}
