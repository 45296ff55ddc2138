package dev.tickstate.multichecker;

import dev.tickstate.fsm.save.SaveException;
import java.util.List;
import java.util.Optional;

/**
 * Supplies a menu's lines and items as they come, for dialogue written in another language such as
 * Ink. See {@link MenuSystem#add(MenuDefinition, MenuScript)}.
 *
 * <p>After each call that moves it, the menu shows {@link #items()} if there are any, else waits on
 * {@link #line()}, and else ends. What a move throws is reported as a failed action, and closes the
 * menu.
 *
 * @since 0.2.0
 */
public interface MenuScript {
  /** Its menu has opened, other than through a restore. */
  void begin();

  /** The player has read the line. */
  void advance();

  /** The player has chosen the item at that index, and its actions have run. */
  void choose(int id);

  /** Returns the line that waits to be read, or with items the one that led to them. */
  Optional<MenuLine> line();

  /** Returns what the player may choose now; nothing while a line waits. */
  List<MulticheckerItem> items();

  /** Returns its whole state, which is stored with the menus. */
  String save();

  /**
   * Takes up what {@link #save()} gave, or starts afresh if that is empty. The keys are restored
   * next, so a change to them must be posted.
   *
   * @throws SaveException if it cannot; nothing then changes
   */
  void restore(String saved);
}
