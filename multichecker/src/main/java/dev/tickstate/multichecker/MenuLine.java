package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of dialogue. It is immutable. Its text and speaker are translation keys, filled by its
 * menu's arguments.
 *
 * @since 0.2.0
 */
public final class MenuLine {
  private final String speaker;
  private final String text;
  private final List<String> tags;
  private final LockExpression condition;

  private MenuLine(String speaker, String text, List<String> tags, LockExpression condition) {
    checkArgument(!text.isBlank(), "a line needs a text");
    this.speaker = requireNonNull(speaker);
    this.text = text;
    this.tags = List.copyOf(tags);
    this.condition = condition;
  }

  /**
   * Returns a line with no speaker.
   *
   * @throws IllegalArgumentException if the text is blank
   */
  public static MenuLine of(String text) {
    return of("", text);
  }

  /**
   * Returns a line that somebody speaks.
   *
   * @throws IllegalArgumentException if the text is blank
   */
  public static MenuLine of(String speaker, String text) {
    return new MenuLine(speaker, text, List.of(), LockExpression.blank());
  }

  /** Returns this line with words for the game, such as a portrait or a recording to play. */
  public MenuLine withTags(List<String> replacement) {
    return new MenuLine(speaker, text, replacement, condition);
  }

  /**
   * Returns this line, skipped unless that lock expression is true when its turn comes.
   *
   * @throws MenuException if the expression is malformed
   */
  public MenuLine withCondition(String expression) {
    try {
      return new MenuLine(speaker, text, tags, LockExpression.parse(expression));
    } catch (LockSyntaxException e) {
      throw MenuException.inLock("in the condition of a line", e);
    }
  }

  /** Returns who speaks; empty for narration. */
  public String speaker() {
    return speaker;
  }

  /** Returns what is said. */
  public String text() {
    return text;
  }

  /** Returns the game's own words for it, which the library does not read. */
  public List<String> tags() {
    return tags;
  }

  /** Returns what must be true for it to be spoken; blank if it always is. */
  public LockExpression condition() {
    return condition;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MenuLine that
        && speaker.equals(that.speaker)
        && text.equals(that.text)
        && tags.equals(that.tags)
        && condition.equals(that.condition);
  }

  @Override
  public int hashCode() {
    return Objects.hash(speaker, text, tags, condition);
  }

  @Override
  public String toString() {
    return speaker.isEmpty() ? text : speaker + ": " + text;
  }
}
