package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.multichecker.MenuLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads lines of dialogue: a bare text, {@code Speaker: text}, or the properties in full. */
final class LineReader {
  static final List<String> LINE = List.of("text", "speaker", "tags", "condition");

  private LineReader() {}

  static List<MenuLine> readAll(Value lines) {
    return Values.list(lines).stream()
        .map(line -> Values.at(line, () -> read(line)))
        .toList();
  }

  private static MenuLine read(Value value) {
    if (!(value instanceof Value.Mapping mapping)) {
      return MenuLine.of(Values.text(value));
    }
    Fields fields = fields(mapping);
    MenuLine line = MenuLine.of(
            fields.get("speaker", Values::text, ""), Values.text(fields.require("text")))
        .withTags(fields.get("tags", Values::names, List.of()));
    return fields
        .find("condition")
        .map(text -> Values.at(text, () -> line.withCondition(Values.text(text))))
        .orElse(line);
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
    boolean inFull = line.members().stream()
        .map(LineReader::nameOf)
        .anyMatch(name -> name.equals("text") || name.equals("speaker"));
    return line.members().stream()
        .filter(member -> !inFull && !LINE.contains(nameOf(member)))
        .findFirst();
  }

  private static String nameOf(Value.Member member) {
    return member.key().text().strip().toLowerCase(Locale.ROOT);
  }
}
