package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Observer;
import dev.tickstate.fsm.internal.model.Running;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Who hears a machine, and what they need in order to ask why an event was ignored. */
public final class Listeners {
  private final Frame frame;

  /** Replaced, never changed, so that a listener may add and remove listeners. */
  private Registration[] registrations = {};

  /** The listeners that the chart itself declares, which also hear the start and the stop. */
  final List<Observer> declared = new ArrayList<>(0);

  /** The event of which the listeners are being told that it was ignored. */
  @Nullable
  Object ignored;

  /** By edge, the guard that last refused it, so that a refusal is explained without a new try. */
  private @Nullable Condition @Nullable [] falseGuards;

  private static final class Registration {
    final MachineListener<Object, Object> listener;
    boolean open = true;

    Registration(MachineListener<Object, Object> listener) {
      this.listener = listener;
    }
  }

  Listeners(Frame frame) {
    this.frame = frame;
  }

  /** Gives a new frame the listeners that its chart declares. */
  public static void addDeclared(Frame frame) {
    List<Function<Running, Observer>> factories = frame.model().observers;
    for (int i = 0; i < factories.size(); i++) {
      Observer observer = factories.get(i).apply(frame);
      frame.listeners().declared.add(observer);
      frame.listeners().add(observer);
    }
  }

  /** Drops what belongs to a chart that has been replaced. The game's own listeners stay. */
  void forgetChart() {
    registrations = Arrays.stream(registrations)
        .filter(each -> declared.stream().noneMatch(observer -> observer == (Object) each.listener))
        .toArray(Registration[]::new);
    declared.clear();
    falseGuards = null;
    frame.updateObserved();
  }

  @SuppressWarnings("unchecked")
  public Subscription add(MachineListener<?, ?> listener) {
    var added = new Registration((MachineListener<Object, Object>) requireNonNull(listener));
    registrations = Arrays.copyOf(registrations, registrations.length + 1);
    registrations[registrations.length - 1] = added;
    frame.updateObserved();
    return () -> {
      added.open = false;
      registrations =
          Arrays.stream(registrations).filter(other -> other.open).toArray(Registration[]::new);
      frame.updateObserved();
    };
  }

  boolean isEmpty() {
    return registrations.length == 0;
  }

  <T> void tell(BiConsumer<MachineListener<Object, Object>, T> call, T subject) {
    for (Registration registration : registrations) {
      if (registration.open) {
        try {
          call.accept(registration.listener, subject);
        } catch (RuntimeException thrown) {
          frame.listenerThrew(thrown);
        }
      }
    }
  }

  void noteFalseGuard(Edge<?, ?> edge, Condition guard) {
    if (falseGuards == null) {
      falseGuards = new Condition[frame.model().edges.size()];
    }
    falseGuards[edge.index] = guard;
  }

  @Nullable
  Condition lastFalseGuard(Edge<?, ?> edge) {
    return falseGuards == null ? null : falseGuards[edge.index];
  }
}
