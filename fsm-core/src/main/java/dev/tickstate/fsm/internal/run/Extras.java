package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Observer;
import dev.tickstate.fsm.internal.model.Running;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What most runs never need, kept apart so that a frame stays small. */
public final class Extras {
  static final Object NO_CARGO = new Object();

  private final Frame frame;

  /** Pairs of an event and its cargo. */
  final ArrayDeque<Object> queue = new ArrayDeque<>(4);

  /** Replaced, never changed, so that a listener may add and remove listeners. */
  private Registration[] listeners = {};

  final List<Observer> observers = new ArrayList<>(0);

  /** Carries out exits and entries in place of the stepper. */
  @Nullable
  Performer performer;

  /** Takes each effect in place of running it, while a tool or a migration moves the machine. */
  @Nullable
  BiConsumer<Effect, Running> standIn;

  /** Answers for the user's guards, while a tool explores the chart. */
  @Nullable
  Predicate<Condition> oracle;

  /** The event that the listeners are hearing was ignored. */
  @Nullable
  Object ignored;

  /** By edge, the guard that last refused it, so that a refusal is explained without a new try. */
  private @Nullable Condition @Nullable [] falseGuards;

  boolean stopWanted;

  @Nullable
  MachineException failure;

  /** Where the last steps of a run that will not settle went. */
  @Nullable
  Set<String> runaway;

  private static final class Registration {
    final MachineListener<Object, Object> listener;
    boolean open = true;

    Registration(MachineListener<Object, Object> listener) {
      this.listener = listener;
    }
  }

  Extras(Frame frame) {
    this.frame = frame;
  }

  /** Gives a new frame the listeners that its chart declares. */
  public static void addObservers(Frame frame) {
    List<Function<Running, Observer>> declared = frame.model().observers;
    for (int i = 0; i < declared.size(); i++) {
      Observer observer = declared.get(i).apply(frame);
      frame.extras().observers.add(observer);
      frame.extras().addListener(observer);
    }
  }

  @SuppressWarnings("unchecked")
  public Subscription addListener(MachineListener<?, ?> listener) {
    var added = new Registration((MachineListener<Object, Object>) requireNonNull(listener));
    listeners = Arrays.copyOf(listeners, listeners.length + 1);
    listeners[listeners.length - 1] = added;
    updateObserved();
    return () -> {
      added.open = false;
      listeners = Arrays.stream(listeners).filter(other -> other.open).toArray(Registration[]::new);
      updateObserved();
    };
  }

  public void setPerformer(Performer chosen) {
    performer = chosen;
    updateObserved();
  }

  public static @Nullable Performer performerOf(Frame frame) {
    return frame.extras == null ? null : frame.extras.performer;
  }

  void setStandIn(@Nullable BiConsumer<Effect, Running> chosen) {
    standIn = chosen;
    updateObserved();
  }

  private void updateObserved() {
    frame.observed = listeners.length > 0 || performer != null || standIn != null;
  }

  <T> void tell(BiConsumer<MachineListener<Object, Object>, T> call, T subject) {
    for (Registration registration : listeners) {
      if (registration.open) {
        call.accept(registration.listener, subject);
      }
    }
  }

  /** Tries a guard of an edge, and notes it if it is false. */
  boolean allows(Edge<?, ?> edge, Condition guard) {
    boolean asked = oracle != null && !(guard instanceof InState);
    if (asked ? requireNonNull(oracle).test(guard) : guard.test(frame)) {
      return true;
    }
    if (falseGuards == null) {
      falseGuards = new Condition[frame.model().edges.size()];
    }
    falseGuards[edge.index] = guard;
    return false;
  }

  @Nullable
  Condition lastFalseGuard(Edge<?, ?> edge) {
    return falseGuards == null ? null : falseGuards[edge.index];
  }
}
