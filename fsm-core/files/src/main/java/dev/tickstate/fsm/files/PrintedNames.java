package dev.tickstate.fsm.files;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.tickstate.fsm.files.ChartFileKind.CHARTS;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Spells the names of a chart's code for a file. A name that is already a call or an expression, as
 * those of a chart from a file are, stays as it is; any other becomes one word.
 */
final class PrintedNames {
  /** What a Spring guard without a name is called in a definition. */
  private static final String UNNAMED_GUARD = "guard";

  private static final Place NOWHERE = Place.wholeFile(CHARTS, "name");
  private static final Document EMPTY = new Document("name", NOWHERE, "states: [none]");

  private final Map<List<Object>, String> namesBySpelling = new HashMap<>();
  private int unnamed;

  /** Returns a condition that a row or a task's {@code when} lists among others. */
  String requirement(String name) {
    return expression(name)
        .filter(guard -> guard.requirements().size() == 1)
        .map(Guard::text)
        .orElseGet(() -> conditionWord(name));
  }

  /** Returns a condition that stands alone. */
  String condition(String name) {
    return expression(name).map(Guard::text).orElseGet(() -> conditionWord(name));
  }

  private String conditionWord(String name) {
    return word(Kind.CONDITION, Optional.of(name).filter(it -> !it.equals(UNNAMED_GUARD)));
  }

  private static Optional<Guard> expression(String name) {
    if (Word.isName(name)) {
      return Optional.empty();
    }
    Reading reading = new Reading(
        new Library(Map.of(), file -> null, ""), EMPTY, Vocabulary.standIn(), Ids.STRINGS);
    return attempt(() -> GuardReader.read(scalar(name), Scope.outermost(reading, EMPTY)))
        .filter(guard -> guard.text().equals(name));
  }

  /** Joins conditions as {@code when} takes them. */
  static String allOf(List<String> requirements) {
    return requirements.size() == 1
        ? requirements.get(0)
        : String.join(
            " & ",
            requirements.stream()
                .map(each -> each.contains("|") ? "(" + each + ")" : each)
                .toList());
  }

  String call(Kind kind, Optional<String> name, boolean takesPayload) {
    boolean isCall = name.flatMap(text -> attempt(() -> Call.parse(scalar(text))))
        .filter(call -> !call.arguments().isEmpty())
        .isPresent();
    return isCall ? name.orElseThrow() : word(kind, name) + (takesPayload ? "(payload)" : "");
  }

  String delay(ChartDefinition.Timer<?> timer) {
    if (timer.ticks().isPresent()) {
      return String.valueOf(timer.ticks().getAsInt());
    }
    return timer
        .computedBy()
        .filter(name -> name.matches("\\d+\\.\\.\\d+"))
        .orElseGet(() -> word(Kind.NUMBER, timer.computedBy()));
  }

  void putRating(Optional<ChartDefinition.Weight> rating, Map<String, Object> into) {
    rating.ifPresent(weight -> into.put(
        weight.score() ? "score" : "weight",
        weight.value().isPresent()
            ? Amount.digits(weight.value().getAsDouble())
            : word(Kind.NUMBER, weight.computedBy())));
  }

  String word(Kind kind, Optional<String> given) {
    String name = given.orElseGet(() -> "unnamed_" + kind.noun() + "_" + ++unnamed);
    String spelt = Word.spell(name);
    String earlier = namesBySpelling.computeIfAbsent(List.of(kind, spelt), any -> name);
    checkArgument(
        earlier.equals(name),
        "A file would spell the %ss '%s' and '%s' alike. Rename one.",
        kind.noun(),
        earlier,
        name);
    return spelt;
  }

  /** Returns the name of a state, region or event, which a file holds as it is. */
  static String id(String name) {
    checkArgument(
        !name.isEmpty() && name.equals(name.strip()),
        "A file cannot hold the name '%s', which is empty or has a space at one end.",
        name);
    return name;
  }

  private static Value scalar(String text) {
    return new Value.Scalar(NOWHERE, text, -1);
  }

  private static <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (ChartFileException notReadable) {
      return Optional.empty();
    }
  }
}
