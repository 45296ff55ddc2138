package dev.tickstate.fsm.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Turns what an editor saved into text, in the same way for every file that the libraries read.
 *
 * @since 0.3.0
 */
public final class PlainText {
  private PlainText() {}

  /**
   * Decodes UTF-8, or UTF-16 with a byte-order mark. The result has no mark.
   *
   * @throws MalformedException with the place, if the bytes are in another encoding
   */
  public static String decode(byte[] bytes) throws IOException {
    try (BOMInputStream in = BOMInputStream.builder()
        .setByteArray(bytes)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      CharBuffer decoded = CharBuffer.allocate(bytes.length);
      boolean malformed =
          charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true).isError();
      String text = withoutMark(new String(decoded.array(), 0, decoded.position()));
      if (malformed) {
        throw new MalformedException(charset, text);
      }
      return text;
    }
  }

  /** Drops the byte-order mark that is left at the start of a text which other code decoded. */
  public static String withoutMark(String text) {
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }

  /** Bytes that are not text. The message gives the repair, and leaves the place to the caller. */
  public static final class MalformedException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The line of the first bad byte. */
    private final int line;

    /** Its column. */
    private final int column;

    private MalformedException(Charset charset, String before) {
      super("it is not " + charset + " text; save it as UTF-8");
      line = CharMatcher.is('\n').countIn(before) + 1;
      column = before.length() - before.lastIndexOf('\n');
    }

    /** Returns the line of the first bad byte, counted from 1. */
    public int line() {
      return line;
    }

    /** Returns the column of the first bad byte, counted from 1. */
    public int column() {
      return column;
    }
  }
}
