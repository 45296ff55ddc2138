package dev.tickstate.benchmarks.charts;

import dev.tickstate.fsm.Chart;

/** Times a cold JVM from the start of main to the end of its first event. */
public final class FirstEvent {
  private FirstEvent() {}

  /** Prints the milliseconds. */
  public static void main(String[] args) {
    long start = System.nanoTime();
    Chart<String, String, Void> lamp = Chart.define("Lamp", chart -> {
      chart.states("off", "on");
      chart.from("off").on("flick").to("on");
    });
    lamp.start().send("flick");
    System.out.println((System.nanoTime() - start) / 1_000_000);
  }
}
