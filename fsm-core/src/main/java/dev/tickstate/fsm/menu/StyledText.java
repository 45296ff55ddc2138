package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Translated text in runs of one style each. A renderer with one colour needs only
 * {@link #plain()}.
 *
 * @param spans the runs, in order
 * @since 0.2.0
 */
public record StyledText(List<Span> spans) {
  /** No text. */
  public static final StyledText EMPTY = new StyledText(List.of());

  /** Copies the list. */
  public StyledText {
    spans = List.copyOf(spans);
  }

  /** Returns text in one role. */
  public static StyledText of(String text, Role role) {
    return text.isEmpty()
        ? EMPTY
        : new StyledText(List.of(new Span(text, role, OptionalInt.empty(), false)));
  }

  /** Returns whether there is no text. */
  public boolean isEmpty() {
    return spans.isEmpty();
  }

  /** Returns the text without its styles. */
  public String plain() {
    return spans.stream().map(Span::text).collect(Collectors.joining());
  }

  /** Returns {@link #plain()}. */
  @Override
  public String toString() {
    return plain();
  }

  /**
   * Text in one style.
   *
   * @param text which may hold line breaks
   * @param role what it is for, which decides its colour
   * @param color the {@code 0xRRGGBB} colour that replaces the role's
   * @param blinks whether it blinks
   */
  public record Span(String text, Role role, OptionalInt color, boolean blinks) {}
}
