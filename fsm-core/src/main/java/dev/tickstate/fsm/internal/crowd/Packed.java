package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.save.SaveData;
import java.io.ByteArrayOutputStream;
import java.util.Base64;

/** Whole numbers from 0 up as text: seven bits a byte, low bits first, in Base64. */
final class Packed {
  private Packed() {}

  static final class Writer {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    void add(long number) {
      long rest = number;
      for (; rest >= 0x80; rest >>>= 7) {
        bytes.write((int) (rest & 0x7F) | 0x80);
      }
      bytes.write((int) rest);
    }

    String text() {
      return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
  }

  static final class Reader {
    private final SaveData data;
    private final String key;
    private final byte[] bytes;
    private int position;

    Reader(SaveData data, String key) {
      this.data = data;
      this.key = key;
      try {
        this.bytes = Base64.getDecoder().decode(data.getString(key));
      } catch (IllegalArgumentException notBase64) {
        throw data.invalid(key, "expected numbers packed in Base64");
      }
    }

    boolean hasNext() {
      return position < bytes.length;
    }

    long next(long min, long max) {
      long number = 0;
      for (int shift = 0; hasNext() && shift < 63; shift += 7) {
        byte part = bytes[position++];
        number |= (long) (part & 0x7F) << shift;
        if (part >= 0) {
          if (number < min || number > max) {
            throw data.invalid(
                key,
                "expected " + min + " to " + max + " at byte " + position + " but found " + number);
          }
          return number;
        }
      }
      throw data.invalid(key, "a number is cut off at byte " + position);
    }
  }
}
