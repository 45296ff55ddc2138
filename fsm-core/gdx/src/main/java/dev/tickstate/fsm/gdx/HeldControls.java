package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import dev.tickstate.fsm.input.Control;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Notices that the application pauses while a key or finger is down, whose release Android then
 * never reports. It listens only while one is down, so an input that the game drops is not kept
 * alive.
 */
final class HeldControls implements LifecycleListener {
  private final Set<Control> held = new LinkedHashSet<>();
  private final Runnable onLoss;
  private boolean listening;

  HeldControls(Runnable onLoss) {
    this.onLoss = onLoss;
  }

  Set<Control> all() {
    return held;
  }

  void note(Control control, boolean isDown) {
    if (isDown) {
      held.add(control);
    } else {
      held.remove(control);
    }
    if (Gdx.app != null && listening == held.isEmpty()) {
      listening = !listening;
      if (listening) {
        Gdx.app.addLifecycleListener(this);
      } else {
        Gdx.app.removeLifecycleListener(this);
      }
    }
  }

  @Override
  public void pause() {
    onLoss.run();
    held.clear();
  }

  @Override
  public void resume() {}

  @Override
  public void dispose() {}
}
