package dev.tickstate.demo.window;

import static com.google.common.base.Preconditions.checkState;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_COUNT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT;
import static org.lwjgl.sdl.SDLJoystick.SDL_AttachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_CloseJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_DetachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD;
import static org.lwjgl.sdl.SDLJoystick.SDL_OpenJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualAxis;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualButton;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowSize;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** The SDL window on SDL's dummy video driver, with a virtual gamepad to plug in. */
public final class UnseenWindow implements AutoCloseable {
  private final SdlWindow window = SdlWindow.openUnseen();
  private int padId;
  private long pad;

  public SdlWindow window() {
    return window;
  }

  public void resize(int width, int height) {
    SDL_SetWindowSize(window.handle(), width, height);
  }

  /** Plugs the gamepad in, or pulls it out. */
  public void togglePad() {
    togglePad(0, 0);
  }

  void togglePad(int vendor, int product) {
    if (pad != 0) {
      SDL_CloseJoystick(pad);
      SDL_DetachVirtualJoystick(padId);
      pad = 0;
      return;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      padId = SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
          .version(SDL_VirtualJoystickDesc.SIZEOF)
          .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
          .vendor_id((short) vendor)
          .product_id((short) product)
          .naxes((short) SDL_GAMEPAD_AXIS_COUNT)
          .nbuttons((short) SDL_GAMEPAD_BUTTON_COUNT)
          .name(stack.UTF8("Test pad")));
    }
    pad = SDL_OpenJoystick(padId);
    checkState(pad != 0, SDL_GetError());
  }

  /** Moves a button or an axis of the gamepad, if it is plugged in, and mostly back to rest. */
  public void fiddleWithPad(SeededRandom random) {
    if (pad != 0) {
      for (int button = 0; button < SDL_GAMEPAD_BUTTON_COUNT; button++) {
        setButton(button, random.chance(1, 2 * SDL_GAMEPAD_BUTTON_COUNT));
      }
      setAxis(
          random.between(0, SDL_GAMEPAD_AXIS_COUNT - 1),
          random.chance(1, 2) ? 0 : 2 * random.nextDouble() - 1);
    }
  }

  void setButton(int button, boolean down) {
    SDL_SetJoystickVirtualButton(pad, button, down);
  }

  void setAxis(int axis, double value) {
    SDL_SetJoystickVirtualAxis(pad, axis, (short) (value * Short.MAX_VALUE));
  }

  void post(Consumer<SDL_Event> filling) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_Event event = SDL_Event.calloc(stack);
      filling.accept(event);
      SDL_PushEvent(event);
    }
  }

  @Override
  public void close() {
    window.close();
  }
}
