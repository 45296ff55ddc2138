package dev.tickstate.demo.superjack.table;

import dev.tickstate.superjack.Suit;

/** The table's colours. */
public final class Palette {
  public static final int TEXT = 0xF0EBDC;
  public static final int MUTED = 0x9DB0AA;
  public static final int GOLD = 0xFFD166;
  public static final int PANEL = 0x101C1E;
  public static final int WARNING = 0xFF9C8A;
  public static final int COOL = 0x8FD3FF;
  static final int PANEL_TOP = 0x1A2C2E;
  static final int EDGE = 0x3C5A56;
  static final int PRINT = 0x5FA088;
  static final int PLAYABLE = 0x7DF28B;
  static final int FOCUS = 0xFFFFFF;
  static final int HURT = 0xFF5C5C;

  private Palette() {}

  /**
   * Each suit has a colour of its own in text: a warm one if it is red, and a cold one if black.
   */
  static int of(Suit suit) {
    return switch (suit) {
      case HEARTS -> 0xFF6E8A;
      case DIAMONDS -> 0xFFA63D;
      case SPADES -> 0xA9B8FF;
      case CLUBS -> 0x4FE0B5;
    };
  }
}
