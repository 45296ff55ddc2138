package dev.tickstate.demo.gfx;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/**
 * One block of an art file: a line {@code = HEADING}, then rows of frames side by side with a space
 * between them. Whatever comes before the first block is a comment.
 */
record Strip(String heading, List<Sprite> frames) {
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

  /** Reads every block; the file's name is for errors only. */
  static List<Strip> parse(String file, String text) {
    List<String> lines = text.lines().map(String::strip).toList();
    List<Strip> strips = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).startsWith("= ")) {
        int end = at + 1;
        while (end < lines.size()
            && !lines.get(end).isEmpty()
            && !lines.get(end).startsWith("= ")) {
          end++;
        }
        checkArgument(end > at + 1, "%s:%s: the block has no rows", file, at + 1);
        strips.add(new Strip(
            lines.get(at).substring(2), frames(file, lines.subList(at + 1, end), at + 2)));
      }
    }
    return strips;
  }

  private static List<Sprite> frames(String file, List<String> rows, int firstLine) {
    List<Sprite> frames = WORDS
        .splitToStream(rows.get(0))
        .map(top -> new Sprite(top.length(), rows.size()))
        .toList();
    for (int y = 0; y < rows.size(); y++) {
      try {
        paintRow(frames, y, WORDS.splitToList(rows.get(y)));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(file + ":" + (firstLine + y) + ": " + e.getMessage(), e);
      }
    }
    return frames;
  }

  private static void paintRow(List<Sprite> frames, int y, List<String> parts) {
    checkArgument(
        parts.size() == frames.size(),
        "expected %s frames but found %s",
        frames.size(),
        parts.size());
    for (int i = 0; i < parts.size(); i++) {
      String part = parts.get(i);
      Sprite frame = frames.get(i);
      checkArgument(
          part.length() == frame.width(),
          "frame %s must be %s wide, not %s",
          i + 1,
          frame.width(),
          part.length());
      for (int x = 0; x < part.length(); x++) {
        frame.dot(x, y, Ink.of(part.charAt(x)));
      }
    }
  }
}
