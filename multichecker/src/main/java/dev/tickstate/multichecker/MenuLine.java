package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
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
  private final String ownId;
  private final String id;
  private final boolean once;
  private final String group;

  private MenuLine(
      String speaker,
      String text,
      List<String> tags,
      LockExpression condition,
      String ownId,
      boolean once,
      String group) {
    checkArgument(!text.isBlank(), "a line needs a text");
    this.speaker = requireNonNull(speaker);
    this.text = text;
    this.tags = List.copyOf(tags);
    this.condition = condition;
    this.ownId = ownId;
    this.id = ownId.isEmpty() ? hashOf(speaker + "\n" + text) : ownId;
    this.once = once;
    this.group = requireNonNull(group);
  }

  /** Saves and translations hold these ids, so the hash, FNV-1a, must never change. */
  private static String hashOf(String words) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < words.length(); i++) {
      hash = (hash ^ words.charAt(i)) * 0x100000001B3L;
    }
    String digits = Strings.padStart(Long.toString(hash >>> 1, Character.MAX_RADIX), 9, '0');
    return "l" + digits.substring(digits.length() - 9);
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
    return new MenuLine(speaker, text, List.of(), LockExpression.blank(), "", false, "");
  }

  /** Returns this line with words for the game, such as a portrait or a recording to play. */
  public MenuLine withTags(List<String> replacement) {
    return new MenuLine(speaker, text, replacement, condition, ownId, once, group);
  }

  /**
   * Returns this line, skipped unless that lock expression is true when its turn comes.
   *
   * @throws MenuException if the expression is malformed
   */
  public MenuLine withCondition(String expression) {
    try {
      return new MenuLine(
          speaker, text, tags, LockExpression.parse(expression), ownId, once, group);
    } catch (LockSyntaxException e) {
      throw MenuException.inLock("in the condition of a line", e);
    }
  }

  /**
   * Returns this line with an id that outlives edits of its text.
   *
   * @throws IllegalArgumentException unless it is up to 100 letters, digits, {@code _}, {@code -}
   *     and {@code .} that start with a letter or digit, so that it can name a file
   * @since 0.3.0
   */
  public MenuLine withId(String stable) {
    checkArgument(
        stable.matches("[\\p{L}\\d][\\p{L}\\d_.-]{0,99}"),
        "a line's id is up to 100 letters, digits, '_', '-' and '.', and starts with a letter or digit, but this is '%s'",
        stable);
    return new MenuLine(speaker, text, tags, condition, stable, once, group);
  }

  /**
   * Returns this line, skipped or not after the first time that it was shown. That is saved.
   *
   * @since 0.3.0
   */
  public MenuLine withOnce(boolean onlyOnce) {
    return new MenuLine(speaker, text, tags, condition, ownId, onlyOnce, group);
  }

  /**
   * Returns this line in a group. Of neighbouring lines with the same group only one is said,
   * picked by the system's seeded generator among those whose conditions hold: first those never
   * said, and then any but the last one said.
   *
   * @since 0.3.0
   */
  public MenuLine withGroup(String name) {
    return new MenuLine(speaker, text, tags, condition, ownId, once, name);
  }

  /**
   * Returns what saves, translations and recordings of a voice know it by. Unless it was given one,
   * that is a hash of its speaker and text. It is safe in a file's name.
   *
   * @since 0.3.0
   */
  public String id() {
    return id;
  }

  /**
   * Returns whether it is said only once.
   *
   * @since 0.3.0
   */
  public boolean once() {
    return once;
  }

  /**
   * Returns the name of its {@linkplain #withGroup group}; empty for none.
   *
   * @since 0.3.0
   */
  public String group() {
    return group;
  }

  boolean hasOwnId() {
    return !ownId.isEmpty();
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
        && condition.equals(that.condition)
        && id.equals(that.id)
        && once == that.once
        && group.equals(that.group);
  }

  @Override
  public int hashCode() {
    return Objects.hash(speaker, text, tags, condition, id, once, group);
  }

  @Override
  public String toString() {
    return speaker.isEmpty() ? text : speaker + ": " + text;
  }
}
