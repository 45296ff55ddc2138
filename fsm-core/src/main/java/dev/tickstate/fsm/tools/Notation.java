package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.StateKind;
import java.util.List;
import java.util.Locale;

/** The words of one diagram language. Labels and details arrive escaped. */
interface Notation {
  /** Returns a kind as both languages spell it. */
  static String words(StateKind kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  String opening();

  List<String> closing(List<String> activeIds);

  /** Returns the stand-in for a character that could be read as syntax or markup. */
  String escape(int codePoint);

  /** Returns the line that declares a state; a composite's braces are added to it. */
  String state(String id, String label, StateKind kind, boolean active);

  /** Returns the lines that list timers and internal transitions. */
  List<String> details(String id, List<String> details, boolean composite);
}
