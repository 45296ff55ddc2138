package dev.tickstate.multichecker.file;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.multichecker.MenuLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads lines of dialogue: a bare text, {@code Speaker: text}, or the properties in full. */
final class LineReader {
  static final List<String> LINE = List.of("text", "speaker", "tags", "condition", "id", "once");
  static final List<String> ONE_OF = List.of("one_of", "condition");

  private LineReader() {}

  /** Reads a list of lines, whose menu has that many arguments. */
  static List<MenuLine> readAll(Value entries, int arguments) {
    List<MenuLine> lines = new ArrayList<>();
    for (Value entry : Values.list(entries)) {
      Fields group = group(entry).orElse(null);
      if (group == null) {
        lines.add(Values.at(entry, () -> read(entry, arguments)));
      } else {
        String name = "one_of " + lines.size();
        for (Value member : Values.list(group.require("one_of"))) {
          lines.add(under(group, Values.at(member, () -> read(member, arguments)))
              .withGroup(name));
        }
      }
    }
    return lines;
  }

  /** Returns where each line of a menu or an item is written, in the order of its definition. */
  static List<Value> written(Fields owner) {
    return owner.list("lines").stream()
        .flatMap(entry ->
            group(entry).map(group -> group.list("one_of")).orElse(List.of(entry)).stream())
        .toList();
  }

  private static Optional<Fields> group(Value entry) {
    return entry instanceof Value.Mapping mapping && has(mapping, "one_of")
        ? Optional.of(new Fields(entry, "a group of lines", ONE_OF))
        : Optional.empty();
  }

  /** Gives a line its group's condition as well as its own. */
  private static MenuLine under(Fields group, MenuLine line) {
    Value shared = group.find("condition").orElse(null);
    if (shared == null) {
      return line;
    }
    return Values.at(shared, () -> {
      MenuLine withShared = line.withCondition(Values.text(shared));
      if (withShared.condition().isBlank() || line.condition().isBlank()) {
        return line.condition().isBlank() ? withShared : line;
      }
      // Either may end in a comment.
      return line.withCondition(
          "(" + withShared.condition() + "\n) & (" + line.condition() + "\n)");
    });
  }

  private static MenuLine read(Value value, int arguments) {
    Function<Value, String> text = MenuReader.texts(arguments, "the menu");
    if (!(value instanceof Value.Mapping mapping)) {
      return MenuLine.of(text.apply(value));
    }
    checkArgument(!has(mapping, "one_of"), "a group of lines cannot hold another");
    Fields fields = fields(mapping);
    MenuLine plain = MenuLine.of(
            fields.get("speaker", text, ""), text.apply(fields.require("text")))
        .withTags(fields.get("tags", Values::names, List.of()))
        .withOnce(fields.get("once", Values::flag, false));
    MenuLine line =
        fields.get("id", id -> Values.at(id, () -> plain.withId(Values.name(id))), plain);
    return fields.get(
        "condition", lock -> Values.at(lock, () -> line.withCondition(Values.text(lock))), line);
  }

  /** Returns where a line's property is written, or else where the line is. */
  static Place placeOf(Value line, String property) {
    return line instanceof Value.Mapping mapping ? fields(mapping).placeOf(property) : line.place();
  }

  static boolean has(Value.Mapping line, String property) {
    return line.members().stream().anyMatch(member -> nameOf(member).equals(property));
  }

  /** Returns a line's properties, with {@code Speaker: text} written out. */
  static Fields fields(Value.Mapping line) {
    List<Value.Member> members = new ArrayList<>(line.members());
    spoken(line).ifPresent(spoken -> {
      Place place = spoken.key().place();
      int at = members.indexOf(spoken);
      members.set(at, new Value.Member(new Value.Scalar(place, "text", -1), spoken.value()));
      members.add(at, new Value.Member(new Value.Scalar(place, "speaker", -1), spoken.key()));
    });
    return new Fields(new Value.Mapping(line.place(), members), "a line", LINE);
  }

  /** Returns the member whose name is the speaker, if the line is written in that short way. */
  static Optional<Value.Member> spoken(Value.Mapping line) {
    if (has(line, "text") || has(line, "speaker")) {
      return Optional.empty();
    }
    // In 'Once: upon a time' nothing else could be the speaker.
    return Stream.concat(
            line.members().stream().filter(member -> !LINE.contains(nameOf(member))),
            line.members().stream()
                .filter(member -> List.of("Id", "Once").contains(member.key().text())))
        .findFirst();
  }

  private static String nameOf(Value.Member member) {
    return member.key().text().strip().toLowerCase(Locale.ROOT);
  }
}
