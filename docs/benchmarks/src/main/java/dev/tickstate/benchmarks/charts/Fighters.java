package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.benchmarks.charts.FlatTable.Cue;
import dev.tickstate.benchmarks.charts.FlatTable.Stance;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Machine;

/** One machine on the flat table, whose frame is a plain loop that sends it many events. */
abstract class Fighters implements Troop {
  final Counter counter = new Counter();
  final Cue[] cues;

  private Fighters(int events) {
    cues = FlatTable.walk(events);
  }

  static Troop onTickstate(int events) {
    return new Fighters(events) {
      private final Machine<Stance, Cue, Counter> machine =
          Chart.of(new FlatTable.Configuration()).start(counter);

      @Override
      public void tick() {
        for (Cue cue : cues) {
          machine.send(cue);
        }
      }
    };
  }

  static Troop onGdx(int events) {
    return new Fighters(events) {
      private final GdxFighter machine = new GdxFighter(counter);

      @Override
      public void tick() {
        for (Cue cue : cues) {
          machine.accept(cue);
        }
      }
    };
  }

  @Override
  public void poke(int member) {}

  @Override
  public long total() {
    return counter.count;
  }
}
