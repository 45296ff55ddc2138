package dev.tickstate.fsm.internal.machine;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.plain.Messages;
import dev.tickstate.fsm.internal.plain.SpringVariables;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.Stepper;
import dev.tickstate.fsm.internal.run.Ticks;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;

/** A machine with a frame and a clock of its own, on either engine. */
@SuppressWarnings("unchecked")
public final class SingleMachine<S, E, C> extends FrameView<S, E, C> implements Machine<S, E, C> {
  private final Frame frame;

  SingleMachine(ModelChart<S, E, C> chart, Frame frame) {
    super(chart);
    this.frame = frame;
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public boolean send(E event) {
    return Stepper.send(frame, event, null);
  }

  @Override
  public boolean send(E event, Object payload) {
    return Stepper.send(frame, event, requireNonNull(payload, "payload"));
  }

  @Override
  public boolean sendMessage(Message<E> message) {
    return Stepper.send(frame, message.getPayload(), Messages.envelopeOf(message));
  }

  @Override
  public boolean offer(E event, int ticks) {
    return Retries.offer(frame, event, null, ticks);
  }

  @Override
  public boolean offer(E event, Object payload, int ticks) {
    return Retries.offer(frame, event, requireNonNull(payload, "payload"), ticks);
  }

  @Override
  public void tick() {
    Ticks.advance(frame);
  }

  @Override
  public void tick(long ticks) {
    checkArgument(
        ticks >= 0 && ticks < Frame.NEVER / 2 - frame.now, "Cannot advance by %s ticks", ticks);
    Ticks.advance(frame, ticks);
  }

  @Override
  public void stop() {
    Stepper.stop(frame);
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
}
