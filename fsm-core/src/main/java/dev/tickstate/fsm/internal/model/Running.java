package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.MachineListener;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a guard, action or listener may ask of the machine that runs it. */
public interface Running extends Inputs {
  Model model();

  boolean isActive(Node node);

  /** Returns the active nodes, outermost first, regions in order. */
  List<Node> activeNodes();

  boolean isFinished();

  boolean isBusy();

  boolean hasFailed();

  /** Returns the transition being tried or taken. */
  @Nullable
  Edge<?, ?> currentEdge();

  /** Returns the event being run, which stays current through the eventless steps after it. */
  @Nullable
  Object currentEvent();

  /** Returns what came with the current event: a payload, an {@link Envelope} or nothing. */
  @Nullable
  Object cargo();

  /** Runs an event, or queues it if one is running, and returns whether it fired now. */
  boolean deliver(Object event, @Nullable Object cargo);

  void startTimer(int slot, int ticks);

  /** Returns the ticks since an active node was entered. */
  long age(Node node);

  /** Reads one of the slots that the layout gave to a task. */
  long slot(int slot);

  void setSlot(int slot, long value);

  /** Removes the oldest deferred occurrence of an event, and returns whether there was one. */
  boolean takeDeferred(Object event);

  /** Notes a task whose code has just thrown, for the error to name. */
  void blame(TaskNode task);

  /** Returns whether anything may be listening. */
  boolean isObserved();

  <T> void tellListeners(BiConsumer<MachineListener<Object, Object>, T> call, T subject);

  /** Returns the machine's variables, in the holder that the first call made for them. */
  Variables variables(Supplier<Variables> holder);
}
