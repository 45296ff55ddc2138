package dev.tickstate.fsm;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.machine.ChartVersions;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A chart that can be replaced while the game runs. Every machine and crowd that was started from
 * any of its versions moves to the new one in place, with its context, listeners and ids. They are
 * held weakly, so those that the game has dropped cost nothing.
 *
 * <pre>{@code
 * var wolf = ReloadableChart.of(first);
 * var pack = Crowd.of(wolf.current());
 * List<String> repairs = wolf.reload(second, Map.of());
 * }</pre>
 *
 * <p>Reload on the thread that runs the machines. A checkpoint from before a reload can no longer
 * be rewound to, and says so.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.3.0
 */
public final class ReloadableChart<S, E, C> {
  private final ChartVersions<S, E, C> versions;

  /** A replacement that has not been made yet. */
  public static final class Change {
    private final ChartVersions<?, ?, ?> versions;
    private final ModelChart<?, ?, ?> next;
    private final Map<String, String> renamedStates;

    private Change(
        ChartVersions<?, ?, ?> versions,
        ModelChart<?, ?, ?> next,
        Map<String, String> renamedStates) {
      this.versions = versions;
      this.next = next;
      this.renamedStates = Map.copyOf(renamedStates);
    }
  }

  private ReloadableChart(Chart<S, E, C> first) {
    this.versions = new ChartVersions<>((ModelChart<S, E, C>) first);
  }

  /** Returns one whose first version is that chart. Machines of the chart itself do not follow. */
  public static <S, E, C> ReloadableChart<S, E, C> of(Chart<S, E, C> first) {
    return new ReloadableChart<>(requireNonNull(first, "first"));
  }

  /**
   * Returns the newest version. After a reload the result still describes its own version, but the
   * machines and crowds that it starts are of the newest.
   */
  public Chart<S, E, C> current() {
    return versions.newest();
  }

  /**
   * Lets an editor keep a bad version from ending the game. Before a machine or crowd of this chart
   * throws a {@link MachineException}, or refuses an event's payload, it asks the catcher, which
   * takes the place of any earlier one. If that returns true, the call ends there and returns.
   * Whoever failed goes on in the states nearest to where it stopped, with its timers and tasks
   * begun afresh and no event waiting.
   *
   * @param catcher it runs inside the failing call, so it must not use the machines or reload
   */
  public void catchFailures(Predicate<? super RuntimeException> catcher) {
    versions.catchFailures(requireNonNull(catcher, "catcher"));
  }

  /** Makes one change, as {@link #apply} does. */
  public List<String> reload(Chart<S, E, C> next, Map<String, String> renamedStates) {
    return apply(List.of(changeTo(next, renamedStates)));
  }

  /**
   * Describes a change, for {@link #apply}.
   *
   * @param renamedStates the next chart's name for each state that the present one knows by another
   */
  public Change changeTo(Chart<S, E, C> next, Map<String, String> renamedStates) {
    return new Change(versions, versions.versionOf((ModelChart<S, E, C>) next), renamedStates);
  }

  /**
   * Makes all the changes or none. Machines are repaired as by {@link Chart#migrate}, and no action
   * runs. One that has none of its states left goes to the initial ones.
   *
   * @return a sentence for each kind of repair, with how often it was made
   * @throws SaveException if a rename is wrong, or a machine cannot be fitted to its next chart
   * @throws MachineException if a guard or computed delay that a repair needs throws
   * @throws IllegalArgumentException if two changes are to one chart, or a context is missing
   * @throws IllegalStateException inside a guard, action or listener of one of the machines
   */
  public static List<String> apply(List<Change> changes) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Set<Object> changed = new HashSet<>();
    List<Runnable> commits = new ArrayList<>();
    for (Change change : changes) {
      String chart = change.next.name();
      checkArgument(changed.add(change.versions), "There are two changes to chart %s", chart);
      commits.add(change.versions.prepare(
          change.next,
          change.renamedStates,
          (repair, count) -> counts.merge(chart + ": " + repair, count, Integer::sum)));
    }
    commits.forEach(Runnable::run);
    List<String> repairs = new ArrayList<>();
    counts.forEach(
        (repair, count) -> repairs.add(repair + (count == 1 ? "" : " (" + count + " times)")));
    return List.copyOf(repairs);
  }
}
