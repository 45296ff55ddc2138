package dev.tickstate.fsm.yaml;

import org.jspecify.annotations.Nullable;

/** Where something is written. Lines and columns count from 1, and are 0 for a whole file. */
public record Place(FileKind kind, String file, int line, int column) {
  /** Returns the place of a fault that belongs to no one line. */
  public static Place wholeFile(FileKind kind, String file) {
    return new Place(kind, file, 0, 0);
  }

  /** Returns another place in the same file. */
  public Place at(int line, int column) {
    return new Place(kind, file, line, column);
  }

  /** Returns the place of an offset in this file's text. */
  Place atOffset(String text, int offset) {
    int lineBreaks = (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    return at(lineBreaks + 1, offset - text.lastIndexOf('\n', offset - 1));
  }

  /** Returns the exception that refuses the file here. */
  public RuntimeException error(String problem) {
    return error(problem, null);
  }

  /** As {@link #error(String)}, keeping what a parser or the file system threw. */
  public RuntimeException error(String problem, @Nullable Throwable cause) {
    return kind.exception(this, OneLine.of(problem), cause);
  }

  /** Refuses a value that lies within too many lists and mappings. */
  public void checkDepth(int depth) {
    if (depth > kind.maxNesting()) {
      throw error("lists and mappings nest past the limit of " + kind.maxNesting());
    }
  }
}
