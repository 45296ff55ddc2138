package dev.tickstate.fsm.gdx;

/**
 * The most room that a menu's rows have needed. Only the rows in view are known, so it grows as
 * others scroll in, and never shrinks while the menu shows. That keeps the rows still.
 */
final class Room {
  int detailLines;
  float rowWidth = 1;
  float shortcutWidth;
  boolean hasSwitches;
}
