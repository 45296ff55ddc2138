package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Command;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a menu shows at one moment: translated and immutable, but not laid out. An empty text means
 * that there is none.
 *
 * @since 0.2.0
 */
public interface MenuFrame {
  /**
   * Returns whether the menu is closed and only offers to open, as a shop does when the player
   * walks up to it. Such a frame has one {@linkplain #hints() hint} and nothing else.
   */
  default boolean isPrompt() {
    return false;
  }

  /**
   * Returns how many pages there are in the set that this page belongs to, or 0 if this is no page.
   * On a grid of cells a page fills the surface, and any other menu is a panel.
   *
   * @since 0.3.0
   */
  default int pageCount() {
    return 0;
  }

  /**
   * Returns a page's place in its set, from 0.
   *
   * @since 0.3.0
   */
  default int index() {
    return 0;
  }

  /** Returns the heading. */
  StyledText heading();

  /** Returns the paragraphs above the rows. */
  List<Paragraph> text();

  /**
   * Returns the word that marks a text as going on below the last line in view.
   *
   * @since 0.3.0
   */
  default String moreLabel() {
    return "";
  }

  /** Returns the name of whoever says the {@link #line()}. */
  default String speaker() {
    return "";
  }

  /** Returns the whole line of dialogue that is being spoken. */
  default String line() {
    return "";
  }

  /**
   * Returns how many code points of the {@link #line()} show, while it appears letter by letter.
   *
   * @since 0.3.0
   */
  default int revealed() {
    return line().codePointCount(0, line().length());
  }

  /**
   * Returns the start of the {@link #line()} that shows. Break the whole line into rows and draw
   * this much of them, so that no word jumps to the next row as it grows.
   *
   * @since 0.3.0
   */
  default String revealedLine() {
    int count = Math.min(revealed(), line().codePointCount(0, line().length()));
    return line().substring(0, line().offsetByCodePoints(0, Math.max(0, count)));
  }

  /**
   * Returns how much of a choice's time limit is left, from 1 down to 0, if it has one.
   *
   * @since 0.3.0
   */
  default OptionalDouble timeLeft() {
    return OptionalDouble.empty();
  }

  /** Returns the tags of that line, by which a game can choose a portrait or a sound. */
  default List<String> tags() {
    return List.of();
  }

  /** Returns the rows that are scrolled into view, in reading order. */
  List<MenuRow> rows();

  /** Returns how many of the {@link #rows()} stand side by side; at least 1. */
  default int columns() {
    return 1;
  }

  /** Returns whether the rows stand in one line that scrolls sideways. */
  default boolean isHorizontal() {
    return false;
  }

  /** Returns how many rows are scrolled off the start. */
  int rowsBefore();

  /** Returns how many rows are scrolled off the end. */
  int rowsAfter();

  /** Returns the row that has focus, if one has and it is in view. */
  default Optional<MenuRow> focused() {
    return rows().stream().filter(MenuRow::isFocused).findFirst();
  }

  /** Returns the description of the row that has focus. */
  StyledText detail();

  /** Returns why the row that has focus is locked. */
  StyledText reason();

  /**
   * Returns whether any row, in view or not, can have a detail or a reason. A renderer that keeps
   * room for them then keeps the rows still while focus moves.
   */
  boolean hasDetails();

  /** Returns what the text field holds, if the menu has one. */
  default Optional<String> field() {
    return Optional.empty();
  }

  /**
   * Returns the most code points that the text field takes.
   *
   * @since 0.3.0
   */
  default int fieldLength() {
    return Short.MAX_VALUE;
  }

  /**
   * Returns whether typing would replace what the text field holds, as it does a suggestion.
   *
   * @since 0.3.0
   */
  default boolean isFieldSelected() {
    return false;
  }

  /** Returns the line at the foot that says what to do, such as "Make your choice". */
  default StyledText footer() {
    return StyledText.EMPTY;
  }

  /** Returns the controls worth showing, for the device used last. */
  List<Hint> hints();

  /**
   * Returns what has focus as plain text for a screen reader: a row with its value, state,
   * description and reason, or else the text field, or the prompt. It is empty if nothing has.
   *
   * @since 0.3.0
   */
  default String focusAsText() {
    return ReadAloud.ofFocus(this);
  }

  /**
   * Returns the heading, each paragraph, the whole line of dialogue after its speaker's name, and
   * the footer, as plain text for a screen reader. Those that are empty are left out.
   *
   * @since 0.3.0
   */
  default List<String> linesAsText() {
    return ReadAloud.ofLines(this);
  }

  /**
   * One paragraph of a menu's text.
   *
   * @param term the first column, if this is a row of a table
   * @param text the words; empty for a blank line
   * @param indent in characters
   * @param isCentered whether each line goes in the middle
   */
  record Paragraph(StyledText term, StyledText text, int indent, boolean isCentered) {}

  /**
   * A control and what it does here.
   *
   * @param glyph the label of the control, or of a pair of opposite moves
   * @param label what it does
   * @param command what a click on the hint gives; nothing for a pair
   */
  record Hint(String glyph, String label, Optional<Command> command) {
    /** Returns what to report when the pointer is on this hint. */
    public Hit hit() {
      return command.<Hit>map(Hit.Give::new).orElse(Hit.NONE);
    }
  }
}
