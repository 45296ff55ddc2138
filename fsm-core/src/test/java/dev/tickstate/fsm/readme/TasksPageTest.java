package dev.tickstate.fsm.readme;

import static dev.tickstate.fsm.readme.TasksPageTest.Mood.EAT;
import static dev.tickstate.fsm.readme.TasksPageTest.Mood.HUNT;
import static dev.tickstate.fsm.readme.TasksPageTest.Mood.ROAM;
import static dev.tickstate.fsm.task.Tasks.action;
import static dev.tickstate.fsm.task.Tasks.byWeight;
import static dev.tickstate.fsm.task.Tasks.condition;
import static dev.tickstate.fsm.task.Tasks.cooldown;
import static dev.tickstate.fsm.task.Tasks.invert;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.priority;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The examples in docs/tasks.md do what the page says. */
class TasksPageTest {
  enum Mood {
    HUNT,
    EAT,
    ROAM
  }

  static final class Wolf {
    final SeededRandom random = new SeededRandom(1);
    final Set<String> done = new HashSet<>();
    int distance = 3;
    int health = 10;

    Status chase() {
      distance--;
      return distance > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    Status flee() {
      return ++distance < 9 ? Status.RUNNING : Status.FAILURE;
    }

    void howl() {
      done.add("howl");
    }

    void bite() {
      done.add("bite");
    }

    boolean isHurt() {
      return health < 5;
    }

    boolean isNear() {
      return distance < 2;
    }
  }

  private final Wolf wolf = new Wolf();

  private static Chart<Mood, String, Wolf> wolves() {
    return Chart.define("Wolf", chart -> {
      Task<Wolf> hunt = priority(
          sequence(action("howl", Wolf::howl), pause(30), task("flee", Wolf::flee))
              .when("hurt", Wolf::isHurt),
          sequence(task("chase", Wolf::chase), action("bite", Wolf::bite)));

      chart.states(HUNT, EAT, ROAM);

      chart.state(HUNT).does(hunt);
      chart.from(HUNT).onSuccess().to(EAT);
      chart.from(HUNT).onFailure().to(ROAM);
    });
  }

  @Test
  void aWolfChasesAndBites() {
    var machine = wolves().start(wolf);
    machine.tick(3);
    assertThat(machine.state()).isEqualTo(EAT);
    assertThat(wolf.done).containsExactly("bite");
  }

  @Test
  void aWolfThatIsHurtInTheChaseHowlsAndFlees() {
    var machine = wolves().start(wolf);
    machine.tick();
    wolf.health = 1;
    machine.tick(31);
    assertThat(wolf.done).containsExactly("howl");
    assertThat(wolf.distance).isEqualTo(3);
  }

  @Test
  void tasksOfAWiderContextMixWithTheWolfsOwn() {
    Task<Wolf> bite = action("bite", Wolf::bite);
    Task<Object> stalk = pause(1);
    Task<Wolf> hunt = selector(sequence(condition("near", Wolf::isNear), bite), invert(stalk));
    var machine = Chart.<Mood, String, Wolf>define("Wolf", chart -> {
          chart.states(HUNT, ROAM).state(HUNT).does(hunt);
          chart.from(HUNT).onFailure().to(ROAM);
        })
        .start(wolf);
    machine.tick(2);
    assertThat(machine.state()).isEqualTo(ROAM);
  }

  @Test
  void aTreePicksByWeight() {
    Chart<Mood, String, Wolf> wolves = Chart.define("Wolf", chart -> {
      chart.states(HUNT);

      chart.random(wolf -> wolf.random);
      Task<Wolf> attack = byWeight(
          action("bite", Wolf::bite).weight(3),
          cooldown(300, action("howl", Wolf::howl)).weight(1));
      chart.state(HUNT).does(repeat(sequence(attack, pause(20, 40))));
    });
    wolves.start(wolf).tick(1000);
    assertThat(wolf.done).containsOnly("bite", "howl");
  }

  @Test
  void aChoicePicksByWeight() {
    Chart<String, String, Wolf> wolves = Chart.define("Wolf", chart -> {
      chart.random(wolf -> wolf.random);
      chart.states("circle", "pick", "lunge", "snap", "retreat");
      chart.from("lunge", "snap", "retreat").after(1).to("circle");

      chart.state("pick").as(StateKind.CHOICE);
      chart.from("circle").after(45).to("pick");
      chart.from("pick").weight(3).to("lunge");
      chart.from("pick").when("near", Wolf::isNear).weight(5).to("snap");
      chart.from("pick").weight("wounds", wolf -> 10 - wolf.health).to("retreat");
    });
    wolf.health = 7;
    var machine = wolves.start(wolf);
    Set<String> seen = new HashSet<>();
    for (int tick = 0; tick < 1000; tick++) {
      machine.tick();
      seen.add(machine.state());
    }
    assertThat(seen).containsOnly("circle", "lunge", "retreat");
  }
}
