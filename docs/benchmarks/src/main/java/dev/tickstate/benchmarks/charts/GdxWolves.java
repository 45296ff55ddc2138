package dev.tickstate.benchmarks.charts;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import java.util.ArrayList;
import java.util.List;

/** The wolves on gdx-ai's trees: a class for each leaf, and a tree for each wolf. */
@SuppressWarnings("unchecked")
final class GdxWolves implements Troop {
  private final List<BehaviorTree<Wolf>> trees = new ArrayList<>();

  GdxWolves(int count) {
    for (int i = 0; i < count; i++) {
      Task<Wolf> decide = new Selector<>(
          new Sequence<>(new Hurt(), new Flee()),
          new Sequence<>(new Smells(), new Chase(), new Bite(), new Pause(Wolf.CHEW_TICKS)),
          new Sequence<>(new Wander(), new Pause(Wolf.SNIFF_TICKS)));
      trees.add(new BehaviorTree<>(decide, new Wolf(i)));
    }
  }

  @Override
  public void tick() {
    for (int i = 0; i < trees.size(); i++) {
      trees.get(i).step();
    }
  }

  @Override
  public void poke(int member) {
    trees.get(member).getObject().wound();
  }

  @Override
  public long total() {
    return trees.stream().mapToLong(tree -> tree.getObject().score()).sum();
  }

  private abstract static class Leaf extends LeafTask<Wolf> {
    static Status until(boolean done) {
      return done ? Status.SUCCEEDED : Status.RUNNING;
    }

    static Status whether(boolean holds) {
      return holds ? Status.SUCCEEDED : Status.FAILED;
    }

    @Override
    protected Task<Wolf> copyTo(Task<Wolf> task) {
      return task;
    }
  }

  private static final class Hurt extends Leaf {
    @Override
    public Status execute() {
      return whether(getObject().isHurt());
    }
  }

  private static final class Smells extends Leaf {
    @Override
    public Status execute() {
      return whether(getObject().smells());
    }
  }

  private static final class Flee extends Leaf {
    @Override
    public Status execute() {
      return until(getObject().flee());
    }
  }

  private static final class Chase extends Leaf {
    @Override
    public Status execute() {
      return until(getObject().chase());
    }
  }

  private static final class Wander extends Leaf {
    @Override
    public Status execute() {
      return until(getObject().wander());
    }
  }

  private static final class Bite extends Leaf {
    @Override
    public Status execute() {
      getObject().bite();
      return Status.SUCCEEDED;
    }
  }

  /** gdx-ai's own wait reads a clock, where this one counts ticks. */
  private static final class Pause extends Leaf {
    private final int ticks;
    private int left;

    Pause(int ticks) {
      this.ticks = ticks;
    }

    @Override
    public void start() {
      left = ticks;
    }

    @Override
    public Status execute() {
      return until(left-- == 0);
    }
  }
}
