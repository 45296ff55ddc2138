package dev.tickstate.fsm.tools;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.EvictingQueue;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.machine.FrameView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Supplies a live view of running charts. It listens to machines only between {@link #open} and
 * {@link #close()}, so a game without an open inspector pays nothing. Use it on the game's thread.
 */
public final class Inspector implements AutoCloseable {
  private static final int KEPT = 8;

  private final Inspectable subject;
  private final Map<MachineView<?, ?>, Watch<?, ?>> watches = new HashMap<>();
  private boolean closed;

  /** Keeps the latest of what one machine does. */
  private static final class Watch<S, E> implements MachineListener<S, E> {
    final Queue<ChartTransition<?, ?>> transitions = EvictingQueue.create(KEPT);
    final Queue<Explanation<?, ?>> refusals = EvictingQueue.create(KEPT);
    final MachineView<S, E> machine;
    final Subscription subscription;

    Watch(MachineView<S, E> machine) {
      this.machine = machine;
      this.subscription = machine.addListener(this);
    }

    @Override
    public void onTransition(ChartTransition<S, E> transition) {
      transitions.add(transition);
    }

    @Override
    public void onIgnored(E event) {
      // An event that is refused on every tick must not push all the others out.
      refusals.removeIf(earlier -> earlier.event().equals(event));
      refusals.add(machine.explain(event));
    }

    MachineReport report() {
      return new MachineReport(machine, transitions, refusals);
    }
  }

  private Inspector(Inspectable subject) {
    this.subject = subject;
  }

  /** Starts listening to the subject's machines. */
  public static Inspector open(Inspectable subject) {
    Inspector inspector = new Inspector(subject);
    inspector.follow(subject.machines());
    return inspector;
  }

  /**
   * Returns a report on each machine running now, the main one first. Call it once a tick: a
   * machine that starts later is heard from the first read that finds it. A member that has been
   * removed from its crowd is left out.
   *
   * @throws IllegalStateException if the inspector is closed
   */
  public List<MachineReport> read() {
    checkState(!closed, "This inspector is closed");
    List<MachineView<?, ?>> machines = new ArrayList<>(subject.machines());
    machines.removeIf(machine -> ((FrameView<?, ?, ?>) machine).isGone());
    follow(machines);
    return machines.stream()
        .map(machine -> requireNonNull(watches.get(machine)).report())
        .toList();
  }

  /** Stops listening. Closing twice is harmless. */
  @Override
  public void close() {
    closed = true;
    follow(List.of());
  }

  private void follow(List<MachineView<?, ?>> machines) {
    Set<MachineView<?, ?>> gone = new HashSet<>(watches.keySet());
    for (MachineView<?, ?> machine : machines) {
      gone.remove(machine);
      watches.computeIfAbsent(machine, found -> new Watch<>(found));
    }
    gone.forEach(machine -> requireNonNull(watches.remove(machine)).subscription.close());
  }
}
