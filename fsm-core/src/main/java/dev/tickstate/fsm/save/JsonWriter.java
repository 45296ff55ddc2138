package dev.tickstate.fsm.save;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Map;

/**
 * Writes the plain values that {@link SaveData} holds as JSON. The layout is part of what releases
 * have stored. Jackson is not used here, because TeaVM cannot compile it.
 */
final class JsonWriter {
  static final String ESCAPED = "\"\\\b\f\n\r\t";
  static final String ESCAPES = "\"\\bfnrt";

  private final StringBuilder out = new StringBuilder();
  /** Whether this is a stored text, which is indented and kept within what a reader accepts. */
  private final boolean indented;

  private int nesting;
  private int containers;

  private JsonWriter(boolean indented) {
    this.indented = indented;
  }

  static String write(Object value, boolean indented) {
    JsonWriter writer = new JsonWriter(indented);
    writer.value(value, 0);
    return writer.out.toString();
  }

  private void value(Object value, int depth) {
    if (value instanceof Map<?, ?> map) {
      open(map.size());
      object(map, depth);
      nesting--;
    } else if (value instanceof List<?> list) {
      open(list.size());
      list(list, depth);
      nesting--;
    } else if (value instanceof String text) {
      text(text);
    } else {
      out.append(value);
    }
    // The line break at the end of a stored text counts too.
    refuseIf(out.length() >= SaveFormat.MAX_SIZE, SaveFormat.TOO_LARGE);
  }

  private void open(int size) {
    refuseIf(
        ++nesting > JsonReader.MAX_DEPTH,
        "its objects and lists are nested deeper than the limit of " + JsonReader.MAX_DEPTH);
    refuseIf(size > 0 && ++containers > JsonReader.MAX_CONTAINERS, JsonReader.TOO_MANY);
  }

  private void refuseIf(boolean pastLimit, String problem) {
    if (pastLimit && indented) {
      throw new SaveException(problem, null);
    }
  }

  private void object(Map<?, ?> map, int depth) {
    out.append('{');
    String separator = "";
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      out.append(separator);
      newLine(depth + 1);
      text((String) entry.getKey());
      out.append(':');
      space();
      value(entry.getValue(), depth + 1);
      separator = ",";
    }
    if (map.isEmpty()) {
      space();
    } else {
      newLine(depth);
    }
    out.append('}');
  }

  private void list(List<?> list, int depth) {
    out.append('[');
    String separator = "";
    for (Object item : list) {
      out.append(separator);
      space();
      value(item, depth);
      separator = ",";
    }
    space();
    out.append(']');
  }

  private void text(String text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c != '"' && c != '\\' && !isHalfACharacter(text, i)) {
        out.append(c);
      } else if (ESCAPED.indexOf(c) >= 0) {
        out.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
      } else {
        out.append("\\u")
            .append(Ascii.toUpperCase(Integer.toHexString(0x10000 | c).substring(1)));
      }
    }
    out.append('"');
  }

  /** UTF-8 cannot hold a surrogate without its partner, so only an escape brings it back. */
  private static boolean isHalfACharacter(String text, int index) {
    char c = text.charAt(index);
    if (Character.isHighSurrogate(c)) {
      return index + 1 == text.length() || !Character.isLowSurrogate(text.charAt(index + 1));
    }
    return Character.isLowSurrogate(c)
        && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)));
  }

  private void space() {
    if (indented) {
      out.append(' ');
    }
  }

  private void newLine(int depth) {
    if (indented) {
      out.append('\n');
      for (int i = 0; i < depth; i++) {
        out.append(' ');
      }
    }
  }
}
