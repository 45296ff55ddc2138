package dev.tickstate.demo.stage;

import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Sound;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.NavigatorListener;
import dev.tickstate.pagesets.PageEvent;

/** Gives a navigator the demo's menu sounds. */
public record PageSounds(Sound sound) implements NavigatorListener {
  /** Adds the slider for the volume of effects to a pause menu. */
  public static void addVolume(MenuPage page, Services services) {
    page.slider(
        Item.of("settings.volume").withHint("settings.volume.text"),
        0,
        Preferences.MAX_VOLUME,
        1,
        () -> services.preferences().volume(),
        level -> services.changePreferences(now -> now.withVolume((int) level)));
  }

  @Override
  public void onRootExit(String set, boolean completed) {}

  @Override
  public void onEvent(PageEvent event) {
    switch (event.kind()) {
      case HOME, PREVIOUS, PREVIOUS_CLEAR -> sound.play(Cue.BACK);
      case SWITCH -> {}
      default -> sound.play(Cue.CHOICE);
    }
  }

  @Override
  public void onCursorMoved() {
    sound.play(Cue.FOCUS);
  }

  @Override
  public void onRefused() {
    sound.play(Cue.REFUSAL);
  }
}
