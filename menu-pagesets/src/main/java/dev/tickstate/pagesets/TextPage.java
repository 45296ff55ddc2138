package dev.tickstate.pagesets;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * A question whose answer is one short line, such as a name. The field starts with the earlier
 * answer, else the default, which the first typed letter replaces. On a pad, up and down change the
 * last character, right adds one and left removes one. Backspace removes one too, repeating while
 * it is held, and a fresh press of it is BACK when the field is empty. ATTACK takes the text
 * without its outer spaces, and does nothing while it is blank.
 */
public final class TextPage extends QuestionPage<String, TextPage> {
  private static final int LONGEST = 256;

  private int maxLength = 16;
  private IntPredicate allowed = codePoint -> true;

  private TextPage(Question<String> question, Text header) {
    super(question, header);
  }

  /** Returns a text page under the translation of a key. */
  public static TextPage of(Question<String> question, String headerKey) {
    return of(question, Text.of(headerKey));
  }

  /** Returns a text page with that header. */
  public static TextPage of(Question<String> question, Text header) {
    return new TextPage(question, header);
  }

  /**
   * Sets the most code points that the answer may have; 16 unless set.
   *
   * @throws IllegalArgumentException unless it is 1 to 256
   */
  public TextPage maxLength(int codePoints) {
    checkArgument(
        codePoints >= 1 && codePoints <= LONGEST,
        "The length must be 1 to %s, but is %s",
        LONGEST,
        codePoints);
    maxLength = codePoints;
    return this;
  }

  /** Takes only the code points that pass the test. Control characters never do. */
  public TextPage allow(IntPredicate test) {
    allowed = requireNonNull(test);
    return this;
  }

  @Override
  Sheet freeze() {
    return new Sheet(
        PageView.Kind.TEXT,
        content(Text.literal("")),
        List.of(),
        bindings(),
        asking(new TextRules(maxLength, allowed)));
  }
}
