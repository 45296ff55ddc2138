package dev.tickstate.keylock;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, thread-safe condition on keys and numbers, such as {@code (0 | admin) & gold >=
 * 50}.
 *
 * <ul>
 *   <li>From tightest to loosest: parentheses, comparisons, {@code !}, {@code &}, {@code |}.
 *       {@code &&}, {@code ||} and the whole words {@code not}, {@code and}, {@code or} are
 *       synonyms. {@code true} and {@code false} are constants, and {@code #} comments out the rest
 *       of a line.
 *   <li>A name is a letter or {@code _} followed by letters, digits, {@code _} or {@code .}, and is
 *       case-sensitive. Beside one of {@code < <= == != >= >} it names a number, elsewhere a key.
 *   <li>A number beside a comparison is a literal, and may be negative or decimal. Elsewhere it is
 *       a zero-based index into the lock's keys.
 * </ul>
 */
public final class LockExpression {
  /** The most characters in an expression, comments included. */
  public static final int MAX_LENGTH = 10_000;

  /** The deepest nesting of parentheses and negations. */
  public static final int MAX_NESTING = 100;

  /** The most distinct conditions for which explanations and analysis are always exact. */
  public static final int MAX_EXACT_CONDITIONS = 16;

  /**
   * Builds something from an expression's parts, for {@link #fold}.
   *
   * @param <R> what it builds
   * @since 0.3.0
   */
  public interface Folder<R> {
    /** Builds {@code true}, {@code false} or a comparison of two literals. */
    R constant(boolean value);

    /** Builds a comparison, or the test that a key is active. */
    R condition(Condition condition);

    /** Builds a negation. */
    R not(R operand);

    /** Builds two or more operands joined by {@code &}. */
    R all(List<R> operands);

    /** Builds two or more operands joined by {@code |}. */
    R any(List<R> operands);
  }

  private static final LockExpression BLANK = parse("");

  private final String text;
  private final List<String> lockKeys;
  private final boolean blank;
  final Step[] steps;
  final int start;

  private LockExpression(String text, List<String> lockKeys) {
    Parser parser = new Parser(text, lockKeys);
    List<Step> compiled = new ArrayList<>();
    this.text = text;
    this.lockKeys = lockKeys;
    this.blank = parser.isAtEnd();
    this.start = Step.compile(parser.parse(), true, Step.OPEN, Step.SHUT, compiled);
    this.steps = compiled.toArray(Step[]::new);
  }

  /**
   * Parses an expression that refers to keys by name only.
   *
   * @throws LockSyntaxException if it is malformed, has an index, or passes a limit
   */
  public static LockExpression parse(String text) {
    return parse(text, List.of());
  }

  /**
   * Parses an expression whose indices refer to {@code lockKeys}.
   *
   * @throws LockSyntaxException if it is malformed, has an index out of range, or passes a limit
   */
  public static LockExpression parse(String text, List<String> lockKeys) {
    return new LockExpression(text, List.copyOf(lockKeys));
  }

  /** Returns the expression with no text, which is always true. */
  public static LockExpression blank() {
    return BLANK;
  }

  /** Returns whether it holds for these values. It allocates nothing. */
  public boolean test(KeyValues values) {
    int at = start;
    while (at >= 0) {
      Step step = steps[at];
      at = step.next(step.condition().test(values));
    }
    return at == Step.OPEN;
  }

  /**
   * Hands its parts to a folder, innermost first and from left to right, and returns what that
   * builds of the whole. A program can thus bind names to its own code once, and look up none
   * later.
   *
   * @since 0.3.0
   */
  public <R> R fold(Folder<R> folder) {
    return new Parser(text, lockKeys).parse().fold(folder);
  }

  /** Returns the smallest set of conditions, false now, that would make this true. */
  public WhyLocked whyLocked(KeyValues values) {
    return OpeningSearch.smallest(this, values);
  }

  /**
   * Returns {@code !(this)}; for a blank expression, {@code false}.
   *
   * @throws LockSyntaxException if that passes a limit
   */
  public LockExpression negated() {
    return parse(blank ? "false" : "!(" + text + (text.contains("#") ? "\n)" : ")"), lockKeys);
  }

  /** Returns whether the text has only blanks and comments. */
  public boolean isBlank() {
    return blank;
  }

  /** Returns the list that the indices refer to, as it was given. */
  public List<String> lockKeys() {
    return lockKeys;
  }

  /** Returns the UIDs that it reads, by index or by name, in the order they are written. */
  public Set<String> keys() {
    ImmutableSet.Builder<String> uids = ImmutableSet.builder();
    for (Condition condition : conditions()) {
      if (condition instanceof Condition.OfKey key) {
        uids.add(key.uid());
      }
    }
    return uids.build();
  }

  /** Returns the names of the numbers that it reads, in the order they are written. */
  public Set<String> numbers() {
    ImmutableSet.Builder<String> names = ImmutableSet.builder();
    conditions().forEach(condition -> names.addAll(Inequalities.namesIn(condition)));
    return names.build();
  }

  /**
   * Returns the distinct conditions in the order they are written, each turned so that it helps to
   * open the lock by being true: {@code !(a | b)} has the parts {@code !a} and {@code !b}.
   *
   * @since 0.2.0
   */
  public List<Condition> parts() {
    return Lists.reverse(Arrays.asList(steps)).stream()
        .map(step -> step.wanted() ? step.condition() : step.condition().negated())
        .distinct()
        .toList();
  }

  /** Returns the distinct conditions in the order they are written. */
  List<Condition> conditions() {
    return Lists.reverse(Arrays.asList(steps)).stream()
        .map(Step::condition)
        .distinct()
        .toList();
  }

  /**
   * Returns whether the other expression makes the same tests in the same order. Spacing, comments,
   * synonyms, needless parentheses and the choice of index or name make no difference.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LockExpression that
        && blank == that.blank
        && start == that.start
        && Arrays.equals(steps, that.steps);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(steps) + start;
  }

  /** Returns the text as it was written, which with {@link #lockKeys()} parses back to this. */
  @Override
  public String toString() {
    return text;
  }
}
