package dev.tickstate.pagesets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One open set with its context and page. Each change runs the game's code before it assigns
 * anything, so a routine that throws leaves the visit whole.
 */
final class Visit {
  private final PageTree tree;
  private final PageSet set;
  private final Answers given;
  private final List<PageSet.Slot> slots;
  private Answers answers;
  private int index;
  private Cursor cursor;

  Visit(PageTree tree, PageSet set, Answers parent, Answers given) {
    this.tree = tree;
    this.set = set;
    this.given = given;
    answers = set.runInput(parent, given);
    slots = set.slots(answers);
    cursor = new Cursor(tree.checked(set, 0, slots.get(0).show(answers)), answers);
  }

  /** Returns a new visit to this set as a root, begun as this one was. */
  Visit again() {
    var fresh = new Visit(tree, set, Answers.none(), given);
    if (index == 0 && cursor.sheet().kind() == PageView.Kind.MENU) {
      // A stray BACK on a title menu should not move the highlight.
      fresh.cursor = cursor.carriedTo(fresh.cursor.sheet(), fresh.answers);
    }
    return fresh;
  }

  void turn(int pages) {
    cursor = new Cursor(build(index + pages), answers);
    index += pages;
  }

  void refresh() {
    cursor = cursor.carriedTo(build(index), answers);
  }

  void answer(Object answer) {
    answers = answers.withChecked(cursor.sheet().question(), answer);
  }

  void clear() {
    answers = answers.without(cursor.sheet().question());
    cursor = new Cursor(cursor.sheet(), answers);
  }

  void complete(@Nullable Visit parent) {
    Answers merged = parent == null ? answers : set.merged(parent.answers, answers);
    set.runOutput(answers);
    if (parent != null) {
      parent.answers = merged;
    }
  }

  private Sheet build(int page) {
    return tree.checked(set, page, slots.get(page).show(answers));
  }

  boolean staysOpen() {
    return set.staysOpen();
  }

  String name() {
    return set.name();
  }

  Answers answers() {
    return answers;
  }

  int index() {
    return index;
  }

  int pageCount() {
    return slots.size();
  }

  Cursor cursor() {
    return cursor;
  }
}
