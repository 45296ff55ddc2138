package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds which task of a state's tree each task of a saved tree has become. Tasks are known by their
 * kinds, names and neighbours, never by their numbers, which get tuned.
 */
final class TreeMatch {
  /** Deeper than any tree that a chart may have. */
  private static final int MAX_DEPTH = 100;

  /** The outline of the saved tree. */
  final SaveData outline;

  /** The saved tasks, parents first. */
  final List<Part> saved;

  /** A task of either tree. */
  static final class Part {
    final String key;
    final List<Part> children = new ArrayList<>(0);
    /** What a saved task has become, and its position among its siblings there. */
    @Nullable
    TaskNode task;

    int position;

    /** What a saved cooldown has become, if that has another parent. */
    @Nullable
    TaskNode movedTo;

    private final String identity;
    private final String conditions;
    /** Its identity and those of all that is inside it. */
    private String shape = "";

    private String shapeBefore = "";

    private Part(int index, String identity, String conditions) {
      this.key = Integer.toString(index);
      this.identity = identity;
      this.conditions = conditions;
    }
  }

  TreeMatch(SaveData outline, TaskNode root) {
    this.outline = outline;
    this.saved = read(outline);
    List<Part> current = read(Outline.of(root.owner).getData("tree"));
    List<TaskNode> tasks = root.all();
    for (int i = 0; i < tasks.size(); i++) {
      current.get(i).task = tasks.get(i);
    }
    List<Part> unmatched = new ArrayList<>();
    match(saved.subList(0, 1), current.subList(0, 1), unmatched);
    matchMovedCooldowns(unmatched);
  }

  private static List<Part> read(SaveData outline) {
    List<String> identities = outline.getStrings("tasks");
    List<String> conditions = outline.getStrings("when");
    int[] childCounts = outline.getInts("children", 0, identities.size());
    if (conditions.size() != identities.size() || childCounts.length != identities.size()) {
      throw outline.invalid("tasks", "expected three lists of the same length");
    }
    List<Part> parts = new ArrayList<>();
    for (String identity : identities) {
      parts.add(new Part(parts.size(), identity, conditions.get(parts.size())));
    }
    if (link(parts, childCounts, 0, 0) != parts.size()) {
      throw outline.invalid("children", "expected the tasks to form one tree");
    }
    return parts;
  }

  /** Gives a part its children, and returns the index after them, or -1 if there are too few. */
  private static int link(List<Part> parts, int[] childCounts, int index, int depth) {
    if (index >= parts.size() || depth > MAX_DEPTH) {
      return -1;
    }
    Part part = parts.get(index);
    StringBuilder shape = new StringBuilder(part.identity).append('(');
    String before = "";
    int next = index + 1;
    for (int position = 0; position < childCounts[index]; position++) {
      int after = link(parts, childCounts, next, depth + 1);
      if (after < 0) {
        return after;
      }
      Part child = parts.get(next);
      child.position = position;
      child.shapeBefore = before;
      before = child.shape;
      shape.append(child.shape);
      part.children.add(child);
      next = after;
    }
    part.shape = shape.append(')').toString();
    return next;
  }

  private static void match(List<Part> earlier, List<Part> current, List<Part> unmatched) {
    Pairing<Part> pairs = new Pairing<>(earlier, current)
        .by(part -> List.of(part.shape, part.conditions, part.shapeBefore))
        .by(part -> List.of(part.shape, part.conditions))
        .by(part -> part.shape)
        .by(part -> List.of(part.identity, part.conditions))
        .by(part -> part.identity);
    for (Part part : earlier) {
      Part partner = pairs.partnerOf(part);
      if (partner != null) {
        part.task = partner.task;
        part.position = partner.position;
        match(part.children, partner.children, unmatched);
      }
    }
    pairs.current.forEach(part -> collect(part, unmatched));
  }

  private static void collect(Part part, List<Part> found) {
    found.add(part);
    part.children.forEach(child -> collect(child, found));
  }

  /** A cooldown outlives its run, so it is followed to wherever it has moved. */
  private void matchMovedCooldowns(List<Part> unmatched) {
    List<Part> lost = saved.stream().filter(part -> part.task == null).toList();
    Pairing<Part> pairs = new Pairing<>(lost, unmatched)
        .by(part -> part.identity.equals("cooldown") ? part.shape : null);
    for (Part part : lost) {
      Part partner = pairs.partnerOf(part);
      part.movedTo = partner == null ? null : partner.task;
    }
  }
}
