package dev.tickstate.multichecker.ui;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.text.Translator;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The few texts that menus bring with them. A game may translate their keys itself; where it has
 * not, they show in English.
 */
public final class MenuTexts {
  private static final String PREFIX = "multichecker.";

  /** Each row has a key, the English and the German. */
  private static final List<List<String>> TEXTS = List.of(
      List.of("open", "Open", "Öffnen"),
      List.of("choose", "Choose", "Wählen"),
      List.of("continue", "Continue", "Weiter"),
      List.of("change", "Change", "Ändern"),
      List.of("close", "Close", "Schließen"),
      List.of("more", "more", "mehr"),
      List.of("backlog", "History", "Verlauf"),
      List.of("auto", "Auto", "Auto"),
      List.of("manual", "Manual", "Von Hand"),
      List.of("skip", "Skip", "Überspringen"),
      List.of("on", "on", "an"),
      List.of("off", "off", "aus"),
      List.of("selected", "selected", "gewählt"),
      List.of("locked", "Locked", "Gesperrt"),
      List.of("used", "Already chosen", "Schon gewählt"),
      List.of("cooling", "Ready again in {0} s", "Wieder bereit in {0} s"),
      List.of("needs", "Needs: {0}", "Benötigt: {0}"),
      List.of("needs_for_example", "Needs, for example: {0}", "Benötigt zum Beispiel: {0}"),
      List.of("and", "{0}, {1}", "{0}, {1}"),
      List.of("not", "not {0}", "nicht {0}"),
      List.of("less", "{0} below {1}", "{0} unter {1}"),
      List.of("at_most", "{0} at most {1}", "{0} höchstens {1}"),
      List.of("equal", "{0} exactly {1}", "{0} genau {1}"),
      List.of("not_equal", "{0} other than {1}", "{0} ungleich {1}"),
      List.of("at_least", "{0} at least {1}", "{0} mindestens {1}"),
      List.of("greater", "{0} above {1}", "{0} über {1}"),
      List.of("value", "{0}", "{0}"),
      List.of("seconds", "{0} s", "{0} s"));

  private static final Map<String, String> ENGLISH = of(Locale.ENGLISH);

  private MenuTexts() {}

  /** Returns the texts by key, for {@code Translations.add}: German for German, else English. */
  public static Map<String, String> of(Locale language) {
    int column = language.getLanguage().equals("de") ? 2 : 1;
    return TEXTS.stream()
        .collect(ImmutableMap.toImmutableMap(row -> PREFIX + row.get(0), row -> row.get(column)));
  }

  /** Rounds up, so that a running countdown never shows 0. */
  static long seconds(Duration left) {
    return left.plusNanos(999_999_999).toSeconds();
  }

  static String translate(Translator translator, String name, Object... arguments) {
    String key = PREFIX + name;
    String text = translator.translate(key, arguments);
    return text.equals(key)
        ? Translator.none().translate(requireNonNull(ENGLISH.get(key)), arguments)
        : text;
  }
}
