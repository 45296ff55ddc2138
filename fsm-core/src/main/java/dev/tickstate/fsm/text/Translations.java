package dev.tickstate.fsm.text;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Texts in several languages, of which one is current. A regional language falls back on its plain
 * one; a text missing from both shows its key. The system locale plays no part.
 */
public final class Translations implements Translator {

  private final Map<String, Map<String, String>> texts = new HashMap<>();
  private final Map<String, Locale> languages = new LinkedHashMap<>();
  private Locale language;
  private String languageKey;
  private Locale originalLanguage = Locale.ENGLISH;

  /** Creates an empty set of texts with the given current language. */
  public Translations(Locale language) {
    this.language = requireNonNull(language);
    this.languageKey = keyOf(language);
  }

  /**
   * Adds a file's translations in its language, replacing those that the language has already.
   *
   * @since 0.3.0
   */
  public Translations add(PoFile file) {
    Map<String, String> translated = new HashMap<>();
    for (PoFile.Entry entry : file.entries()) {
      if (!entry.translation().isEmpty()) {
        translated.put(entry.id(), entry.translation());
      }
    }
    return add(file.language(), translated);
  }

  /**
   * Adds texts by key, replacing those that the language has already.
   *
   * @throws IllegalArgumentException if one is a {@linkplain TextPattern pattern} that cannot work;
   *     none is then added
   */
  public Translations add(Locale locale, Map<String, String> more) {
    more.forEach((key, text) -> {
      try {
        if (TextPattern.isMeant(text)) {
          TextPattern.parse(text);
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "In '" + key + "' (" + locale + "), " + e.getMessage(), e);
      }
    });
    languages.putIfAbsent(keyOf(locale), locale);
    texts.computeIfAbsent(keyOf(locale), any -> new HashMap<>()).putAll(more);
    return this;
  }

  /**
   * Adds the texts of a {@code .properties} file. A byte-order mark and spaces at the ends of lines
   * are dropped.
   *
   * @throws IllegalArgumentException if it has a malformed Unicode escape or pattern
   */
  public Translations addProperties(Locale locale, String content) {
    Properties properties = new Properties();
    try {
      properties.load(
          new StringReader(new BufferedReader(new StringReader(PlainText.withoutMark(content)))
              .lines()
              .map(String::stripTrailing)
              .collect(Collectors.joining("\n"))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return add(locale, Maps.fromProperties(properties));
  }

  /** Returns the languages that have texts, in the order they were added. */
  public List<Locale> languages() {
    return List.copyOf(languages.values());
  }

  /** Returns the current language. */
  public Locale language() {
    return language;
  }

  /** Changes the current language. */
  public void setLanguage(Locale language) {
    this.language = requireNonNull(language);
    this.languageKey = keyOf(language);
  }

  /**
   * Says which language the keys and originals are in, for the plurals of a text that has no
   * translation. It is English unless set.
   *
   * @since 0.3.0
   */
  public void setOriginalLanguage(Locale language) {
    this.originalLanguage = requireNonNull(language);
  }

  @Override
  public String translate(String key, Object... arguments) {
    String text = find(key);
    return text == null
        ? format(key, originalLanguage, language, arguments)
        : format(text, language, language, arguments);
  }

  /** {@inheritDoc} A translation that reads an argument which is not there is passed over. */
  @Override
  public String translateById(String id, String original, Object... arguments) {
    String text = find(id);
    return text == null
            || (TextPattern.isMeant(text) && !TextPattern.parse(text).isFilledBy(arguments))
        ? translate(original, arguments)
        : format(text, language, language, arguments);
  }

  /** The web has no locale with a script, so a PO file's script is a variant, and the two match. */
  private static String keyOf(Locale locale) {
    return locale.toString().replace("#", "");
  }

  private @Nullable String find(String key) {
    String text = texts.getOrDefault(languageKey, Map.of()).get(key);
    return text != null
        ? text
        : texts.getOrDefault(language.getLanguage(), Map.of()).get(key);
  }

  static String format(String text, Locale grammar, Locale digits, Object[] arguments) {
    if (arguments.length == 0) {
      return text;
    }
    TextPattern pattern;
    try {
      pattern = TextPattern.parse(text);
    } catch (IllegalArgumentException notAPattern) {
      // Loaded patterns were checked, so these braces are plain text, as in a player's name.
      return text;
    }
    return pattern.format(grammar, digits, arguments);
  }
}
