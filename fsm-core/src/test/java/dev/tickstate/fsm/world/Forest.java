package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;

/** A small game with one part of each sort. An input is how many wolves are hit. */
final class Forest implements Saved {
  static final Chart<String, String, Wolf> WOLF = Chart.define("Wolf", chart -> {
    chart.states("prowl", "hurt");
    chart.state("prowl").onTick(wolf -> wolf.x += 0.1f);
    chart.state("hurt").onEntry(wolf -> wolf.mood = Mood.ANGRY);
    chart.from("prowl").on("hit").run(wolf -> wolf.health--).to("hurt");
    chart.from("hurt").after(5).to("prowl");
  });
  static final Codec<Integer> INPUT =
      Codec.of(hits -> SaveData.builder().put("hits", hits).build(), data -> data.getInt("hits"));
  static final WorldGame<Forest, Integer> GAME =
      WorldGame.of("forest", 1, Forest::new, Forest::step, INPUT);

  final GameWorld world;
  final Machine<String, String, Wolf> leader;
  final Crowd<String, String, Wolf> pack;
  final PartKind<Machine<String, String, Wolf>> strays;
  final Effects<String> sounds;
  final List<Long> ids = new ArrayList<>();
  int score;

  Forest(GameWorld world) {
    this.world = world;
    leader = world.machine("leader", WOLF, new Wolf());
    pack = world.crowd("wolves", WOLF, Wolf::new);
    strays = world.kind("stray", name -> world.machine(name, WOLF, new Wolf()));
    sounds = world.effects();
    world.add("forest", this);
    for (int i = 0; i < 20; i++) {
      ids.add(pack.spawn(new Wolf()));
    }
  }

  static Forest withSeed(long seed) {
    return new Forest(GameWorld.create(seed));
  }

  void step(int hits) {
    for (int i = 0; i < hits; i++) {
      int at = world.random().nextInt(ids.size());
      pack.post(ids.get(at), "hit", 1 + at % 3);
      if (pack.context(ids.get(at)).health < 3) {
        pack.remove(ids.remove(at));
        ids.add(pack.spawn(new Wolf()));
        sounds.emit("howl");
        String stray = "stray " + ++score % 3;
        if (!world.remove(stray)) {
          strays.add(stray).send("hit");
        }
        leader.send("hit");
      }
    }
    world.tick();
  }

  Forest play(int steps) {
    for (int i = 0; i < steps; i++) {
      step((int) (world.ticks() % 3));
    }
    return this;
  }

  Wolf wolf(int index) {
    return pack.context(ids.get(index));
  }

  @Override
  public void fields(Fields f) {
    score = f.of("score", score);
    f.list("ids", ids, Adapter.LONG);
  }
}
