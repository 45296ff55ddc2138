package dev.tickstate.fsm.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the text of one {@link PoFile}. */
final class PoReader {
  /** The characters that are written with a backslash, and the letter that follows it for each. */
  static final String ESCAPED = "\"\\\n\t\r\u0007\b\f\u000B";

  static final String ESCAPES = "\"\\ntrabfv";

  private static final String CONTEXT = "msgctxt";
  private static final String ORIGINAL = "msgid";
  private static final String TRANSLATION = "msgstr";

  /** Before a keyword, it marks what the entry was until a tool matched it to a changed text. */
  private static final String PREVIOUS = "#|";

  private final String name;
  private final String text;
  private final Map<String, PoFile.Entry> entries = new LinkedHashMap<>();

  /** The parts of the entry being read, by keyword. */
  private final Map<String, StringBuilder> parts = new HashMap<>();

  private @Nullable StringBuilder open;
  private boolean fuzzy;
  private int line;
  private int entryLine;
  private String header = "";

  PoReader(String name, String text) {
    this.name = name;
    this.text = text;
  }

  List<PoFile.Entry> read() {
    BufferedReader lines = new BufferedReader(new StringReader(PlainText.withoutMark(text)));
    try {
      for (String next = lines.readLine(); next != null; next = lines.readLine()) {
        line++;
        take(Accents.compose(next.trim()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (parts.containsKey(TRANSLATION)) {
      finishEntry();
    } else if (isInEntry()) {
      throw error(entryLine, "this entry has no msgstr");
    }
    return List.copyOf(entries.values());
  }

  private boolean isInEntry() {
    return parts.containsKey(CONTEXT) || parts.containsKey(ORIGINAL);
  }

  private void take(String content) {
    if (content.isEmpty()) {
      return;
    } else if (parts.containsKey(TRANSLATION) && !content.startsWith("\"")) {
      finishEntry();
    }
    if (content.startsWith(PREVIOUS)) {
      takePart(PREVIOUS, content.substring(PREVIOUS.length()).trim());
    } else if (content.startsWith("#,")) {
      fuzzy |= content.contains("fuzzy");
    } else if (content.startsWith("#~") && !isInEntry()) {
      // The comments above an obsolete entry are its own.
      forgetEntry();
    } else if (!content.startsWith("#")) {
      takePart("", content);
    }
  }

  private void takePart(String prefix, String content) {
    int quote = content.indexOf('"');
    String keyword = (quote < 0 ? content : content.substring(0, quote)).trim();
    if (keyword.equals("msgid_plural")) {
      throw error(
          line, "msgid_plural is not supported; write {0,plural,one{...} other{...}} in one text");
    } else if (quote >= 0 && List.of(CONTEXT, ORIGINAL, TRANSLATION).contains(keyword)) {
      if (prefix.isEmpty()) {
        begin(keyword);
      }
      open = new StringBuilder();
      parts.put(prefix + keyword, open);
    } else if (quote != 0) {
      throw error(line, "expected msgctxt, msgid or msgstr, and a text in straight double quotes");
    }
    if (open == null) {
      throw error(line, "this text belongs to no msgid or msgstr");
    }
    unquote(content, quote + 1, open);
  }

  private void begin(String keyword) {
    if (keyword.equals(TRANSLATION) && !parts.containsKey(ORIGINAL)) {
      throw error(line, "this msgstr has no msgid");
    } else if (keyword.equals(CONTEXT) ? isInEntry() : parts.containsKey(keyword)) {
      throw error(entryLine, "this entry has no msgstr");
    }
    entryLine = line;
  }

  private void unquote(String content, int from, StringBuilder into) {
    int at = from;
    while (at < content.length() && content.charAt(at) != '"') {
      char next = content.charAt(at++);
      if (next == '\\' && at < content.length()) {
        int escape = ESCAPES.indexOf(content.charAt(at++));
        if (escape < 0) {
          throw error(
              line, "'\\" + content.charAt(at - 1) + "' is no escape; write \\\\ for a backslash");
        }
        next = ESCAPED.charAt(escape);
      }
      into.append(next);
    }
    if (at == content.length()) {
      throw error(line, "the text has no closing quote");
    }
    String rest = content.substring(at + 1).trim();
    if (!rest.isEmpty() && !rest.startsWith("#")) {
      throw error(
          line, "the text goes on after its closing quote; write \\\" for a quote inside it");
    }
  }

  private void finishEntry() {
    String original = part(ORIGINAL);
    String id = part(CONTEXT).isEmpty() ? original : part(CONTEXT);
    if (id.isEmpty()) {
      header = part(TRANSLATION);
    } else {
      // A fuzzy translation is this entry's own only if the tool says that it came from this id.
      boolean usable = !fuzzy || part(PREVIOUS + CONTEXT).equals(id);
      String translation = usable && !part(TRANSLATION).isBlank() ? part(TRANSLATION) : "";
      checkPattern(original, translation);
      PoFile.Entry first =
          entries.put(id, new PoFile.Entry(id, original, translation, fuzzy, entryLine));
      if (first != null) {
        throw error(
            entryLine,
            "'" + id + "' is translated on line " + first.line()
                + " too; each entry needs a msgctxt of its own");
      }
    }
    forgetEntry();
  }

  private void checkPattern(String original, String translation) {
    try {
      if (TextPattern.isMeant(original) || TextPattern.isMeant(translation)) {
        TextPattern.parse(translation);
      }
    } catch (IllegalArgumentException e) {
      throw error(entryLine, String.valueOf(e.getMessage()));
    }
  }

  private String part(String keyword) {
    return parts.getOrDefault(keyword, new StringBuilder()).toString();
  }

  private void forgetEntry() {
    parts.clear();
    open = null;
    fuzzy = false;
  }

  /** Returns the language of the header that was read, or else of the file's name. */
  Locale language() {
    String code = "";
    for (String field : header.split("\n", -1)) {
      if (field.trim().toLowerCase(Locale.ROOT).startsWith("language:")) {
        code = field.substring(field.indexOf(':') + 1).trim();
      }
    }
    if (code.isEmpty()) {
      code = name.replaceFirst("^.*[/\\\\]", "").replaceFirst("\\.[pP][oO]$", "");
    }
    if (!code.matches("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,4})*([.@].*)?")) {
      throw error(
          1, "it names no language; put \"Language: ru\\n\" in its header, or call it ru.po");
    }
    return localeOf(code.replaceFirst("[.@].*", "").split("[-_]", -1));
  }

  /** TeaVM has no {@code Locale.forLanguageTag}. A subtag of four letters is a script. */
  private static Locale localeOf(String[] subtags) {
    String country = "";
    String script = "";
    for (int i = 1; i < subtags.length; i++) {
      String upper = subtags[i].toUpperCase(Locale.ROOT);
      if (upper.length() == 4) {
        script = upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT);
      } else {
        country = upper;
      }
    }
    return new Locale(subtags[0].toLowerCase(Locale.ROOT), country, script);
  }

  private IllegalArgumentException error(int at, String problem) {
    return new IllegalArgumentException(name + ":" + at + ": " + problem.replace('\n', ' '));
  }
}
