package dev.tickstate.multichecker;

import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.ACCEPT;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.BLOCK;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.CANCEL;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.CHOSEN;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.DISABLE;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.DISPOSE;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.ENABLE;
import static dev.tickstate.multichecker.MulticheckerConfiguration.Event.UNBLOCK;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.BLOCKED;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.DISABLED;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.DISPOSED;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.ENABLED;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.OPEN;
import static dev.tickstate.multichecker.MulticheckerConfiguration.State.PROMPTING;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.function.Predicate;

/** The life cycle of a menu. Every {@link Multichecker} runs one machine of this chart. */
public final class MulticheckerConfiguration
    extends Statechart<
        MulticheckerConfiguration.State, MulticheckerConfiguration.Event, Multichecker> {

  /** Where a menu is. */
  public enum State {
    /** Absent, because it is switched off. */
    DISABLED,
    /** The parent of the next three. */
    ENABLED,
    /** Absent, because it is blocked or has no visible item. */
    BLOCKED,
    /** Only the prompt and the accept key show. */
    PROMPTING,
    /** The items show; a {@code time_stop} menu holds its pause. */
    OPEN,
    /** Gone for good. */
    DISPOSED
  }

  /** What moves a menu. */
  public enum Event {
    /** It is switched on. */
    ENABLE,
    /** It is switched off. */
    DISABLE,
    /** It was blocked, or lost its last visible item. */
    BLOCK,
    /** It is not blocked and has a visible item. */
    UNBLOCK,
    /** The prompt was accepted, or the game opens it. */
    ACCEPT,
    /** The player or the game closes it. */
    CANCEL,
    /** A choice was made, and its actions have run. */
    CHOSEN,
    /** The game is done with it. */
    DISPOSE
  }

  /** Creates the configuration, for diagrams and checks. */
  public MulticheckerConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Multichecker> chart) {
    chart.named("multichecker").states(DISABLED, ENABLED, DISPOSED);
    chart
        .state(ENABLED)
        .children(BLOCKED, PROMPTING, OPEN)
        .onEntry(menu -> menu.lifecycle.queueForPrompt());
    chart
        .state(OPEN)
        .onEntry(menu -> menu.lifecycle.enterOpen())
        .onExit(menu -> menu.lifecycle.leaveOpen());
    chart.state(DISPOSED).as(StateKind.FINAL);

    Predicate<Multichecker> unavailable = menu -> menu.lifecycle.isUnavailable();
    Predicate<Multichecker> promptsFirst = menu -> menu.definition().promptFirst();
    Predicate<Multichecker> closes = menu -> menu.definition().closeAfterChoice();
    Predicate<Multichecker> disables = menu -> menu.lifecycle.disablesOnClose();

    chart.from(DISABLED).on(ENABLE).when("blocked or empty", unavailable).to(BLOCKED);
    chart.from(DISABLED).on(ENABLE).when("prompt_first", promptsFirst).to(PROMPTING);
    chart
        .from(DISABLED)
        .on(ENABLE)
        .when("saved closed", SavedMenu.class, (menu, saved) -> saved.openedAt() == 0)
        .to(PROMPTING);
    chart.from(DISABLED).on(ENABLE).to(OPEN);
    chart.from(ENABLED).on(DISABLE).to(DISABLED);
    chart.from(BLOCKED).on(UNBLOCK).to(PROMPTING);
    chart.from(PROMPTING).on(BLOCK).to(BLOCKED);
    chart.from(PROMPTING).on(ACCEPT).to(OPEN);
    chart.from(OPEN).on(BLOCK, CANCEL).when("disable_on_close", disables).to(DISABLED);
    chart.from(OPEN).on(BLOCK).to(BLOCKED);
    chart.from(OPEN).on(CANCEL).to(PROMPTING);
    chart
        .from(OPEN)
        .on(CHOSEN)
        .when("close_after_choice and disable_on_close", closes.and(disables))
        .to(DISABLED);
    chart.from(OPEN).on(CHOSEN).when("close_after_choice", closes).to(PROMPTING);
    chart.from(DISABLED, ENABLED).on(DISPOSE).to(DISPOSED);
  }
}
