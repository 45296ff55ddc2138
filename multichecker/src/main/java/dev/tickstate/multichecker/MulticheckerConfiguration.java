package dev.tickstate.multichecker;

import dev.tickstate.fsm.ChartConfiguration;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.guard.Guard;

/** The life cycle of a menu. Every {@link Multichecker} runs one machine of this chart. */
public final class MulticheckerConfiguration
    extends ChartConfiguration<
        MulticheckerConfiguration.State,
        MulticheckerConfiguration.Event,
        MulticheckerConfiguration.Context> {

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

  /** A menu's own data; only a {@link Multichecker} has one. */
  public sealed interface Context permits Lifecycle {}

  /** Creates the configuration, for diagrams and checks. */
  public MulticheckerConfiguration() {}

  @Override
  public void configure(StateMachineConfigurationConfigurer<State, Event> settings)
      throws Exception {
    settings.withConfiguration().machineId("multichecker");
  }

  @Override
  public void configure(StateMachineStateConfigurer<State, Event> states) throws Exception {
    states
        .withStates()
        .initial(State.DISABLED)
        .stateEntry(State.ENABLED, menu(Lifecycle::queueForPrompt))
        .end(State.DISPOSED);
    states
        .withStates()
        .parent(State.ENABLED)
        .initial(State.BLOCKED)
        .state(State.PROMPTING)
        .state(State.OPEN, menu(Lifecycle::enterOpen), menu(Lifecycle::leaveOpen));
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<State, Event> table) throws Exception {
    row(table, State.DISABLED, Event.ENABLE, State.BLOCKED)
        .guard(when("blocked or empty", Lifecycle::isUnavailable));
    row(table, State.DISABLED, Event.ENABLE, State.PROMPTING)
        .guard(when("prompt_first", menu -> menu.definition().promptFirst()));
    row(table, State.DISABLED, Event.ENABLE, State.OPEN);
    row(table, State.ENABLED, Event.DISABLE, State.DISABLED);
    row(table, State.BLOCKED, Event.UNBLOCK, State.PROMPTING);
    row(table, State.PROMPTING, Event.BLOCK, State.BLOCKED);
    row(table, State.PROMPTING, Event.ACCEPT, State.OPEN);
    Guard<State, Event> disableOnClose = when("disable_on_close", Lifecycle::disablesOnClose);
    row(table, State.OPEN, Event.BLOCK, State.DISABLED).guard(disableOnClose);
    row(table, State.OPEN, Event.BLOCK, State.BLOCKED);
    row(table, State.OPEN, Event.CANCEL, State.DISABLED).guard(disableOnClose);
    row(table, State.OPEN, Event.CANCEL, State.PROMPTING);
    row(table, State.OPEN, Event.CHOSEN, State.DISABLED)
        .guard(when(
            "close_after_choice and disable_on_close",
            menu -> menu.definition().closeAfterChoice() && menu.disablesOnClose()));
    row(table, State.OPEN, Event.CHOSEN, State.PROMPTING)
        .guard(when("close_after_choice", menu -> menu.definition().closeAfterChoice()));
    row(table, State.DISABLED, Event.DISPOSE, State.DISPOSED);
    row(table, State.ENABLED, Event.DISPOSE, State.DISPOSED);
  }

  private static ExternalTransitionConfigurer<State, Event> row(
      StateMachineTransitionConfigurer<State, Event> table, State from, Event event, State to)
      throws Exception {
    return table.withExternal().source(from).event(event).target(to);
  }

  private Guard<State, Event> when(String name, Predicate<Lifecycle> test) {
    return guard(name, context -> test.test((Lifecycle) context));
  }

  private Action<State, Event> menu(Consumer<Lifecycle> call) {
    return action(context -> call.accept((Lifecycle) context));
  }
}
