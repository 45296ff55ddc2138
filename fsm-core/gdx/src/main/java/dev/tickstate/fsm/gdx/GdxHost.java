package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.loop.Host;
import dev.tickstate.fsm.loop.HostEvents;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps what libGDX reports until the loop asks for it. */
final class GdxHost implements Host<Batch>, Sink {
  private final Queue<Consumer<HostEvents>> waiting = new ArrayDeque<>();
  private final Supplier<Batch> batch;

  GdxHost(Supplier<Batch> batch) {
    this.batch = batch;
  }

  void post(Consumer<HostEvents> report) {
    waiting.add(report);
  }

  @Override
  public void poll(HostEvents events) {
    while (!waiting.isEmpty()) {
      waiting.remove().accept(events);
    }
  }

  @Override
  public Batch surface() {
    return batch.get();
  }

  @Override
  public void input(InputEvent event) {
    post(events -> events.input(event));
  }

  @Override
  public void labels(Map<Control, String> labels) {
    post(events -> events.labelsChanged(labels));
  }

  @Override
  public void padConnected() {
    post(HostEvents::controllerConnected);
  }

  @Override
  public void padLost() {
    post(HostEvents::controllerDisconnected);
  }
}
