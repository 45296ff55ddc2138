package dev.tickstate.demo.kroz;

import dev.tickstate.demo.gfx.Colours;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Theme;

/**
 * The colours of the playfield: the sixteen of a DOS screen, and each theme's version of them. They
 * are in the order of their numbers there.
 */
enum Ink {
  GROUND(0x000000, 0x0B0D16, 0xF4EEDD),
  NAVY(0x0000AA, 0x1B3A78, 0xB4D0EC),
  GREEN(0x00AA00, 0x2F9150, 0x3C7D3A),
  TEAL(0x00AAAA, 0x35A3AE, 0x1D7C86),
  MAROON(0xAA0000, 0x9C2A2A, 0xE9A27C),
  PURPLE(0xAA00AA, 0x7A3E9D, 0xD2B0E6),
  BROWN(0xAA5500, 0xB0733A, 0x9A6430),
  SILVER(0xAAAAAA, 0xA9AFC4, 0x5F5B54),
  SLATE(0x555555, 0x434A68, 0xB0A88F),
  BLUE(0x5555FF, 0x6C9BFF, 0x1F4FBF),
  LIME(0x55FF55, 0x7BE87A, 0x127A12),
  CYAN(0x55FFFF, 0x6FE3F7, 0x00708F),
  RED(0xFF5555, 0xFF6B62, 0xC01810),
  PINK(0xFF55FF, 0xF587F0, 0xA81E9C),
  YELLOW(0xFFFF55, 0xFFD95E, 0x8F5B00),
  WHITE(0xFFFFFF, 0xF4F6FF, 0x16130F);

  private final int classic;
  private final int midnight;
  private final int paper;

  Ink(int classic, int midnight, int paper) {
    this.classic = classic;
    this.midnight = midnight;
    this.paper = paper;
  }

  int rgb(Theme theme) {
    if (theme.equals(Theme.CLASSIC)) {
      return classic;
    }
    if (theme.equals(Theme.AMBER)) {
      return Colours.mix(0x0C0700, 0xFFC030, brightness());
    }
    return theme.equals(Theme.PAPER) ? paper : midnight;
  }

  Style on(Ink background, Theme theme) {
    return new Style(rgb(theme), background.rgb(theme));
  }

  private double brightness() {
    int red = midnight >> 16;
    int green = (midnight >> 8) & 0xFF;
    int blue = midnight & 0xFF;
    return this == GROUND ? 0 : Math.min(1, (0.4 * red + 0.5 * green + 0.1 * blue) / 215);
  }
}
