package dev.tickstate.fsm.yaml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What differs between the formats that are read here, such as menu files and chart files. */
public interface FileKind {
  /** Returns what messages call one, such as "menu file". */
  String noun();

  /** Returns the endings of the names that are read from a folder, such as ".yaml". */
  List<String> extensions();

  /** Returns the deepest nesting of lists and mappings. */
  int maxNesting();

  /** Makes the format's own public exception. */
  RuntimeException exception(Place place, String problem, @Nullable Throwable cause);

  /**
   * Returns what to throw for an exception that came from using a value: by default a builder's
   * refusal with the value's place, and anything else as it is.
   */
  default RuntimeException locate(RuntimeException thrown, Value value) {
    return thrown instanceof IllegalArgumentException
        ? value.place().error(String.valueOf(thrown.getMessage()), thrown)
        : thrown;
  }
}
