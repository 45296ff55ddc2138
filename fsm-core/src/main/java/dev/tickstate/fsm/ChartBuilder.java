package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.internal.draft.Caller;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.StoredType;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a chart is written with. Declare each state once, in a list, before describing it with
 * {@link #state}; the first of each list is the initial one. Rows from the same state are tried in
 * the order written.
 *
 * <p>A mistake is refused with a {@link ChartException} that gives its file and line.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object
 * @since 0.2.0
 */
@SuppressWarnings("varargs")
public final class ChartBuilder<S, E, C> {
  final Draft draft = new Draft();
  private final Map<Object, StateBuilder<S, E, C>> states = new HashMap<>();
  /** Each adds its rows to the draft. They wait until the kinds of all states are known. */
  private final List<Runnable> rowWriters = new ArrayList<>();

  private final Set<Optional<Object>> parents = new HashSet<>();
  private final Set<Optional<Object>> parentsOfRegions = new HashSet<>();
  private @Nullable Place givenPlace;
  private boolean finished;

  private ChartBuilder() {}

  static <S, E, C> Draft draftOf(Fragment<S, E, C> author) {
    ChartBuilder<S, E, C> chart = new ChartBuilder<>();
    author.writeTo(chart);
    chart.finished = true;
    for (Runnable writer : chart.rowWriters) {
      writer.run();
    }
    return chart.draft;
  }

  /** Names the chart or fragment in diagrams and errors. */
  public ChartBuilder<S, E, C> named(String chartName) {
    checkOpen();
    draft.name = requireNonNull(chartName);
    return this;
  }

  /**
   * Says where weights, shuffles and random pauses get their chance. Save that generator with the
   * game, as a {@code GameWorld} does its own. A fragment without one uses its host's, and a chart
   * that needs one and has none is refused.
   *
   * @since 0.3.0
   */
  @SuppressWarnings("unchecked")
  public ChartBuilder<S, E, C> random(Function<? super C, SeededRandom> generator) {
    checkOpen();
    draft.random = (Function<Object, SeededRandom>) requireNonNull(generator);
    return this;
  }

  /**
   * Lets snapshots hold a type as the payload of a waiting event, or as a variable. Strings and
   * boxed primitives need no registering. Nor does an enum that the chart names as the type of a
   * payload, of its events or of its states.
   *
   * @param name what saves call the type, so it must stay the same when the class is renamed
   * @param type a class or interface, whose subtypes are covered too
   * @since 0.3.0
   */
  public <T> ChartBuilder<S, E, C> stores(String name, Class<T> type, Codec<T> codec) {
    checkOpen();
    draft.storedTypes.add(
        new StoredType<>(requireNonNull(name), requireNonNull(type), requireNonNull(codec)));
    return this;
  }

  /**
   * Says where the parts that follow were written, in place of the line of Java that declares them.
   * This is for programs that read charts from files.
   *
   * @since 0.3.0
   */
  public ChartBuilder<S, E, C> at(Place place) {
    givenPlace = requireNonNull(place);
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

  /**
   * Declares a top-level region with a name for diagrams and errors.
   *
   * @since 0.3.0
   */
  public ChartBuilder<S, E, C> namedRegion(String name, List<? extends S> members) {
    declare(null, true, requireNonNull(name), members);
    return this;
  }

  /** Returns a declared state, to give it children, actions or a kind. */
  public StateBuilder<S, E, C> state(S state) {
    StateBuilder<S, E, C> declared = states.get(state);
    if (declared == null) {
      throw refusal(
          "State %s is not declared yet. List it first in states(), children() or region().",
          state);
    }
    if (givenPlace != null) {
      declared.state.place = givenPlace;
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
    return startRow(sources, false);
  }

  /** Declares that a {@link StateKind#JOIN} is reached while all the sources are active at once. */
  @SafeVarargs
  public final void join(S join, S... sources) {
    startRow(Arrays.asList(sources), true).to(join);
  }

  private RowBuilder<S, E, C> startRow(List<? extends S> sources, boolean join) {
    checkOpen();
    RowBuilder<S, E, C> row = new RowBuilder<>(this, listOf(sources), join);
    rowWriters.add(row::addToDraft);
    return row;
  }

  /** Makes all that another chart declares this one's own. */
  void include(Draft other) {
    checkOpen();
    draft.takeSettings(other);
    draft.mounts.addAll(other.mounts);
    for (Draft.Level level : other.levels) {
      add(level.copy());
    }
    rowWriters.add(() -> draft.rows.addAll(other.rows));
  }

  /** A parent has one list of children, or any number of regions. */
  void claimChildren(@Nullable Object parent, boolean region) {
    checkOpen();
    Optional<Object> key = Optional.ofNullable(parent);
    if (!parents.add(key) && !(region && parentsOfRegions.contains(key))) {
      throw refusal(
          "%s already has its states. List them once, or declare each list with region().",
          parent == null ? "The top level" : "State " + parent);
    }
    if (region) {
      parentsOfRegions.add(key);
    }
  }

  void declare(
      @Nullable Object parent,
      boolean region,
      @Nullable String regionName,
      List<? extends S> members) {
    claimChildren(parent, region);
    Draft.Level level = new Draft.Level();
    level.parent = parent;
    level.region = regionName;
    Place place = here();
    for (S member : listOf(members)) {
      if (states.containsKey(member)
          || level.states.put(member, new Draft.State(member, place)) != null) {
        throw refusal("State %s is declared twice. Give each place a state of its own.", member);
      }
    }
    level.initial = members.get(0);
    add(level);
  }

  private void add(Draft.Level level) {
    draft.levels.add(level);
    for (Draft.State state : level.states.values()) {
      states.putIfAbsent(state.id, new StateBuilder<>(this, level, state));
    }
  }

  /** Returns a state's kind; one that only a fragment or a Spring block declares is not known. */
  StateKind kindOf(Object state) {
    StateBuilder<S, E, C> declared = states.get(state);
    return declared == null ? StateKind.STATE : declared.state.kind;
  }

  <T> List<T> listOf(List<? extends T> items) {
    List<T> copy = new ArrayList<>(items);
    if (copy.isEmpty() || copy.contains(null)) {
      throw refusal("The list %s must hold at least one item, and no null.", copy);
    }
    return copy;
  }

  Draft.Delay delay(int ticks, boolean repeats) {
    if (ticks < 1) {
      throw refusal("A timer needs at least 1 tick but got %s.", ticks);
    }
    return Draft.Delay.of(ticks, repeats);
  }

  void checkOpen() {
    if (finished) {
      throw refusal("The chart has been read. Use the builder only inside define().");
    }
  }

  @Nullable
  Place here() {
    return givenPlace != null ? givenPlace : Caller.place();
  }

  ChartException refusal(String template, @Nullable Object... arguments) {
    return Refusal.at(here(), template, arguments);
  }
}
