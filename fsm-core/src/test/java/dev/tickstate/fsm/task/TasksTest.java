package dev.tickstate.fsm.task;

import static dev.tickstate.fsm.task.Actor.leaf;
import static dev.tickstate.fsm.task.Status.FAILURE;
import static dev.tickstate.fsm.task.Status.SUCCESS;
import static dev.tickstate.fsm.task.Tasks.alwaysFail;
import static dev.tickstate.fsm.task.Tasks.alwaysSucceed;
import static dev.tickstate.fsm.task.Tasks.byScore;
import static dev.tickstate.fsm.task.Tasks.cooldown;
import static dev.tickstate.fsm.task.Tasks.invert;
import static dev.tickstate.fsm.task.Tasks.parallel;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.priority;
import static dev.tickstate.fsm.task.Tasks.race;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.send;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.timeout;
import static dev.tickstate.fsm.task.Tasks.untilFailure;
import static dev.tickstate.fsm.task.Tasks.untilSuccess;
import static dev.tickstate.fsm.task.Tasks.waitFor;
import static dev.tickstate.fsm.task.Tasks.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.OnBothEngines;
import java.util.ArrayList;
import java.util.List;

/** What each kind of task does, tick by tick. */
class TasksTest {
  private static final Task<Actor> A = leaf("a", 1, SUCCESS);
  private static final Task<Actor> NO = leaf("no", 1, FAILURE);
  private static final Task<Actor> SLOW = leaf("slow", 3, SUCCESS);
  private static final Task<Actor> SLOW_NO = leaf("slowNo", 2, FAILURE);
  private static final Task<Actor> ENDLESS = leaf("endless", Integer.MAX_VALUE, SUCCESS);

  private Actor actor;
  private Machine<String, String, Actor> machine;

  private TasksTest start(Engine engine, Task<Actor> tree) {
    actor = new Actor(1);
    machine = Actor.chartOf(tree).start(engine, actor);
    return this;
  }

  /** Returns the calls of each tick, and the state if the tree has ended, as "a b | c | won". */
  private String ticks(int most) {
    List<String> ticks = new ArrayList<>();
    for (int i = 0; i < most && machine.isIn("busy"); i++) {
      actor.log.clear();
      machine.tick();
      ticks.add(actor.log.isEmpty() ? "-" : String.join(" ", actor.log));
    }
    return String.join(" | ", ticks) + (machine.isIn("busy") ? "" : " " + machine.state());
  }

  @OnBothEngines
  void aSequencePassesOnInTheSameTickAndStopsAtAFailure(Engine engine) {
    assertThat(start(engine, sequence(A, SLOW, A)).ticks(9))
        .isEqualTo("a slow | slow | slow a won");
    assertThat(start(engine, sequence(A, NO, SLOW)).ticks(9)).isEqualTo("a no lost");
  }

  @OnBothEngines
  void aSelectorStopsAtASuccess(Engine engine) {
    assertThat(start(engine, selector(SLOW_NO, A, SLOW)).ticks(9))
        .isEqualTo("slowNo | slowNo a won");
    assertThat(start(engine, selector(NO, NO)).ticks(9)).isEqualTo("no no lost");
  }

  @OnBothEngines
  void outcomesCanBeSwappedOrForced(Engine engine) {
    assertThat(start(engine, invert(A)).ticks(9)).isEqualTo("a lost");
    assertThat(start(engine, alwaysSucceed(SLOW_NO)).ticks(9)).isEqualTo("slowNo | slowNo won");
    assertThat(start(engine, alwaysFail(A)).ticks(9)).isEqualTo("a lost");
  }

  @OnBothEngines
  void aPauseDelaysWhatFollowsByItsTicks(Engine engine) {
    assertThat(start(engine, sequence(A, pause(2), A)).ticks(9)).isEqualTo("a | - | a won");
    assertThat(start(engine, sequence(A, pause(0), A)).ticks(9)).isEqualTo("a a won");
    assertThat(start(engine, sequence(A, pause("calls", it -> actor.log.size()), A))
            .ticks(9))
        .isEqualTo("a | a won");
  }

  @OnBothEngines
  void manyTicksAtOnceStepTheTreeInEach(Engine engine) {
    start(engine, sequence(pause(500), A)).machine.tick(600);
    assertThat(machine.ticksIn("won")).isEqualTo(99);
  }

