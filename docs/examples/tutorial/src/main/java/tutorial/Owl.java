package tutorial;

import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.task.Status;
import java.io.IOException;
import java.nio.file.Path;

/** An owl whose chart is a file, which can be edited while she hunts. */
public final class Owl {
  private int height = 30;
  private int dives;

  private Status dive() {
    if (--height > 0) {
      return Status.RUNNING;
    }
    height = 30;
    dives++;
    return Status.SUCCESS;
  }

  /** Runs about 60 ticks a second, until Enter is pressed. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Vocabulary<Owl> words = Vocabulary.<Owl>create()
        .action("say", String.class, (owl, text) -> System.out.println(text))
        .number("dives", owl -> owl.dives)
        .task("dive", Owl::dive);
    var live = LiveCharts.load(Path.of("charts"), words);
    var machine = live.chart("owl").start(new Owl());

    System.out.println("Edit charts/owl.yaml, or press Enter to stop");
    for (int tick = 0; System.in.available() == 0; tick++) {
      if (tick % 15 == 0 && live.reloadIfChanged()) {
        System.out.println(live.error().map(Exception::getMessage).orElse("Reloaded"));
      }
      machine.tick();
      Thread.sleep(16);
    }
  }
}
