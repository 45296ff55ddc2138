package dev.tickstate.fsm.text;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.MessageFormat;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Texts in several languages, of which one is current. A regional language falls back on its plain
 * one; a text missing from both shows its key. The system locale plays no part.
 */
public final class Translations implements Translator {
  /** An apostrophe that MessageFormat would swallow, or in group 1 those that it should. */
  private static final Pattern APOSTROPHE = Pattern.compile("(''|'[{}]')|'");

  private final Map<Locale, Map<String, String>> texts = new LinkedHashMap<>();
  private Locale language;

  /** Creates an empty set of texts with the given current language. */
  public Translations(Locale language) {
    this.language = requireNonNull(language);
  }

  /** Adds texts by key, replacing those that the language has already. */
  public Translations add(Locale locale, Map<String, String> more) {
    texts.computeIfAbsent(locale, any -> new HashMap<>()).putAll(more);
    return this;
  }

  /**
   * Adds the texts of a {@code .properties} file. A byte-order mark and spaces at the ends of lines
   * are dropped.
   *
   * @throws IllegalArgumentException if it has a malformed Unicode escape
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
    return List.copyOf(texts.keySet());
  }

  /** Returns the current language. */
  public Locale language() {
    return language;
  }

  /** Changes the current language. */
  public void setLanguage(Locale language) {
    this.language = requireNonNull(language);
  }

  @Override
  public String translate(String key, Object... arguments) {
    String text = texts.getOrDefault(language, Map.of()).get(key);
    if (text == null) {
      text = texts
          .getOrDefault(Locale.forLanguageTag(language.getLanguage()), Map.of())
          .getOrDefault(key, key);
    }
    return format(text, language, arguments);
  }

  @SuppressWarnings("JdkObsolete") // Android's Matcher takes no StringBuilder.
  static String format(String text, Locale locale, Object[] arguments) {
    if (arguments.length == 0) {
      return text;
    }
    StringBuffer pattern = new StringBuffer();
    Matcher found = APOSTROPHE.matcher(text);
    while (found.find()) {
      found.appendReplacement(pattern, found.group(1) == null ? "''" : "$1");
    }
    found.appendTail(pattern);
    try {
      return new MessageFormat(pattern.toString(), locale).format(arguments);
    } catch (IllegalArgumentException malformed) {
      // A translator's slip should show on screen, not end the game.
      return text;
    }
  }
}
