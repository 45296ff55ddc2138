package dev.tickstate.fsm.text;

import static java.util.Objects.requireNonNull;

import java.text.MessageFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A text with places for arguments. It is immutable.
 *
 * <ul>
 *   <li>{@code {0}}, {@code {0,number,integer}}, {@code {0,choice,…}} and the like are as in
 *       {@link MessageFormat}.
 *   <li>{@code {0,plural,=0{no coins} one{# coin} other{# coins}}} picks a form by the language's
 *       CLDR rules, and {@code #} is the number. {@code selectordinal} does so for 1st and 2nd.
 *   <li>{@code {0,select,female{her} other{their}}} picks by the argument's text, in any case.
 * </ul>
 *
 * <p>An apostrophe stands for itself, but {@code ''} gives one, and two of them round a brace, or
 * in a plural round {@code #}, give that character.
 *
 * @since 0.3.0
 */
public final class TextPattern {
  private static final Pattern PLACE = Pattern.compile("\\{ *(\\d|\\w+ *, *(plural|select))");

  /** Tests of whole numbers up to this meet every form but the one for millions. */
  private static final int COUNTED_TO = 200;

  sealed interface Part {}

  record Words(String text) implements Part {}

  /** A place that {@link MessageFormat} fills, as written for it. */
  record Place(int argument, String written) implements Part {}

  /** A choice among forms: by plural rules, or without any by the argument's text. */
  record Forms(int argument, @Nullable PluralRules rules, Map<String, List<Part>> forms)
      implements Part {}

  private final List<Part> parts;
  private final List<Integer> arguments;
  private final List<Forms> choices;

  private TextPattern(PatternParser parser) {
    this.parts = parser.parse();
    this.arguments = List.copyOf(parser.arguments);
    this.choices = List.copyOf(parser.choices);
  }

  /**
   * Reads a pattern.
   *
   * @throws IllegalArgumentException with the cause and the column, if it cannot work
   */
  public static TextPattern parse(String text) {
    return new TextPattern(new PatternParser(text));
  }

  /** Returns whether a text seems to have a place for an argument, well formed or not. */
  public static boolean isMeant(String text) {
    return text.indexOf('{') >= 0 && PLACE.matcher(text).find();
  }

  /** Returns the indexes of the arguments that it reads, from the lowest. */
  public List<Integer> arguments() {
    return arguments;
  }

  /** Returns the plural forms that it lacks and that counting in that language would need. */
  public List<String> missingForms(Locale language) {
    Set<String> missing = new LinkedHashSet<>();
    for (Forms choice : choices) {
      PluralRules rules = choice.rules();
      for (int count = 0; rules != null && count <= COUNTED_TO; count++) {
        String form = rules.formOf(count, language);
        if (!choice.forms().containsKey(form) && !choice.forms().containsKey(exactly(count))) {
          missing.add(form);
        }
      }
    }
    return List.copyOf(missing);
  }

  boolean isFilledBy(Object[] values) {
    return arguments.isEmpty() || arguments.get(arguments.size() - 1) < values.length;
  }

  /**
   * Fills it.
   *
   * @param grammar the language that it is written in
   * @param digits the language whose way of writing numbers the player expects
   */
  String format(Locale grammar, Locale digits, Object[] values) {
    StringBuilder text = new StringBuilder();
    write(parts, grammar, digits, values, text);
    return text.toString();
  }

  private static void write(
      List<Part> parts, Locale grammar, Locale digits, Object[] values, StringBuilder text) {
    for (Part part : parts) {
      if (part instanceof Words words) {
        text.append(words.text());
      } else if (part instanceof Place place) {
        text.append(fill(place, digits, values));
      } else if (part instanceof Forms choice) {
        Object value = choice.argument() < values.length ? values[choice.argument()] : "";
        write(pick(choice, value, grammar), grammar, digits, values, text);
      }
    }
  }

  private static String fill(Place place, Locale digits, Object[] values) {
    if (place.argument() < values.length && values[place.argument()] instanceof String plain) {
      return plain;
    }
    try {
      return new MessageFormat(place.written(), digits).format(values);
    } catch (IllegalArgumentException ofAnotherType) {
      return String.valueOf(values[place.argument()]);
    }
  }

  private static List<Part> pick(Forms choice, Object value, Locale grammar) {
    PluralRules rules = choice.rules();
    List<Part> form = null;
    if (value instanceof Number number) {
      form = choice.forms().get(exactly(number.doubleValue()));
      if (form == null && rules != null) {
        form = choice.forms().get(rules.formOf(number.doubleValue(), grammar));
      }
      // An action reads a key that was never set as 0.
      if (form == null && rules == null && number.doubleValue() == 0) {
        form = choice.forms().get("false");
      }
    } else if (rules == null) {
      form = choice.forms().get(String.valueOf(value).toLowerCase(Locale.ROOT));
    }
    return form == null ? requireNonNull(choice.forms().get(PluralRules.OTHER)) : form;
  }

  /** Returns the name of the form for just that number. */
  static String exactly(double number) {
    return "=" + (number + 0.0);
  }
}
