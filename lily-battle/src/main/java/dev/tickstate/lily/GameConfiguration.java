package dev.tickstate.lily;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.EnumSet;

/** The game chart: World, Battle, Pause and Cutscene. */
public final class GameConfiguration
    extends Statechart<
        GameConfiguration.State, GameConfiguration.Event, GameConfiguration.Context> {

  /** Where the game is. */
  public enum State {
    /** Left at once, for what the settings ask. */
    START,
    /** The parent of all that can be paused. */
    PLAYING,
    /** Walking in the hub, and speaking to those in it. */
    WORLD,
    /** The parent of the states that have a fight. */
    BATTLE,
    /** Fighting a boss. */
    FIGHT,
    /** In the practice room. */
    PRACTICE,
    /** The moment after a won fight. */
    VICTORY,
    /** A lost fight, waiting for a retry. */
    DEFEAT,
    /** The deep history by which a pause ends. */
    RESUME,
    /** Everything stands still. */
    PAUSE,
    /** The parent of the states that play a script. */
    CUTSCENE,
    /** The first cutscene. */
    OPENING,
    /** Someone or something in the hub answers. */
    TALK,
    /** The cutscene before a boss. */
    BEFORE_BOSS,
    /** The cutscene after one. */
    AFTER_BOSS,
    /** The last cutscene. */
    ENDING,
    /** Chooses where a fight that is left leads. */
    LEAVE,
    /** The game has ended. */
    OVER;

    boolean isWithin(State other) {
      return this == other
          || LilyQuest.CHART.parent(this).filter(outer -> outer.isWithin(other)).isPresent();
    }
  }

  /** What moves the game on. */
  public enum Event {
    /** The player pressed pause. */
    PAUSE,
    /** The player pressed confirm or attack. */
    CONFIRM,
    /** The player pressed skip. */
    SKIP,
    /** A cutscene's script has ended. */
    SCRIPT_ENDED,
    /** The boss is beaten. */
    WON,
    /** Lily has no health left. */
    LOST,
    /** A victory has been shown for long enough. */
    TIME_UP,
    /** The fight that was just won is to be fought again. */
    AGAIN
  }

  /** The game's own data; only a {@link LilyQuest} has one. */
  public sealed interface Context permits Quest {}

  /** Creates the configuration, for diagrams and checks. */
  public GameConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Context> builder) {
    @SuppressWarnings("unchecked") // Context permits no other class.
    var chart = (ChartBuilder<State, Event, Quest>) (ChartBuilder<?, ?, ?>) builder;
    states(chart);
    rows(chart);
  }

  private static void states(ChartBuilder<State, Event, Quest> chart) {
    chart.states(State.START, State.PLAYING, State.PAUSE, State.CUTSCENE, State.LEAVE, State.OVER);
    chart.state(State.PLAYING).children(State.WORLD, State.BATTLE, State.RESUME);
    chart.state(State.BATTLE).children(State.FIGHT, State.PRACTICE, State.VICTORY, State.DEFEAT);
    chart
        .state(State.CUTSCENE)
        .children(State.OPENING, State.TALK, State.BEFORE_BOSS, State.AFTER_BOSS, State.ENDING);
    chart.state(State.RESUME).as(StateKind.DEEP_HISTORY);
    chart.state(State.LEAVE).as(StateKind.CHOICE);
    chart.state(State.OVER).as(StateKind.FINAL);

    // Rooms and fights are set up by transitions, because resuming runs entry actions again.
    chart.state(State.WORLD).onTick(Quest::walk);
    chart.state(State.FIGHT).onTick(Quest::battle);
    chart.state(State.PRACTICE).onTick(Quest::battle);
    chart.state(State.VICTORY).onTick(Quest::celebrate);
    chart.state(State.DEFEAT).onTick(Quest::linger);
    chart.state(State.PAUSE).onEntry(Quest::pause).onTick(Quest::watchButton).onExit(Quest::resume);
    chart.state(State.CUTSCENE).onTick(Quest::perform).onExit(Quest::closeCutscene);
    for (State scene : EnumSet.range(State.OPENING, State.ENDING)) {
      chart.state(scene).onEntry(quest -> quest.openCutscene(scene));
    }
  }

  private static void rows(ChartBuilder<State, Event, Quest> chart) {
    chart
        .from(State.START)
        .onDone()
        .when("single fight or rush", Quest::beginsWithFight)
        .run(Quest::beginFight)
        .to(State.FIGHT);
    chart
        .from(State.START)
        .onDone()
        .when("practice only", quest -> !quest.isStory())
        .run(Quest::beginFight)
        .to(State.PRACTICE);
    chart
        .from(State.START)
        .onDone()
        .when("new game", quest -> !quest.progress().hasSeenOpening())
        .to(State.OPENING);
    chart.from(State.START).to(State.WORLD);
    chart.from(State.PLAYING).on(Event.PAUSE).to(State.PAUSE);
    chart.from(State.PAUSE).on(Event.PAUSE).to(State.RESUME);

    chart
        .from(State.WORLD)
        .on(Event.CONFIRM)
        .when("at the dummy", Quest::isAtDummy)
        .run(Quest::beginPractice)
        .to(State.PRACTICE);
    chart
        .from(State.WORLD)
        .on(Event.CONFIRM)
        .when("at an open gate", Quest::isAtOpenGate)
        .run(Quest::passGate)
        .to(State.BEFORE_BOSS);
    chart
        .from(State.WORLD)
        .on(Event.CONFIRM)
        .when("near someone", Quest::isNearSomeone)
        .run(Quest::address)
        .to(State.TALK);

    chart
        .from(State.CUTSCENE)
        .on(Event.SKIP)
        .run(Quest::skipCutscene)
        .send(Event.SCRIPT_ENDED)
        .stay();
    chart.from(State.OPENING).on(Event.SCRIPT_ENDED).run(Quest::finishOpening).to(State.WORLD);
    chart.from(State.TALK).on(Event.SCRIPT_ENDED).to(State.WORLD);
    chart.from(State.BEFORE_BOSS).on(Event.SCRIPT_ENDED).run(Quest::beginFight).to(State.FIGHT);
    chart
        .from(State.AFTER_BOSS)
        .on(Event.SCRIPT_ENDED)
        .when("last boss", Quest::isAtLastBoss)
        .run(Quest::returnToHub)
        .to(State.ENDING);
    chart
        .from(State.AFTER_BOSS)
        .on(Event.SCRIPT_ENDED)
        .run(Quest::returnToHub)
        .run(Quest::pointOutLastGate)
        .to(State.WORLD);
    chart.from(State.ENDING).on(Event.SCRIPT_ENDED).to(State.OVER);

    chart
        .from(State.FIGHT)
        .on(Event.WON)
        .run(Quest::endFight)
        .run(Quest::recordWin)
        .to(State.VICTORY);
    chart.from(State.FIGHT).on(Event.LOST).run(Quest::endFight).to(State.DEFEAT);
    chart.from(State.PRACTICE).on(Event.WON).run(Quest::endFight).to(State.VICTORY);
    chart.from(State.PRACTICE).on(Event.SKIP).to(State.LEAVE);
    chart
        .from(State.VICTORY)
        .on(Event.TIME_UP)
        .when("boss of the story", Quest::isAtStoryBoss)
        .run(Quest::closeFight)
        .to(State.AFTER_BOSS);
    chart
        .from(State.VICTORY)
        .on(Event.TIME_UP)
        .when("the rush goes on", Quest::hasNextInRush)
        .run(Quest::beginNextFight)
        .to(State.FIGHT);
    chart.from(State.VICTORY).on(Event.TIME_UP).to(State.LEAVE);
    chart.from(State.VICTORY).on(Event.AGAIN).run(Quest::beginFight).to(State.FIGHT);
    chart
        .from(State.DEFEAT)
        .on(Event.CONFIRM)
        .when("defeat has sunk in", Quest::canRetry)
        .run(Quest::beginFight)
        .to(State.FIGHT);
    chart.from(State.DEFEAT).on(Event.SKIP).to(State.LEAVE);
    chart
        .from(State.LEAVE)
        .when("story", Quest::isStory)
        .run(Quest::returnToHub)
        .to(State.WORLD);
    chart.from(State.LEAVE).to(State.OVER);
  }
}
