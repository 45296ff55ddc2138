package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a page, or the host, asks of the current set. It is immutable. */
public final class PageEvent {
  /** Returns to the parent set, abandoning the context. */
  public static final PageEvent HOME = plain(Kind.HOME);

  /** Turns back a page; on the first page it is {@link #HOME}. */
  public static final PageEvent PREVIOUS = plain(Kind.PREVIOUS);

  /** Turns a page; on the last page it completes the set. A prompt refuses it. */
  public static final PageEvent NEXT = plain(Kind.NEXT);

  /** Removes this prompt's answer. A prompt that cannot be cleared refuses it. */
  public static final PageEvent CLEAR = plain(Kind.CLEAR);

  /** Does {@link #CLEAR} and then {@link #PREVIOUS}. */
  public static final PageEvent PREVIOUS_CLEAR = plain(Kind.PREVIOUS_CLEAR);

  /** Builds the current page again if it is live, keeping the highlight on its item. */
  public static final PageEvent REFRESH = plain(Kind.REFRESH);

  /** The events of {@link NavigationConfiguration}. */
  public enum Kind {
    /** See {@link PageEvent#HOME}. */
    HOME,
    /** See {@link PageEvent#PREVIOUS}. */
    PREVIOUS,
    /** See {@link PageEvent#NEXT}. */
    NEXT,
    /** See {@link PageEvent#choice}. */
    CHOICE,
    /** See {@link PageEvent#CLEAR}. */
    CLEAR,
    /** See {@link PageEvent#PREVIOUS_CLEAR}. */
    PREVIOUS_CLEAR,
    /** See {@link PageEvent#sub(String)}. */
    SUB,
    /** See {@link PageEvent#switchTo(String)}. */
    SWITCH,
    /** See {@link PageEvent#REFRESH}. */
    REFRESH
  }

  private final Kind kind;
  private final @Nullable String target;
  private final @Nullable Object answer;
  private final Answers given;

  /** The target itself, where it is one that the tree need not have. */
  private final @Nullable PageSet ownSet;

  private PageEvent(Kind kind, @Nullable String target, @Nullable Object answer, Answers given) {
    this(kind, target, answer, given, null);
  }

  private PageEvent(
      Kind kind,
      @Nullable String target,
      @Nullable Object answer,
      Answers given,
      @Nullable PageSet ownSet) {
    this.ownSet = ownSet;
    this.kind = kind;
    this.target = target;
    this.answer = answer;
    this.given = given;
  }

  private static PageEvent plain(Kind kind) {
    return new PageEvent(kind, null, null, Answers.none());
  }

  /**
   * Returns the event that answers the current prompt and then turns the page or completes the set.
   * A page refuses an answer that it does not offer.
   */
  public static PageEvent choice(Object answer) {
    return new PageEvent(Kind.CHOICE, null, requireNonNull(answer), Answers.none());
  }

  /**
   * Returns the event that opens a set above this one, which keeps its page and context. It is
   * refused at {@link Navigator#MAX_DEPTH}.
   */
  public static PageEvent sub(String set) {
    return sub(set, Answers.none());
  }

  /** As {@link #sub(String)}, with answers for the set to start from, such as a row's id. */
  public static PageEvent sub(String set, Answers given) {
    return new PageEvent(Kind.SUB, requireNonNull(set), null, requireNonNull(given));
  }

  static PageEvent sub(PageSet set, Answers given) {
    return new PageEvent(Kind.SUB, set.name(), null, given, set);
  }

  /** Returns the event that abandons every open set and makes another the root. */
  public static PageEvent switchTo(String set) {
    return switchTo(set, Answers.none());
  }

  /** As {@link #switchTo(String)}, with answers for the set to start from. */
  public static PageEvent switchTo(String set, Answers given) {
    return new PageEvent(Kind.SWITCH, requireNonNull(set), null, requireNonNull(given));
  }

  /** Returns which event it is. */
  public Kind kind() {
    return kind;
  }

  /** Returns the set that a SUB or SWITCH names. */
  public Optional<String> target() {
    return Optional.ofNullable(target);
  }

  /** Returns what a CHOICE supplies. */
  public Optional<Object> answer() {
    return Optional.ofNullable(answer);
  }

  Optional<PageSet> ownSet() {
    return Optional.ofNullable(ownSet);
  }

  /** Returns the set that a SUB or SWITCH leads to, and nothing for another event. */
  Optional<PageSet> setIn(PageTree tree) {
    return ownSet().or(() -> target().map(tree::get));
  }

  Answers given() {
    return given;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PageEvent that
        && kind == that.kind
        && Objects.equals(target, that.target)
        && Objects.equals(answer, that.answer)
        && given.equals(that.given);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), target, answer, given);
  }

  @Override
  public String toString() {
    Object detail = target != null ? target : answer;
    return detail == null ? kind.name() : kind + "(" + detail + ")";
  }
}
