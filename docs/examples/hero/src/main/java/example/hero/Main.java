package example.hero;

import static example.hero.HeroChart.HERO;

import dev.tickstate.fsm.Machine;
import java.util.List;

/** The hero runs off a ledge, jumps a moment late, swings in mid-air and is hit. */
public final class Main {
  private Main() {}

  /** Prints each change of state. */
  public static void main(String[] args) {
    Hero hero = new Hero();
    Machine<Mode, Cue, Hero> machine = HERO.start(hero);
    List<Mode> shown = List.of();
    for (int tick = 1; tick <= 150; tick++) {
      hero.stick = tick < 100 ? 1 : 0;
      switch (tick) {
        case 24, 50 -> machine.offer(Cue.JUMP, 8);
        case 30 -> machine.send(Cue.SWING);
        case 33 -> System.out.println(machine.explain(Cue.SWING));
        case 110 -> machine.send(Cue.HIT, 1);
        default -> {}
      }
      machine.tick();
      if (!machine.activeStates().equals(shown) || tick == 150) {
        shown = machine.activeStates();
        System.out.println("tick " + tick + ": x " + hero.x + ", y " + hero.y + " " + shown);
      }
    }
  }
}
