package dev.tickstate.debugger;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A new text for a file that has been read. */
record Rewrite(StoredText stored, String text) {
  /**
   * Writes all the files or none. It returns false if one has been changed since it was read.
   *
   * @throws Refusal if one cannot be written
   */
  static boolean writeAll(List<Rewrite> rewrites) {
    List<Rewrite> written = new ArrayList<>();
    try {
      for (Rewrite rewrite : rewrites) {
        if (!rewrite.write()) {
          return false;
        }
        written.add(rewrite);
      }
      written.clear();
      return true;
    } finally {
      written.forEach(each -> each.reversed().write());
    }
  }

  Rewrite reversed() {
    return new Rewrite(
        new StoredText(stored.file(), text, stored.charset(), stored.mark()), stored.text());
  }

  private boolean write() {
    try {
      return stored.replace(text);
    } catch (IOException e) {
      throw new Refusal(
          Refusal.CONFLICT, stored.file().getFileName() + " cannot be written: " + e.getMessage());
    }
  }
}
