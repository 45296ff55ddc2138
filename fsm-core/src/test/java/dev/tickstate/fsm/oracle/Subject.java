package dev.tickstate.fsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.oracle.Sketch.World;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.Set;

/** One way to run a sketch, which now and then moves through a copy or a stored form. */
interface Subject {
  World world();

  MachineView<String, String> view();

  boolean send(String event);

  boolean offer(String event, int ticks);

  void tick(int ticks);

  void stop();

  void travel(SeededRandom random);

  /** A single machine that goes round the given engines. */
  final class Single implements Subject {
    private final List<Engine> engines;
    private Machine<String, String, World> machine;

    Single(Chart<String, String, World> chart, Engine... engines) {
      this.engines = List.of(engines);
      this.machine = chart.start(engines[0], new World());
    }

    @Override
    public World world() {
      return machine.context();
    }

    @Override
    public MachineView<String, String> view() {
      return machine;
    }

    @Override
    public boolean send(String event) {
      return machine.send(event);
    }

    @Override
    public boolean offer(String event, int ticks) {
      return machine.offer(event, ticks);
    }

    @Override
    public void tick(int ticks) {
      machine.tick(ticks - 1);
      machine.tick();
    }

    @Override
    public void stop() {
      machine.stop();
    }

    @Override
    public void travel(SeededRandom random) {
      Engine next = engines.get((engines.indexOf(machine.engine()) + 1) % engines.size());
      machine = random.chance(1, 4)
          ? machine.copy(next, world())
          : machine.chart().restore(next, Snapshot.fromText(machine.snapshot().toText()), world());
    }
  }

  /** A member of a crowd, between two neighbours that are never sent anything. */
  final class Member implements Subject {
    private final World world = new World();
    private Crowd<String, String, World> crowd;
    private long id;

    Member(Chart<String, String, World> chart) {
      crowd = Crowd.of(chart);
      crowd.spawn(new World());
      id = crowd.spawn(world);
      crowd.spawn(new World());
    }

    @Override
    public World world() {
      return world;
    }

    @Override
    public MachineView<String, String> view() {
      Set<String> active = Set.copyOf(crowd.member(id).activeStates());
      for (String state : crowd.chart().states()) {
        int[] visited = {0};
        crowd.forEach(state, (context, any) -> visited[0]++);
        assertThat(crowd.count(state)).isEqualTo(visited[0]);
        assertThat(crowd.isIn(id, state)).isEqualTo(active.contains(state));
      }
      return crowd.member(id);
    }

    @Override
    public boolean send(String event) {
      return crowd.send(id, event);
    }

    @Override
    public boolean offer(String event, int ticks) {
      return crowd.offer(id, event, ticks);
    }

    @Override
    public void tick(int ticks) {
      for (int i = 0; i < ticks; i++) {
        try {
          crowd.tick();
        } catch (MachineException endless) {
          // A neighbour has no reference to find its endless loops for it.
          assertThat(endless.failedMembers()).isNotEmpty().doesNotContain(id);
        }
      }
    }

    @Override
    public void stop() {
      crowd.remove(id);
    }

    @Override
    public void travel(SeededRandom random) {
      long checksum = crowd.checksum();
      int way = random.nextInt(3);
      if (way == 0) {
        CrowdSnapshot saved = CrowdSnapshot.fromText(crowd.snapshot().toText());
        crowd = Crowd.restore(crowd.chart(), saved, any -> any == id ? world : new World());
        assertThat(crowd.checksum()).isEqualTo(checksum);
      } else if (way == 1) {
        Crowd.Checkpoint mark = crowd.checkpoint();
        crowd.remove(id);
        tick(2);
        crowd.rewind(mark);
        assertThat(crowd.checksum()).isEqualTo(checksum);
      } else {
        Machine<String, String, World> alone = crowd.copy(id, Engine.COMPILED, world);
        crowd.remove(id);
        tick(3);
        id = crowd.spawnCopy(alone, world);
      }
      world.trace.clear();
    }
  }
}
