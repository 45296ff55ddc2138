package dev.tickstate.demo.kroz;

import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.SavedGame;

/** How the menus hand over to play. */
interface Launcher {
  void start(KrozSettings settings);

  /** Goes on from a slot or the start of a level. */
  void resume(SavedGame game);

  void resume(KeptGame game);
}
