package dev.tickstate.kroz.internal.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.tickstate.kroz.internal.format.SetFiles;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The library's own wording of prompts. */
final class Texts {
  static final String HINT = "hint.";
  static final String TABLET = "inscription.tablet";
  static final String TREE = "inscription.tree";

  private static final ImmutableMap<String, String> ENGLISH = load("en");
  private static final ImmutableMap<String, String> GERMAN = load("de");
  private static final ImmutableSortedSet<String> HINT_TOPICS = ENGLISH.keySet().stream()
      .filter(key -> key.startsWith(HINT))
      .map(key -> key.substring(HINT.length()))
      .collect(ImmutableSortedSet.toImmutableSortedSet(Comparator.naturalOrder()));
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)\\}");

  private Texts() {}

  private static ImmutableMap<String, String> load(String language) {
    var texts = new Properties();
    try {
      texts.load(new StringReader(SetFiles.resource("texts/" + language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Maps.fromProperties(texts);
  }

  static ImmutableSortedSet<String> hintTopics() {
    return HINT_TOPICS;
  }

  @SuppressWarnings("JdkObsolete") // Android's Matcher takes no StringBuilder.
  static String text(String key, List<String> arguments, Locale language) {
    Map<String, String> texts = language.getLanguage().equals("de") ? GERMAN : ENGLISH;
    StringBuffer filled = new StringBuffer();
    Matcher found = PLACEHOLDER.matcher(texts.getOrDefault(key, key));
    while (found.find()) {
      String argument = Iterables.get(arguments, Integer.parseInt(found.group(1)), "");
      found.appendReplacement(filled, Matcher.quoteReplacement(argument));
    }
    return found.appendTail(filled).toString();
  }
}
