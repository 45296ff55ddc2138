package dev.tickstate.fsm.input;

/** A key by its position on a US keyboard, so that WASD is the same four keys everywhere. */
public enum Key implements Control {
  /** A. */
  A("A"),
  /** B. */
  B("B"),
  /** C. */
  C("C"),
  /** D. */
  D("D"),
  /** E. */
  E("E"),
  /** F. */
  F("F"),
  /** G. */
  G("G"),
  /** H. */
  H("H"),
  /** I. */
  I("I"),
  /** J. */
  J("J"),
  /** K. */
  K("K"),
  /** L. */
  L("L"),
  /** M. */
  M("M"),
  /** N. */
  N("N"),
  /** O. */
  O("O"),
  /** P. */
  P("P"),
  /** Q. */
  Q("Q"),
  /** R. */
  R("R"),
  /** S. */
  S("S"),
  /** T. */
  T("T"),
  /** U. */
  U("U"),
  /** V. */
  V("V"),
  /** W. */
  W("W"),
  /** X. */
  X("X"),
  /** Y. */
  Y("Y"),
  /** Z. */
  Z("Z"),
  /** 0 on the top row. */
  DIGIT_0("0"),
  /** 1 on the top row. */
  DIGIT_1("1"),
  /** 2 on the top row. */
  DIGIT_2("2"),
  /** 3 on the top row. */
  DIGIT_3("3"),
  /** 4 on the top row. */
  DIGIT_4("4"),
  /** 5 on the top row. */
  DIGIT_5("5"),
  /** 6 on the top row. */
  DIGIT_6("6"),
  /** 7 on the top row. */
  DIGIT_7("7"),
  /** 8 on the top row. */
  DIGIT_8("8"),
  /** 9 on the top row. */
  DIGIT_9("9"),
  /** 0 on the keypad. */
  KEYPAD_0("Num 0"),
  /** 1 on the keypad. */
  KEYPAD_1("Num 1"),
  /** 2 on the keypad. */
  KEYPAD_2("Num 2"),
  /** 3 on the keypad. */
  KEYPAD_3("Num 3"),
  /** 4 on the keypad. */
  KEYPAD_4("Num 4"),
  /** 5 on the keypad. */
  KEYPAD_5("Num 5"),
  /** 6 on the keypad. */
  KEYPAD_6("Num 6"),
  /** 7 on the keypad. */
  KEYPAD_7("Num 7"),
  /** 8 on the keypad. */
  KEYPAD_8("Num 8"),
  /** 9 on the keypad. */
  KEYPAD_9("Num 9"),
  /** Plus on the keypad. */
  KEYPAD_PLUS("Num +"),
  /** Minus on the keypad. */
  KEYPAD_MINUS("Num -"),
  /** Space. */
  SPACE("Space"),
  /** Comma. */
  COMMA(","),
  /** Period. */
  PERIOD("."),
  /** Slash. */
  SLASH("/"),
  /** Backslash. */
  BACKSLASH("\\"),
  /** Semicolon. */
  SEMICOLON(";"),
  /** Apostrophe. */
  APOSTROPHE("'"),
  /** Grave. */
  GRAVE("`"),
  /** Minus. */
  MINUS("-"),
  /** Equals. */
  EQUALS("="),
  /** Left bracket. */
  LEFT_BRACKET("["),
  /** Right bracket. */
  RIGHT_BRACKET("]"),
  /** Enter. */
  ENTER("Enter"),
  /** Keypad enter. */
  KEYPAD_ENTER("Num Enter"),
  /** Escape. */
  ESCAPE("Esc"),
  /** Backspace. */
  BACKSPACE("Backspace"),
  /** Tab. */
  TAB("Tab"),
  /** Insert. */
  INSERT("Ins"),
  /** Delete. */
  DELETE("Del"),
  /** Home. */
  HOME("Home"),
  /** End. */
  END("End"),
  /** Page up. */
  PAGE_UP("PgUp"),
  /** Page down. */
  PAGE_DOWN("PgDn"),
  /** Up. */
  UP("↑"),
  /** Down. */
  DOWN("↓"),
  /** Left. */
  LEFT("←"),
  /** Right. */
  RIGHT("→"),
  /** Left shift. */
  LEFT_SHIFT("Shift"),
  /** Right shift. */
  RIGHT_SHIFT("Right Shift"),
  /** Left control. */
  LEFT_CONTROL("Ctrl"),
  /** Right control. */
  RIGHT_CONTROL("Right Ctrl"),
  /** Left alt. */
  LEFT_ALT("Alt"),
  /** Right alt. */
  RIGHT_ALT("Right Alt"),
  /** F1. */
  F1("F1"),
  /** F2. */
  F2("F2"),
  /** F3. */
  F3("F3"),
  /** F4. */
  F4("F4"),
  /** F5. */
  F5("F5"),
  /** F6. */
  F6("F6"),
  /** F7. */
  F7("F7"),
  /** F8. */
  F8("F8"),
  /** F9. */
  F9("F9"),
  /** F10. */
  F10("F10"),
  /** F11. */
  F11("F11"),
  /** F12. */
  F12("F12"),
  /**
   * F13.
   *
   * @since 0.2.0
   */
  F13("F13"),
  /**
   * F14.
   *
   * @since 0.2.0
   */
  F14("F14"),
  /**
   * F15.
   *
   * @since 0.2.0
   */
  F15("F15"),
  /**
   * F16.
   *
   * @since 0.2.0
   */
  F16("F16"),
  /**
   * F17.
   *
   * @since 0.2.0
   */
  F17("F17"),
  /**
   * F18.
   *
   * @since 0.2.0
   */
  F18("F18"),
  /**
   * F19.
   *
   * @since 0.2.0
   */
  F19("F19"),
  /**
   * F20.
   *
   * @since 0.2.0
   */
  F20("F20"),
  /**
   * F21.
   *
   * @since 0.2.0
   */
  F21("F21"),
  /**
   * F22.
   *
   * @since 0.2.0
   */
  F22("F22"),
  /**
   * F23.
   *
   * @since 0.2.0
   */
  F23("F23"),
  /**
   * F24.
   *
   * @since 0.2.0
   */
  F24("F24"),
  /**
   * Times on the keypad.
   *
   * @since 0.2.0
   */
  KEYPAD_MULTIPLY("Num *"),
  /**
   * Divide on the keypad.
   *
   * @since 0.2.0
   */
  KEYPAD_DIVIDE("Num /"),
  /**
   * The decimal point on the keypad.
   *
   * @since 0.2.0
   */
  KEYPAD_PERIOD("Num ."),
  /**
   * The comma on a Brazilian or Japanese keypad.
   *
   * @since 0.2.0
   */
  KEYPAD_COMMA("Num ,"),
  /**
   * Equals on the keypad.
   *
   * @since 0.2.0
   */
  KEYPAD_EQUALS("Num ="),
  /**
   * The key between left shift and Z on a European keyboard.
   *
   * @since 0.2.0
   */
  INTL_BACKSLASH("ISO \\"),
  /**
   * The key beside right shift on a Brazilian or Japanese keyboard.
   *
   * @since 0.2.0
   */
  INTL_RO("Ro"),
  /**
   * The key beside Backspace on a Japanese keyboard.
   *
   * @since 0.2.0
   */
  INTL_YEN("Yen"),
  /**
   * Caps lock.
   *
   * @since 0.2.0
   */
  CAPS_LOCK("Caps Lock"),
  /**
   * Num lock.
   *
   * @since 0.2.0
   */
  NUM_LOCK("Num Lock"),
  /**
   * Scroll lock.
   *
   * @since 0.2.0
   */
  SCROLL_LOCK("Scroll Lock"),
  /**
   * Print screen.
   *
   * @since 0.2.0
   */
  PRINT_SCREEN("Print"),
  /**
   * Pause, or Break.
   *
   * @since 0.2.0
   */
  PAUSE("Pause"),
  /**
   * The left Windows or Command key.
   *
   * @since 0.2.0
   */
  LEFT_META("Meta"),
  /**
   * The right Windows or Command key.
   *
   * @since 0.2.0
   */
  RIGHT_META("Right Meta"),
  /**
   * The key that opens a context menu.
   *
   * @since 0.2.0
   */
  CONTEXT_MENU("Menu"),
  /**
   * Katakana and hiragana on a Japanese keyboard.
   *
   * @since 0.2.0
   */
  KANA("Kana"),
  /**
   * Convert on a Japanese keyboard.
   *
   * @since 0.2.0
   */
  CONVERT("Henkan"),
  /**
   * No conversion on a Japanese keyboard.
   *
   * @since 0.2.0
   */
  NON_CONVERT("Muhenkan"),
  /**
   * Hangul on a Korean keyboard, and Kana on a Japanese Mac.
   *
   * @since 0.2.0
   */
  LANG_1("Lang 1"),
  /**
   * Hanja on a Korean keyboard, and Eisu on a Japanese Mac.
   *
   * @since 0.2.0
   */
  LANG_2("Lang 2"),
  /**
   * Volume up.
   *
   * @since 0.2.0
   */
  VOLUME_UP("Vol +"),
  /**
   * Volume down.
   *
   * @since 0.2.0
   */
  VOLUME_DOWN("Vol -"),
  /**
   * Mute.
   *
   * @since 0.2.0
   */
  MUTE("Mute"),
  /**
   * Play or pause.
   *
   * @since 0.2.0
   */
  MEDIA_PLAY_PAUSE("Play"),
  /**
   * Stop playing.
   *
   * @since 0.2.0
   */
  MEDIA_STOP("Stop"),
  /**
   * Next track.
   *
   * @since 0.2.0
   */
  MEDIA_NEXT("Next"),
  /**
   * Previous track.
   *
   * @since 0.2.0
   */
  MEDIA_PREVIOUS("Previous");

  private final String glyph;

  Key(String glyph) {
    this.glyph = glyph;
  }

  /** Returns whether it can also type text; a text field should ignore its commands. */
  public boolean typesText() {
    return compareTo(RIGHT_BRACKET) <= 0
        || (compareTo(KEYPAD_MULTIPLY) >= 0 && compareTo(INTL_YEN) <= 0);
  }

  @Override
  public Device device() {
    return Device.KEYBOARD;
  }

  @Override
  public String glyph() {
    return glyph;
  }
}
