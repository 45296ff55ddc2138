package dev.tickstate.multichecker.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The functions that every action has, with how many arguments each takes. */
public enum BuiltIn {
  MIN(2, 2, false),
  MAX(2, 2, false),
  ABS(1, 1, false),
  FLOOR(1, 1, false),
  CEIL(1, 1, false),
  ROUND(1, 1, false),
  RANDOM(2, 2, false),
  PAYLOAD(0, 0, false),
  IS_ACTIVATED(1, 1, false),
  SET_KEY(2, 2, true),
  OPEN_MENU(0, 1, true),
  CLOSE_MENU(0, 1, true),
  GOTO_MENU(1, 1, true),
  ENABLE_MENU(0, 1, true),
  DISABLE_MENU(0, 1, true),
  SHOW_ITEM(1, 2, true),
  HIDE_ITEM(1, 2, true);

  public final int fewestArguments;
  public final int mostArguments;

  /** Whether it changes a key or a menu. */
  public final boolean steers;

  private final String written = name().toLowerCase(Locale.ROOT);

  BuiltIn(int fewestArguments, int mostArguments, boolean steers) {
    this.fewestArguments = fewestArguments;
    this.mostArguments = mostArguments;
    this.steers = steers;
  }

  public static Optional<BuiltIn> named(String name) {
    return Arrays.stream(values()).filter(each -> each.written.equals(name)).findFirst();
  }

  public static List<String> names() {
    return Arrays.stream(values()).map(each -> each.written).toList();
  }
}
