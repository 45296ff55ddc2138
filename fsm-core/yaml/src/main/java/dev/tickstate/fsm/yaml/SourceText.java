package dev.tickstate.fsm.yaml;

import com.google.common.io.ByteStreams;
import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.fsm.text.TextLayout;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Turns what an editor saved into plain text, keeping every line where it was. */
public final class SourceText {
  /** The largest file, in bytes, or text, in characters: 2 MiB. */
  public static final int MAX_SIZE = 2 << 20;

  private SourceText() {}

  /** Reads the text of a file. */
  public static String read(FileKind kind, Path path) {
    try (InputStream bytes = Files.newInputStream(path)) {
      return read(kind, path.toString(), bytes);
    } catch (IOException e) {
      throw unreadable(kind, path.toString(), e);
    }
  }

  /** Reads the text of a stream, which is left open. */
  public static String read(FileKind kind, String name, InputStream stream) {
    try {
      return decode(
          Place.wholeFile(kind, name),
          ByteStreams.toByteArray(ByteStreams.limit(stream, MAX_SIZE + 1)));
    } catch (IOException e) {
      throw unreadable(kind, name, e);
    }
  }

  /** Returns the error for a file that cannot be opened. */
  public static RuntimeException unreadable(FileKind kind, String name, IOException e) {
    String cause = e instanceof NoSuchFileException
        ? "there is no such file"
        : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
    return Place.wholeFile(kind, name).error("it cannot be read: " + cause, e);
  }

  private static String decode(Place file, byte[] bytes) throws IOException {
    checkSize(file, bytes.length);
    try {
      return PlainText.decode(bytes);
    } catch (PlainText.MalformedException e) {
      throw file.at(e.line(), e.column()).error(String.valueOf(e.getMessage()));
    }
  }

  /** Composes accents, and drops a byte-order mark, carriage returns and trailing spaces. */
  public static String clean(Place file, String text) {
    checkSize(file, text.length());
    String composed = TextLayout.compose(PlainText.withoutMark(text));
    String lines = new BufferedReader(new StringReader(composed))
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n", "", "\n"));
    if (lines.indexOf('\0') >= 0) {
      throw file.atOffset(lines, lines.indexOf('\0'))
          .error(
              "it has zero bytes, like UTF-32 or UTF-16 with no byte-order mark; save it as UTF-8");
    }
    return lines;
  }

  private static void checkSize(Place file, int size) {
    if (size > MAX_SIZE) {
      throw file.error("it is larger than the limit of 2 MiB");
    }
  }
}
