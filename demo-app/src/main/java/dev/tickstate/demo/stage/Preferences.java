package dev.tickstate.demo.stage;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.text.Theme;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * The player's settings, which every scene shares.
 *
 * @param name what the games call the player; may be empty
 * @param volume of effects, from 0 to {@link #MAX_VOLUME}
 * @param musicVolume from 0 to {@link #MAX_VOLUME}
 * @param integerScaling whether the picture is enlarged by whole numbers only
 * @param shake whether the screen may shake
 * @param flashing whether large areas may flash
 */
public record Preferences(
    String name,
    Locale language,
    Theme theme,
    int volume,
    int musicVolume,
    boolean fullscreen,
    boolean integerScaling,
    boolean shake,
    boolean flashing) {
  public static final int MAX_VOLUME = 10;
  public static final int MAX_NAME_LENGTH = 16;
  public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN);
  public static final Preferences DEFAULT =
      new Preferences("", Locale.ENGLISH, Theme.MIDNIGHT, 7, 5, false, false, true, true);
  public static final SaveFormat<Preferences> FORMAT =
      SaveFormat.of("tickstate-demo-settings", 1, Codec.of(Preferences::write, Preferences::read));

  public Preferences {
    name = Normalizer.normalize(
        CharMatcher.javaIsoControl().replaceFrom(name, ' ').strip(), Normalizer.Form.NFC);
    checkArgument(
        name.codePointCount(0, name.length()) <= MAX_NAME_LENGTH,
        "the name is longer than %s characters",
        MAX_NAME_LENGTH);
    volume = Ints.constrainToRange(volume, 0, MAX_VOLUME);
    musicVolume = Ints.constrainToRange(musicVolume, 0, MAX_VOLUME);
  }

  public Preferences withName(String name) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withLanguage(Locale language) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withTheme(Theme theme) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withVolume(int volume) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withMusicVolume(int musicVolume) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withFullscreen(boolean fullscreen) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withIntegerScaling(boolean integerScaling) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withShake(boolean shake) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  public Preferences withFlashing(boolean flashing) {
    return new Preferences(
        name, language, theme, volume, musicVolume, fullscreen, integerScaling, shake, flashing);
  }

  private SaveData write() {
    return SaveData.builder()
        .put("name", name)
        .put("language", language.toLanguageTag())
        .put("theme", theme.name())
        .put("volume", volume)
        .put("musicVolume", musicVolume)
        .put("fullscreen", fullscreen)
        .put("integerScaling", integerScaling)
        .put("shake", shake)
        .put("flashing", flashing)
        .build();
  }

  private static Preferences read(SaveData data) {
    // A field that the file leaves out keeps its default.
    SaveData defaults = DEFAULT.write();
    Function<String, SaveData> holder = key -> data.has(key) ? data : defaults;
    return new Preferences(
        holder.apply("name").getString("name"),
        named(holder.apply("language"), "language", LANGUAGES, Locale::toLanguageTag),
        readTheme(holder.apply("theme")),
        holder.apply("volume").getInt("volume", 0, MAX_VOLUME),
        holder.apply("musicVolume").getInt("musicVolume", 0, MAX_VOLUME),
        holder.apply("fullscreen").getBoolean("fullscreen"),
        holder.apply("integerScaling").getBoolean("integerScaling"),
        holder.apply("shake").getBoolean("shake"),
        holder.apply("flashing").getBoolean("flashing"));
  }

  /** Returns the theme that the field {@code theme} names. */
  public static Theme readTheme(SaveData data) {
    return named(data, "theme", Theme.builtIn(), Theme::name);
  }

  private static <T> T named(SaveData data, String key, List<T> known, Function<T, String> naming) {
    String wanted = data.getString(key).strip();
    return known.stream()
        .filter(each -> naming.apply(each).equalsIgnoreCase(wanted))
        .findFirst()
        .orElseThrow(() ->
            data.invalid(key, "must be one of " + known.stream().map(naming).toList()));
  }
}
