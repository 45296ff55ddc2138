package dev.tickstate.fsm.save;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads strict JSON into the plain values that {@link SaveData} holds, with errors that are fit to
 * show a player. Jackson is not used here, because TeaVM cannot compile it.
 */
final class JsonReader {
  static final int MAX_DEPTH = 64;

  /** Objects and lists that hold something. They take far more memory than their text. */
  static final int MAX_CONTAINERS = 2_000_000;

  static final String TOO_MANY = "it has more than the limit of 2,000,000 objects and lists";

  /** A thousand digits, with two signs, a point and the letter of an exponent. */
  private static final int MAX_NUMBER_LENGTH = 1004;

  private static final int END = -1;

  private final String text;
  private int at;
  private int containers;

  /** Recent texts by their hash, so that a name which a million objects share is kept once. */
  private final @Nullable String[] recent = new String[1024];

  private JsonReader(String text) {
    this.text = text;
  }

  static SaveData read(String text) {
    JsonReader in = new JsonReader(PlainText.withoutMark(text));
    int first = in.next();
    if (first == '/') {
      throw in.expected("'{'");
    } else if (first != '{') {
      throw new SaveException(first == END ? "it is empty" : "it is not a JSON object", null);
    }
    Map<String, Object> values = in.object(1);
    if (in.next() != END) {
      throw in.damaged(in.at, "more text follows the end");
    }
    return new SaveData(values, "");
  }

  private Object value(int depth) {
    int first = next();
    if (first == '{' || first == '[') {
      if (depth == MAX_DEPTH) {
        throw damaged(at, "the nesting depth passes the limit of " + MAX_DEPTH);
      }
      return first == '{' ? object(depth + 1) : list(depth + 1);
    } else if (first == '"') {
      return string();
    } else if (first == '-' || isDigit(first)) {
      return number();
    } else if (take("true")) {
      return true;
    } else if (take("false")) {
      return false;
    }
    throw expected("a value");
  }

  /** A field whose value is null counts as absent. */
  private Map<String, Object> object(int depth) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    at++;
    for (boolean more = !take("}"); more; more = continues("}")) {
      if (next() != '"') {
        throw expected("a name in quotes");
      }
      int start = at;
      String key = string();
      if (values.containsKey(key)) {
        throw damaged(start, SaveData.describe(key) + " is given twice");
      }
      if (!take(":")) {
        throw expected("':'");
      }
      values.put(key, take("null") ? null : value(depth));
    }
    values.values().removeIf(Objects::isNull);
    count(values.size());
    return CompactMap.of(values);
  }

  private List<Object> list(int depth) {
    List<Object> items = new ArrayList<>();
    at++;
    for (boolean more = !take("]"); more; more = continues("]")) {
      items.add(value(depth));
    }
    count(items.size());
    return ImmutableList.copyOf(items);
  }

  private void count(int size) {
    if (size > 0 && ++containers > MAX_CONTAINERS) {
      throw new SaveException(TOO_MANY, null);
    }
  }

  private boolean continues(String closer) {
    if (take(",")) {
      return true;
    } else if (take(closer)) {
      return false;
    }
    throw expected("',' or '" + closer + "'");
  }

  private String string() {
    StringBuilder read = new StringBuilder();
    at++;
    for (int c = peek(); c != '"'; c = peek()) {
      if (c < ' ') {
        throw expected("the closing quote");
      }
      at++;
      read.append(c == '\\' ? escape() : (char) c);
    }
    at++;
    String fresh = read.toString();
    int slot = fresh.hashCode() & (recent.length - 1);
    String known = recent[slot];
    if (known != null && known.equals(fresh)) {
      return known;
    }
    recent[slot] = fresh;
    return fresh;
  }

  private char escape() {
    int letter = peek();
    int known = letter == END ? -1 : JsonWriter.ESCAPES.indexOf(letter);
    if (known < 0 && letter != '/' && letter != 'u') {
      throw expected("an escape such as \\n or \\\\");
    }
    at++;
    if (letter != 'u') {
      return known < 0 ? '/' : JsonWriter.ESCAPED.charAt(known);
    }
    int code = 0;
    for (int end = at + 4; at < end; at++) {
      int digit = "0123456789abcdef".indexOf(Ascii.toLowerCase((char) peek()));
      if (digit < 0) {
        throw expected("a hexadecimal digit");
      }
      code = code * 16 + digit;
    }
    return (char) code;
  }

  private Object number() {
    int start = at;
    skipOneOf("-");
    if (!skipOneOf("0")) {
      skipDigits();
    }
    int endOfWhole = at;
    if (skipOneOf(".")) {
      skipDigits();
    }
    if (skipOneOf("eE")) {
      skipOneOf("+-");
      skipDigits();
    }
    if (at - start > MAX_NUMBER_LENGTH) {
      throw damaged(start, "the number is too long");
    }
    String digits = text.substring(start, at);
    try {
      if (at == endOfWhole) {
        return Long.parseLong(digits);
      }
      double number = Double.parseDouble(digits);
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw damaged(start, "the number is too large for a whole number");
    }
    throw damaged(start, "the number is too large");
  }

  private void skipDigits() {
    if (!isDigit(peek())) {
      throw expected("a digit");
    }
    while (isDigit(peek())) {
      at++;
    }
  }

  private boolean skipOneOf(String characters) {
    boolean found = peek() != END && characters.indexOf(peek()) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private boolean take(String token) {
    boolean found = next() == token.charAt(0) && text.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }

  /** Skips white space, and returns the character after it without taking it. */
  private int next() {
    int c = peek();
    while (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      at++;
      c = peek();
    }
    return c;
  }

  private int peek() {
    return at < text.length() ? text.charAt(at) : END;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private SaveException expected(String wanted) {
    return damaged(at, "expected " + wanted + " but found " + found());
  }

  private String found() {
    int c = peek();
    if (c == END) {
      return "the end of the text";
    } else if (c < ' ') {
      return c == '\n' || c == '\r' ? "the end of the line" : "a control character";
    } else if (c == '/') {
      return "'/'; is it a comment?";
    }
    int end = text.offsetByCodePoints(at, 1);
    while (end < Math.min(text.length(), at + 20)
        && Character.isLetter(c)
        && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return "'" + text.substring(at, end) + "'";
  }

  private SaveException damaged(int index, String problem) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < index; i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
        lineStart = i + 1;
      }
    }
    return new SaveException(
        "it is damaged at line " + line + ", column " + (index - lineStart + 1) + ": " + problem,
        null);
  }
}
