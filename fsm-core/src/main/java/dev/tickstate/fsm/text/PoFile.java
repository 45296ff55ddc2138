package dev.tickstate.fsm.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One language's translations in gettext's PO format, which translators' tools edit. It is
 * immutable. An entry is known by its {@code msgctxt}, or without one by its {@code msgid}, so a
 * translation outlives an edit of its original.
 *
 * @since 0.3.0
 */
public final class PoFile {
  /** The largest file, in bytes, or text, in characters: 32 MiB. */
  public static final int MAX_SIZE = 32 << 20;

  /**
   * A text to be translated.
   *
   * @param id what {@link Translator} is asked for
   * @param text the text in the language that the game is written in
   * @param notes what the translator should know, such as who speaks
   * @param place where it is written, as {@code file:line}; or empty
   */
  public record Original(String id, String text, List<String> notes, String place) {
    /** Copies the notes. */
    public Original {
      notes = List.copyOf(notes);
    }
  }

  /**
   * One entry of a file.
   *
   * @param id its {@code msgctxt}, or else its {@code msgid}
   * @param original the text that was translated
   * @param translation empty if there is none, or if it is a tool's guess from another entry
   * @param isFuzzy whether it is marked as needing review
   * @param line where its {@code msgstr} stands, from 1
   */
  public record Entry(String id, String original, String translation, boolean isFuzzy, int line) {}

  private final String name;
  private final Locale language;
  private final List<Entry> entries;

  private PoFile(String name, PoReader reader) {
    this.name = name;
    this.entries = reader.read();
    this.language = reader.language();
  }

  /**
   * Reads a stream in UTF-8, or in UTF-16 with a byte-order mark, and leaves it open.
   *
   * @throws IllegalArgumentException as {@link #parse} does, or if it is in another encoding
   */
  public static PoFile read(String name, InputStream bytes) throws IOException {
    byte[] all = ByteStreams.toByteArray(ByteStreams.limit(bytes, MAX_SIZE + 1L));
    checkSize(name, all.length);
    try {
      return parse(name, PlainText.decode(all));
    } catch (PlainText.MalformedException e) {
      throw new IllegalArgumentException(name + ":" + e.line() + ": " + e.getMessage(), e);
    }
  }

  /**
   * Reads text.
   *
   * @param name what errors call it. A name such as {@code pt_BR.po} gives the language if the
   *     header does not.
   * @throws IllegalArgumentException starting with the name and the line, if it is malformed, names
   *     no language, or has a {@linkplain TextPattern pattern} that cannot work
   */
  public static PoFile parse(String name, String text) {
    checkSize(name, text.length());
    return new PoFile(name, new PoReader(name, text));
  }

  private static void checkSize(String name, int size) {
    checkArgument(size <= MAX_SIZE, "%s: it is larger than the limit of 32 MiB", name);
  }

  /** Returns a template: a file with these texts and no translations. An id's first text counts. */
  public static String template(List<Original> texts) {
    StringBuilder file = new StringBuilder("""
        msgid ""
        msgstr ""
        "Language: \\n"
        "MIME-Version: 1.0\\n"
        "Content-Type: text/plain; charset=UTF-8\\n"
        "Content-Transfer-Encoding: 8bit\\n"
        """);
    Set<String> written = new HashSet<>();
    for (Original text : texts) {
      if (written.add(text.id())) {
        file.append('\n');
        text.notes().forEach(note -> comment("#. ", note, file));
        comment("#: ", text.place(), file);
        file.append("msgctxt ").append(quoted(text.id()));
        file.append("\nmsgid ").append(quoted(text.text())).append("\nmsgstr \"\"\n");
      }
    }
    return file.toString();
  }

  private static void comment(String mark, String text, StringBuilder file) {
    if (!text.isEmpty()) {
      file.append(mark).append(text.replace('\n', ' ').replace('\r', ' ')).append('\n');
    }
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      int escape = PoReader.ESCAPED.indexOf(text.charAt(i));
      quoted.append(escape < 0 ? "" : "\\");
      quoted.append(escape < 0 ? text.charAt(i) : PoReader.ESCAPES.charAt(escape));
    }
    return quoted.append('"').toString();
  }

  /** Returns what errors call it. */
  public String name() {
    return name;
  }

  /** Returns the language that it translates into. A script, as in zh_Hant, is its variant. */
  public Locale language() {
    return language;
  }

  /** Returns its entries in order, without the header and the obsolete ones. */
  public List<Entry> entries() {
    return entries;
  }
}
