package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Input;
import java.util.List;
import java.util.Optional;

/**
 * A running menu as a renderer sees it. It belongs to the thread of the menus behind it.
 *
 * @since 0.2.0
 */
public interface MenuSource {
  /**
   * Returns what to draw now, or nothing if no menu shows. While nothing has changed it returns the
   * very same object, so {@code ==} tells a renderer that its last picture is still right. Only the
   * rows in view are worked out.
   *
   * @param lines how many lines of rows fit, or how many rows fit side by side in a horizontal
   *     menu; below 1 counts as 1
   */
  Optional<MenuFrame> frame(int lines);

  /**
   * Takes one tick's input. A moving pointer gives focus to the row under it, and a click acts on
   * whatever is under it. The pointer's position is not read, so it may be in any unit.
   *
   * @param under what the last frame has under the pointer, or {@link Hit#NONE}; it is ignored if
   *     another page or menu has come since, so that a click never acts on something unseen
   * @return whether a menu took the input, so that the game should not act on it
   */
  boolean tick(Input input, Hit under);

  /**
   * Tells the menu how the renderer has wrapped the frame's {@linkplain MenuFrame#text() text}, so
   * that keys and the wheel can scroll a text that does not fit.
   *
   * @return the first line to show, which is always 0 for a menu whose text does not scroll
   */
  default int fitText(int linesInView, int linesInAll) {
    return 0;
  }

  /**
   * Moves the list by that many lines, toward its start if negative, as a swipe does.
   *
   * @since 0.3.0
   */
  default void scrollRows(int lines) {}

  /**
   * Moves a text that does not fit by that many lines, toward its start if negative.
   *
   * @since 0.3.0
   */
  default void scrollText(int lines) {}

  /**
   * Returns the menus that are open, with the one that {@link #frame} shows last, for a
   * {@link MenuStack} to order among those of other sources. A prompt is not open.
   *
   * @since 0.3.0
   */
  default List<OpenMenu> openMenus() {
    return List.of();
  }
}
