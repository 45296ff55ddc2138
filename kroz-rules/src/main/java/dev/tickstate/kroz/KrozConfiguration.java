package dev.tickstate.kroz;

import static dev.tickstate.kroz.KrozCommand.NO;
import static dev.tickstate.kroz.KrozCommand.QUIT;
import static dev.tickstate.kroz.KrozCommand.RESET_HINTS;
import static dev.tickstate.kroz.KrozCommand.RESTORE;
import static dev.tickstate.kroz.KrozCommand.SAVE;
import static dev.tickstate.kroz.KrozCommand.SILENCE_HINTS;
import static dev.tickstate.kroz.KrozCommand.YES;
import static dev.tickstate.kroz.KrozConfiguration.Event.ANIMATION_DONE;
import static dev.tickstate.kroz.KrozConfiguration.Event.COMMAND;
import static dev.tickstate.kroz.KrozConfiguration.Event.FAILED;
import static dev.tickstate.kroz.KrozConfiguration.Event.FRAME;
import static dev.tickstate.kroz.KrozConfiguration.Event.RESTORED;
import static dev.tickstate.kroz.KrozConfiguration.Event.SAVED;
import static dev.tickstate.kroz.KrozConfiguration.Event.SKIP_TIME_UP;
import static dev.tickstate.kroz.KrozConfiguration.Event.SLOT_EMPTY;
import static dev.tickstate.kroz.KrozConfiguration.State.ANIMATE;
import static dev.tickstate.kroz.KrozConfiguration.State.CHOOSE_RESTORE_SLOT;
import static dev.tickstate.kroz.KrozConfiguration.State.CHOOSE_SAVE_SLOT;
import static dev.tickstate.kroz.KrozConfiguration.State.CONFIRM_QUIT;
import static dev.tickstate.kroz.KrozConfiguration.State.CONFIRM_RESTORE;
import static dev.tickstate.kroz.KrozConfiguration.State.CONFIRM_SAVE;
import static dev.tickstate.kroz.KrozConfiguration.State.GAME_OVER;
import static dev.tickstate.kroz.KrozConfiguration.State.IDLE;
import static dev.tickstate.kroz.KrozConfiguration.State.MESSAGE;
import static dev.tickstate.kroz.KrozConfiguration.State.MONSTER_MOVES;
import static dev.tickstate.kroz.KrozConfiguration.State.NEXT;
import static dev.tickstate.kroz.KrozConfiguration.State.PAUSE;
import static dev.tickstate.kroz.KrozConfiguration.State.PLAY;
import static dev.tickstate.kroz.KrozConfiguration.State.PLAYER_MOVE;
import static dev.tickstate.kroz.KrozConfiguration.State.PROMPT;
import static dev.tickstate.kroz.KrozConfiguration.State.RESTORING;
import static dev.tickstate.kroz.KrozConfiguration.State.SAVING;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.kroz.internal.play.Session;
import dev.tickstate.kroz.internal.play.Signal;
import java.util.function.Predicate;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/** The gameplay chart: Play, Animate and Prompt, and what leads from one to another. */
@SuppressWarnings("exports") // The context is private to the rules; only a Kroz has one.
public final class KrozConfiguration
    extends Statechart<KrozConfiguration.State, KrozConfiguration.Event, Session> {

  /** Where the game is. */
  public enum State {
    /** Timers run and commands are queued. */
    PLAY,
    /** Nobody can move just now; SkipTime counts down while the move queue is empty. */
    IDLE,
    /** One move, whip or teleport is carried out. */
    PLAYER_MOVE,
    /** The queued batches move, then the automata, unless a waiting command gets in. */
    MONSTER_MOVES,
    /** An animation plays, and no rule runs. */
    ANIMATE,
    /** The game waits for the player. */
    PROMPT,
    /** A text waits for any key. */
    MESSAGE,
    /** The player paused. */
    PAUSE,
    /** Asks whether to quit. */
    CONFIRM_QUIT,
    /** Asks whether to save. */
    CONFIRM_SAVE,
    /** Asks where to save. */
    CHOOSE_SAVE_SLOT,
    /** Waits for storage to write the slot. */
    SAVING,
    /** Asks whether to restore. */
    CONFIRM_RESTORE,
    /** Asks from where to restore. */
    CHOOSE_RESTORE_SLOT,
    /** Waits for storage to read the slot. */
    RESTORING,
    /** Chooses what follows a move, an animation or a message. */
    NEXT,
    /** The game has ended. */
    GAME_OVER
  }

  /** What drives it. */
  public enum Event {
    /** Sent on every step, to see whether the player gets to move. */
    FRAME,
    /** SkipTime has run out. */
    SKIP_TIME_UP,
    /** The animation has run its length. */
    ANIMATION_DONE,
    /** The player pressed something; the payload is the {@link KrozCommand}. */
    COMMAND,
    /** Storage wrote the slot. */
    SAVED,
    /** Storage read the slot. */
    RESTORED,
    /** The slot holds nothing. */
    SLOT_EMPTY,
    /** Storage could not do it. */
    FAILED
  }

  /** Creates the configuration, for diagrams and checks. */
  public KrozConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Session> chart) {
    chart.states(PROMPT, PLAY, ANIMATE, NEXT, GAME_OVER);
    chart.state(PLAY).children(IDLE, PLAYER_MOVE, MONSTER_MOVES);
    chart
        .state(PROMPT)
        .children(
            MESSAGE,
            PAUSE,
            CONFIRM_QUIT,
            CONFIRM_SAVE,
            CHOOSE_SAVE_SLOT,
            SAVING,
            CONFIRM_RESTORE,
            CHOOSE_RESTORE_SLOT,
            RESTORING);
    chart.state(NEXT).as(StateKind.CHOICE);
    chart.state(GAME_OVER).as(StateKind.FINAL);
    play(chart);
    interludes(chart);
    questions(chart);
    storage(chart);
  }

  /**
   * Recordings fix the moments at which these rows are tried, and snapshots name their timers by
   * their events. That is why none is polled or has a timer of its own.
   */
  private void play(ChartBuilder<State, Event, Session> chart) {
    chart.state(PLAY).onTick(Session::passTime).onExit(Session::discardCommands);
    chart.state(IDLE).after(Session::skipTimeLeft, SKIP_TIME_UP);
    chart.state(PLAYER_MOVE).onEntry(Session::movePlayer);
    chart.state(MONSTER_MOVES).onEntry(Session::moveMonsters);

    chart.from(IDLE).onDone().when("something to show", Session::hasInterlude).to(NEXT);
    chart
        .from(IDLE)
        .onDone()
        .when("monsters are next", Session::monstersAreNext)
        .to(MONSTER_MOVES);
    chart.from(IDLE).on(FRAME).when("player is next", Session::playerIsNext).to(PLAYER_MOVE);
    chart
        .from(IDLE)
        .on(SKIP_TIME_UP)
        .when("move queue is empty", Session::moveQueueIsEmpty)
        .run(Session::tickWorld)
        .to(IDLE);
    chart.from(PLAYER_MOVE, MONSTER_MOVES).to(IDLE);

    chart
        .from(PLAY)
        .on(COMMAND)
        .guard(command("move, whip or teleport", Session::isQueued))
        .run(KrozCommand.class, Session::queue)
        .stay();
    chart
        .from(PLAY)
        .on(COMMAND)
        .guard(is(SILENCE_HINTS))
        .run(Session::silenceHints)
        .stay();
    chart.from(PLAY).on(COMMAND).guard(is(RESET_HINTS)).run(Session::resetHints).stay();
    chart.from(PLAY).on(COMMAND).guard(is(KrozCommand.PAUSE)).to(PAUSE);
    chart.from(PLAY).on(COMMAND).guard(is(QUIT)).to(CONFIRM_QUIT);
    chart.from(PLAY).on(COMMAND).guard(is(SAVE)).to(CONFIRM_SAVE);
    chart.from(PLAY).on(COMMAND).guard(is(RESTORE)).to(CONFIRM_RESTORE);
  }

  private void interludes(ChartBuilder<State, Event, Session> chart) {
    chart
        .state(ANIMATE)
        .onEntry(Session::announceAnimation)
        .after(Session::animationLength, ANIMATION_DONE)
        .onExit(Session::endInterlude);
    chart.state(MESSAGE).onExit(Session::endInterlude);

    chart.from(NEXT).when("animation waits", Session::animationWaits).to(ANIMATE);
    chart.from(NEXT).when("message waits", Session::messageWaits).to(MESSAGE);
    chart.from(NEXT).when("game has ended", Session::hasEnded).to(GAME_OVER);
    chart
        .from(NEXT)
        .when("stairs were taken", Session::stairsWereTaken)
        .run(Session::enterNextLevel)
        .to(MESSAGE);
    chart.from(NEXT).to(PLAY);
    chart.from(ANIMATE).on(ANIMATION_DONE).to(NEXT);
    chart.from(MESSAGE).on(COMMAND).to(NEXT);
    chart.from(PAUSE).on(COMMAND).to(PLAY);
  }

  private void questions(ChartBuilder<State, Event, Session> chart) {
    Guard<State, Event> slot = command("a slot", Session::isSlot);
    Guard<State, Event> no = command("no or quit", given -> given == NO || given == QUIT);
    Action<State, Event> choose = action(KrozCommand.class, Session::chooseSlot);
    chart.from(CONFIRM_QUIT).on(COMMAND).guard(is(YES)).run(Session::quit).to(GAME_OVER);
    chart.from(CONFIRM_SAVE).on(COMMAND).guard(is(YES)).to(CHOOSE_SAVE_SLOT);
    chart.from(CONFIRM_RESTORE).on(COMMAND).guard(is(YES)).to(CHOOSE_RESTORE_SLOT);
    chart.from(CHOOSE_SAVE_SLOT).on(COMMAND).guard(slot).action(choose).to(SAVING);
    chart.from(CHOOSE_RESTORE_SLOT).on(COMMAND).guard(slot).action(choose).to(RESTORING);
    chart.from(PROMPT).on(COMMAND).guard(no).to(PLAY);
  }

  private void storage(ChartBuilder<State, Event, Session> chart) {
    chart.from(SAVING).on(SAVED).run(Session::reportSaved).to(MESSAGE);
    chart
        .from(RESTORING)
        .on(RESTORED)
        .run(Signal.Restored.class, Session::restore)
        .to(MESSAGE);
    chart.from(RESTORING).on(SLOT_EMPTY).run(Session::reportEmptySlot).to(MESSAGE);
    chart
        .from(SAVING, RESTORING)
        .on(FAILED)
        .run(Signal.Failed.class, Session::reportFailure)
        .to(MESSAGE);
    chart.from(SAVING, RESTORING).on(COMMAND).run(Session::reportNoStorage).to(MESSAGE);
  }

  private Guard<State, Event> is(KrozCommand wanted) {
    return command(Ascii.toLowerCase(wanted.name()).replace('_', ' '), given -> given == wanted);
  }

  private Guard<State, Event> command(String name, Predicate<KrozCommand> test) {
    return guard(name, KrozCommand.class, (game, given) -> test.test(given));
  }
}
