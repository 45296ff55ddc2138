package dev.tickstate.fsm.internal.crowd;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.crowd.RequestQueue.Kind;
import dev.tickstate.fsm.internal.machine.ChartVersions;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.machine.SingleMachine;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.run.Failures;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Crowd}. It checks arguments and leaves the running to others.
 */
@SuppressWarnings("unchecked")
public final class LiveCrowd<S, E, C> implements Crowd<S, E, C>, ChartVersions.Follower<S, E, C> {
  private final Members members;
  private final Dispatcher dispatcher;
  private ModelChart<S, E, C> chart;
  private @Nullable CrowdHasher hasher;

  private LiveCrowd(ModelChart<S, E, C> chart, Members members) {
    this.chart = chart;
    this.members = members;
    this.dispatcher = new Dispatcher(members, chart.initialArrivals, chart::throwUnlessCaught);
  }

  /** Returns a crowd of the chart's newest version, with the members made for that. */
  public static <S, E, C> Crowd<S, E, C> of(
      Chart<S, E, C> chart, Function<Chart<S, E, C>, Members> members) {
    ModelChart<S, E, C> newest = ((ModelChart<S, E, C>) chart).newest();
    LiveCrowd<S, E, C> crowd = new LiveCrowd<>(newest, members.apply(newest));
    newest.addFollower(crowd);
    return crowd;
  }

  public Members members() {
    return members;
  }

  public CrowdHasher hasher() {
    if (hasher == null) {
      hasher = new CrowdHasher(members);
    }
    return hasher;
  }

  public boolean isBusy() {
    return dispatcher.isBusy();
  }

  @Override
  public Runnable prepareMove(
      ModelChart<S, E, C> next, Map<String, String> renamed, ObjIntConsumer<String> repairs) {
    checkState(!isBusy(), "A reload cannot happen inside a guard, action or listener");
    Members moved = new CrowdMove(members, next, renamed, repairs).run();
    return () -> {
      chart = next;
      members.adopt(moved);
      dispatcher.followChart(next.initialArrivals);
      hasher = null;
    };
  }

  @Override
  public ModelChart<S, E, C> chart() {
    return chart;
  }

  @Override
  public long spawn(@Nullable C context) {
    chart.checkContext(context);
    if (dispatcher.isPreviewing()) {
      return 0;
    }
    long id = members.idAt(members.occupy(context));
    dispatcher.cursor.followGrowth();
    dispatcher.request(Kind.START, id, null, null, 0);
    return id;
  }

  @Override
  public long spawnCopy(Machine<S, E, C> machine, @Nullable C context) {
    checkIdle("spawnCopy()");
    checkArgument(
        machine.chart() == chart, "The machine must come from this crowd's own Chart, %s", chart);
    chart.checkContext(context);
    Frame original = ((SingleMachine<S, E, C>) machine).frame();
    Failures.checkResting(original, "spawnCopy()");
    Cursor cursor = dispatcher.cursor.at(members.occupy(context));
    Placement.copy(original, cursor);
    cursor.schedule();
    return cursor.id();
  }

  @Override
  public boolean remove(long id) {
    return dispatcher.remove(id);
  }

  @Override
  public boolean hasFailed(long id) {
    int place = members.placeOf(id);
    return place >= 0 && members.hasFailed(place);
  }

  @Override
  public boolean restart(long id) {
    boolean failed = hasFailed(id);
    if (failed) {
      dispatcher.request(Kind.RESTART, id, null, null, 0);
    }
    return failed;
  }

  @Override
  public boolean send(long id, E event) {
    return dispatcher.requestEvent(Kind.SEND, id, requireNonNull(event, "event"), null, 0);
  }

  @Override
  public boolean send(long id, E event, Object payload) {
    return dispatcher.requestEvent(
        Kind.SEND, id, requireNonNull(event, "event"), requireNonNull(payload, "payload"), 0);
  }

  @Override
  public boolean offer(long id, E event, int ticks) {
    Retries.checkOffer(ticks);
    return dispatcher.requestEvent(Kind.OFFER, id, requireNonNull(event, "event"), null, ticks);
  }

  @Override
  public boolean offer(long id, E event, Object payload, int ticks) {
    Retries.checkOffer(ticks);
    return dispatcher.requestEvent(
        Kind.OFFER, id, requireNonNull(event, "event"), requireNonNull(payload, "payload"), ticks);
  }

  @Override
  public boolean post(long id, E event, int ticks) {
    return schedule(id, event, null, ticks);
  }

  @Override
  public boolean post(long id, E event, Object payload, int ticks) {
    return schedule(id, event, requireNonNull(payload, "payload"), ticks);
  }

