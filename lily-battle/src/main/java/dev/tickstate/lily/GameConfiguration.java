package dev.tickstate.lily;

import dev.tickstate.fsm.ChartConfiguration;
import java.util.EnumSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.ExternalTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import org.springframework.statemachine.guard.Guard;

/** The game chart: World, Battle, Pause and Cutscene. */
public final class GameConfiguration
    extends ChartConfiguration<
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
          || switch (this) {
            case WORLD, BATTLE, RESUME -> other == PLAYING;
            case FIGHT, PRACTICE, VICTORY, DEFEAT -> other == PLAYING || other == BATTLE;
            case OPENING, TALK, BEFORE_BOSS, AFTER_BOSS, ENDING -> other == CUTSCENE;
            default -> false;
          };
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
    TIME_UP
  }

  /** The game's own data; only a {@link LilyQuest} has one. */
  public sealed interface Context permits Quest {}

  /** Creates the configuration, for diagrams and checks. */
  public GameConfiguration() {}

  @Override
  public void configure(StateMachineStateConfigurer<State, Event> states) throws Exception {
    states
        .withStates()
        .initial(State.START)
        .state(State.PLAYING)
        .state(State.PAUSE, quest(Quest::pause), quest(Quest::resume))
        .stateExit(State.CUTSCENE, quest(Quest::closeCutscene))
        .junction(State.LEAVE)
        .end(State.OVER);
    // What sets a room or a fight up is on the transitions, because resuming runs entry actions
    // again.
    states
        .withStates()
        .parent(State.PLAYING)
        .initial(State.WORLD)
        .state(State.BATTLE)
        .history(State.RESUME, StateConfigurer.History.DEEP);
    states
        .withStates()
        .parent(State.BATTLE)
        .initial(State.FIGHT)
        .state(State.PRACTICE)
        .state(State.VICTORY)
        .state(State.DEFEAT);
    var cutscenes = states.withStates().parent(State.CUTSCENE).initial(State.OPENING);
    for (State scene : EnumSet.range(State.OPENING, State.ENDING)) {
      cutscenes.stateEntry(scene, quest(quest -> quest.openCutscene(scene)));
    }
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<State, Event> table) throws Exception {
    start(table, State.FIGHT)
        .guard(when("single fight or rush", Quest::beginsWithFight))
        .action(quest(Quest::beginFight));
    start(table, State.PRACTICE)
        .guard(when("practice only", quest -> !quest.isStory()))
        .action(quest(Quest::beginFight));
    start(table, State.OPENING)
        .guard(when("new game", quest -> !quest.progress().hasSeenOpening()));
    start(table, State.WORLD);

    row(table, State.PLAYING, Event.PAUSE, State.PAUSE);
    row(table, State.PAUSE, Event.PAUSE, State.RESUME);

    row(table, State.WORLD, Event.CONFIRM, State.PRACTICE)
        .guard(when("at the dummy", Quest::isAtDummy))
        .action(quest(Quest::beginPractice));
    row(table, State.WORLD, Event.CONFIRM, State.BEFORE_BOSS)
        .guard(when("at an open gate", Quest::isAtOpenGate))
        .action(quest(Quest::passGate));
    row(table, State.WORLD, Event.CONFIRM, State.TALK)
        .guard(when("near someone", Quest::isNearSomeone))
        .action(quest(Quest::address));

    table
        .withInternal()
        .source(State.CUTSCENE)
        .event(Event.SKIP)
        .action(quest(Quest::skipCutscene))
        .action(send(Event.SCRIPT_ENDED));
    row(table, State.OPENING, Event.SCRIPT_ENDED, State.WORLD).action(quest(Quest::finishOpening));
    row(table, State.TALK, Event.SCRIPT_ENDED, State.WORLD);
    row(table, State.BEFORE_BOSS, Event.SCRIPT_ENDED, State.FIGHT).action(quest(Quest::beginFight));
    row(table, State.AFTER_BOSS, Event.SCRIPT_ENDED, State.ENDING)
        .guard(when("last boss", Quest::isAtLastBoss))
        .action(quest(Quest::returnToHub));
    row(table, State.AFTER_BOSS, Event.SCRIPT_ENDED, State.WORLD)
        .action(quest(Quest::returnToHub))
        .action(quest(Quest::pointOutLastGate));
    row(table, State.ENDING, Event.SCRIPT_ENDED, State.OVER);

    row(table, State.FIGHT, Event.WON, State.VICTORY)
        .action(quest(Quest::endFight))
        .action(quest(Quest::recordWin));
    row(table, State.FIGHT, Event.LOST, State.DEFEAT).action(quest(Quest::endFight));
    row(table, State.PRACTICE, Event.WON, State.VICTORY).action(quest(Quest::endFight));
    row(table, State.PRACTICE, Event.SKIP, State.LEAVE);
    row(table, State.VICTORY, Event.TIME_UP, State.AFTER_BOSS)
        .guard(when("boss of the story", Quest::isAtStoryBoss))
        .action(quest(Quest::closeFight));
    row(table, State.VICTORY, Event.TIME_UP, State.FIGHT)
        .guard(when("the rush goes on", Quest::hasNextInRush))
        .action(quest(Quest::beginNextFight));
    row(table, State.VICTORY, Event.TIME_UP, State.LEAVE);
    row(table, State.DEFEAT, Event.CONFIRM, State.FIGHT)
        .guard(when("defeat has sunk in", Quest::canRetry))
        .action(quest(Quest::beginFight));
    row(table, State.DEFEAT, Event.SKIP, State.LEAVE);
    table
        .withJunction()
        .source(State.LEAVE)
        .first(State.WORLD, when("story", Quest::isStory), quest(Quest::returnToHub))
        .last(State.OVER);
  }

  private static ExternalTransitionConfigurer<State, Event> start(
      StateMachineTransitionConfigurer<State, Event> table, State to) throws Exception {
    return table.withExternal().source(State.START).target(to);
  }

  private static ExternalTransitionConfigurer<State, Event> row(
      StateMachineTransitionConfigurer<State, Event> table, State from, Event event, State to)
      throws Exception {
    return table.withExternal().source(from).event(event).target(to);
  }

  private Action<State, Event> quest(Consumer<Quest> call) {
    return action(context -> call.accept((Quest) context));
  }

  private Guard<State, Event> when(String name, Predicate<Quest> test) {
    return guard(name, context -> test.test((Quest) context));
  }
}
