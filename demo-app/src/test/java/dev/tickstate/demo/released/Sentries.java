package dev.tickstate.demo.released;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/**
 * A machine and a crowd with timed rows, spent timers, a join, and events that are deferred,
 * offered and posted. The samples depend on every line of it.
 */
final class Sentries extends Statechart<String, String, Sentries.Trail> {
  /** Folds in what happens after a load, so that the order of actions shows in the checksum. */
  static final class Trail {
    long hash;

    void note(Object what) {
      hash = hash * 31 + what.hashCode();
    }
  }

  private static final Chart<String, String, Trail> CHART = Chart.of(new Sentries());
  private static final List<String> EVENTS = List.of("noise", "hit", "gift", "stun", "wave");

  @Override
  protected void define(ChartBuilder<String, String, Trail> chart) {
    chart.states("awake", "stunned");
    chart.state("awake").children("patrol", "arming", "armed", "fight", "as before");
    chart.state("as before").as(StateKind.DEEP_HISTORY);
    chart.state("armed").as(StateKind.JOIN);
    chart.state("patrol").children("walk", "look").after(5, "yawn").every(9, "cough");
    chart.state("arming").region("draw", "drawn").region("shout", "shouted").defer("gift");
    chart.state("stunned").defer("hit", "gift");
    for (String state : List.of("walk", "look", "draw", "shout", "fight", "stunned")) {
      chart.state(state).onEntry(it -> it.note("+" + state)).onExit(it -> it.note("-" + state));
    }

    chart.from("patrol").on("yawn", "cough").run(it -> it.note("idle")).stay();
    chart.from("walk").after(2).run(it -> it.note("first")).stay();
    chart.from("walk").after(6).run(it -> it.note("second")).stay();
    chart.from("walk").after(4).when("never", it -> false).to("look");
    chart.from("walk").after(it -> 11).to("look");
    chart.from("look").after(7).to("walk");
    chart.from("patrol").on("noise").to("arming");
    chart.from("draw").after(4).to("drawn");
    chart.from("shout").after(9).to("shouted");
    chart.join("armed", "drawn", "shouted");
    chart.from("armed").to("fight");
    chart.from("fight").every(3).run(it -> it.note("swing")).stay();
    chart.from("fight").after(14).to("patrol");
    chart.from("look").on("wave").run(it -> it.note("waved")).stay();
    chart.from("awake").on("hit", "gift").run(Integer.class, Trail::note).stay();
    chart.from("awake").on("stun").to("stunned");
    chart.from("stunned").after(8).to("as before");
  }

  static SaveData input(SeededRandom random) {
    return SaveData.builder()
        .put("event", random.pick(EVENTS))
        .put("payload", random.nextInt(100))
        .put("deed", random.nextInt(8))
        .put("ticks", random.nextInt(5))
        .build();
  }

  static Subject startOne() {
    return of(CHART.start(Engine.COMPILED, new Trail()));
  }

  static Subject loadOne(String save, Engine engine) {
    return of(CHART.restore(engine, Snapshot.fromText(save), new Trail()));
  }

  static Subject startCrowd() {
    Crowd<String, String, Trail> crowd = Crowd.of(CHART);
    for (int i = 0; i < 20; i++) {
      crowd.spawn(new Trail());
      crowd.tick();
    }
    return of(crowd);
  }

  static Subject loadCrowd(String save) {
    return of(Crowd.restore(CHART, CrowdSnapshot.fromText(save), id -> new Trail()));
  }

  private static Subject of(Machine<String, String, Trail> machine) {
    return new Subject(
        input -> {
          if (input.getInt("deed") < 3) {
            machine.offer(input.getString("event"), (Object) input.getInt("payload"), 12);
          } else {
            machine.send(input.getString("event"), input.getInt("payload"));
          }
          machine.tick(input.getInt("ticks"));
        },
        () -> machine.context().hash * 31 + whereItStands(machine),
        () -> machine.snapshot().toText());
  }

  private static Subject of(Crowd<String, String, Trail> crowd) {
    return new Subject(
        input -> step(crowd, input),
        () -> {
          Trail all = new Trail();
          all.note(crowd.checksum());
          crowd.forEach(
              (own, id) -> all.note(List.of(id, own.hash, whereItStands(crowd.member(id)))));
          return all.hash;
        },
        () -> crowd.snapshot().toText());
  }

  private static void step(Crowd<String, String, Trail> crowd, SaveData input) {
    List<Long> ids = new ArrayList<>();
    crowd.forEach((own, id) -> ids.add(id));
    String event = input.getString("event");
    Integer payload = input.getInt("payload");
    long id = ids.get(payload % ids.size());
    switch (input.getInt("deed")) {
      case 0 -> crowd.offer(id, event, payload, 12);
      case 1, 2 -> crowd.post(id, event, payload, 20);
      case 3 -> crowd.remove(id);
      case 4 -> crowd.spawn(new Trail());
      case 5 -> crowd.broadcast(event, payload);
      default -> crowd.send(id, event, payload);
    }
    for (int i = 0; i < input.getInt("ticks"); i++) {
      crowd.tick();
    }
  }

  private static long whereItStands(MachineView<String, String> machine) {
    Trail states = new Trail();
    machine.activeStates().forEach(state -> states.note(state + machine.ticksIn(state)));
    return states.hash;
  }
}