  private boolean schedule(long id, E event, @Nullable Object payload, int ticks) {
    requireNonNull(event, "event");
    checkArgument(ticks >= 1, "An event is posted at least 1 tick ahead, not %s", ticks);
    try {
      members.tables.payloads.check(members.tables.events.indexOf(event), payload);
    } catch (IllegalArgumentException wrongPayload) {
      chart.throwUnlessCaught(wrongPayload);
      return false;
    }
    boolean present = contains(id);
    if (present && !dispatcher.isPreviewing()) {
      members.posts.add(members.now + ticks, id, event, payload);
    }
    return present;
  }

  @Override
  public boolean cancel(long id, E event) {
    requireNonNull(event, "event");
    return contains(id) && !dispatcher.isPreviewing() && members.posts.cancel(id, event);
  }

  @Override
  public void broadcast(E event) {
    dispatcher.requestEvent(Kind.BROADCAST, 0, requireNonNull(event, "event"), null, 0);
  }

  @Override
  public void broadcast(E event, Object payload) {
    dispatcher.requestEvent(
        Kind.BROADCAST, 0, requireNonNull(event, "event"), requireNonNull(payload, "payload"), 0);
  }

  @Override
  public void tick() {
    checkIdle("tick()");
    dispatcher.tick();
  }

  @Override
  public long current() {
    checkState(dispatcher.isBusy(), "current() works only inside a guard, action or listener");
    return dispatcher.currentId();
  }

  @Override
  public int size() {
    return members.size;
  }

  @Override
  public boolean contains(long id) {
    return members.placeOf(id) >= 0;
  }

  private @Nullable Node restingState(S state) {
    Node node = chart.model.node(requireNonNull(state, "state"));
    return node == null || node.pseudo ? null : node;
  }

  @Override
  public boolean isIn(long id, S state) {
    Node node = restingState(state);
    int place = members.placeOf(id);
    return node != null && place >= 0 && members.isActive(place, node);
  }

  @Override
  public int count(S state) {
    Node node = restingState(state);
    if (node == null) {
      return 0;
    }
    int count = 0;
    for (int inner = node.index; inner <= node.lastDescendant; inner++) {
      if (chart.model.nodes[inner].area.track == node.area.track) {
        count += members.countByState[inner];
      }
    }
    return count;
  }

  @Override
  public void forEach(ObjLongConsumer<? super C> visitor) {
    visit(null, visitor);
  }

  @Override
  public void forEach(S state, ObjLongConsumer<? super C> visitor) {
    Node node = restingState(state);
    if (node != null) {
      visit(node, visitor);
    }
  }

  // A chart without a context has null in its place, as spawn() was given.
  @SuppressWarnings("NullAway")
  private void visit(@Nullable Node state, ObjLongConsumer<? super C> visitor) {
    int end = members.end;
    // The visitor may rewind the crowd, and so move its end.
    for (int place = 0; place < end && place < members.end; place++) {
      if (state == null ? members.isOccupied(place) : members.isActive(place, state)) {
        visitor.accept((C) members.contexts[place], members.idAt(place));
      }
    }
  }

  @Override
  public C context(long id) {
    Object context = members.contexts[placeOfMember(id)];
    checkState(context != null, "Member %s was spawned without a context", id);
    return (C) context;
  }

  private int placeOfMember(long id) {
    int place = members.placeOf(id);
    checkArgument(place >= 0, "The crowd has no member %s", id);
    return place;
  }

  @Override
  public MachineView<S, E> member(long id) {
    placeOfMember(id);
    return new MemberView<>(this, id);
  }

  /** Returns a frame for reading a member, without disturbing one that is running. */
  Frame frameOf(long id) {
    int place = members.placeOf(id);
    checkState(place >= 0, "Member %s has been removed", id);
    return dispatcher.frameAt(place);
  }

  @Override
  public Machine<S, E, C> copy(long id, Engine engine, @Nullable C context) {
    placeOfMember(id);
    return chart.copy(frameOf(id), engine, context);
  }

  @Override
  public Subscription addListener(MachineListener<S, E> listener) {
    return dispatcher.cursor.listeners().add(listener);
  }

  @Override
  public Checkpoint checkpoint() {
    return checkpoint(new Members(chart));
  }

  @Override
  public Checkpoint checkpoint(Checkpoint buffer) {
    checkIdle("checkpoint()");
    Members earlier = (Members) buffer;
    boolean outdated = !earlier.hasChartOf(members) && chart.isReloadable();
    Members copy = outdated ? new Members(chart) : earlier;
    copy.copy(members);
    return copy;
  }

  @Override
  public void rewind(Checkpoint checkpoint) {
    checkIdle("rewind()");
    members.copy((Members) checkpoint);
  }

  @Override
  public long checksum() {
    checkIdle("checksum()");
    return CrowdChecksum.of(members);
  }

  @Override
  public CrowdSnapshot snapshot() {
    checkIdle("snapshot()");
    return CrowdSnapshot.fromData(CrowdWriter.write(members));
  }

  private void checkIdle(String call) {
    checkState(!dispatcher.isBusy(), "%s cannot be called from a guard, action or listener", call);
  }

  @Override
  public String toString() {
    return "A crowd of " + members.size + " " + chart;
  }
}
