package dev.tickstate.fsm.files;

import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.List;

/**
 * A name with any arguments, such as {@code stroll} or {@code play("growl", 2)}.
 *
 * @param written the whole call
 */
record Call(Value written, String name, List<Argument> arguments) {
  /** One argument, without its quotes and escapes. */
  record Argument(Value.Scalar value, boolean quoted) {}

  static Call parse(Value written) {
    String text = Values.text(written).stripTrailing();
    int open = text.indexOf('(');
    String name = (open < 0 ? text : text.substring(0, open)).strip();
    if (!Word.isName(name)) {
      throw Values.expected(
          name.contains(",")
              ? "one name (several go in square brackets)"
              : "a name such as 'stroll', or a call such as 'play(\"growl\")'",
          written);
    }
    List<Argument> arguments = new ArrayList<>();
    if (open >= 0) {
      int at = skipSpaces(text, open + 1);
      boolean more = !text.startsWith(")", at);
      while (more) {
        at = skipSpaces(text, addArgument(written, text, skipSpaces(text, at), arguments));
        more = text.startsWith(",", at);
        at += more ? 1 : 0;
      }
      if (at != text.length() - 1 || text.charAt(at) != ')') {
        throw written
            .placeOfColumn(at + 1)
            .error(
                at < text.length()
                    ? "expected ',' or a last ')' here"
                    : "the call has no ')'; inside brackets or braces, YAML ends a value at a comma"
                        + " unless the whole call is in single quotes");
      }
    }
    return new Call(written, name, arguments);
  }

  /** Returns the offset after the argument. */
  private static int addArgument(Value written, String text, int start, List<Argument> arguments) {
    char quote = start < text.length() ? text.charAt(start) : ' ';
    boolean quoted = quote == '"' || quote == '\'';
    StringBuilder value = new StringBuilder();
    int at = quoted ? start + 1 : start;
    for (; at < text.length(); at++) {
      char next = text.charAt(at);
      if (quoted ? next == quote : next == ',' || next == ')') {
        break;
      }
      boolean escape = quoted
          && next == '\\'
          && at + 1 < text.length()
          && (text.charAt(at + 1) == quote || text.charAt(at + 1) == '\\');
      value.append(escape ? text.charAt(++at) : next);
    }
    String found = quoted ? value.toString() : value.toString().strip();
    if (quoted && at == text.length()) {
      throw written
          .placeOfColumn(start + 1)
          .error("this text has no closing quote; if it holds a comma, ': ' or ' #', put the whole"
              + " call in the other kind of quotes");
    } else if (!quoted && found.isEmpty()) {
      throw written.placeOfColumn(start + 1).error("expected an argument here");
    }
    arguments.add(
        new Argument(new Value.Scalar(written.placeOfColumn(start + 1), found, -1), quoted));
    return quoted ? at + 1 : at;
  }

  private static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  boolean sendsAnEvent() {
    return name.equals(Word.SEND) && arguments.size() == 1;
  }

  /** Returns a text as an argument. */
  static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
