package example.platforms;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;

/** A crowd whose chart is a file, with tasks and chance. */
final class Wolves {
  private static final String WOLF = """
      constants: {reach: 50}
      states:
        prowl: {tick: step(-1)}
        hunt:
          does: [chase, by_weight: [{task: step(90), weight: 3}, step(200)], pause: 1..9]
      rows:
        - {from: prowl, when: gap < reach & gap != 47, to: hunt}
        - {from: hunt, outcome: success, to: prowl}
      """;

  private Wolves() {}

  static void hunt() {
    var random = new SeededRandom(3);
    Vocabulary<int[]> words = Vocabulary.<int[]>create()
        .action("step", Integer.class, (gap, by) -> gap[0] += by)
        .number("gap", gap -> gap[0])
        .task("chase", gap -> (gap[0] -= 3) > 0 ? Status.RUNNING : Status.SUCCESS)
        .random(gap -> random);
    var pack = Crowd.of(ChartFile.parse("wolf.yaml", WOLF).chart(words));
    for (int i = 0; i < 50; i++) {
      pack.spawn(new int[] {60 + i});
    }
    for (int tick = 0; tick < 300; tick++) {
      pack.tick();
    }
    System.out.println("wolves " + pack.checksum());
    System.out.print(ChartFile.print(pack.chart().definition()));
    try {
      ChartFile.parse("wolf.yaml", WOLF.replace("gap !=", "gpa !=")).chart(words);
    } catch (ChartFileException e) {
      System.out.println(e.getMessage());
    }
  }
}
