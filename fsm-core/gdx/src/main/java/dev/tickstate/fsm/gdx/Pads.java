package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerListener;
import com.badlogic.gdx.controllers.ControllerMapping;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.PadControl;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges all pads into one: each control has the largest value that any pad gives it. */
final class Pads implements ControllerListener {
  /** On the desktop the triggers are these axes, which the mapping has no field for. */
  private static final int LEFT_TRIGGER_AXIS = 4;

  private static final int RIGHT_TRIGGER_AXIS = 5;

  /** A stick that drifts less than this does not make its pad the one in use. */
  private static final float DELIBERATE = 0.5f;

  private final Sink sink;
  private final Map<Controller, Map<PadControl, Float>> values = new HashMap<>();
  private @Nullable Controller inUse;

  Pads(Sink sink) {
    this.sink = sink;
  }

  @Override
  public void connected(Controller pad) {
    sink.padConnected();
  }

  @Override
  public void disconnected(Controller pad) {
    release(pad);
    if (pad.equals(inUse)) {
      inUse = null;
      sink.padLost();
    }
  }

  void releaseAll() {
    List.copyOf(values.keySet()).forEach(this::release);
  }

  private void release(Controller pad) {
    Map<PadControl, Float> held = values.remove(pad);
    if (held != null) {
      held.keySet().forEach(this::report);
    }
  }

  @Override
  public boolean buttonDown(Controller pad, int button) {
    set(pad, controlOf(pad.getMapping(), button), 1);
    return false;
  }

  @Override
  public boolean buttonUp(Controller pad, int button) {
    set(pad, controlOf(pad.getMapping(), button), 0);
    return false;
  }

  @Override
  public boolean axisMoved(Controller pad, int axis, float value) {
    ControllerMapping mapping = pad.getMapping();
    if (axis == mapping.axisLeftX) {
      tilt(pad, PadControl.LEFT_STICK_LEFT, PadControl.LEFT_STICK_RIGHT, value);
    } else if (axis == mapping.axisLeftY) {
      tilt(pad, PadControl.LEFT_STICK_UP, PadControl.LEFT_STICK_DOWN, value);
    } else if (axis == mapping.axisRightX) {
      tilt(pad, PadControl.RIGHT_STICK_LEFT, PadControl.RIGHT_STICK_RIGHT, value);
    } else if (axis == mapping.axisRightY) {
      tilt(pad, PadControl.RIGHT_STICK_UP, PadControl.RIGHT_STICK_DOWN, value);
    } else if (axis == LEFT_TRIGGER_AXIS && mapping.buttonL2 == ControllerMapping.UNDEFINED) {
      set(pad, PadControl.LEFT_TRIGGER, value);
    } else if (axis == RIGHT_TRIGGER_AXIS && mapping.buttonR2 == ControllerMapping.UNDEFINED) {
      set(pad, PadControl.RIGHT_TRIGGER, value);
    }
    return false;
  }

  private void tilt(Controller pad, PadControl negative, PadControl positive, float value) {
    set(pad, negative, -value);
    set(pad, positive, value);
  }

  private void set(Controller pad, @Nullable PadControl control, float value) {
    if (control == null) {
      return;
    }
    if (value >= DELIBERATE && !pad.equals(inUse)) {
      inUse = pad;
      sink.labels(PadLabels.of(String.valueOf(pad.getName())));
    }
    values.computeIfAbsent(pad, any -> new EnumMap<>(PadControl.class)).put(control, value);
    report(control);
  }

  private void report(PadControl control) {
    float largest = 0;
    for (Map<PadControl, Float> pad : values.values()) {
      largest = Math.max(largest, pad.getOrDefault(control, 0f));
    }
    sink.input(new InputEvent.Changed(control, largest));
  }

  private static @Nullable PadControl controlOf(ControllerMapping mapping, int button) {
    if (button == ControllerMapping.UNDEFINED) {
      return null;
    }
    for (PadControl control : PadControl.values()) {
      if (buttonOf(mapping, control) == button) {
        return control;
      }
    }
    // Android's mapping names the system's Back key, while its pads send this code.
    return button == Keys.BUTTON_SELECT ? PadControl.SELECT : null;
  }

  private static int buttonOf(ControllerMapping mapping, PadControl control) {
    return switch (control) {
      case SOUTH -> mapping.buttonA;
      case EAST -> mapping.buttonB;
      case WEST -> mapping.buttonX;
      case NORTH -> mapping.buttonY;
      case START -> mapping.buttonStart;
      case SELECT -> mapping.buttonBack;
      case LEFT_SHOULDER -> mapping.buttonL1;
      case RIGHT_SHOULDER -> mapping.buttonR1;
      case LEFT_TRIGGER -> mapping.buttonL2;
      case RIGHT_TRIGGER -> mapping.buttonR2;
      case LEFT_STICK -> mapping.buttonLeftStick;
      case RIGHT_STICK -> mapping.buttonRightStick;
      case DPAD_UP -> mapping.buttonDpadUp;
      case DPAD_DOWN -> mapping.buttonDpadDown;
      case DPAD_LEFT -> mapping.buttonDpadLeft;
      case DPAD_RIGHT -> mapping.buttonDpadRight;
      default -> ControllerMapping.UNDEFINED;
    };
  }
}
