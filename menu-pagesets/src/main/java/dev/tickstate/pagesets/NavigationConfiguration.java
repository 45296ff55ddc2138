package dev.tickstate.pagesets;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.pagesets.PageEvent.Kind;

/** The chart that every {@link Navigator} runs: what each page event does on each kind of page. */
@SuppressWarnings("exports") // No one outside makes or reads the context.
public final class NavigationConfiguration
    extends Statechart<NavigationConfiguration.State, Kind, SetStack> {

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

  /** Creates the configuration, for diagrams and checks. */
  public NavigationConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Kind, SetStack> chart) {
    NavigationChart.write(chart);
  }
}
