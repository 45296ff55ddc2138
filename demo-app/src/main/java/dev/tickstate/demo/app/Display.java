package dev.tickstate.demo.app;

import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.sound.Mixer;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.loop.Host;
import java.nio.file.Path;
import java.util.Map;

/** A window, or what stands in for one. */
public interface Display extends Host<Frame> {
  /** What the desktop does to a window, beyond the events of the loop. */
  interface Desktop {
    /** The window entered or left fullscreen, perhaps by the desktop's own button. */
    void fullscreenChanged(boolean fullscreen);

    void dropped(Path path);
  }

  /** Takes the settings, at the start and whenever they change. */
  default void apply(Preferences preferences) {}

  /** Takes what it should play from now on. */
  default void listenTo(Mixer mixer) {}

  /** Takes whom to tell, during {@link #poll}, what the desktop did. */
  default void reportTo(Desktop desktop) {}

  /**
   * Returns what is printed on the player's keys and buttons, where that is not the usual glyph.
   */
  default Map<Control, String> labels() {
    return Map.of();
  }
}
