package dev.tickstate.fsm.text;

import java.util.Locale;

/**
 * Gives the text for a key. Menus ask each time they draw, so a change of language shows at once.
 */
@FunctionalInterface
public interface Translator {
  /**
   * Returns the text for a key, or the key itself if there is none. With arguments the text is a
   * {@link TextPattern}. Without arguments it is literal.
   */
  String translate(String key, Object... arguments);

  /**
   * Returns the text for a stable id or, if there is none, the text for its original as a key.
   * Unless it is overridden, as by {@link Translations}, it knows no ids.
   *
   * @since 0.3.0
   */
  default String translateById(String id, String original, Object... arguments) {
    return translate(original, arguments);
  }

  /** Returns a translator for a game in one language, whose keys are the texts themselves. */
  static Translator none() {
    return (key, arguments) -> Translations.format(key, Locale.ROOT, Locale.ROOT, arguments);
  }
}
