package dev.tickstate.fsm.internal.machine;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.plain.Messages;
import dev.tickstate.fsm.internal.plain.SpringVariables;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Listeners;
import dev.tickstate.fsm.internal.run.Performer;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.Stepper;
import dev.tickstate.fsm.internal.run.Ticks;
import dev.tickstate.fsm.internal.store.Refit;
import dev.tickstate.fsm.internal.store.Restorer;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;

/** A machine with a frame and a clock of its own, on either engine. */
@SuppressWarnings("unchecked")
public final class SingleMachine<S, E, C> extends FrameView<S, E, C>
    implements Machine<S, E, C>, ChartVersions.Follower<S, E, C> {
  private final Frame frame;
  private ModelChart<S, E, C> chart;

  SingleMachine(ModelChart<S, E, C> chart, Frame frame) {
    this.chart = chart;
    this.frame = frame;
  }

  @Override
  public ModelChart<S, E, C> chart() {
    return chart;
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public boolean send(E event) {
    return deliver(event, null);
  }

  @Override
  public boolean send(E event, Object payload) {
    return deliver(event, requireNonNull(payload, "payload"));
  }

  @Override
  public boolean sendMessage(Message<E> message) {
    return deliver(message.getPayload(), Messages.envelopeOf(message));
  }

  private boolean deliver(E event, @Nullable Object payload) {
    try {
      return Stepper.send(frame, event, payload);
    } catch (MachineException | IllegalArgumentException failure) {
      survive(failure);
      return false;
    }
  }

  @Override
  public boolean offer(E event, int ticks) {
    return keepOffering(event, null, ticks);
  }

  @Override
  public boolean offer(E event, Object payload, int ticks) {
    return keepOffering(event, requireNonNull(payload, "payload"), ticks);
  }

  private boolean keepOffering(E event, @Nullable Object payload, int ticks) {
    Retries.checkOffer(ticks);
    try {
      return Retries.offer(frame, event, payload, ticks);
    } catch (MachineException | IllegalArgumentException failure) {
      survive(failure);
      return false;
    }
  }

  @Override
  public void tick() {
    try {
      Ticks.advance(frame);
    } catch (MachineException failure) {
      survive(failure);
    }
  }

  @Override
  public void tick(long ticks) {
    checkArgument(
        ticks >= 0 && ticks < Frame.NEVER / 2 - frame.now, "Cannot advance by %s ticks", ticks);
    try {
      Ticks.advance(frame, ticks);
    } catch (MachineException failure) {
      survive(failure);
    }
  }

  @Override
  public void stop() {
    try {
      Stepper.stop(frame);
    } catch (MachineException failure) {
      chart.throwUnlessCaught(failure);
      Frame stopped = blankFrame(chart);
      stopped.now = frame.now;
      stopped.dynamic().variables().putAll(frame.dynamic().variablesIfAny());
      stopped.status = Frame.STOPPED;
      become(stopped);
    }
  }

  /** Throws a failure on, unless a tool catches it, and then makes the machine sound again. */
  void survive(RuntimeException failure) {
    chart.throwUnlessCaught(failure);
    if (frame.hasFailed()) {
      Frame revived = Placement.duplicate(frame, frame.context());
      Placement.revive(revived);
      become(revived);
    }
  }

  @Override
  public C context() {
    Object context = frame.context();
    checkState(context != null, "This machine was started without a context");
    return (C) context;
  }

  @Override
  public Map<Object, Object> variables() {
    // Spring's map equals no other; this view of it follows Map's contract.
    return Maps.filterKeys(SpringVariables.of(frame).map(), key -> true);
  }

  @Override
  public Machine<S, E, C> copy(Engine engine, @Nullable C context) {
    return chart.copy(frame, engine, context);
  }

  @Override
  public Subscription addListener(MachineListener<S, E> listener) {
    return frame.listeners().add(listener);
  }

  @Override
  public Checkpoint checkpoint() {
    return checkpoint(new MachineCheckpoint(blankFrame(chart)));
  }

  /** Overwrites an earlier checkpoint, of whatever chart. */
  public Checkpoint checkpoint(Checkpoint buffer) {
    checkNotBusy("checkpoint()");
    ((MachineCheckpoint) buffer).frame.become(frame);
    return buffer;
  }

  public boolean fits(Checkpoint checkpoint) {
    return ((MachineCheckpoint) checkpoint).frame.tables == frame.tables;
  }

  @Override
  public void rewind(Checkpoint checkpoint) {
    checkNotBusy("rewind()");
    checkArgument(
        fits(checkpoint),
        "This checkpoint is of another chart than %s, or from before it was reloaded",
        chart);
    become(((MachineCheckpoint) checkpoint).frame);
  }

  /** Fits a snapshot to its chart and goes there in place. Returns the repairs. */
  public List<String> load(Snapshot snapshot, Map<String, String> renamedStates) {
    List<String> repairs = new ArrayList<>();
    Frame loaded = blankFrame(chart);
    new Restorer(loaded, renamedStates, repairs::add).read(snapshot.toData(), false);
    become(loaded);
    return repairs;
  }

  /** As {@link #load}, for the data of a machine that had stopped. */
  public List<String> loadStopped(SaveData data, Map<String, String> renamedStates) {
    List<String> repairs = new ArrayList<>();
    Frame stopped = blankFrame(chart);
    new Restorer(stopped, renamedStates, repairs::add).readStopped(data);
    stopped.status = Frame.STOPPED;
    become(stopped);
    return repairs;
  }

  @Override
  public Runnable prepareMove(
      ModelChart<S, E, C> next, Map<String, String> renamed, ObjIntConsumer<String> repairs) {
    checkNotBusy("A reload");
    next.checkContext(frame.context());
    Frame moved = blankFrame(next);
    moved.now = frame.now;
    Refit refit = new Refit(moved, renamed, repair -> repairs.accept(repair, 1));
    if (frame.hasFailed()) {
      Frame frozen = Placement.duplicate(frame, null);
      Placement.freeze(frozen);
      refit.from(frozen, true);
    } else if (frame.status != Frame.STOPPED) {
      refit.from(frame, false);
    } else if (frame.dynamic != null) {
      // A stopped machine has no states or waiting events to fit, but it still has its variables.
      moved.dynamic().copy(frame.dynamic, 0);
    }
    moved.status = frame.status;
    if (frame.performer() != null) {
      // Spring may refuse the chart, which must come out now.
      next.springPerformers();
    }
    return () -> {
      boolean same = next.tables == chart.tables;
      chart = next;
      become(moved);
      if (!same) {
        Listeners.addDeclared(frame);
      }
    };
  }

  private Frame blankFrame(ModelChart<S, E, C> of) {
    return new Frame(of.tables, of.model.layout.emptyRow(), frame.context());
  }

  /** Spring cannot be put into other states, so its machines are made again if those change. */
  private void become(Frame other) {
    Performer performer = frame.performer();
    boolean springStays = performer == null
        || (frame.status == other.status
            && frame.tables == other.tables
            && frame.activeNodes().equals(other.activeNodes()));
    frame.become(other);
    if (performer != null && !springStays) {
      performer.stop();
      if (frame.status == Frame.IDLE) {
        frame.setPerformer(chart.springPerformers().apply(frame));
      }
    }
  }

  private void checkNotBusy(String call) {
    checkState(!frame.isBusy(), "%s cannot happen inside a guard, action or listener", call);
  }
}
