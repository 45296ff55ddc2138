package dev.tickstate.pagesets;

import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The frame of a page, which also says where in the tree it is. */
public sealed interface PageView extends MenuFrame permits PageFrame {
  /** The kinds of page. */
  enum Kind {
    /** A {@link StaticPage}. */
    STATIC,
    /** A {@link PromptPage}. */
    PROMPT,
    /** A {@link TextPage}. */
    TEXT,
    /** A {@link MenuPage}. */
    MENU
  }

  /** Returns the kind of page. */
  Kind kind();

  /** Returns the name of the current set. */
  String set();

  /** Returns the {@link #rows()}. In {@link Navigator#view} a row's id is its index here. */
  List<Option> options();

  /** Returns the id of the highlighted row, in view or not. */
  OptionalInt highlight();

  @Override
  default List<MenuRow> rows() {
    return Collections.unmodifiableList(options());
  }

  /** Returns what a text page's field holds; nothing on other pages. */
  Optional<String> fieldText();

  @Override
  default Optional<String> field() {
    return fieldText();
  }

  /** Returns a text without its styles. */
  static String plain(StyledText text) {
    return text.plain();
  }

  /** One item of a menu or choice of a prompt. */
  sealed interface Option extends MenuRow permits PageFrame.Row {
    /** Returns whether it can be picked. */
    default boolean isEnabled() {
      return !isLocked();
    }
  }
}
