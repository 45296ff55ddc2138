package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableList;
import dev.tickstate.multichecker.internal.TextIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the player has read and chosen. A line counts from when the player moves past it or its menu
 * closes.
 *
 * @since 0.3.0
 */
public final class DialogueLog {
  /** How many entries the backlog keeps. */
  public static final int MAX_BACKLOG = 100;

  /**
   * A line that was said or an answer that was chosen, not yet translated.
   *
   * @param textId the id of the text in translations
   * @param speaker empty for narration and answers
   * @param text the original
   * @param arguments as they were then: {@code Double}s, {@code Boolean}s and {@code String}s
   * @param isChoice whether it is the label of an item
   */
  public record Entry(
      String textId, String speaker, String text, List<Object> arguments, boolean isChoice) {
    /** Copies the arguments. */
    public Entry {
      arguments = List.copyOf(arguments);
    }
  }

  final LinePicker picker;

  private final Set<String> seen = new TreeSet<>();
  private List<Entry> backlog = List.of();

  DialogueLog(LinePicker picker) {
    this.picker = picker;
  }

  /** Returns the latest lines and answers, the oldest first. They are saved with the menus. */
  public List<Entry> backlog() {
    return backlog;
  }

  /**
   * Returns whether the player has read that line, in this run or in any save that was restored.
   * Going back to an earlier save forgets none.
   */
  public boolean isSeen(MenuLine line) {
    return seen.contains(line.id());
  }

  /** Returns the ids of the lines seen, in order, for a game that keeps them across its saves. */
  public List<String> seenLines() {
    return List.copyOf(seen);
  }

  /** Counts these lines as seen too. */
  public void addSeenLines(Collection<String> ids) {
    seen.addAll(ids);
  }

  void noteLine(Multichecker menu, MenuLine line) {
    seen.add(line.id());
    picker.noteSaid(menu.id(), line);
    List<Object> arguments = valuesOf(menu.definition().arguments(), menu, null);
    add(new Entry(TextIds.line(line), line.speaker(), line.text(), arguments, false));
  }

  void noteChoice(Multichecker menu, MulticheckerItem item) {
    String id = TextIds.item(menu.definition(), item, "name");
    add(new Entry(id, "", item.name(), valuesOf(item.arguments(), menu, item), true));
  }

  private void add(Entry entry) {
    backlog = ImmutableList.<Entry>builder()
        .addAll(backlog.subList(Math.max(0, backlog.size() + 1 - MAX_BACKLOG), backlog.size()))
        .add(entry)
        .build();
  }

  private static List<Object> valuesOf(
      List<DynamicExpression> arguments, Multichecker menu, @Nullable MulticheckerItem item) {
    List<Object> values = new ArrayList<>();
    for (DynamicExpression argument : arguments) {
      try {
        Object value = argument.evaluate(menu, item).orElse("");
        boolean plain =
            value instanceof Boolean || (value instanceof Double n && Double.isFinite(n));
        values.add(plain ? value : value.toString());
      } catch (MenuException shownOnScreen) {
        values.add("<" + argument + "?>");
      }
    }
    return values;
  }

  SavedDialogue save() {
    return picker.save(backlog);
  }

  void restore(SavedDialogue saved) {
    picker.restore(saved);
    backlog = saved.backlog();
    saved.said().keySet().forEach(key -> seen.add(key.substring(key.lastIndexOf('/') + 1)));
  }
}
