package dev.tickstate.multichecker;

import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.keylock.LockSyntaxException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A menu's content is bad: a file, a lock or an action. The message names the cause and place. */
public final class MenuException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The file's name, or empty. */
  private final String file;

  /** The line from 1, or 0. */
  private final int line;

  /** The column from 1, or 0. */
  private final int column;

  /** The cause in words. */
  private final String problem;

  /**
   * Creates an exception at a place.
   *
   * @param file empty if the content came from no file
   * @param line from 1; 0 if the fault has no one place
   * @param column from 1; 0 if the fault has no one place
   */
  public MenuException(
      String file, int line, int column, String problem, @Nullable Throwable cause) {
    super(place(file, line, column) + problem, cause);
    this.file = file;
    this.line = line;
    this.column = column;
    this.problem = problem;
  }

  static MenuException inLock(String owner, LockSyntaxException e) {
    return new MenuException(
        "", e.line(), e.column(), OneLine.of(owner) + ": " + e.getMessage(), e);
  }

  private static String place(String file, int line, int column) {
    if (file.isEmpty()) {
      return "";
    }
    return line == 0 ? file + ": " : file + ":" + line + ":" + column + ": ";
  }

  /** Returns the name of the file, if the content came from one. */
  public Optional<String> file() {
    return file.isEmpty() ? Optional.empty() : Optional.of(file);
  }

  /** Returns the line from 1, in the file or else in the expression; 0 if there is none. */
  public int line() {
    return line;
  }

  /** Returns the column from 1 within {@link #line()}; 0 if there is none. */
  public int column() {
    return column;
  }

  /** Returns the message without the file and place. */
  public String problem() {
    return problem;
  }
}
