package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.branch.Parallel;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.AlwaysFail;
import com.badlogic.gdx.ai.btree.decorator.AlwaysSucceed;
import com.badlogic.gdx.ai.btree.decorator.Invert;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;
import dev.tickstate.fsm.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The tasks that gdx-ai also has call the same leaves in the same ticks, and end alike. */
class TasksBesideGdxAiTest {
  /** Its leaves answer at random, so one call more or less changes all that follows. */
  private record Agent(SeededRandom random, List<String> calls) {
    Agent(long seed) {
      this(new SeededRandom(seed), new ArrayList<>());
    }

    Status step(String leaf) {
      calls.add(leaf);
      return random.pick(List.of(Status.values()));
    }

    boolean allows(String guard) {
      calls.add(guard + "?");
      return random.chance(3, 4);
    }
  }

  private record Twins(Task<Agent> ours, com.badlogic.gdx.ai.btree.Task<Agent> theirs) {}

  private static final class Leaf extends LeafTask<Agent> {
    private final Function<Agent, dev.tickstate.fsm.task.Status> step;

    Leaf(Function<Agent, dev.tickstate.fsm.task.Status> step) {
      this.step = step;
    }

    @Override
    public Status execute() {
      return switch (step.apply(getObject())) {
        case RUNNING -> Status.RUNNING;
        case SUCCESS -> Status.SUCCEEDED;
        case FAILURE -> Status.FAILED;
      };
    }

    @Override
    protected com.badlogic.gdx.ai.btree.Task<Agent> copyTo(
        com.badlogic.gdx.ai.btree.Task<Agent> task) {
      return task;
    }
  }

  private static Twins draw(SeededRandom random, String name, int depth) {
    Twins twins = depth == 4 || (depth > 0 && random.chance(1, 4))
        ? new Twins(
            Tasks.task(name, agent -> agent.step(name)), new Leaf(agent -> agent.step(name)))
        : branch(random, name, depth);
    if (depth == 0 || random.chance(3, 4)) {
      return twins;
    }
    twins.theirs.setGuard(new Leaf(agent -> agent.allows(name) ? Status.SUCCESS : Status.FAILURE));
    return new Twins(twins.ours.when(name, agent -> agent.allows(name)), twins.theirs);
  }

  @SuppressWarnings("unchecked")
  private static Twins branch(SeededRandom random, String name, int depth) {
    int kind = random.nextInt(6);
    List<Twins> children = new ArrayList<>();
    for (int i = kind < 3 ? random.between(1, 4) : 1; i > 0; i--) {
      Twins child = draw(random, name + i, depth + 1);
      // gdx-ai starts a parallel's finished children again, so here the first to end ends it.
      children.add(
          kind == 2
              ? new Twins(Tasks.alwaysFail(child.ours), new AlwaysFail<>(child.theirs))
              : child);
    }
    Task<Agent>[] ours = children.stream().map(Twins::ours).toArray(Task[]::new);
    Twins parent = switch (kind) {
      case 0 -> new Twins(Tasks.sequence(ours), new Sequence<>());
      case 1 -> new Twins(Tasks.selector(ours), new Selector<>());
      case 2 -> new Twins(Tasks.parallel(ours), new Parallel<>());
      case 3 -> new Twins(Tasks.invert(ours[0]), new Invert<>());
      case 4 -> new Twins(Tasks.alwaysSucceed(ours[0]), new AlwaysSucceed<>());
      default -> new Twins(Tasks.alwaysFail(ours[0]), new AlwaysFail<>());
    };
    children.forEach(child -> parent.theirs.addChild(child.theirs));
    return parent;
  }

  @Test
  void randomTreesCallTheSameLeaves() {
    for (long seed = 0; seed < 500; seed++) {
      Twins tree = draw(new SeededRandom(seed), "n", 0);
      Agent ours = new Agent(seed);
      var machine = Chart.<String, String, Agent>define("Tree", chart -> {
            chart.states("on").state("on").does(tree.ours);
            chart
                .from("on")
                .onSuccess()
                .run(agent -> agent.calls.add("SUCCEEDED"))
                .to("on");
            chart.from("on").onFailure().run(agent -> agent.calls.add("FAILED")).to("on");
          })
          .start(ours);
      Agent theirs = new Agent(seed);
      BehaviorTree<Agent> peer = new BehaviorTree<>(tree.theirs, theirs);
      for (int tick = 0; tick < 40; tick++) {
        machine.tick();
        ours.calls.add("|");
        peer.step();
        if (peer.getStatus() != LeafTask.Status.RUNNING) {
          theirs.calls.add(peer.getStatus().name());
        }
        theirs.calls.add("|");
      }
      assertThat(String.join(" ", ours.calls))
          .as("seed %s", seed)
          .isEqualTo(String.join(" ", theirs.calls));
    }
  }
}
