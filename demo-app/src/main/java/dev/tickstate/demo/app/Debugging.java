package dev.tickstate.demo.app;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.fsm.loop.GameLoop;
import dev.tickstate.fsm.loop.Host;
import dev.tickstate.fsm.loop.HostEvents;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Stands between the loop and its display for {@code play --debug}, and else does nothing. */
public final class Debugging implements Host<Frame> {
  private record Attached(Debugger debugger, GameLoop<Frame> loop) {}

  private final Display display;
  private @Nullable Attached attached;
  private boolean paused;

  Debugging(Display display) {
    this.display = display;
  }

  /** Starts the debugger, and returns its address. */
  public URI attach(GameLoop<Frame> loop) {
    attached = new Attached(Debugger.attach(loop), loop);
    return attached.debugger().address();
  }

  public void close() {
    if (attached != null) {
      attached.debugger().close();
    }
  }

  /** Returns whether the scene may tick. */
  boolean beginTick() {
    paused = attached != null && !attached.debugger().beginTick();
    return !paused;
  }

  boolean isPaused() {
    return paused;
  }

  @Override
  public void poll(HostEvents events) {
    display.poll(events);
    // The game plays on while the browser has the focus, or there would be nothing to watch.
    if (attached != null && attached.loop().isInterrupted()) {
      events.focusGained();
    }
  }

  @Override
  public Frame surface() {
    return display.surface();
  }

  @Override
  public void present() {
    display.present();
  }
}
