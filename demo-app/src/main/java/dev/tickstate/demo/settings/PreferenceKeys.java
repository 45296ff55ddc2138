package dev.tickstate.demo.settings;

import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.keylock.KeyRegistry;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Binds the keys and numbers of the settings menu to the preferences. */
record PreferenceKeys(Services services, KeyRegistry keys) {
  void bindAll() {
    number("volume", Preferences::volume, Preferences::withVolume);
    number("music_volume", Preferences::musicVolume, Preferences::withMusicVolume);
    option("language", Preferences.LANGUAGES, Preferences::language, Preferences::withLanguage);
    option("theme", Theme.builtIn(), Preferences::theme, Preferences::withTheme);
    flag("fullscreen", Preferences::fullscreen, Preferences::withFullscreen);
    flag("integer_scaling", Preferences::integerScaling, Preferences::withIntegerScaling);
    flag("shake", Preferences::shake, Preferences::withShake);
    flag("flashing", Preferences::flashing, Preferences::withFlashing);
  }

  private <T> void option(
      String name,
      List<T> options,
      Function<Preferences, T> read,
      BiFunction<Preferences, T, Preferences> write) {
    number(
        name,
        now -> options.indexOf(read.apply(now)),
        (now, index) -> write.apply(now, options.get(index)));
  }

  private void number(
      String name,
      Function<Preferences, Integer> read,
      BiFunction<Preferences, Integer, Preferences> write) {
    keys.bindNumber(
        name,
        () -> read.apply(services.preferences()),
        value -> services.changePreferences(now -> write.apply(now, (int) value)));
  }

  private void flag(
      String name,
      Function<Preferences, Boolean> read,
      BiFunction<Preferences, Boolean, Preferences> write) {
    keys.bindKey(
        name,
        () -> read.apply(services.preferences()),
        on -> services.changePreferences(now -> write.apply(now, on)));
  }
}
