package dev.tickstate.fsm.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A context that logs what its chart makes it do. */
final class Wolf {
  enum Gait {
    WALK,
    FULL_RUN
  }

  record Hit(int damage) {}

  final List<String> log = new ArrayList<>();
  final SeededRandom random = new SeededRandom(1);
  boolean hungry;
  boolean hurt;
  double distance = 100;

  static Vocabulary<Wolf> words() {
    Vocabulary<Wolf> words = Vocabulary.<Wolf>create()
        .condition("hungry", wolf -> wolf.hungry)
        .condition("is hurt", wolf -> wolf.hurt)
        .condition("heavy", Hit.class, (wolf, hit) -> hit.damage() > 5)
        .number("distance", wolf -> wolf.distance)
        .number("damage", Hit.class, (wolf, hit) -> hit.damage())
        .action("play", String.class, (wolf, sound) -> wolf.log.add("play " + sound))
        .action("bleed", Hit.class, (wolf, hit) -> wolf.log.add("bleed " + hit.damage()))
        .action("lose", int.class, (wolf, health) -> wolf.log.add("lose " + health))
        .action("move", Gait.class, Float.class, (wolf, gait, x) -> wolf.log.add(gait + " " + x))
        .action(
            "drop",
            String.class,
            Long.class,
            Boolean.class,
            (wolf, item, count, rare) -> wolf.log.add(count + " " + item + " " + rare))
        .<String>sendingAction("sniff", (wolf, events) -> events.send("scent"))
        .task("chase", wolf -> --wolf.distance > 0 ? Status.RUNNING : Status.SUCCESS)
        .task("close_to", Integer.class, (wolf, gap) -> wolf.closeTo(gap))
        .random(wolf -> wolf.random);
    for (String name : List.of("stroll", "snap", "eat", "howl", "limp")) {
      words.action(name, wolf -> wolf.log.add(name));
    }
    return words;
  }

  private Status closeTo(int gap) {
    return --distance > gap ? Status.RUNNING : Status.SUCCESS;
  }

  static Machine<String, String, Wolf> start(String text) {
    return ChartFile.parse("wolf.yaml", text).chart(words()).start(new Wolf());
  }

  static ChartSource source(Map<String, String> texts) {
    return name ->
        texts.containsKey(name) ? new ByteArrayInputStream(texts.get(name).getBytes(UTF_8)) : null;
  }
}
