package dev.tickstate.demo.kroz;

import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.List;
import java.util.Map;

/** How a level and all around it are drawn: in one of our themes, or as its own game drew it. */
interface Skin {
  /** Returns the theme that gives each {@link Ink} its colour, and in which questions are asked. */
  Theme theme();

  Look look(Tile tile);

  /** Fills the area that the field is then drawn inside. */
  void paintBorder(Surface border, KrozView view, boolean alarmed);

  void paintPanel(Surface panel, KrozView view, boolean hurting);

  /** Writes a key's label and what it does, for each key, at the foot of the panel. */
  void paintKeys(Surface panel, List<Map.Entry<String, String>> keys);

  /** Returns whether messages appear a line at a time in the border, rather than in a box. */
  boolean speaksInBorder();
}
