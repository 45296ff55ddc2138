package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_ADDED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_REMOVED;
import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.HostEvents;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;

/** Opens each gamepad that is plugged in. All of them act as one. */
final class Gamepads implements AutoCloseable {
  private static final Map<Integer, PadControl> BUTTONS =
      ImmutableMap.<Integer, PadControl>builder()
          .put(SDL_GAMEPAD_BUTTON_SOUTH, PadControl.SOUTH)
          .put(SDL_GAMEPAD_BUTTON_EAST, PadControl.EAST)
          .put(SDL_GAMEPAD_BUTTON_WEST, PadControl.WEST)
          .put(SDL_GAMEPAD_BUTTON_NORTH, PadControl.NORTH)
          .put(SDL_GAMEPAD_BUTTON_BACK, PadControl.SELECT)
          .put(SDL_GAMEPAD_BUTTON_START, PadControl.START)
          .put(SDL_GAMEPAD_BUTTON_LEFT_STICK, PadControl.LEFT_STICK)
          .put(SDL_GAMEPAD_BUTTON_RIGHT_STICK, PadControl.RIGHT_STICK)
          .put(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PadControl.LEFT_SHOULDER)
          .put(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PadControl.RIGHT_SHOULDER)
          .put(SDL_GAMEPAD_BUTTON_DPAD_UP, PadControl.DPAD_UP)
          .put(SDL_GAMEPAD_BUTTON_DPAD_DOWN, PadControl.DPAD_DOWN)
          .put(SDL_GAMEPAD_BUTTON_DPAD_LEFT, PadControl.DPAD_LEFT)
          .put(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PadControl.DPAD_RIGHT)
          .buildOrThrow();

  /** The controls of each axis: its positive direction, then any negative one. */
  private static final Map<Integer, List<PadControl>> AXES = Map.of(
      SDL_GAMEPAD_AXIS_LEFTX, List.of(PadControl.LEFT_STICK_RIGHT, PadControl.LEFT_STICK_LEFT),
      SDL_GAMEPAD_AXIS_LEFTY, List.of(PadControl.LEFT_STICK_DOWN, PadControl.LEFT_STICK_UP),
      SDL_GAMEPAD_AXIS_RIGHTX, List.of(PadControl.RIGHT_STICK_RIGHT, PadControl.RIGHT_STICK_LEFT),
      SDL_GAMEPAD_AXIS_RIGHTY, List.of(PadControl.RIGHT_STICK_DOWN, PadControl.RIGHT_STICK_UP),
      SDL_GAMEPAD_AXIS_LEFT_TRIGGER, List.of(PadControl.LEFT_TRIGGER),
      SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, List.of(PadControl.RIGHT_TRIGGER));

  private final Map<Integer, Long> handles = new HashMap<>();
  private int lastUsed;

  /**
   * Returns the number of the gamepad whose button was pressed last, or that was plugged in last.
   */
  int lastUsed() {
    return lastUsed;
  }

  /** Returns what is printed on that gamepad. */
  Map<PadControl, String> labels() {
    Long handle = handles.get(lastUsed);
    return handle == null ? Map.of() : PadLabels.of(handle);
  }

  /** Reports the event if it is a gamepad's. */
  void report(SDL_Event event, HostEvents events) {
    switch (event.type()) {
      case SDL_EVENT_GAMEPAD_ADDED -> connect(event.gdevice().which(), events);
      case SDL_EVENT_GAMEPAD_REMOVED -> disconnect(event.gdevice().which(), events);
      case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP ->
        press(event.gbutton(), events);
      case SDL_EVENT_GAMEPAD_AXIS_MOTION -> tilt(event.gaxis(), events);
      default -> {}
    }
  }

  private void connect(int id, HostEvents events) {
    long handle = handles.containsKey(id) ? 0 : SDL_OpenGamepad(id);
    if (handle != 0) {
      handles.put(id, handle);
      lastUsed = id;
      events.controllerConnected();
    }
  }

  private void disconnect(int id, HostEvents events) {
    Long handle = handles.remove(id);
    if (handle != null) {
      SDL_CloseGamepad(handle);
      events.controllerDisconnected();
    }
  }

  private void press(SDL_GamepadButtonEvent button, HostEvents events) {
    lastUsed = button.which();
    PadControl control = BUTTONS.get((int) button.button());
    if (control != null) {
      events.input(new InputEvent.Changed(control, button.down() ? 1 : 0));
    }
  }

  private static void tilt(SDL_GamepadAxisEvent axis, HostEvents events) {
    double value = (double) axis.value() / Short.MAX_VALUE;
    for (PadControl control : AXES.getOrDefault((int) axis.axis(), List.of())) {
      events.input(new InputEvent.Changed(control, value));
      value = -value;
    }
  }

  @Override
  public void close() {
    handles.values().forEach(SDLGamepad::SDL_CloseGamepad);
  }
}
