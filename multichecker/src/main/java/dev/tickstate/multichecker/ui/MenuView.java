package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Device;
import dev.tickstate.multichecker.Multichecker;
import java.util.List;
import java.util.Optional;

/** A menu as it should be drawn now, with its texts translated. An empty text means none. */
public sealed interface MenuView permits Views.Menu {
  /** Returns the menu that is shown, which has the layout. */
  Multichecker menu();

  /** Returns whether the items show. If not, draw only the accept glyph and the prompt. */
  boolean isOpen();

  /** Returns the text beside the accept glyph at the prompt. */
  String prompt();

  /** Returns the device used last, for a renderer that has pictures of its buttons. */
  Device device();

  /** Returns the label of the accept control on that device, such as {@code Enter}. */
  String acceptGlyph();

  /** Returns the label of the cancel control on that device. */
  String cancelGlyph();

  /** Returns the heading. */
  String title();

  /** Returns the text above the items; none while a line waits. */
  String description();

  /**
   * Returns who says the {@link #line()}.
   *
   * @since 0.2.0
   */
  default String speaker() {
    return "";
  }

  /**
   * Returns the line of dialogue that waits for accept or, once items show in a menu with no
   * description, the one that led to them.
   *
   * @since 0.2.0
   */
  default String line() {
    return "";
  }

  /**
   * Returns the visible items that are scrolled into view, in order; none at the prompt or while a
   * line waits.
   */
  List<ItemView> items();

  /** Returns whether items are scrolled off the start. */
  boolean hasMoreBefore();

  /** Returns whether items are scrolled off the end. */
  boolean hasMoreAfter();

  /** Returns the item with focus, which is always in view; nothing at the prompt. */
  default Optional<ItemView> focused() {
    return items().stream().filter(ItemView::isFocused).findFirst();
  }
}
