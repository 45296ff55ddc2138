package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Preferences;
import dev.tickstate.fsm.gdx.PreferenceSave;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.multichecker.MenuSnapshot;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The controls and the options, kept in libGDX's preferences. */
final class Settings {
  static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.forLanguageTag("ru"));

  final Translations texts;
  int volume = 6;
  boolean shakes = true;
  boolean showsTime;
  Bindings controls = Action.DEFAULTS;

  private final Preferences preferences = Gdx.app.getPreferences("lamplighter");
  private final PreferenceSave<SaveData> savedOptions =
      PreferenceSave.of(preferences, "settings", SaveFormat.of("settings", 1, Codec.ofData()));
  private final PreferenceSave<Bindings> savedControls = PreferenceSave.of(
      preferences, "controls", SaveFormat.of("controls", 1, Action.DEFAULTS.codec()));
  private final Consumer<SaveException> problems;

  Settings(Translations texts, Consumer<SaveException> problems) {
    this.texts = texts;
    this.problems = problems;
    Locale system = Locale.forLanguageTag(Locale.getDefault().getLanguage());
    texts.setLanguage(LANGUAGES.contains(system) ? system : Locale.ENGLISH);
    attempt(() -> controls = savedControls.load().orElse(controls));
    attempt(() -> savedOptions.load().ifPresentOrElse(this::read, this::readFirstVersion));
  }

  void setControls(Bindings changed) {
    controls = changed;
    attempt(() -> savedControls.save(controls));
  }

  void setLanguage(Locale language) {
    texts.setLanguage(language);
    store();
  }

  void setVolume(double level) {
    volume = (int) level;
    store();
  }

  void setShakes(boolean on) {
    shakes = on;
    store();
  }

  void setShowsTime(boolean on) {
    showsTime = on;
    store();
  }

  private void store() {
    attempt(() -> savedOptions.save(SaveData.builder()
        .put("volume", volume)
        .put("shakes", shakes)
        .put("showsTime", showsTime)
        .put("language", texts.language().toLanguageTag())
        .build()));
  }

  private void read(SaveData options) {
    volume = options.getInt("volume", 0, 10);
    shakes = options.getBoolean("shakes");
    showsTime = options.getBoolean("showsTime");
    texts.setLanguage(Locale.forLanguageTag(options.getString("language")));
  }

  /** The game's first version kept its options as the keys of a menu. */
  private void readFirstVersion() {
    PreferenceSave.of(preferences, "options", MenuSnapshot.format()).load().ifPresent(old -> {
      volume = old.keys().numbers().getOrDefault("volume", 6.0).intValue();
      shakes = old.keys().activated().getOrDefault("shake", true);
      showsTime = old.keys().activated().getOrDefault("clock", false);
    });
  }

  private void attempt(Runnable storing) {
    try {
      storing.run();
    } catch (SaveException e) {
      problems.accept(e);
    }
  }
}
