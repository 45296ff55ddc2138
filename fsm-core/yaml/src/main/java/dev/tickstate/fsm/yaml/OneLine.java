package dev.tickstate.fsm.yaml;

import org.jspecify.annotations.Nullable;

/** Keeps an author's text from breaking a line of a log, or steering a terminal. */
public final class OneLine {
  private OneLine() {}

  /** Replaces each control character and line separator with a space. */
  public static String of(@Nullable Object text) {
    return String.valueOf(text).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }
}
