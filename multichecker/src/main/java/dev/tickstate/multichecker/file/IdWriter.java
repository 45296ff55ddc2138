package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes into a file's text the ids that its lines and items have by default. */
final class IdWriter {
  /** The columns from one up to the other, counted in code points from 0, become the text. */
  private record Edit(int line, int from, int to, String text) {}

  private final boolean json;

  /** The file's lines, each with its ending. */
  private final List<String> lines;

  /** Each place that takes an id. One that an alias repeats with different ids gets none. */
  private final Map<Value, Set<String>> wanted = new LinkedHashMap<>();

  private final Set<Value> items = new HashSet<>();
  private final List<Edit> edits = new ArrayList<>();

  IdWriter(String text, boolean json) {
    this.json = json;
    this.lines = Arrays.asList(PlainText.withoutMark(text).split("(?<=\n)|(?<=\r)(?!\n)", -1));
  }

  String write(List<MenuReader.Menu> menus) {
    for (MenuReader.Menu menu : menus) {
      for (WrittenLine written : WrittenLine.allOf(menu)) {
        if (!written.hasId()) {
          want(written.value(), written.line().id());
        }
      }
      List<Value> values = menu.fields().list("items");
      for (int i = 0; i < values.size(); i++) {
        if (menu.items().get(i).find("uid").isEmpty()) {
          items.add(values.get(i));
          want(values.get(i), menu.definition().items().get(i).uid());
        }
      }
    }
    wanted.forEach((value, ids) -> {
      if (ids.size() == 1) {
        add(value, property(items.contains(value) ? "uid" : "id", ids.iterator().next()));
      }
    });
    // From the end, so that no edit moves the place of another.
    edits.sort(Comparator.comparingInt(Edit::line).thenComparingInt(Edit::from).reversed());
    for (Edit edit : edits) {
      String line = line(edit.line());
      lines.set(
          edit.line(),
          line.substring(0, offset(line, edit.from()))
              + edit.text()
              + line.substring(offset(line, edit.to())));
    }
    return String.join("", lines);
  }

  private void want(Value value, String id) {
    wanted.computeIfAbsent(value, any -> new TreeSet<>()).add(id);
  }

  private void add(Value value, String property) {
    if (value instanceof Value.Scalar text) {
      addToText(text, property);
    } else if (value instanceof Value.Mapping mapping) {
      mapping.members().stream()
          .filter(member -> !member.merged())
          .findFirst()
          .ifPresent(first -> addToMapping(mapping, first, property));
    }
  }

  private void addToMapping(Value.Mapping mapping, Value.Member first, String property) {
    Place key = first.key().place();
    if (from(mapping.place()).matches("(?s)(&\\S+\\s+)?\\{.*")) {
      insert(key, property + ", ");
    } else if (before(key).matches("[ -]*")) {
      insert(key, property + newLineAt(key));
    } else if (first.value() instanceof Value.Scalar text && text.indent() >= 0) {
      // A pair in a list, as in [Guard: Halt!].
      insert(key, "{" + property + ", ");
      edits.add(new Edit(text.place().line() - 1, endOf(text), endOf(text), "}"));
    }
  }

  private void addToText(Value.Scalar text, String property) {
    Place place = text.place();
    if (!json && before(place).matches(" *- +")) {
      insert(place, property + newLineAt(place) + "text: ");
      // What runs on below must stay deeper than the new key.
      int dash = before(place).indexOf('-');
      for (int below = place.line();
          below < lines.size() && isBlankOrDeeper(line(below), dash);
          below++) {
        if (!line(below).isBlank()) {
          edits.add(new Edit(below, 0, 0, " ".repeat(place.column() - dash)));
        }
      }
    } else if (text.indent() >= 0) {
      String whole = "{" + property + ", " + property("text", text.text()) + "}";
      edits.add(new Edit(place.line() - 1, place.column() - 1, endOf(text), whole));
    }
  }

  private static boolean isBlankOrDeeper(String line, int column) {
    return line.isBlank() || line.length() - line.stripLeading().length() > column;
  }

  private String property(String name, String value) {
    if (!json && value.matches("\\p{L}[\\w.]*") && !value.equalsIgnoreCase("null")) {
      return name + ": " + value;
    }
    String quoted =
        "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    return (json ? "\"" + name + "\"" : name) + ": " + quoted;
  }

  private void insert(Place place, String text) {
    edits.add(new Edit(place.line() - 1, place.column() - 1, place.column() - 1, text));
  }

  private String newLineAt(Place place) {
    return (lines.get(0).endsWith("\r\n") ? "\r\n" : "\n") + " ".repeat(place.column() - 1);
  }

  private int endOf(Value.Scalar text) {
    int length =
        json ? text.text().length() : text.text().codePointCount(0, text.text().length());
    return text.place().column() - 1 + length + 2 * text.indent();
  }

  private String before(Place place) {
    String line = line(place.line() - 1);
    return line.substring(0, offset(line, place.column() - 1));
  }

  private String from(Place place) {
    return line(place.line() - 1).substring(before(place).length());
  }

  /** The JSON parser counts columns in chars. */
  private int offset(String line, int column) {
    return json ? column : line.offsetByCodePoints(0, column);
  }

  /** Places were counted after accents had been composed. */
  private String line(int index) {
    return Normalizer.normalize(lines.get(index), Normalizer.Form.NFC);
  }
}
