package dev.tickstate.demo.released;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer.History;

/** A chart with everything that a snapshot stores. The samples depend on every line of it. */
final class HeroMachine extends ChartConfiguration<String, String, Object> {
  private static final Chart<String, String, Object> CHART = Chart.of(new HeroMachine());
  private static final List<String> EVENTS =
      List.of("go", "go", "swing", "jump", "pause", "fight", "flee", "map", "back");

  static Subject start() {
    return of(CHART.start(Engine.COMPILED));
  }

  static Subject load(String save, Engine engine) {
    return of(CHART.restore(engine, Snapshot.fromText(save)));
  }

  static SaveData input(SeededRandom random) {
    return SaveData.builder()
        .put("event", random.pick(EVENTS))
        .put("ticks", random.nextInt(5))
        .build();
  }

  private static Subject of(Machine<String, String, Object> machine) {
    return new Subject(
        input -> {
          machine.send(input.getString("event"));
          machine.tick(input.getInt("ticks"));
        },
        () -> machine.snapshot().toData().checksum(),
        () -> machine.snapshot().toText());
  }

  /** Folds a name into a variable, so that the order of actions shows in the checksum. */
  private static Action<String, String> note(String name) {
    return context -> {
      var variables = context.getExtendedState().getVariables();
      long trail = (Long) variables.getOrDefault("trail", 0L) * 31 + name.hashCode();
      variables.put("trail", trail);
      variables.put("last", "“" + name + "”\n\uD83D\uDDE1");
      variables.put("luck", trail % 1000 / 7.0);
      variables.put("odd", trail % 2 != 0);
    };
  }

  @Override
  public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
    level(states, null, "PLAY", "PAUSE", "MAP");
    level(states, "PLAY", "ROAM", "FIGHT");
    level(states, "ROAM", "WALK", "RUN", "SWIM");
    level(states, "FIGHT", "GROUND", "AIR");
    level(states, "FIGHT", "READY", "WINDUP", "STRIKE");
  }

  private static void level(
      StateMachineStateConfigurer<String, String> states, String parent, String... children)
      throws Exception {
    var level = states.withStates().initial(children[0]);
    if (parent != null) {
      level.parent(parent);
    }
    for (String child : children) {
      level.stateEntry(child, note("+" + child)).stateExit(child, note("-" + child));
      if (List.of("PAUSE", "RUN", "FIGHT", "AIR", "WINDUP", "STRIKE").contains(child)) {
        level.stateEntry(child, after(child.equals("FIGHT") ? 40 : 7, "end of " + child));
      }
    }
    if ("PLAY".equals(parent)) {
      level.history("WHERE_WE_WERE", History.DEEP);
    } else if ("ROAM".equals(parent)) {
      level.history("LAST_GAIT", History.SHALLOW);
    }
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<String, String> table) throws Exception {
    for (String row : List.of(
        "WALK,go,RUN",
        "RUN,go,SWIM",
        "RUN,end of RUN,WALK",
        "SWIM,go,WALK",
        "ROAM,fight,FIGHT",
        "FIGHT,flee,LAST_GAIT",
        "FIGHT,end of FIGHT,ROAM",
        "GROUND,jump,AIR",
        "AIR,end of AIR,GROUND",
        "READY,swing,WINDUP",
        "READY,jump,WINDUP",
        "WINDUP,end of WINDUP,STRIKE",
        "STRIKE,end of STRIKE,READY",
        "PLAY,pause,PAUSE",
        "PAUSE,end of PAUSE,WHERE_WE_WERE",
        "PAUSE,map,MAP",
        "MAP,back,WHERE_WE_WERE",
        "MAP,go,PLAY")) {
      String[] parts = row.split(",");
      table.withExternal().source(parts[0]).event(parts[1]).target(parts[2]).action(note(row));
    }
  }
}
