package dev.tickstate.fsm.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.InputProcessor;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.MouseButton;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Passes libGDX's keys, typed text, mouse and touches to an {@link InputTracker}. The pointer is in
 * screen coordinates, from the top left. The first finger on a screen is the left mouse button, and
 * further fingers are ignored while it stays. Whatever is down when the application pauses is
 * released.
 *
 * <p>It reports every event as unhandled, so in an {@code InputMultiplexer} the processors after it
 * still get everything. For gamepads, add {@link GdxControllers}.
 *
 * @since 0.2.0
 */
public final class GdxInput implements InputProcessor {
  private static final int NO_FINGER = -1;

  final Sink sink;
  private final HeldControls held = new HeldControls(this::releaseAll);
  private int finger = NO_FINGER;

  /** A touchpad scrolls by parts of a notch, which add up here. */
  private float wheel;

  /** Creates a processor for {@code Gdx.input.setInputProcessor} that feeds the tracker. */
  public GdxInput(InputTracker tracker) {
    requireNonNull(tracker);
    this.sink = new Sink() {
      @Override
      public void input(InputEvent event) {
        tracker.accept(event);
      }

      @Override
      public void labels(Map<Control, String> labels) {
        tracker.setLabels(labels);
      }
    };
  }

  GdxInput(Sink sink) {
    this.sink = sink;
  }

  @Override
  public boolean keyDown(int keycode) {
    return change(KeyCodes.keyOf(keycode), 1);
  }

  @Override
  public boolean keyUp(int keycode) {
    return change(KeyCodes.keyOf(keycode), 0);
  }

  @Override
  public boolean keyTyped(char character) {
    // libGDX also types Backspace, Tab and Enter, which have arrived as keys already.
    if (!Character.isISOControl(character)) {
      sink.input(new InputEvent.Typed(String.valueOf(character)));
    }
    return false;
  }

  @Override
  public boolean touchDown(int screenX, int screenY, int pointer, int button) {
    if (finger != NO_FINGER && finger != pointer) {
      return false;
    }
    finger = pointer;
    mouseMoved(screenX, screenY);
    return change(buttonOf(button), 1);
  }

  @Override
  public boolean touchUp(int screenX, int screenY, int pointer, int button) {
    if (finger != NO_FINGER && finger != pointer) {
      return false;
    }
    finger = NO_FINGER;
    return change(buttonOf(button), 0);
  }

  @Override
  public boolean touchCancelled(int screenX, int screenY, int pointer, int button) {
    // Leaving the screen first keeps the release from counting as a tap.
    touchDragged(-1, -1, pointer);
    return touchUp(screenX, screenY, pointer, button);
  }

  @Override
  public boolean touchDragged(int screenX, int screenY, int pointer) {
    return (finger == NO_FINGER || finger == pointer) && mouseMoved(screenX, screenY);
  }

  @Override
  public boolean mouseMoved(int screenX, int screenY) {
    sink.input(new InputEvent.PointerMoved(screenX, screenY));
    return false;
  }

  @Override
  public boolean scrolled(float amountX, float amountY) {
    wheel += amountY;
    int notches = (int) wheel;
    wheel -= notches;
    if (notches != 0) {
      sink.input(new InputEvent.Scrolled(notches));
    }
    return false;
  }

  private boolean change(@Nullable Control control, double value) {
    if (control != null) {
      held.note(control, value > 0);
      sink.input(new InputEvent.Changed(control, value));
    }
    return false;
  }

  private void releaseAll() {
    if (finger != NO_FINGER) {
      // As for a cancelled touch, the release must not count as a tap.
      mouseMoved(-1, -1);
      finger = NO_FINGER;
    }
    held.all().forEach(control -> sink.input(InputEvent.release(control)));
  }

  private static @Nullable MouseButton buttonOf(int button) {
    return switch (button) {
      case Buttons.LEFT -> MouseButton.LEFT;
      case Buttons.MIDDLE -> MouseButton.MIDDLE;
      case Buttons.RIGHT -> MouseButton.RIGHT;
      default -> null;
    };
  }
}
