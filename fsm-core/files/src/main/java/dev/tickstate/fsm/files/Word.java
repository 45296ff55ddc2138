package dev.tickstate.fsm.files;

import dev.tickstate.fsm.task.Status;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One entry of a vocabulary.
 *
 * @param name as the game gave it, which is what diagrams show
 * @param parameters the types of a call's arguments, or of a condition's or number's payload
 * @param code without parameters, the game's own function, so that nothing stands between it and
 *     the engine
 */
record Word(String name, List<Class<?>> parameters, Object code) {
  static final String PAYLOAD = "payload";
  static final String SEND = "send";

  private static final Set<String> RESERVED = Set.of("and", "or", "not", "true", "false", PAYLOAD);

  enum Kind {
    ACTION,
    CONDITION,
    NUMBER,
    TASK;

    String noun() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** An action with arguments. It ignores those beyond its own. */
  interface Action {
    void run(Object context, Object first, Object second, Object third);
  }

  /** A task with arguments. It ignores those beyond its own. */
  interface Step {
    Status step(Object context, Object first, Object second);
  }

  /** An action that takes the context and an event sender. */
  record Sending(BiConsumer<Object, Object> action) {}

  /** Returns a name as a file writes it: one that a lock expression reads as a name. */
  static String spell(String name) {
    StringBuilder word = new StringBuilder();
    boolean inGap = false;
    for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
      int letter = name.codePointAt(at);
      boolean kept = continuesName(letter);
      if (kept) {
        word.appendCodePoint(letter);
      } else if (!inGap) {
        word.append('_');
      }
      inGap = !kept;
    }
    if (word.length() == 0 || !(Character.isLetter(word.codePointAt(0)) || word.charAt(0) == '_')) {
      word.insert(0, '_');
    }
    return RESERVED.contains(word.toString()) ? word + "_" : word.toString();
  }

  static boolean isName(String text) {
    return spell(text).equals(text);
  }

  static boolean continuesName(int letter) {
    return Character.isLetterOrDigit(letter)
        || letter == '_'
        || letter == '.'
        || Character.getType(letter) == Character.NON_SPACING_MARK
        || Character.getType(letter) == Character.COMBINING_SPACING_MARK;
  }
}
