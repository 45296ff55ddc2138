package example.nospring;

import static dev.tickstate.fsm.task.Tasks.action;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.sequence;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Diagram;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;

/** Uses machines, a crowd, a world, saves, the tools and a chart file. */
public final class Main {
  private static final class Bell implements Saved {
    int rings;

    void ring() {
      rings++;
    }

    void ringMany(int times) {
      rings += times;
    }

    @Override
    public void fields(Fields f) {
      rings = f.of("rings", rings);
    }
  }

  private static final Chart<String, String, Bell> BELL = Chart.define("Bell", chart -> {
    chart.states("still", "swinging");
    chart.state("swinging").defer("pull").does(sequence(pause(3), action("ring", Bell::ring)));
    chart.from("still").on("pull").to("swinging");
    chart
        .from("still")
        .on("strike")
        .run("ring many", Integer.class, Bell::ringMany)
        .stay();
    chart.from("swinging").onSuccess().to("still");
  });

  private Main() {}

  /** Takes no arguments. */
  public static void main(String[] arguments) {
    var bell = BELL.start(new Bell());
    bell.addListener(System.out::println);
    bell.send("strike", 2);
    bell.send("pull");
    bell.send("pull");
    System.out.println(bell.explain("strike"));
    var loaded = BELL.restore(Snapshot.fromText(bell.snapshot().toText()), bell.context());
    loaded.tick(10);
    System.out.println(Diagram.of(BELL).mermaid() + "Findings: " + Checks.run(BELL));

    Vocabulary<Bell> words = Vocabulary.<Bell>create()
        .action("ring", Bell::ring)
        .action("ring many", Integer.class, Bell::ringMany);
    var fromFile =
        ChartFile.parse("bell.yaml", ChartFile.print(BELL.definition())).chart(words);
    GameWorld world = GameWorld.create(1);
    var peal = world.crowd("peal", fromFile, Bell::new);
    long first = peal.spawn(new Bell());
    peal.broadcast("pull");
    world.load(world.toText());
    for (int tick = 0; tick < 10; tick++) {
      world.tick();
    }

    boolean spring = System.getProperty("java.class.path").matches(".*(spring-|reactor-).*");
    System.out.println("Rang " + loaded.context().rings + " and " + peal.context(first).rings
        + " times, " + (spring ? "with" : "without") + " Spring");
  }
}
