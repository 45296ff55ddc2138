package dev.tickstate.debugger;

import java.util.Locale;
import java.util.regex.Pattern;

/** Writes a text so that YAML reads it back as that text, and as nothing more. */
final class YamlScalars {
  private static final Pattern PLAIN = Pattern.compile(
      "(?:[\\p{L}\\p{N}_(]|-(?=\\d))[\\p{L}\\p{M}\\p{N}_ ()<>=!&|+\\-*/.,%\"']*+(?<! )");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
  private static final Pattern ESCAPED = Pattern.compile("[\"\\\\\\p{C}\\p{Zl}\\p{Zp}]");

  private YamlScalars() {}

  static String write(String text, boolean inBrackets) {
    if (PLAIN.matcher(text).matches() && !(inBrackets && text.contains(","))) {
      return text;
    }
    return quote(text, '"');
  }

  /** Uses single quotes if they are asked for and the text needs no escapes. */
  static String quote(String text, char mark) {
    if (mark == '\'' && !UNPRINTABLE.matcher(text).find()) {
      return "'" + text.replace("'", "''") + "'";
    }
    return '"'
        + ESCAPED.matcher(text).replaceAll(found -> escape(found.group()).replace("\\", "\\\\"))
        + '"';
  }

  private static String escape(String character) {
    int code = character.codePointAt(0);
    if (code == '"' || code == '\\') {
      return "\\" + character;
    }
    return String.format(Locale.ROOT, Character.isBmpCodePoint(code) ? "\\u%04X" : "\\U%08X", code);
  }
}
