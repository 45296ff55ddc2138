package dev.tickstate.multichecker;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a save holds of one menu.
 *
 * @param enabledAt its place among the enabled menus, the latest highest; 0 if it is disabled, or
 *     {@link #AS_DEFINED}
 * @param openedAt its place in the stack, the top highest; 0 if it is not open
 * @param current the UID of the item with focus, or empty
 * @param visibility what was shown or hidden at run time, by UID
 * @param visiting whether a jump enabled it, so that closing will disable it
 * @param line where its dialogue stands, if it has any and is open
 * @param script the state of its script, or empty
 * @param blocked what the game last gave to {@link Multichecker#setBlocked}, if anything
 * @param ending what an unfinished choice has yet to do
 * @param passed the menus that led here by their own {@code goto}
 * @param waitedNanos how much of a choice's time limit has passed
 */
record SavedMenu(
    long enabledAt,
    long openedAt,
    String current,
    Map<String, Boolean> visibility,
    boolean visiting,
    @Nullable Line line,
    String script,
    @Nullable Boolean blocked,
    @Nullable Ending ending,
    Set<String> passed,
    long waitedNanos) {
  /**
   * The latest line.
   *
   * @param reply the UID of the item that it answers, or empty for a line of the menu's own
   * @param index its place among those lines, or -1 if none was spoken
   * @param id the line's own id, or empty
   * @param waiting whether the player has yet to move past it
   */
  record Line(String reply, int index, String id, String text, boolean waiting) {
    static Line of(
        @Nullable MulticheckerItem replyTo, int index, @Nullable MenuLine line, boolean waiting) {
      return new Line(
          replyTo == null ? "" : replyTo.uid(),
          index,
          line == null || !line.hasOwnId() ? "" : line.id(),
          line == null ? "" : line.text(),
          waiting);
    }

    /** Returns the index of the nearest line with this id, or else with this text, or -1. */
    int findIn(List<MenuLine> lines) {
      int byId = nearest(lines, line -> line.id().equals(id));
      return byId >= 0 ? byId : nearest(lines, line -> line.text().equals(text));
    }

    private int nearest(List<MenuLine> lines, Predicate<MenuLine> wanted) {
      return IntStream.range(0, lines.size())
          .filter(at -> wanted.test(lines.get(at)))
          .boxed()
          .min(Comparator.comparingInt(at -> Math.abs(at - index)))
          .orElse(-1);
    }
  }

  /**
   * What follows a choice's reply. It is saved so that it survives an edit of the item.
   *
   * @param item the UID of the item that was chosen
   */
  record Ending(String item, String goTo, boolean closes) {
    static Ending of(MulticheckerItem item) {
      return new Ending(item.uid(), item.goTo(), item.closes());
    }
  }

  /** Its definition decides whether it is enabled. */
  static final long AS_DEFINED = -1;

  /** A menu of which nothing was saved. */
  static final SavedMenu NEW =
      new SavedMenu(AS_DEFINED, 0, "", Map.of(), false, null, "", null, null, Set.of(), 0);
}
