package dev.tickstate.fsm.task;

import static dev.tickstate.fsm.task.Status.RUNNING;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A context whose leaves write down their calls, and whose facts a test sets. */
public final class Actor {
  public final List<String> log = new ArrayList<>();
  public final Set<String> facts = new HashSet<>();
  public final SeededRandom random;
  private final Map<String, Integer> stepsTaken = new HashMap<>();

  public Actor(long seed) {
    random = new SeededRandom(seed);
  }

  /** Returns a chart that runs the tree in "busy", and ends up in "won" or "lost". */
  public static Chart<String, String, Actor> chartOf(Task<Actor> tree) {
    return Chart.define("Tree", chart -> {
      chart.random(actor -> actor.random);
      chart.states("busy", "won", "lost", "away");
      chart.state("busy").does(tree).defer("later");
      chart.from("busy").onSuccess().to("won");
      chart.from("busy").onFailure().to("lost");
      chart.from("busy").on("leave").to("away");
      chart.from("won", "lost", "away").on("again").to("busy");
    });
  }

  /** Returns a leaf that takes some steps, and logs its name on each and "!name" if cancelled. */
  public static Task<Actor> leaf(String name, int steps, Status outcome) {
    return Tasks.<Actor>task(name, actor -> {
          actor.log.add(name);
          return actor.stepsTaken.merge(name, 1, Integer::sum) < steps ? RUNNING : outcome;
        })
        .<Actor>onStart(actor -> actor.stepsTaken.remove(name))
        .onCancel(actor -> actor.log.add("!" + name));
  }

  public boolean has(String fact) {
    return facts.contains(fact);
  }
}
