package dev.tickstate.pagesets;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.Inspection;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The context of a page set: what its input routine and its prompts supplied. It is immutable. */
public final class Answers {
  private static final Answers NONE = new Answers(ImmutableMap.of());

  private final ImmutableMap<Question<?>, Object> values;

  private Answers(ImmutableMap<Question<?>, Object> values) {
    this.values = values;
  }

  /** Returns a context with nothing in it. */
  public static Answers none() {
    return NONE;
  }

  /** Returns a context with one answer. */
  public static <T> Answers of(Question<T> question, T answer) {
    return NONE.with(question, answer);
  }

  /**
   * Returns the answer to a question. In an output routine every prompt of the set has one.
   *
   * @throws IllegalArgumentException if it has none
   */
  public <T> T get(Question<T> question) {
    return find(question).orElseThrow(() -> new IllegalArgumentException(whyMissing(question)));
  }

  private String whyMissing(Question<?> question) {
    boolean twin = values.keySet().stream().anyMatch(other -> other.name().equals(question.name()));
    return "No answer to '" + question + "'; "
        + (twin
            ? "another Question of that name has one. Call Question.of once and share the result"
            : "there are answers to " + values.keySet());
  }

  /** Returns the answer to a question, if it has one. */
  @SuppressWarnings("unchecked") // Only a T is ever stored under a Question<T>.
  public <T> Optional<T> find(Question<T> question) {
    return Optional.ofNullable((T) values.get(question));
  }

  /** Returns this context with one answer added or replaced. */
  public <T> Answers with(Question<T> question, T answer) {
    return withChecked(question, answer);
  }

  /** Returns this context without the answer to a question. */
  public Answers without(Question<?> question) {
    return filter(other -> !other.equals(question));
  }

  /** Returns these answers and the other's, which win for a question that both have. */
  public Answers plus(Answers other) {
    return new Answers(ImmutableMap.<Question<?>, Object>builder()
        .putAll(values)
        .putAll(other.values)
        .buildKeepingLast());
  }

  /** For an answer that the question's own page has accepted. */
  Answers withChecked(Question<?> question, Object answer) {
    return plus(new Answers(ImmutableMap.of(question, answer)));
  }

  Answers filter(Predicate<Question<?>> keep) {
    return new Answers(ImmutableMap.copyOf(Maps.filterKeys(values, keep::test)));
  }

  void showIn(Inspection inspection) {
    values.forEach((question, answer) -> inspection.value(question.toString(), answer));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Answers that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
