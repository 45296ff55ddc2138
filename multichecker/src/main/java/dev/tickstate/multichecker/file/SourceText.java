package dev.tickstate.multichecker.file;

import com.google.common.io.ByteStreams;
import dev.tickstate.multichecker.MenuException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.stream.Collectors;

/** Turns what an editor saved into plain text, keeping every line where it was. */
final class SourceText {
  private SourceText() {}

  static String read(String file, InputStream stream) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(stream, MenuFile.MAX_SIZE + 1));
    checkSize(file, bytes.length);
    boolean utf16 = bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
    Charset charset = utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean malformed =
        charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    String decoded = new String(text.array(), 0, text.position());
    if (malformed) {
      throw at(file, decoded, decoded.length(), "it is not " + charset + " text; save it as UTF-8");
    }
    return decoded;
  }

  static String clean(String file, String text) {
    checkSize(file, text.length());
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC).replaceFirst("^\uFEFF+", "");
    String lines = new BufferedReader(new StringReader(composed))
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n", "", "\n"));
    if (lines.indexOf('\0') >= 0) {
      throw at(
          file,
          lines,
          lines.indexOf('\0'),
          "it has zero bytes, like UTF-32 or UTF-16 with no byte-order mark; save it as UTF-8");
    }
    return lines;
  }

  static MenuException at(String file, String text, int offset, String problem) {
    int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    return new MenuException(
        file, line, offset - text.lastIndexOf('\n', offset - 1), problem, null);
  }

  private static void checkSize(String file, int size) {
    if (size > MenuFile.MAX_SIZE) {
      throw new MenuException(file, 0, 0, "it is larger than the limit of 2 MiB", null);
    }
  }
}
