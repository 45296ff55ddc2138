package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.Input.Keys;
import dev.tickstate.fsm.input.Key;
import org.jspecify.annotations.Nullable;

/** Names libGDX's key codes. Android's Back is Escape, and the middle of a remote control Enter. */
final class KeyCodes {
  /** The extra key of European keyboards has these codes in versions of libGDX after 1.13.1. */
  private static final int WORLD_1 = 240;

  private static final int WORLD_2 = 241;

  private static final Key[] KEYS = Key.values();

  private KeyCodes() {}

  static @Nullable Key keyOf(int code) {
    if (code >= Keys.A && code <= Keys.Z) {
      return after(Key.A, code - Keys.A);
    } else if (code >= Keys.NUM_0 && code <= Keys.NUM_9) {
      return after(Key.DIGIT_0, code - Keys.NUM_0);
    } else if (code >= Keys.NUMPAD_0 && code <= Keys.NUMPAD_9) {
      return after(Key.KEYPAD_0, code - Keys.NUMPAD_0);
    } else if (code >= Keys.F1 && code <= Keys.F12) {
      return after(Key.F1, code - Keys.F1);
    } else if (code >= Keys.F13 && code <= Keys.F24) {
      return after(Key.F13, code - Keys.F13);
    }
    return switch (code) {
      case Keys.SPACE -> Key.SPACE;
      case Keys.COMMA -> Key.COMMA;
      case Keys.PERIOD -> Key.PERIOD;
      case Keys.SLASH -> Key.SLASH;
      case Keys.BACKSLASH -> Key.BACKSLASH;
      case Keys.SEMICOLON -> Key.SEMICOLON;
      case Keys.APOSTROPHE -> Key.APOSTROPHE;
      case Keys.GRAVE -> Key.GRAVE;
      case Keys.MINUS -> Key.MINUS;
      case Keys.EQUALS -> Key.EQUALS;
      case Keys.LEFT_BRACKET -> Key.LEFT_BRACKET;
      case Keys.RIGHT_BRACKET -> Key.RIGHT_BRACKET;
      case Keys.ENTER, Keys.CENTER -> Key.ENTER;
      case Keys.ESCAPE, Keys.BACK -> Key.ESCAPE;
      case Keys.BACKSPACE -> Key.BACKSPACE;
      case Keys.TAB -> Key.TAB;
      case Keys.INSERT -> Key.INSERT;
      case Keys.FORWARD_DEL -> Key.DELETE;
      case Keys.HOME -> Key.HOME;
      case Keys.END -> Key.END;
      case Keys.PAGE_UP -> Key.PAGE_UP;
      case Keys.PAGE_DOWN -> Key.PAGE_DOWN;
      case Keys.UP -> Key.UP;
      case Keys.DOWN -> Key.DOWN;
      case Keys.LEFT -> Key.LEFT;
      case Keys.RIGHT -> Key.RIGHT;
      case Keys.SHIFT_LEFT -> Key.LEFT_SHIFT;
      case Keys.SHIFT_RIGHT -> Key.RIGHT_SHIFT;
      case Keys.CONTROL_LEFT -> Key.LEFT_CONTROL;
      case Keys.CONTROL_RIGHT -> Key.RIGHT_CONTROL;
      case Keys.ALT_LEFT -> Key.LEFT_ALT;
      case Keys.ALT_RIGHT -> Key.RIGHT_ALT;
      case Keys.SYM -> Key.LEFT_META;
      case Keys.MENU -> Key.CONTEXT_MENU;
      case Keys.NUMPAD_ADD -> Key.KEYPAD_PLUS;
      case Keys.NUMPAD_SUBTRACT -> Key.KEYPAD_MINUS;
      case Keys.NUMPAD_MULTIPLY -> Key.KEYPAD_MULTIPLY;
      case Keys.NUMPAD_DIVIDE -> Key.KEYPAD_DIVIDE;
      case Keys.NUMPAD_DOT -> Key.KEYPAD_PERIOD;
      case Keys.NUMPAD_COMMA -> Key.KEYPAD_COMMA;
      case Keys.NUMPAD_EQUALS -> Key.KEYPAD_EQUALS;
      case Keys.NUMPAD_ENTER -> Key.KEYPAD_ENTER;
      case Keys.CAPS_LOCK -> Key.CAPS_LOCK;
      case Keys.NUM_LOCK -> Key.NUM_LOCK;
      case Keys.SCROLL_LOCK -> Key.SCROLL_LOCK;
      case Keys.PRINT_SCREEN -> Key.PRINT_SCREEN;
      case Keys.PAUSE -> Key.PAUSE;
      case Keys.VOLUME_UP -> Key.VOLUME_UP;
      case Keys.VOLUME_DOWN -> Key.VOLUME_DOWN;
      case Keys.MUTE -> Key.MUTE;
      case Keys.MEDIA_PLAY_PAUSE -> Key.MEDIA_PLAY_PAUSE;
      case Keys.MEDIA_STOP -> Key.MEDIA_STOP;
      case Keys.MEDIA_NEXT -> Key.MEDIA_NEXT;
      case Keys.MEDIA_PREVIOUS -> Key.MEDIA_PREVIOUS;
      case WORLD_1, WORLD_2 -> Key.INTL_BACKSLASH;
      default -> null;
    };
  }

  @SuppressWarnings("EnumOrdinal") // Letters, digits and function keys are each declared in order.
  private static Key after(Key first, int places) {
    return KEYS[first.ordinal() + places];
  }
}
