package dev.tickstate.demo.kroz;

import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;

/** How the menus hand over to play. */
interface Launcher {
  void start(KrozSettings settings);

  void resume(Kroz game);
}
