package dev.tickstate.fsm.task;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;

/**
 * Draws trees with every kind of task. Their leaves take their answers from the actor's generator,
 * so its state is all that a twin of the actor needs.
 */
public final class RandomTrees {
  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Kind> LEAVES = KINDS.subList(0, KINDS.indexOf(Kind.SEQUENCE));

  private final SeededRandom random;
  private int named;

  private RandomTrees(long seed) {
    random = new SeededRandom(seed);
  }

  /** Returns a tree that may wait for the events "go" and "later", and send "go". */
  public static Task<Actor> draw(long seed) {
    return new RandomTrees(seed).task(0);
  }

  private Task<Actor> task(int depth) {
    String name = "t" + named++;
    boolean leaf = depth >= 4 || (depth > 0 && random.chance(1, 4));
    Task<Actor> task = of(
            random.pick(leaf ? LEAVES : KINDS.subList(LEAVES.size(), KINDS.size())),
            name,
            depth + 1)
        .<Actor>onStart(actor -> actor.log.add("+" + name))
        .onCancel(actor -> actor.log.add("!" + name));
    return random.chance(1, 4) ? task.when(name, actor -> actor.random.chance(3, 4)) : task;
  }

  @SuppressWarnings("unchecked")
  private Task<Actor>[] children(int depth) {
    Task<Actor>[] children = new Task[random.between(1, 4)];
    for (int i = 0; i < children.length; i++) {
      children[i] = task(depth);
    }
    return children;
  }

  private Task<Actor> of(Kind kind, String name, int depth) {
    int amount = random.between(1, 6);
    return switch (kind) {
      case TASK ->
        Tasks.task(name, actor -> {
          actor.log.add(name);
          return actor.random.pick(List.of(Status.values()));
        });
      case ACTION -> Tasks.action(name, actor -> actor.log.add(name));
      case CONDITION -> Tasks.condition(name, actor -> actor.random.chance(1, 2));
      case PAUSE -> random.chance(1, 2) ? Tasks.pause(amount) : Tasks.pause(0, amount);
      case WAIT_UNTIL -> Tasks.waitUntil(name, actor -> actor.random.chance(1, 3));
      case WAIT_FOR -> Tasks.waitFor(amount > 2 ? "go" : "later");
      case SEND -> Tasks.send("go");
      case SEQUENCE -> Tasks.sequence(children(depth));
      case SELECTOR -> Tasks.selector(children(depth));
      case PRIORITY -> Tasks.priority(children(depth));
      case SHUFFLED_SEQUENCE -> Tasks.shuffledSequence(children(depth));
      case SHUFFLED_SELECTOR -> Tasks.shuffledSelector(children(depth));
      case BY_WEIGHT -> Tasks.byWeight(task(depth).weight(amount), task(depth));
      case BY_SCORE ->
        Tasks.byScore(
            task(depth).score(0.5), task(depth).score(name, it -> it.random.nextDouble()));
      case PARALLEL -> Tasks.parallel(children(depth));
      case RACE -> Tasks.race(children(depth));
      case INVERT -> Tasks.invert(task(depth));
      case ALWAYS_SUCCEED -> Tasks.alwaysSucceed(task(depth));
      case ALWAYS_FAIL -> Tasks.alwaysFail(task(depth));
      case REPEAT -> amount > 3 ? Tasks.repeat(task(depth)) : Tasks.repeat(amount, task(depth));
      case UNTIL_SUCCESS -> Tasks.untilSuccess(task(depth));
      case UNTIL_FAILURE -> Tasks.untilFailure(task(depth));
      case TIMEOUT -> Tasks.timeout(amount, task(depth));
      case COOLDOWN -> Tasks.cooldown(amount, task(depth));
    };
  }
}
