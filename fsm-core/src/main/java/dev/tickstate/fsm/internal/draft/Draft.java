package dev.tickstate.fsm.internal.draft;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Observer;
import dev.tickstate.fsm.internal.model.Rating;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.StoredType;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one chart or fragment declared, in order and by its own ids, before any check. Nothing
 * changes it once its author has finished, so it can be mounted any number of times.
 */
public final class Draft {
  public final List<Level> levels = new ArrayList<>();
  public final List<Row> rows = new ArrayList<>();
  public final List<Mount> mounts = new ArrayList<>();
  public final List<Function<Running, Observer>> observers = new ArrayList<>();
  public final List<StoredType<?>> storedTypes = new ArrayList<>();
  public @Nullable String name;
  public @Nullable Function<Object, SeededRandom> random;
  /** These return null for the usual name. */
  public Function<Object, @Nullable String> stateNamer = state -> null;

  public Function<Object, @Nullable String> eventNamer = event -> null;
  /** For wall-clock timers; 0 if the caller stated none. */
  public int ticksPerSecond;

  /** Adopts the settings of another draft, where this one has none. */
  public void takeSettings(Draft other) {
    name = name == null ? other.name : name;
    random = random == null ? other.random : random;
    stateNamer = firstOf(stateNamer, other.stateNamer);
    eventNamer = firstOf(eventNamer, other.eventNamer);
    ticksPerSecond = ticksPerSecond == 0 ? other.ticksPerSecond : ticksPerSecond;
    observers.addAll(other.observers);
    storedTypes.addAll(other.storedTypes);
  }

  private static Function<Object, @Nullable String> firstOf(
      Function<Object, @Nullable String> first, Function<Object, @Nullable String> second) {
    return id -> {
      String given = first.apply(id);
      return given == null ? second.apply(id) : given;
    };
  }

  /** One list of siblings, or one of Spring's {@code withStates()} blocks. */
  public static final class Level {
    public final Map<Object, State> states = new LinkedHashMap<>();
    public final List<Action> onInitial = new ArrayList<>();
    public @Nullable Object parent;
    public @Nullable String region;
    public @Nullable Object initial;

    /** Returns a copy whose states can be described further. */
    public Level copy() {
      Level copy = new Level();
      for (State state : states.values()) {
        copy.states.put(state.id, state.copy());
      }
      copy.onInitial.addAll(onInitial);
      copy.parent = parent;
      copy.region = region;
      copy.initial = initial;
      return copy;
    }
  }

  /** A state or pseudostate. */
  public static final class State {
    public final Object id;
    /** Its timers are among these, as a computed delay sees only the actions before it. */
    public final List<Action> onEntry = new ArrayList<>();
    /** Spring's do-actions, which run after all the entry actions. */
    public final List<Action> afterEntry = new ArrayList<>();

    public final List<Action> onTick = new ArrayList<>();
    public final List<Action> onExit = new ArrayList<>();
    public final List<Object> deferred = new ArrayList<>();
    public StateKind kind = StateKind.STATE;
    public @Nullable TaskDraft<?> task;
    public @Nullable Place place;

    public State(Object id, @Nullable Place place) {
      this.id = id;
      this.place = place;
    }

    State copy() {
      State copy = new State(id, place);
      copy.onEntry.addAll(onEntry);
      copy.afterEntry.addAll(afterEntry);
      copy.onTick.addAll(onTick);
      copy.onExit.addAll(onExit);
      copy.deferred.addAll(deferred);
      copy.kind = kind;
      copy.task = task;
      return copy;
    }
  }

  /** Which of Spring's configurers declares such a transition. */
  public enum Form {
    EXTERNAL,
    INTERNAL,
    LOCAL,
    CHOICE,
    FORK,
    JOIN,
    ENTRY,
    EXIT,
    HISTORY
  }

  /** A transition, or one branch of a choice. */
  public static final class Row {
    public final @Nullable Place place;
    public final List<Test> tests = new ArrayList<>();
    public final List<Action> actions = new ArrayList<>();
    public final List<Object> targets = new ArrayList<>();
    public List<Object> sources = new ArrayList<>();
    public Form form;
    public Trigger trigger = Trigger.EVENTLESS;
    public @Nullable Object event;
    public @Nullable Delay delay;
    public boolean waitsForTests;
    public @Nullable Period period;
    public @Nullable Rating rating;
    public @Nullable String name;
    /** Decides whether an error suggests the builder's methods or Spring's. */
    public boolean fromBuilder;
    /** Why it cannot run; reported once its source is known, whatever the order of the calls. */
    public @Nullable String refusal;

    public Row(Form form, @Nullable Place place) {
      this.form = form;
      this.place = place;
    }

    /** Returns one of the transitions that a builder's row stands for. */
    public Row copy(Form itsForm, List<?> itsSources, @Nullable Object itsEvent) {
      Row copy = new Row(itsForm, place);
      copy.tests.addAll(tests);
      copy.actions.addAll(actions);
      copy.targets.addAll(targets);
      copy.sources.addAll(itsSources);
      copy.trigger = trigger;
      copy.event = itsEvent;
      copy.delay = delay;
      copy.waitsForTests = waitsForTests;
      copy.rating = rating;
      copy.fromBuilder = fromBuilder;
      return copy;
    }
  }

  /** A fragment under a state. It is read late, so that one that mounts itself can be refused. */
  public record Mount(Object parent, Supplier<Draft> fragment, Function<?, ?> ids) {}

  /** A delay, with the name of what computes it. */
  public record Delay(Timer.Delay length, @Nullable String name) {
    public static Delay of(int ticks, boolean repeats) {
      return new Delay(new Timer.Delay(ticks, null, repeats), null);
    }

    @SuppressWarnings("unchecked")
    public static Delay of(@Nullable String name, ToIntFunction<?> ticks, boolean repeats) {
      return new Delay(
          new Timer.Delay(0, (ToIntFunction<Object>) requireNonNull(ticks), repeats), name);
    }
  }

  /** A timer in Spring's milliseconds. */
  public record Period(long millis, boolean repeats) {}

  /** An action, with the place where it was written. */
  public record Action(Code code, @Nullable Place place) {}

  /** What an action does: a {@link Call} or a {@link StateTimer}. */
  public interface Code {}

  /** Code that the stepper calls. */
  public interface Call extends Code {
    Effect link(Site site);

    boolean readsContext();

    /** Returns the event that it sends, if that is all it does. */
    default @Nullable Object sentEvent() {
      return null;
    }
  }

  /** An entry action that starts a timer. */
  public record StateTimer(Delay delay, Object event) implements Code {}

  /** A row's condition: a {@link Guard} or {@link WhileIn}. */
  public interface Test {}

  /** A condition that the stepper calls. */
  public interface Guard extends Test {
    Condition link(Site site);

    boolean readsContext();
  }

  /** The condition that one of some states is active. */
  public record WhileIn(List<?> states) implements Test {}
}
