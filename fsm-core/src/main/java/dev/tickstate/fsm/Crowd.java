package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.crowd.CrowdReader;
import dev.tickstate.fsm.internal.crowd.LiveCrowd;
import dev.tickstate.fsm.internal.crowd.Members;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Many machines of one chart, packed into arrays and sharing one clock. Each member behaves exactly
 * as a {@link Machine} on {@link Engine#COMPILED} would. A crowd belongs to one thread at a time.
 *
 * <p><b>Ids.</b> A member is known by an id, which is never 0. Once it is removed, its id reaches
 * no later member. Calls that drive an unknown id return false and do nothing.
 *
 * <p><b>Order.</b> Members run in the order of their places. A new member takes the lowest free
 * place, so until one is removed this is the order of spawning. The same calls always give the same
 * ids and the same order.
 *
 * <p><b>Inside a guard, action or listener,</b> {@code send}, {@code offer}, {@code broadcast},
 * {@code spawn}, {@code restart} and {@code remove} queue, though a member's offer to itself is
 * kept at once, as on a machine. They are carried out in the order asked, once every member has had
 * the outer call's own tick or event, and before that call returns. What queued requests cause to
 * be queued in turn is limited, in one call, to 2,000,000 plus 16 for each member, where a
 * broadcast counts once for each member. Further events are dropped, further members are left
 * failed, and a {@link MachineException} names the states that were still sending.
 *
 * <p><b>Failure.</b> No exception removes a member. One whose own guard or action throws is kept
 * with its context and marked as {@linkplain #hasFailed failed}. A listener that throws stops
 * nobody. In both cases the call finishes for all the others, and then throws a
 * {@link MachineException} with the first cause and the
 * {@linkplain MachineException#failedMembers() ids} of those that failed. A payload of the wrong
 * type is refused with an {@link IllegalArgumentException} before any member is sent the event.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @param <C> the type of the context object that each member owns
 * @since 0.2.0
 */
public sealed interface Crowd<S, E, C> permits LiveCrowd {
  /** The most members that a crowd can hold. A chart with over 127 slots a member holds fewer. */
  int MAX_MEMBERS = 1 << 24;

  /** A crowd at one moment, in memory. It is valid for every crowd of the same chart. */
  sealed interface Checkpoint permits Members {}

  /**
   * A crowd that was fitted to a changed chart.
   *
   * @param crowd the crowd
   * @param repairs a sentence for each kind of repair, with how often it was made
   * @param <S> the type of states
   * @param <E> the type of events
   * @param <C> the type of the context object
   */
  record Migration<S, E, C>(Crowd<S, E, C> crowd, List<String> repairs) {
    /** Keeps an unmodifiable copy of the repairs. */
    public Migration {
      repairs = List.copyOf(repairs);
    }
  }

  /** Returns a crowd with no members. */
  static <S, E, C> Crowd<S, E, C> of(Chart<S, E, C> chart) {
    return LiveCrowd.of(chart, Members::new);
  }

  /**
   * Returns the crowd exactly as the snapshot left it, with the same ids. No guard or action runs.
   *
   * @param contexts gives the context object of each id, or null if the chart needs none. It is
   *     called once for each member, in the order of {@link #forEach(ObjLongConsumer)}
   * @throws SaveException if the snapshot is damaged or does not fit the chart
   */
  static <S, E, C> Crowd<S, E, C> restore(
      Chart<S, E, C> chart, CrowdSnapshot snapshot, LongFunction<? extends @Nullable C> contexts) {
    return LiveCrowd.of(
        chart, newest -> CrowdReader.read(newest, snapshot.toData(), contexts, Map.of(), null));
  }

  /**
   * As {@link #restore}, with the repairs of {@link Chart#migrate(Engine, Snapshot, Object, Map)}
   * for a chart that has changed. The guards and computed delays that this may run are called
   * before the crowd exists, so they must not read it.
   *
   * @throws SaveException if the snapshot is damaged, or the chart has none of a member's states
   */
  static <S, E, C> Migration<S, E, C> migrate(
      Chart<S, E, C> chart,
      CrowdSnapshot snapshot,
      LongFunction<? extends @Nullable C> contexts,
      Map<String, String> renamedStates) {
    List<String> repairs = new ArrayList<>();
    Crowd<S, E, C> crowd = LiveCrowd.of(
        chart,
        newest -> CrowdReader.read(newest, snapshot.toData(), contexts, renamedStates, repairs));
    return new Migration<>(crowd, repairs);
  }

  /** Returns the chart that every member runs. */
  Chart<S, E, C> chart();

  /**
   * Adds a member, runs its initial entry actions, and returns its id. When queued, the member
   * exists at once but is in no state until its turn comes.
   *
   * @param context its context object, or null if the chart needs none
   * @throws IllegalStateException if the crowd is full
   */
  long spawn(@Nullable C context);

  /**
   * Adds a member in the states of a machine, running no action. The machine is left as it is.
   *
   * @throws IllegalArgumentException if the machine runs another chart
   * @throws IllegalStateException inside a guard, action or listener
   */
  long spawnCopy(Machine<S, E, C> machine, @Nullable C context);

  /**
   * Runs a member's exit actions and removes it. Returns false if it is no member, or its removal
   * is already queued. While its removal is queued, a member takes no tick and no event, except the
   * events that the action which removed it had already sent. A failed member runs no exit action.
   */
  boolean remove(long id);

  /**
   * Returns whether the id is that of a member whose guard or action threw. Such a member takes no
   * tick or event until it is {@linkplain #restart restarted}. It is still counted, visited, saved
   * and rewound, in the states where it stopped; a level that it had left is in its first state.
   *
   * @since 0.3.0
   */
  boolean hasFailed(long id);

  /**
   * Starts a failed member again from the chart's initial states, with the same id and context. The
   * entry actions run, but no exit action. Returns false if the id is not a failed member's.
   *
   * @since 0.3.0
   */
  boolean restart(long id);

  /** As {@link Machine#send(Object)}. It is false for a removed member, and when queued. */
  boolean send(long id, E event);

  /** As {@link #send(long, Object)}, with a payload. */
  boolean send(long id, E event, Object payload);

  /** As {@link Machine#offer(Object, int)}. */
  boolean offer(long id, E event, int ticks);

  /** As {@link Machine#offer(Object, Object, int)}. */
  boolean offer(long id, E event, Object payload, int ticks);

  /**
   * Sends an event during the given tick from now, if the member is still there. Posted events come
   * after every member's own tick, in the order posted. Returns whether it was a member.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   */
  boolean post(long id, E event, int ticks);

  /** As {@link #post(long, Object, int)}, with a payload. */
  boolean post(long id, E event, Object payload, int ticks);

  /**
   * Cancels every post of that event to that member, and returns whether there was one.
   *
   * @since 0.3.0
   */
  boolean cancel(long id, E event);

  /** Sends an event to every member. */
  void broadcast(E event);

  /** Sends an event with a payload to every member. */
  void broadcast(E event, Object payload);

  /**
   * Gives every member a {@linkplain Machine#tick() tick}, and then delivers what was queued and
   * posted. A member that only waits for a timer costs next to nothing.
   *
   * @throws IllegalStateException inside a guard, action or listener
   */
  void tick();

  /**
   * Returns the id of the member whose guard, action or listener is running.
   *
   * @throws IllegalStateException anywhere else
   */
  long current();

  /** Returns the number of members. */
  int size();

  /** Returns whether the id is a member's. */
  boolean contains(long id);

  /** Returns whether the id is that of a member in the state, itself or through a descendant. */
  boolean isIn(long id, S state);

  /** Returns how many members are in a state. Its cost does not depend on their number. */
  int count(S state);

  /**
   * Gives the context and id of each member, in order, to a visitor. The visitor may drive the
   * crowd; a member that it spawns may or may not be visited.
   */
  void forEach(ObjLongConsumer<? super C> visitor);

  /** As {@link #forEach(ObjLongConsumer)}, for the members in a state when their turn comes. */
  void forEach(S state, ObjLongConsumer<? super C> visitor);

  /**
   * Returns a member's context object.
   *
   * @throws IllegalArgumentException if the id is not a member's
   * @throws IllegalStateException if it was spawned without one
   */
  C context(long id);

  /**
   * Returns a live view of a member, to read, explain, inspect or listen to. Reading it throws
   * {@link IllegalStateException} while the id is not a member's.
   *
   * @throws IllegalArgumentException if the id is not a member's
   */
  MachineView<S, E> member(long id);

  /** Returns an independent machine in a member's states, as {@link Machine#copy} does. */
  Machine<S, E, C> copy(long id, Engine engine, @Nullable C context);

  /** Adds a listener that hears every member; {@link #current()} tells it which. */
  Subscription addListener(MachineListener<S, E> listener);

  /**
   * Returns a copy of the members, their timers and the posted events. It refers to the context
   * objects and payloads without copying them, so what they hold is the caller's to roll back.
   *
   * @throws IllegalStateException inside a guard, action or listener
   */
  Checkpoint checkpoint();

  /**
   * As {@link #checkpoint()}, but overwrites and returns an earlier one. That allocates nothing
   * unless the crowd has grown. If it is from before a reload, a new one is returned.
   *
   * @throws IllegalArgumentException if it is of another chart
   */
  Checkpoint checkpoint(Checkpoint buffer);

  /**
   * Goes back to a checkpoint, running no action. Removed members return, and the ids given out
   * since will be given out again, as a replay needs. The checkpoint stays usable.
   *
   * @throws IllegalArgumentException if it is of another chart, or from before a reload
   * @throws IllegalStateException inside a guard, action or listener
   */
  void rewind(Checkpoint checkpoint);

  /**
   * Returns a hash of the ids, states, timers, tasks, history, variables and waiting events. Equal
   * crowds share it on every platform and in every release. It leaves out the context objects, and
   * the content of any value that is not a string, a boxed primitive, an enum constant or of a type
   * that the chart {@linkplain ChartBuilder#stores stores}.
   *
   * @throws IllegalStateException inside a guard, action or listener
   */
  long checksum();

  /**
   * Returns all that a checkpoint holds but the context objects, by name, for a save.
   *
   * @throws IllegalStateException as {@link MachineView#snapshot()} does
   */
  CrowdSnapshot snapshot();
}
