package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.read.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Statechart} is written with. Declare each state once, in a list, before describing
 * it with {@link #state}; the first of each list is the initial one. Rows from the same state are
 * tried in the order written.
 *
 * <p>A mistake is refused with a {@link ChartException}. For one in a row or a list, it gives the
 * file and line.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class ChartBuilder<S, E, C> {
  final Map<S, StateBuilder<S, E, C>> states = new LinkedHashMap<>();
  final List<Level<S>> levels = new ArrayList<>();
  final List<RowBuilder<S, E, C>> rows = new ArrayList<>();
  private final Set<Optional<S>> parents = new HashSet<>();
  private final Set<Optional<S>> parentsOfRegions = new HashSet<>();
  private boolean finished;

  @Nullable
  String name;

  /** One list of siblings. */
  record Level<S>(@Nullable S parent, @Nullable String region, List<S> members) {}

  ChartBuilder() {}

  /** Names the chart in diagrams and errors, in place of the class's simple name. */
  public ChartBuilder<S, E, C> named(String chartName) {
    name = requireNonNull(chartName);
    return this;
  }

  /** Declares the top-level states. */
  @SafeVarargs
  public final ChartBuilder<S, E, C> states(S... topLevel) {
    return states(Arrays.asList(topLevel));
  }

  /** Declares the top-level states, from a list. */
  public ChartBuilder<S, E, C> states(List<? extends S> topLevel) {
    declare(null, false, null, topLevel);
    return this;
  }

  /** Declares one of several top-level regions, which are all active at once. */
  @SafeVarargs
  public final ChartBuilder<S, E, C> region(S... members) {
    declare(null, true, null, Arrays.asList(members));
    return this;
  }

  /** Returns a declared state, to give it children, actions or a kind. */
  public StateBuilder<S, E, C> state(S state) {
    StateBuilder<S, E, C> declared = states.get(state);
    if (declared == null) {
      throw new Place()
          .locate("State " + state
              + " is not declared yet. List it first in states(), children() or region().");
    }
    return declared;
  }

  /** Starts a row. With several sources, it stands for one transition from each. */
  @SafeVarargs
  public final RowBuilder<S, E, C> from(S... sources) {
    return from(Arrays.asList(sources));
  }

  /** Starts a row from each state of a list. */
  public RowBuilder<S, E, C> from(List<? extends S> sources) {
    checkOpen();
    RowBuilder<S, E, C> row = new RowBuilder<>(listOf(sources), false);
    rows.add(row);
    return row;
  }

  /** Declares that a {@link StateKind#JOIN} is reached while all the sources are active at once. */
  @SafeVarargs
  public final void join(S join, S... sources) {
    checkOpen();
    RowBuilder<S, E, C> row = new RowBuilder<>(listOf(Arrays.asList(sources)), true);
    rows.add(row);
    row.to(join);
  }

  /** A parent has one list of children, or any number of regions. */
  void claimChildren(@Nullable S parent, boolean region) {
    checkOpen();
    Optional<S> key = Optional.ofNullable(parent);
    if (!parents.add(key) && !(region && parentsOfRegions.contains(key))) {
      throw new Place()
          .locate((parent == null ? "The top level" : "State " + parent)
              + " already has its states. List them once, or declare each list with region().");
    }
    if (region) {
      parentsOfRegions.add(key);
    }
  }

  void declare(
      @Nullable S parent, boolean region, @Nullable String regionName, List<? extends S> members) {
    claimChildren(parent, region);
    List<S> level = listOf(members);
    for (S member : level) {
      if (states.put(member, new StateBuilder<>(this, member)) != null) {
        throw new Place()
            .locate("State " + member + " is declared twice. Give each place a state of its own.");
      }
    }
    levels.add(new Level<>(parent, regionName, level));
  }

  static <T> List<T> listOf(List<? extends T> items) {
    List<T> copy = new ArrayList<>(items);
    if (copy.isEmpty() || copy.contains(null)) {
      throw new Place().locate("The list " + copy + " must hold at least one item, and no null.");
    }
    return copy;
  }

  void checkOpen() {
    if (finished) {
      throw new Place().locate("The chart has been read. Use the builder only inside define().");
    }
  }

  void finish() {
    finished = true;
    for (RowBuilder<S, E, C> row : rows) {
      row.checkFinished();
    }
  }
}
