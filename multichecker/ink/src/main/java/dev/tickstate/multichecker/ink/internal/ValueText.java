package dev.tickstate.multichecker.ink.internal;

import java.util.Collection;
import java.util.List;

/** Writes a value as a letter for its type, a colon, and its content. */
final class ValueText {
  private ValueText() {}

  static String write(Value value) {
    if (value instanceof Value.Num number) {
      return (number.integer() ? "i:" : "f:") + number;
    } else if (value instanceof Value.Bool) {
      return "b:" + value;
    } else if (value instanceof Value.Text) {
      return "s:" + value;
    } else if (value instanceof Value.Target target) {
      return "d:" + target.path();
    } else if (value instanceof Value.Ref ref) {
      return "r:" + ref.depth() + ":" + ref.name();
    } else if (value instanceof Value.Tag tag) {
      return "t:" + tag.text();
    } else if (value instanceof InkList list) {
      return list(list.items().stream().map(InkList.Item::fullName).toList(), list.origins());
    }
    return "v:";
  }

  static String list(Collection<String> items, List<String> origins) {
    return "l:" + String.join(",", origins) + ":" + String.join(",", items);
  }

  static Value read(String text, Lists lists) {
    String content = text.substring(Math.min(2, text.length()));
    String[] halves = content.split(":", 2);
    try {
      return switch (text.substring(0, text.length() - content.length())) {
        case "i:" -> Value.Num.of(Double.parseDouble(content));
        case "f:" -> new Value.Num(Double.parseDouble(content), false);
        case "b:" -> new Value.Bool(Boolean.parseBoolean(content));
        case "s:" -> new Value.Text(content);
        case "d:" -> new Value.Target(content);
        case "r:" -> new Value.Ref(halves[1], Integer.parseInt(halves[0]));
        case "t:" -> new Value.Tag(content);
        case "l:" ->
          lists.listOf(List.of(halves[1].split(",", -1)), List.of(halves[0].split(",", -1)));
        case "v:" -> Value.Nothing.INSTANCE;
        default -> throw new StoryException("'" + text + "' is no value");
      };
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new StoryException("'" + text + "' is no value", e);
    }
  }
}
