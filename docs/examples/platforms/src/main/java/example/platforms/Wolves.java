package example.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import java.io.ByteArrayInputStream;
import java.util.List;

/** A crowd whose chart is a file with tasks and chance, which is edited as they hunt. */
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
    String[] text = {WOLF};
    var live = LiveCharts.load(name -> new ByteArrayInputStream(text[0].getBytes(UTF_8)), words);
    var pack = Crowd.of(live.chart("wolf"));
    for (int i = 0; i < 50; i++) {
      pack.spawn(new int[] {60 + i});
    }
    for (String edit : List.of(WOLF.replace("1..9", "2"), WOLF.replace("gap !=", "gpa !="))) {
      for (int tick = 0; tick < 150; tick++) {
        pack.tick();
      }
      text[0] = edit;
      live.reloadIfChanged();
      System.out.println("wolves " + pack.checksum() + " " + live.repairs());
      live.error().ifPresent(error -> System.out.println(error.getMessage()));
    }
    System.out.print(
        ChartFile.print(ChartFile.parse("wolf.yaml", WOLF).chart(words).definition()));
  }
}
