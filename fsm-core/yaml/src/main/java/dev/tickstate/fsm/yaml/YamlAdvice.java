package dev.tickstate.fsm.yaml;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses from the line of a YAML error what the author meant, and gives the repair. */
final class YamlAdvice {
  static final String QUOTE_IT = "; put the whole value in double quotes";

  private static final int LONGEST_STUDIED = 2_000;
  private static final Pattern SPECIAL_START = Pattern.compile("(?::|-|\\[|,) *([!&|*>@%`])");
  private static final Pattern TEXT_AFTER_BRACKETS =
      Pattern.compile("[:-] +(\\[[^\\[\\]]*\\]|\\{[^{}]*\\}) *[^ ,\\]}#]");
  private static final Pattern TEXT_AFTER_QUOTES =
      Pattern.compile("[:-] +(\"[^\"]*\"|'[^']*') *[^ ,:\\]}#]");
  private static final Pattern SECOND_COLON =
      Pattern.compile(": +[^ \"'\\[{][^,]*:( |$)|^[^\\[{\"']*: .*:( |$)");

  private YamlAdvice() {}

  /** Returns what to append to the parser's own words, for an error on that line from 1. */
  static Optional<String> forLine(List<String> lines, int number) {
    String whole = number <= lines.size() ? lines.get(number - 1) : "";
    String line = whole.substring(0, Math.min(whole.length(), LONGEST_STUDIED));
    int pasted = Iterables.indexOf(lines, each -> each.contains(":\u00A0"));
    Matcher special = SPECIAL_START.matcher(line);
    Matcher brackets = TEXT_AFTER_BRACKETS.matcher(line);
    if (line.matches("(?s) *+[\t\u00A0].*")) {
      return Optional.of("; indent with plain spaces");
    } else if (line.matches("(?s).*[:,-] *\t.*")) {
      return Optional.of("; write a space in place of the tab");
    } else if (pasted >= 0 && pasted < number) {
      return Optional.of(
          "; line " + (pasted + 1) + " has a no-break space where YAML needs a plain one");
    } else if (special.find()) {
      return Optional.of(leading(special.group(1)));
    } else if (brackets.find()) {
      return Optional.of(leading(brackets.group(1).substring(0, 1)));
    } else if (TEXT_AFTER_QUOTES.matcher(line).find()) {
      String other = line.contains("\"") ? "single" : "double";
      return Optional.of(
          ". YAML ends a value at its closing quote; put the whole value in " + other + " quotes");
    } else if (SECOND_COLON.matcher(line).find()) {
      return Optional.of(". YAML reads a second ': ' as another property" + QUOTE_IT);
    }
    return Optional.empty();
  }

  private static String leading(String character) {
    return ". YAML gives a leading '" + character + "' a meaning of its own" + QUOTE_IT;
  }
}
