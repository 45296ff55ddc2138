package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;
import static org.lwjgl.sdl.SDLKeyboard.SDL_GetScancodeFromName;

import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.input.Key;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.sdl.SDLScancode;

/** Names SDL's keys by their position, and knows what the layout prints on each. */
final class Keyboard {
  private final Map<Integer, Key> byScancode = new HashMap<>();

  Keyboard() {
    for (Key key : Key.values()) {
      byScancode.put(scancode(key), key);
    }
  }

  Optional<Key> find(int scancode) {
    return Optional.ofNullable(byScancode.get(scancode));
  }

  /** Returns the character on each key whose cap differs from a US keyboard's. */
  Map<Key, String> labels() {
    Map<Key, String> labels = new EnumMap<>(Key.class);
    byScancode.forEach((scancode, key) -> {
      // As in key events, a French top row gives digits and a Russian layout gives Latin letters.
      int cap = Character.toUpperCase(SDL_GetKeyFromScancode(scancode, (short) 0, true));
      boolean printed =
          (isCharacter(key) || key == Key.INTL_BACKSLASH) && cap > ' ' && Font.has(cap);
      if (printed && !key.glyph().equals(Character.toString(cap))) {
        labels.put(key, Character.toString(cap));
      }
    });
    return labels;
  }

  private static int scancode(Key key) {
    return switch (key) {
      case ENTER -> SDLScancode.SDL_SCANCODE_RETURN;
      case KEYPAD_PLUS -> SDLScancode.SDL_SCANCODE_KP_PLUS;
      case KEYPAD_MINUS -> SDLScancode.SDL_SCANCODE_KP_MINUS;
      case KEYPAD_MULTIPLY -> SDLScancode.SDL_SCANCODE_KP_MULTIPLY;
      case KEYPAD_DIVIDE -> SDLScancode.SDL_SCANCODE_KP_DIVIDE;
      case KEYPAD_PERIOD -> SDLScancode.SDL_SCANCODE_KP_PERIOD;
      case KEYPAD_COMMA -> SDLScancode.SDL_SCANCODE_KP_COMMA;
      case KEYPAD_EQUALS -> SDLScancode.SDL_SCANCODE_KP_EQUALS;
      case PAGE_UP -> SDLScancode.SDL_SCANCODE_PAGEUP;
      case PAGE_DOWN -> SDLScancode.SDL_SCANCODE_PAGEDOWN;
      case LEFT_CONTROL -> SDLScancode.SDL_SCANCODE_LCTRL;
      case RIGHT_CONTROL -> SDLScancode.SDL_SCANCODE_RCTRL;
      case LEFT_META -> SDLScancode.SDL_SCANCODE_LGUI;
      case RIGHT_META -> SDLScancode.SDL_SCANCODE_RGUI;
      case INTL_BACKSLASH -> SDLScancode.SDL_SCANCODE_NONUSBACKSLASH;
      case INTL_RO -> SDLScancode.SDL_SCANCODE_INTERNATIONAL1;
      case KANA -> SDLScancode.SDL_SCANCODE_INTERNATIONAL2;
      case INTL_YEN -> SDLScancode.SDL_SCANCODE_INTERNATIONAL3;
      case CONVERT -> SDLScancode.SDL_SCANCODE_INTERNATIONAL4;
      case NON_CONVERT -> SDLScancode.SDL_SCANCODE_INTERNATIONAL5;
      case LANG_1 -> SDLScancode.SDL_SCANCODE_LANG1;
      case LANG_2 -> SDLScancode.SDL_SCANCODE_LANG2;
      case CAPS_LOCK -> SDLScancode.SDL_SCANCODE_CAPSLOCK;
      case NUM_LOCK -> SDLScancode.SDL_SCANCODE_NUMLOCKCLEAR;
      case SCROLL_LOCK -> SDLScancode.SDL_SCANCODE_SCROLLLOCK;
      case PRINT_SCREEN -> SDLScancode.SDL_SCANCODE_PRINTSCREEN;
      case CONTEXT_MENU -> SDLScancode.SDL_SCANCODE_APPLICATION;
      case VOLUME_UP -> SDLScancode.SDL_SCANCODE_VOLUMEUP;
      case VOLUME_DOWN -> SDLScancode.SDL_SCANCODE_VOLUMEDOWN;
      case MEDIA_PLAY_PAUSE -> SDLScancode.SDL_SCANCODE_MEDIA_PLAY_PAUSE;
      case MEDIA_STOP -> SDLScancode.SDL_SCANCODE_MEDIA_STOP;
      case MEDIA_NEXT -> SDLScancode.SDL_SCANCODE_MEDIA_NEXT_TRACK;
      case MEDIA_PREVIOUS -> SDLScancode.SDL_SCANCODE_MEDIA_PREVIOUS_TRACK;
      default ->
        SDL_GetScancodeFromName(isCharacter(key) ? key.glyph() : key.name().replace('_', ' '));
    };
  }

  private static boolean isCharacter(Key key) {
    return key.typesText() && key.glyph().length() == 1;
  }
}
