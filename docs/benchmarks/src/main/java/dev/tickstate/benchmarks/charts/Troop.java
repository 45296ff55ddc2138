package dev.tickstate.benchmarks.charts;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Machine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/** Many enemies of one kind, in one library's form. */
interface Troop {
  void tick();

  /** Sends one of them the event of its kind. */
  void poke(int member);

  /** Returns a sum of what they have done, on which every library must agree. */
  long total();

  /** A kind of enemy on Tickstate. */
  record Kind<S, E, C>(
      Chart<S, E, C> chart, E event, IntFunction<C> contexts, ToLongFunction<C> score) {}

  /** One crowd. */
  final class InCrowd<S, E, C> implements Troop {
    final Crowd<S, E, C> crowd;
    private final Kind<S, E, C> kind;
    private final long[] ids;

    InCrowd(Kind<S, E, C> kind, int count) {
      this.kind = kind;
      crowd = Crowd.of(kind.chart);
      ids = new long[count];
      Arrays.setAll(ids, i -> crowd.spawn(kind.contexts.apply(i)));
    }

    @Override
    public void tick() {
      crowd.tick();
    }

    @Override
    public void poke(int member) {
      crowd.send(ids[member], kind.event);
    }

    @Override
    public long total() {
      return Arrays.stream(ids).mapToObj(crowd::context).mapToLong(kind.score).sum();
    }
  }

  /** A machine each. */
  final class AsMachines<S, E, C> implements Troop {
    private final Kind<S, E, C> kind;
    private final List<Machine<S, E, C>> machines = new ArrayList<>();

    AsMachines(Kind<S, E, C> kind, int count) {
      this.kind = kind;
      for (int i = 0; i < count; i++) {
        machines.add(kind.chart.start(kind.contexts.apply(i)));
      }
    }

    @Override
    public void tick() {
      for (int i = 0; i < machines.size(); i++) {
        machines.get(i).tick();
      }
    }

    @Override
    public void poke(int member) {
      machines.get(member).send(kind.event);
    }

    @Override
    public long total() {
      return machines.stream().map(Machine::context).mapToLong(kind.score).sum();
    }
  }
}