  @OnBothEngines
  void anEarlierPriorityCancelsALaterOneWhichStartsAfreshAfterwards(Engine engine) {
    start(engine, priority(ENDLESS.when("hurt", it -> it.has("hurt")), sequence(A, SLOW)));
    assertThat(ticks(2)).isEqualTo("a slow | slow");
    actor.facts.add("hurt");
    assertThat(ticks(2)).isEqualTo("!slow endless | endless");
    actor.facts.clear();
    assertThat(ticks(9)).isEqualTo("!endless a slow | slow | slow won");
  }

  @OnBothEngines
  void outsideAPriorityAConditionIsAskedOnlyAtTheStart(Engine engine) {
    start(engine, sequence(SLOW.when("fit", it -> it.has("fit"))));
    actor.facts.add("fit");
    ticks(1);
    actor.facts.clear();
    assertThat(ticks(9)).isEqualTo("slow | slow won");
    machine.send("again");
    assertThat(ticks(9)).isEqualTo("- lost");
  }

  @OnBothEngines
  void aParallelWaitsForAllAndARaceForTheFirst(Engine engine) {
    assertThat(start(engine, parallel(A, SLOW)).ticks(9)).isEqualTo("a slow | slow | slow won");
    assertThat(start(engine, parallel(ENDLESS, SLOW_NO, SLOW)).ticks(9))
        .isEqualTo("endless slowNo slow | endless slowNo !endless !slow lost");
    assertThat(start(engine, race(ENDLESS, pause(1))).ticks(9))
        .isEqualTo("endless | endless !endless won");
  }

  @OnBothEngines
  void aRepeatStartsItsTaskAgainOnTheNextTickSoNoTreeSpins(Engine engine) {
    assertThat(start(engine, repeat(repeat(selector(NO, A)))).ticks(2)).isEqualTo("no a | no a");
    assertThat(start(engine, repeat(2, SLOW_NO)).ticks(9))
        .isEqualTo("slowNo | slowNo | slowNo | slowNo won");
    assertThat(start(engine, untilFailure(A)).ticks(3)).isEqualTo("a | a | a");
    assertThat(start(engine, untilFailure(NO)).ticks(3)).isEqualTo("no won");
    assertThat(start(engine, untilSuccess(NO)).ticks(2)).isEqualTo("no | no");
  }

  @OnBothEngines
  void aTimeoutGivesItsTaskThatManySteps(Engine engine) {
    assertThat(start(engine, timeout(3, SLOW)).ticks(9)).isEqualTo("slow | slow | slow won");
    assertThat(start(engine, timeout(2, SLOW)).ticks(9)).isEqualTo("slow | slow | !slow lost");
  }

  @OnBothEngines
  void aTaskThatCoolsDownIsPassedOver(Engine engine) {
    assertThat(start(engine, repeat(selector(cooldown(3, A), NO))).ticks(5))
        .isEqualTo("a | no | no | a | no");
    machine.send("leave");
    machine.send("again");
    assertThat(ticks(1)).isEqualTo("a");
  }

  @OnBothEngines
  void theBestScoreWinsAndOfEqualsTheFirst(Engine engine) {
    start(engine, repeat(byScore(A.score(1), NO.score("facts", it -> it.facts.size()))));
    actor.facts.add("one");
    assertThat(ticks(1)).isEqualTo("a");
    actor.facts.add("two");
    assertThat(ticks(1)).isEqualTo("no");
  }

  @OnBothEngines
  void aTreeWaitsForAConditionOrAnEventAndSendsOne(Engine engine) {
    start(
        engine,
        sequence(
            waitUntil("open", it -> it.has("open")), waitFor("go"), A, send("leave"), ENDLESS));
    assertThat(ticks(2)).isEqualTo("- | -");
    assertThat(machine.send("go")).as("before the tree waits for it").isFalse();
    actor.facts.add("open");
    assertThat(ticks(2)).isEqualTo("- | -");
    assertThat(machine.send("go")).isTrue();
    assertThat(ticks(9)).isEqualTo("a endless !endless away");
  }

  @OnBothEngines
  void leavingCancelsTheTreeAndEnteringStartsItAfresh(Engine engine) {
    start(engine, sequence(A, SLOW));
    assertThat(actor.log).as("before the first tick").isEmpty();
    ticks(2);
    assertThat(machine.runningTasks("busy"))
        .map(String::valueOf)
        .containsExactly("sequence", "slow");
    machine.send("leave");
    assertThat(actor.log).endsWith("!slow");
    assertThat(machine.runningTasks("busy")).isEmpty();
    machine.send("again");
    assertThat(ticks(9)).isEqualTo("a slow | slow | slow won");
  }
}
