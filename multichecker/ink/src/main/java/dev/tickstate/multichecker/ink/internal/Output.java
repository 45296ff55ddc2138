package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The line being written. Its pieces stay apart, since glue and functions take line breaks back.
 */
final class Output {
  private enum Kind {
    WORDS,
    SPACE,
    BREAK,
    GLUE,
    WHOLE_TAG,
    BEGIN_TAG,
    END_TAG,
    BEGIN_STRING
  }

  private record Piece(Kind kind, String text) {
    boolean isText() {
      return kind == Kind.WORDS || isBlank();
    }

    boolean isBlank() {
      return kind == Kind.SPACE || kind == Kind.BREAK;
    }

    /** Glue does not reach across a boundary. */
    boolean isBoundary() {
      return kind == Kind.BEGIN_TAG || kind == Kind.END_TAG || kind == Kind.BEGIN_STRING;
    }
  }

  record Line(String text, List<String> tags) {}

  private final List<Piece> pieces = new ArrayList<>();
  private int openStrings;
  private int length;
  private @Nullable Line line;

  /** Pieces and characters gone over since {@link #takeWork()}, which bounds a runaway line. */
  private int work;

  Output copy() {
    Output copy = new Output();
    copy.pieces.addAll(pieces);
    copy.openStrings = openStrings;
    copy.length = length;
    copy.line = line;
    return copy;
  }

  int size() {
    return pieces.size();
  }

  int takeWork() {
    int steps = work / 64;
    work %= 64;
    return steps;
  }

  boolean inString() {
    return openStrings > 0;
  }

  /** Line breaks at either end of a text count as one each, apart from the words between. */
  void write(String text, Strand strand) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    int from = text.lastIndexOf('\n', start - 1) + 1;
    int to = text.indexOf('\n', end);
    if (from > 0) {
      writeUnlessEmpty(text.substring(0, text.indexOf('\n')), strand);
      writePiece("\n", strand);
    }
    if (from == 0 || start < end) {
      writePiece(text.substring(from, to < 0 ? text.length() : to), strand);
    }
    if (to >= 0) {
      writePiece("\n", strand);
      writeUnlessEmpty(text.substring(text.lastIndexOf('\n') + 1), strand);
    }
  }

  private void writeUnlessEmpty(String text, Strand strand) {
    if (!text.isEmpty()) {
      writePiece(text, strand);
    }
  }

  private void writePiece(String text, Strand strand) {
    int nearest = last(piece -> piece.kind == Kind.GLUE || piece.kind == Kind.BEGIN_STRING);
    boolean glued = is(nearest, Kind.GLUE);
    int textStart = strand.top().textStart;
    boolean opensFunction = textStart != Frame.SPOKEN && (glued || nearest < textStart);
    if (text.equals("\n")) {
      if (!glued && !opensFunction && !endsInBreak() && last(Piece::isText) >= 0) {
        add(Kind.BREAK, text);
      }
    } else if (text.chars().allMatch(Output::isSpace)) {
      add(Kind.SPACE, text);
    } else {
      if (glued) {
        removeAfter(last(Piece::isBoundary), piece -> piece.kind == Kind.GLUE);
      }
      for (int at = strand.frames.size() - 1;
          opensFunction && strand.frames.get(at).function;
          at--) {
        strand.frames.get(at).textStart = Frame.SPOKEN;
      }
      add(Kind.WORDS, text);
    }
  }

  void glue() {
    for (int at = last(piece -> piece.kind == Kind.WORDS || piece.isBoundary()) + 1;
        at < size();
        at++) {
      if (is(at, Kind.BREAK)) {
        removeAfter(at - 1, Piece::isText);
      }
    }
    add(Kind.GLUE, "");
  }

  /** Drops the blanks that a function printed after its last word. */
  void endFunction(Frame frame) {
    removeAfter(
        Math.max(frame.textStart - 1, last(piece -> piece.kind == Kind.WORDS)), Piece::isBlank);
  }

  void beginTag() {
    add(Kind.BEGIN_TAG, "");
  }

  void endTag() {
    add(Kind.END_TAG, "");
  }

  void wholeTag(String text) {
    add(Kind.WHOLE_TAG, text);
  }

  /** Ends a tag inside a string, and takes it out. */
  String takeTag() {
    int start = last(Piece::isBoundary);
    if (!is(start, Kind.BEGIN_TAG)) {
      throw new StoryException("a tag ends that did not begin");
    }
    return tidy(takeFrom(start));
  }

  void beginString() {
    add(Kind.BEGIN_STRING, "");
    openStrings++;
  }

  String takeString() {
    if (!inString()) {
      throw new StoryException("a string ends that did not begin");
    }
    openStrings--;
    return takeFrom(last(piece -> piece.kind == Kind.BEGIN_STRING));
  }

  private String takeFrom(int start) {
    String text = pieces.subList(start, size()).stream()
        .filter(Piece::isText)
        .map(Piece::text)
        .collect(Collectors.joining());
    removeAfter(start - 1, piece -> piece.kind != Kind.WHOLE_TAG);
    length -= text.length();
    return text;
  }

  boolean endsInBreak() {
    return is(
        last(piece -> piece.kind == Kind.BREAK || piece.kind == Kind.WORDS || piece.isBoundary()),
        Kind.BREAK);
  }

  Line line() {
    if (line == null) {
      work += 8 * length + size();
      StringBuilder text = new StringBuilder();
      StringBuilder tag = new StringBuilder();
      List<String> tags = new ArrayList<>();
      boolean inTag = false;
      for (Piece piece : pieces) {
        if (piece.isText()) {
          (inTag ? tag : text).append(piece.text);
        } else if (piece.kind == Kind.BEGIN_TAG || piece.kind == Kind.END_TAG) {
          moveTag(tag, tags);
          inTag = piece.kind == Kind.BEGIN_TAG;
        } else if (piece.kind == Kind.WHOLE_TAG && !piece.text.isEmpty()) {
          tags.add(piece.text);
        }
      }
      moveTag(tag, tags);
      line = new Line(tidy(text), tags);
    }
    return line;
  }

  private static void moveTag(StringBuilder tag, List<String> tags) {
    if (tag.length() > 0) {
      tags.add(tidy(tag));
      tag.setLength(0);
    }
  }

  /** Leaves one space between words, and none at either end of a line. */
  private static String tidy(CharSequence text) {
    StringBuilder tidied = new StringBuilder();
    char latest = '\n';
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!isSpace(c)) {
        if (latest != '\n' && c != '\n' && isSpace(text.charAt(at - 1))) {
          tidied.append(' ');
        }
        tidied.append(c);
        latest = c;
      }
    }
    return tidied.toString();
  }

  private void add(Kind kind, String text) {
    pieces.add(new Piece(kind, text));
    line = null;
    length += text.length();
    work += text.length();
    Budget.limit(length, Budget.MAX_TEXT, "characters in a line");
  }

  private void removeAfter(int index, Predicate<Piece> unwanted) {
    if (index + 1 < size() && pieces.subList(index + 1, size()).removeIf(unwanted)) {
      line = null;
    }
  }

  private int last(Predicate<Piece> wanted) {
    int at = size() - 1;
    while (at >= 0 && !wanted.test(pieces.get(at))) {
      at--;
    }
    work += size() - at;
    return at;
  }

  private boolean is(int index, Kind kind) {
    return index >= 0 && pieces.get(index).kind == kind;
  }

  private static boolean isSpace(int c) {
    return c == ' ' || c == '\t';
  }

  private static boolean isBlank(char c) {
    return isSpace(c) || c == '\n';
  }
}
