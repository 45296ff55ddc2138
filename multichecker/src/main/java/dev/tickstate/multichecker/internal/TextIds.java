package dev.tickstate.multichecker.internal;

import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;

/** The ids by which translations know the texts of menus. None holds the text itself. */
public final class TextIds {
  private TextIds() {}

  public static String line(MenuLine line) {
    return "line/" + line.id();
  }

  public static String speaker(String name) {
    return "speaker/" + name;
  }

  public static String menu(MenuDefinition menu, String property) {
    return "menu/" + menu.id() + "/" + property;
  }

  /** Items of different menus may share a UID and yet have different texts. */
  public static String item(MenuDefinition menu, MulticheckerItem item, String property) {
    return "item/" + menu.id() + "/" + item.uid() + "/" + property;
  }

  public static String option(MenuDefinition menu, MulticheckerItem item, int index) {
    return item(menu, item, "option" + index);
  }

  /** Returns whether an id is one of these, and so not one of the game's own. */
  public static boolean isOne(String id) {
    return id.matches("(?s)(line|speaker|menu|item)/.*");
  }
}
