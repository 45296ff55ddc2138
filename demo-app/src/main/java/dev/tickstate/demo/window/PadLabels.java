package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_A;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CIRCLE;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_SQUARE;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_X;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_Y;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_TYPE_PS3;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_TYPE_PS4;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_TYPE_PS5;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButtonLabel;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadType;

import dev.tickstate.fsm.input.PadControl;
import java.util.EnumMap;
import java.util.Map;

/** What is printed on a gamepad's buttons. Those of an Xbox pad are the usual glyphs. */
final class PadLabels {
  private static final Map<PadControl, Integer> FACE_BUTTONS = Map.of(
      PadControl.SOUTH, SDL_GAMEPAD_BUTTON_SOUTH,
      PadControl.EAST, SDL_GAMEPAD_BUTTON_EAST,
      PadControl.WEST, SDL_GAMEPAD_BUTTON_WEST,
      PadControl.NORTH, SDL_GAMEPAD_BUTTON_NORTH);
  private static final Map<Integer, String> FACES = Map.of(
      SDL_GAMEPAD_BUTTON_LABEL_A, "(A)",
      SDL_GAMEPAD_BUTTON_LABEL_B, "(B)",
      SDL_GAMEPAD_BUTTON_LABEL_X, "(X)",
      SDL_GAMEPAD_BUTTON_LABEL_Y, "(Y)",
      SDL_GAMEPAD_BUTTON_LABEL_CROSS, "(×)",
      SDL_GAMEPAD_BUTTON_LABEL_CIRCLE, "(○)",
      SDL_GAMEPAD_BUTTON_LABEL_SQUARE, "(■)",
      SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE, "(▲)");
  private static final Map<PadControl, String> PLAYSTATION = Map.of(
      PadControl.LEFT_SHOULDER, "L1",
      PadControl.RIGHT_SHOULDER, "R1",
      PadControl.LEFT_TRIGGER, "L2",
      PadControl.RIGHT_TRIGGER, "R2");
  private static final Map<PadControl, String> SWITCH = Map.of(
      PadControl.LEFT_SHOULDER, "L",
      PadControl.RIGHT_SHOULDER, "R",
      PadControl.LEFT_TRIGGER, "ZL",
      PadControl.RIGHT_TRIGGER, "ZR",
      PadControl.START, "(+)",
      PadControl.SELECT, "(-)");

  private PadLabels() {}

  static Map<PadControl, String> of(long pad) {
    Map<PadControl, String> labels = new EnumMap<>(PadControl.class);
    FACE_BUTTONS.forEach((control, button) -> labels.put(
        control, FACES.getOrDefault(SDL_GetGamepadButtonLabel(pad, button), control.glyph())));
    switch (SDL_GetGamepadType(pad)) {
      case SDL_GAMEPAD_TYPE_PS3, SDL_GAMEPAD_TYPE_PS4, SDL_GAMEPAD_TYPE_PS5 ->
        labels.putAll(PLAYSTATION);
      case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO, SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR ->
        labels.putAll(SWITCH);
      default -> {}
    }
    return labels;
  }
}
