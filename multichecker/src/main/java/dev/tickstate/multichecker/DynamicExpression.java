package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.multichecker.internal.BuiltIn;
import dev.tickstate.multichecker.internal.ExpressionParser;
import dev.tickstate.multichecker.internal.Node;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An action or a text's argument, written in a subset of Spring's expression language: literals,
 * arithmetic, comparisons, {@code and}, {@code or}, {@code !}, {@code a ? b : c}, calls, property
 * reads, or one assignment such as {@code gold = gold - 50}. It is immutable and thread-safe.
 *
 * <p>A name is looked up on every run: in the game's {@link ActionScope}, and else among the keys
 * and numbers. Assigning true or false sets a key, and assigning a number sets a number. Every
 * number is a {@code double}, but arithmetic on decimals of up to 15 digits is decimal, so that
 * {@code 0.3 - 0.1 == 0.2}. Types, constructors, beans and the methods of Java objects are out of
 * reach.
 *
 * <p>Built in are {@code min}, {@code max}, {@code abs}, {@code floor}, {@code ceil},
 * {@code round}, {@code random(min, max)}, {@code payload()}, {@code set_key(uid, on)},
 * {@code is_activated(uid)}; {@code open_menu}, {@code close_menu}, {@code enable_menu} and
 * {@code disable_menu}, with a menu's id or none for the action's own; {@code goto_menu(id)}; and
 * {@code show_item} and {@code hide_item}, with an item or a menu and an item.
 */
public final class DynamicExpression implements MenuAction {
  /** The most characters in an expression. */
  public static final int MAX_LENGTH = 1_000;

  /** The deepest nesting of parentheses. */
  public static final int MAX_NESTING = 20;

  private final String text;
  private final Node parsed;

  /** Drawing on every frame would make the game depend on its frame rate. */
  private final boolean drawsInArgument;

  private DynamicExpression(String text, String owner, boolean isArgument) {
    this.text = text;
    this.parsed = ExpressionParser.parse(text, owner);
    this.drawsInArgument = isArgument
        && parsed.flattened().stream()
            .anyMatch(node -> node instanceof Node.Call call
                && call.owner() == null
                && call.name().equals("random"));
  }

  /**
   * Parses an expression.
   *
   * @throws MenuException if it is empty or malformed, passes a limit, or uses what is out of reach
   */
  public static DynamicExpression parse(String text) {
    return new DynamicExpression(text, "in an action", false);
  }

  static DynamicExpression parse(String text, String owner) {
    return new DynamicExpression(text, "in an action of " + owner, false);
  }

  static DynamicExpression parseArgument(String text, String owner) {
    DynamicExpression argument = new DynamicExpression(text, "in an argument of " + owner, true);
    if (argument.parsed.flattened().stream().anyMatch(DynamicExpression::changesThings)) {
      String problem = " is read on every frame and cannot assign or change a menu, but is: ";
      throw new MenuException(
          "", 1, 1, OneLine.of("an argument of " + owner + problem + text), null);
    }
    return argument;
  }

  private static boolean changesThings(Node node) {
    return node instanceof Node.Assignment
        || (node instanceof Node.Call call
            && BuiltIn.named(call.name()).filter(function -> function.steers).isPresent());
  }

  /**
   * Evaluates it for its effects.
   *
   * @throws MenuException if it fails, with what a game's function threw as the cause
   */
  @Override
  public void run(Multichecker menu, MulticheckerItem item) {
    evaluate(menu, item);
  }

  /**
   * Returns its value, if it has one.
   *
   * @param item what {@code payload()} reads, if anything
   * @throws MenuException if it fails, with what a game's function threw as the cause
   */
  public Optional<Object> evaluate(Multichecker menu, @Nullable MulticheckerItem item) {
    try {
      checkArgument(
          !drawsInArgument || menu.system().actions().hasFunction("random"),
          "an argument cannot call random()");
      return Optional.ofNullable(new ExpressionRun(menu, item).evaluate(parsed));
    } catch (RuntimeException e) {
      String problem = Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new MenuException("", 0, 0, OneLine.of("\"" + text + "\" failed: " + problem), e);
    }
  }

  /** Returns the keys and numbers that it visibly sets, by assignment or {@code set_key}. */
  public Set<String> assignedNames() {
    return ImmutableSet.copyOf(parsed.assignedNames());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DynamicExpression that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns the text as it was written. */
  @Override
  public String toString() {
    return text;
  }
}
