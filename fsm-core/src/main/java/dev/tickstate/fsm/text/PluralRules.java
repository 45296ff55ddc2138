package dev.tickstate.fsm.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Says which form of a word goes with a number. ICU4J does too, but is 14 MB and not for the web.
 */
final class PluralRules {
  static final String OTHER = "other";
  static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", OTHER);
  static final PluralRules CARDINAL = new PluralRules(PluralData.CARDINAL);
  static final PluralRules ORDINAL = new PluralRules(PluralData.ORDINAL);

  private record Rule(String form, List<Relation> allOf) {}

  /** As in {@code i % 10 != 2..4,9}. The bounds come in pairs. */
  private record Relation(char operand, long modulus, boolean negated, List<Long> bounds) {
    static Relation parse(String text) {
      String[] words = text.split(" ", -1);
      List<Long> bounds = new ArrayList<>();
      for (String range : words[words.length - 1].split(",", -1)) {
        String[] ends = range.split("\\.\\.", -1);
        bounds.add(Long.parseLong(ends[0]));
        bounds.add(Long.parseLong(ends[ends.length - 1]));
      }
      long modulus = words[1].equals("%") ? Long.parseLong(words[2]) : Long.MAX_VALUE;
      return new Relation(text.charAt(0), modulus, text.contains("!="), bounds);
    }

    boolean holds(Digits number) {
      // A range holds whole numbers only.
      boolean comparable = operand != 'n' || number.fractionLength() == 0;
      long value = number.operand(operand) % modulus;
      for (int i = 0; comparable && i < bounds.size(); i += 2) {
        if (value >= bounds.get(i) && value <= bounds.get(i + 1)) {
          return !negated;
        }
      }
      return negated;
    }
  }

  /** A number as a text shows it: with up to three decimals, of which the last is not zero. */
  private record Digits(long whole, long fraction, int fractionLength) {
    static Digits of(double number) {
      double size = Math.abs(number);
      long thousandths = (long) Math.rint((size - Math.floor(size)) * 1000);
      long fraction = thousandths % 1000;
      int length = 3;
      for (; length > 0 && fraction % 10 == 0; length--) {
        fraction /= 10;
      }
      return new Digits((long) size + thousandths / 1000, fraction, length);
    }

    long operand(char name) {
      return switch (name) {
        case 'v' -> fractionLength;
        case 'f', 't' -> fraction;
        default -> whole;
      };
    }
  }

  private final Map<String, List<Rule>> byLanguage = new HashMap<>();

  private PluralRules(String table) {
    List<Rule> rules = new ArrayList<>();
    for (String line : table.trim().split("\n", -1)) {
      int colon = line.indexOf(':');
      if (colon < 0) {
        rules = rules.isEmpty() ? rules : new ArrayList<>();
        for (String language : line.split(" ", -1)) {
          byLanguage.put(language, rules);
        }
      } else {
        List<Relation> allOf = new ArrayList<>();
        for (String relation : line.substring(colon + 2).split(" and ", -1)) {
          allOf.add(Relation.parse(relation));
        }
        rules.add(new Rule(line.substring(0, colon).trim(), allOf));
      }
    }
  }

  String formOf(double number, Locale locale) {
    if (Double.isNaN(number) || Double.isInfinite(number)) {
      return OTHER;
    }
    Digits digits = Digits.of(number);
    for (Rule rule : rulesOf(locale)) {
      if (rule.allOf().stream().allMatch(relation -> relation.holds(digits))) {
        return rule.form();
      }
    }
    return OTHER;
  }

  /** The root locale stands for a game in one language, which is taken to be English. */
  private List<Rule> rulesOf(Locale locale) {
    String language = locale.getLanguage().isEmpty() ? "en" : locale.getLanguage();
    return byLanguage.getOrDefault(
        language + "_" + locale.getCountry(), byLanguage.getOrDefault(language, List.of()));
  }
}
