package dev.tickstate.benchmarks.charts;

import static com.google.common.base.Preconditions.checkState;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/**
 * Times the frames of one kind of enemy in several libraries, which take turns in one JVM so that
 * the machine's moods reach them all alike. Every kind is run first, so that no call inside any
 * library has seen only one chart, as none would have in a game.
 */
public final class SideBySide {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int TURNS = 25;
  private static final int WARMING_MEMBERS = 500;
  /** As few as the other kinds get, so that their actions count for as much with the JIT. */
  private static final int WARMING_EVENTS = 10;

  private static final int WARMING_FRAMES = 3_000;

  /** Long enough for every timer to have fired, and for the members to fall out of step. */
  private static final int SETTLING_FRAMES = 300;

  /** A turn has about this many ticks of a member, so that the clock's own cost is lost in it. */
  private static final int TICKS_A_TURN = 1_000_000;

  private record Library(String name, IntFunction<Troop> troop) {}

  /** The first library is gdx-ai, with which the others are compared. */
  private record Work(String name, int pokedPercent, List<Library> libraries) {}

  private static final List<Work> WORKS = List.of(
      new Work(
          "raiders",
          1,
          List.of(
              new Library("gdx-ai", GdxRaiders::new),
              new Library("crowd", count -> new Troop.InCrowd<>(Raider.kind(), count)),
              new Library("machines", count -> new Troop.AsMachines<>(Raider.kind(), count)),
              new Library("generated", GeneratedRaiders::new),
              new Library("switch", SwitchRaiders::new))),
      new Work(
          "wolves",
          1,
          List.of(
              new Library("gdx-ai", GdxWolves::new),
              new Library("crowd", count -> new Troop.InCrowd<>(Wolf.kind(), count)),
              new Library("machines", count -> new Troop.AsMachines<>(Wolf.kind(), count)))),
      new Work(
          "sentries",
          2,
          List.of(
              new Library("gdx-ai", GdxSentries::new),
              new Library("crowd", count -> new Troop.InCrowd<>(Sentries.kind(), count)))),
      new Work(
          "events",
          0,
          List.of(
              new Library("gdx-ai", Fighters::onGdx),
              new Library("machine", Fighters::onTickstate))));

  private SideBySide() {}

  /** One library's troop, with what was measured of it. */
  private static final class Runner {
    final Troop troop;
    final int count;
    final int pokes;
    final SplittableRandom random = new SplittableRandom(1);
    final double[] millis = new double[TURNS];
    final long[] allocated = new long[TURNS];
    long held;

    Runner(Work work, Library library, int count) {
      this.troop = library.troop.apply(count);
      this.count = count;
      this.pokes = count / 100 * work.pokedPercent;
    }

    void play(int frames) {
      for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < pokes; i++) {
          troop.poke(random.nextInt(count));
        }
        troop.tick();
      }
    }

    void time(int turn, int frames) {
      // The first frame fills the caches again after the other libraries' turns.
      play(1);
      long bytes = THREADS.getCurrentThreadAllocatedBytes();
      long nanos = THREADS.getCurrentThreadCpuTime();
      play(frames);
      millis[turn] = (THREADS.getCurrentThreadCpuTime() - nanos) / 1e6 / frames;
      allocated[turn] = (THREADS.getCurrentThreadAllocatedBytes() - bytes) / frames;
    }
  }

  /**
   * Takes a kind, a count, and the word "alone" if no other kind is to be run first. For each
   * library it prints the time of a member's frame, the speed beside gdx-ai's with its quartiles,
   * the bytes that a member holds, and the bytes that a frame allocates.
   */
  public static void main(String[] args) {
    Work chosen = WORKS.stream()
        .filter(work -> work.name.equals(args[0]))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No kind is named " + args[0]));
    warmUp(args.length > 2 ? List.of(chosen) : WORKS);

    measure(chosen, Integer.parseInt(args[1]));
  }

  private static void warmUp(List<Work> works) {
    List<Runner> runners = new ArrayList<>();
    for (Work work : works) {
      work.libraries.forEach(library -> runners.add(
          new Runner(work, library, work.pokedPercent == 0 ? WARMING_EVENTS : WARMING_MEMBERS)));
    }
    for (int frame = 0; frame < WARMING_FRAMES; frame++) {
      runners.forEach(runner -> runner.play(1));
    }
  }

  private static void measure(Work work, int count) {
    List<Runner> runners = new ArrayList<>();
    for (Library library : work.libraries) {
      long before = heapInUse();
      Runner runner = new Runner(work, library, count);
      runner.held = heapInUse() - before;
      runners.add(runner);
    }
    int frames = Math.max(3, TICKS_A_TURN / count);
    runners.forEach(runner -> runner.play(Math.max(SETTLING_FRAMES, 20 * frames)));
    for (int turn = 0; turn < TURNS; turn++) {
      for (Runner runner : runners) {
        runner.time(turn, frames);
      }
    }
    Runner rival = runners.get(0);
    for (Runner runner : runners) {
      String name = work.libraries.get(runners.indexOf(runner)).name;
      checkState(runner.troop.total() == rival.troop.total(), "%s played another game", name);
      double[] ratios = new double[TURNS];
      Arrays.setAll(ratios, turn -> rival.millis[turn] / runner.millis[turn]);
      Arrays.sort(ratios);
      double millis = Arrays.stream(runner.millis).sorted().toArray()[TURNS / 2];
      System.out.printf(
          Locale.ROOT,
          "%s | %.1f ns | %.2f (%.2f to %.2f) | %s | %d%n",
          name,
          millis * 1e6 / count,
          ratios[TURNS / 2],
          ratios[TURNS / 4],
          ratios[3 * TURNS / 4],
          work.pokedPercent == 0 ? "" : runner.held / count,
          Arrays.stream(runner.allocated).sorted().toArray()[TURNS / 2]);
    }
  }

  private static long heapInUse() {
    // The serial collector leaves some dead objects in place on three full collections in four.
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      least = Math.min(
          least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}
