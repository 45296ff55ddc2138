package dev.tickstate.fsm.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Preferences;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.Optional;

/**
 * One save under a key of libGDX's preferences, which every back end has. The value before is kept
 * with {@code .bak} added to the key, and a value that cannot be read is never overwritten. How
 * well the preferences themselves survive a crash is up to the back end, so prefer a file where
 * there are files.
 *
 * @param <T> the type stored
 * @since 0.2.0
 */
public final class PreferenceSave<T> {
  private final Preferences preferences;
  private final String key;
  private final SaveFormat<T> format;

  private PreferenceSave(Preferences preferences, String key, SaveFormat<T> format) {
    this.preferences = requireNonNull(preferences);
    this.key = requireNonNull(key);
    this.format = requireNonNull(format);
  }

  /** Returns the save under that key, without reading it. */
  public static <T> PreferenceSave<T> of(
      Preferences preferences, String key, SaveFormat<T> format) {
    return new PreferenceSave<>(preferences, key, format);
  }

  /**
   * Returns the saved value, or nothing if there is none.
   *
   * @throws SaveException naming the key and the cause, if it is damaged, foreign or newer
   */
  public Optional<T> load() {
    return read(key);
  }

  /**
   * Returns the value from before the last {@link #save}, or nothing if there is none.
   *
   * @throws SaveException as {@link #load()} does
   */
  public Optional<T> loadBackup() {
    return read(key + ".bak");
  }

  /**
   * Replaces the saved value and flushes the preferences.
   *
   * @throws SaveException if they cannot be written, if the format could not load this value again,
   *     or if the value there cannot be read, for which {@link #setAside()} makes room
   */
  public void save(T value) {
    // The desktop keeps preferences as XML, and cannot read any of them if one holds U+FFFF.
    String text = format.toText(value).replace("\uFFFF", "\\uFFFF");
    // A value that cannot be loaded would replace a good save, and block every later one.
    format.fromText(text);
    if (load().isPresent()) {
      preferences.putString(key + ".bak", preferences.getString(key));
    }
    preferences.putString(key, text);
    flush();
  }

  /**
   * Moves the value to the first free {@code key.unread-N}, so that saving works again and nothing
   * is lost.
   *
   * @return the new key
   * @throws SaveException if there is no value, or the preferences cannot be written
   */
  public String setAside() {
    if (!preferences.contains(key)) {
      throw new SaveException("There is no preference '" + key + "' to set aside", null);
    }
    int number = 1;
    while (preferences.contains(key + ".unread-" + number)) {
      number++;
    }
    String aside = key + ".unread-" + number;
    preferences.putString(aside, preferences.getString(key));
    preferences.remove(key);
    flush();
    return aside;
  }

  private Optional<T> read(String name) {
    try {
      return preferences.contains(name)
          ? Optional.of(format.fromText(preferences.getString(name)))
          : Optional.empty();
    } catch (SaveException e) {
      throw new SaveException("In the preference '" + name + "': " + e.getMessage(), e);
    }
  }

  private void flush() {
    try {
      preferences.flush();
    } catch (GdxRuntimeException e) {
      throw new SaveException("Cannot write the preference '" + key + "': " + e.getMessage(), e);
    }
  }
}
