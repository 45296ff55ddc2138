package tutorial;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import java.io.IOException;
import java.util.List;

/** The fighter among the bats, watched from a browser. */
public final class Cave implements Inspectable {
  private final Machine<String, String, Hero> fighter =
      Fighter.CHART.start(Engine.COMPILED, new Hero());
  private final Crowd<String, String, Bats.Bat> bats = Bats.fillCave();
  private int ticks;

  void tick() {
    if (++ticks % 180 == 0) {
      fighter.send("jump");
    }
    if (fighter.isIn("slash")) {
      bats.broadcast("noise");
    }
    fighter.tick();
    bats.tick();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(fighter);
  }

  @Override
  public void inspect(Inspection inspection) {
    inspection.value("height", fighter.context().height);
    inspection.crowd("Bats", bats);
  }

  /** Runs about 60 ticks a second, until Enter is pressed. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Cave cave = new Cave();
    cave.fighter.context().jumpSpeed = 30; // a second in the air, long enough to watch
    try (Debugger debugger = Debugger.attach(cave)) {
      System.out.println("Open " + debugger.address());
      System.out.println("Press Enter here to stop");
      do {
        if (debugger.beginTick()) {
          cave.tick();
        }
        Thread.sleep(16);
      } while (System.in.available() == 0);
    }
  }
}
