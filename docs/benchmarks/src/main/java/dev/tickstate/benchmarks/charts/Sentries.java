package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Statechart;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Many sentries in one library's form. Each counts its own transitions, and maybe its ticks. */
interface Sentries {
  void tick();

  void spot(int sentry);

  long total();

  enum Duty {
    PATROL,
    WALK,
    LOOK,
    CHASE,
    RETURN
  }

  enum Cue {
    SPOT
  }

  static Chart<Duty, Cue, Counter> chart(boolean tickActions) {
    return Chart.of(new Statechart<Duty, Cue, Counter>() {
      @Override
      protected void define(ChartBuilder<Duty, Cue, Counter> chart) {
        chart.states(Duty.PATROL, Duty.CHASE, Duty.RETURN);
        chart.state(Duty.PATROL).children(Duty.WALK, Duty.LOOK);
        // Each is a lambda of its own, as in a real chart, so that no call site sees only one.
        chart.from(Duty.WALK).after(40).run(own -> own.count++).to(Duty.LOOK);
        chart.from(Duty.LOOK).after(20).run(own -> own.count++).to(Duty.WALK);
        chart.from(Duty.PATROL).on(Cue.SPOT).run(own -> own.count++).to(Duty.CHASE);
        chart.from(Duty.CHASE).after(90).run(own -> own.count++).to(Duty.RETURN);
        chart.from(Duty.RETURN).after(30).run(own -> own.count++).to(Duty.PATROL);
        if (tickActions) {
          chart.state(Duty.WALK).onTick(own -> own.count += 1);
          chart.state(Duty.LOOK).onTick(own -> own.count += 2);
          chart.state(Duty.CHASE).onTick(own -> own.count += 3);
          chart.state(Duty.RETURN).onTick(own -> own.count += 4);
        }
      }
    });
  }

  /** One crowd. */
  final class InCrowd implements Sentries {
    final Crowd<Duty, Cue, Counter> crowd;
    private final long[] ids;

    InCrowd(int count, boolean tickActions) {
      crowd = Crowd.of(chart(tickActions));
      ids = new long[count];
      Arrays.setAll(ids, i -> crowd.spawn(new Counter()));
    }

    @Override
    public void tick() {
      crowd.tick();
    }

    @Override
    public void spot(int sentry) {
      crowd.send(ids[sentry], Cue.SPOT);
    }

    @Override
    public long total() {
      return Arrays.stream(ids).map(id -> crowd.context(id).count).sum();
    }
  }

  /** A compiled machine each. */
  final class AsMachines implements Sentries {
    private final List<Machine<Duty, Cue, Counter>> machines;

    AsMachines(int count, boolean tickActions) {
      var chart = chart(tickActions);
      machines = Stream.generate(() -> chart.start(Engine.COMPILED, new Counter()))
          .limit(count)
          .toList();
    }

    @Override
    public void tick() {
      machines.forEach(Machine::tick);
    }

    @Override
    public void spot(int sentry) {
      machines.get(sentry).send(Cue.SPOT);
    }

    @Override
    public long total() {
      return machines.stream().mapToLong(machine -> machine.context().count).sum();
    }
  }

  /** Arrays written by hand for this one chart, as the bound on what a library could do. */
  final class Packed implements Sentries {
    private static final byte[] NEXT = {1, 0, 3, 0};
    private static final int[] TICKS = {40, 20, 90, 30};
    private static final byte CHASE = 2;

    private final byte[] duties;
    private final int[] due;
    private final int[] counts;
    private final boolean tickActions;
    private int now;

    Packed(int count, boolean tickActions) {
      this.duties = new byte[count];
      this.due = new int[count];
      this.counts = new int[count];
      this.tickActions = tickActions;
      Arrays.fill(due, TICKS[0]);
    }

    @Override
    public void tick() {
      now++;
      for (int i = 0; tickActions && i < due.length; i++) {
        counts[i] += duties[i] + 1;
      }
      for (int i = 0; i < due.length; i++) {
        if (due[i] == now) {
          enter(i, NEXT[duties[i]]);
        }
      }
    }

    @Override
    public void spot(int sentry) {
      if (duties[sentry] < CHASE) {
        enter(sentry, CHASE);
      }
    }

    private void enter(int sentry, byte duty) {
      counts[sentry]++;
      duties[sentry] = duty;
      due[sentry] = now + TICKS[duty];
    }

    @Override
    public long total() {
      return Arrays.stream(counts).asLongStream().sum();
    }
  }
}
