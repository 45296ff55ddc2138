package dev.tickstate.fsm.text;

import dev.tickstate.fsm.text.TextPattern.Forms;
import dev.tickstate.fsm.text.TextPattern.Part;
import dev.tickstate.fsm.text.TextPattern.Place;
import dev.tickstate.fsm.text.TextPattern.Words;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads one {@link TextPattern}. */
final class PatternParser {
  private static final int MAX_NESTING = 10;
  private static final int NO_COUNT = -1;

  final Set<Integer> arguments = new TreeSet<>();
  final List<Forms> choices = new ArrayList<>();

  private final String text;
  private int at;

  PatternParser(String text) {
    this.text = text;
  }

  List<Part> parse() {
    return parts(0, NO_COUNT);
  }

  /** Reads up to the end, or inside braces up to the closing one. The count is what '#' shows. */
  private List<Part> parts(int depth, int count) {
    if (depth > MAX_NESTING) {
      throw error("braces nest past the limit of " + MAX_NESTING, at);
    }
    List<Part> parts = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    while (at < text.length() && !(depth > 0 && text.charAt(at) == '}')) {
      char next = text.charAt(at);
      if (next == '{' || (next == '#' && count != NO_COUNT)) {
        parts.add(new Words(words.toString()));
        words.setLength(0);
        at++;
        parts.add(next == '#' ? new Place(count, "{" + count + "}") : place(depth, count));
      } else {
        words.append(literal(count != NO_COUNT));
      }
    }
    parts.add(new Words(words.toString()));
    return parts;
  }

  private char literal(boolean inPlural) {
    if (text.startsWith("''", at)) {
      at++;
    } else if (text.startsWith("'{'", at)
        || text.startsWith("'}'", at)
        || (inPlural && text.startsWith("'#'", at))) {
      at += 3;
      return text.charAt(at - 2);
    }
    return text.charAt(at++);
  }

  private Part place(int depth, int count) {
    int start = at - 1;
    String index = word();
    if (index.isEmpty()
        || index.length() > 2
        || !index.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw error(
          "'{' needs an argument's number from 0 to 99 after it; write '{' in apostrophes for a brace",
          start);
    }
    int argument = Integer.parseInt(index);
    arguments.add(argument);
    if (!skip(',')) {
      close(start);
      return new Place(argument, "{" + argument + "}");
    }
    String type = word().toLowerCase(Locale.ROOT);
    return switch (type) {
      case "plural" -> forms(argument, PluralRules.CARDINAL, start, depth, argument);
      case "selectordinal" -> forms(argument, PluralRules.ORDINAL, start, depth, argument);
      case "select" -> forms(argument, null, start, depth, count);
      case "number", "choice", "date", "time" -> styled(argument, type, start, depth);
      default ->
        throw error(
            "'" + type + "' is not plural, selectordinal, select, number, choice, date or time",
            start);
    };
  }

  private Forms forms(int argument, @Nullable PluralRules rules, int start, int depth, int count) {
    if (!skip(',')) {
      throw error("expected ',' and then forms, as in {0,plural,one{# coin} other{# coins}}", at);
    }
    Map<String, List<Part>> forms = new LinkedHashMap<>();
    for (String name = word(); !name.isEmpty(); name = word()) {
      int named = at - name.length();
      String form = formNamed(name.toLowerCase(Locale.ROOT), rules != null, named);
      if (!skip('{')) {
        throw error("expected '{' after the form '" + name + "'", at);
      }
      int opened = at - 1;
      if (forms.put(form, parts(depth + 1, count)) != null) {
        throw error("the form '" + name + "' is given twice", named);
      }
      close(opened);
    }
    close(start);
    if (!forms.containsKey(PluralRules.OTHER)) {
      throw error("it needs the form 'other'", start);
    }
    Forms choice = new Forms(argument, rules, forms);
    choices.add(choice);
    return choice;
  }

  private String formNamed(String name, boolean ofPlural, int named) {
    if (name.matches(ofPlural ? "=-?\\d+(\\.\\d+)?" : "=?-?\\d+(\\.\\d+)?")) {
      return TextPattern.exactly(Double.parseDouble(name.replace("=", "")));
    } else if (ofPlural && !PluralRules.FORMS.contains(name)) {
      throw error(
          "'" + name + "' is not a form; write a number such as =0, or one of " + PluralRules.FORMS,
          named);
    }
    return name;
  }

  private Place styled(int argument, String type, int start, int depth) {
    int from = at;
    int known = choices.size();
    parts(depth + 1, NO_COUNT);
    if (choices.size() > known) {
      throw error("'" + type + "' cannot hold a plural or a select; put it inside them", start);
    }
    String style = text.substring(from, at).trim();
    close(start);
    String written = "{" + argument + "," + type + withApostrophesDoubled(style) + "}";
    try {
      Object[] trial = new Object[100];
      Arrays.fill(trial, 0);
      new MessageFormat(written, Locale.ROOT).format(trial);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw error("this is not a style of '" + type + "'", start);
    }
    return new Place(argument, written);
  }

  /** MessageFormat would swallow an apostrophe that stands alone. */
  private static String withApostrophesDoubled(String style) {
    StringBuilder doubled = new StringBuilder();
    int next = 0;
    while (next < style.length()) {
      int length = style.startsWith("''", next) ? 2 : 1;
      if (style.startsWith("'{'", next) || style.startsWith("'}'", next)) {
        length = 3;
      }
      doubled.append(length == 1 && style.charAt(next) == '\'' ? "'" : "");
      doubled.append(style, next, next + length);
      next += length;
    }
    return doubled.toString();
  }

  private String word() {
    skipSpaces();
    int start = at;
    while (at < text.length()
        && "{},".indexOf(text.charAt(at)) < 0
        && !Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean skip(char wanted) {
    skipSpaces();
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private void skipSpaces() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private void close(int opened) {
    if (!skip('}')) {
      throw at < text.length()
          ? error("expected '}' but found '" + text.charAt(at) + "'", at)
          : error("this '{' is never closed", opened);
    }
  }

  private static IllegalArgumentException error(String problem, int index) {
    return new IllegalArgumentException("at column " + (index + 1) + " of the text, " + problem);
  }
}
