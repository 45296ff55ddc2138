package example.platforms;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;

/** Times a cold JVM from the start of main to the end of its first compiled event. */
public final class FirstEvent {
  private FirstEvent() {}

  /** Prints the milliseconds. */
  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Chart.of(new PlainChart()).start(Engine.COMPILED).send("push");
    System.out.println((System.nanoTime() - start) / 1_000_000);
  }
}
