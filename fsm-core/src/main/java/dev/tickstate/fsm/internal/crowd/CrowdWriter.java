package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.store.Outline;
import dev.tickstate.fsm.internal.store.Snapshots;
import dev.tickstate.fsm.internal.store.Values;
import dev.tickstate.fsm.internal.task.Progress;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes a crowd. A shape is a member's snapshot without its numbers: its ages, the ticks of its
 * timers and the counts of its tasks. Each is listed once, and a member is packed as its
 * generation, the index of its shape, and those numbers.
 */
final class CrowdWriter {
  private final Members members;
  private final Cursor cursor;
  private final Values values;
  private final Map<Shape, Integer> shapes = new LinkedHashMap<>();
  private final Packed.Writer rows = new Packed.Writer();

  private CrowdWriter(Members members) {
    this.members = members;
    this.cursor = new Cursor(members);
    this.values = new Values(members.tables);
  }

  private record StateShape(
      Node node, int taskStands, List<TaskNode> running, List<TaskNode> cooldowns) {
    SaveData toData() {
      SaveData.Builder state = SaveData.builder()
          .put("name", node.name)
          .putStrings(
              "timers", Arrays.stream(node.timers).map(timer -> timer.name).toList());
      if (node.task != null) {
        state
            .put("task", Snapshots.TASK_WORDS.get(taskStands))
            .putStrings("running", keysOf(running))
            .putStrings("cooldowns", keysOf(cooldowns));
      }
      return state.build();
    }

    private static List<String> keysOf(List<TaskNode> tasks) {
      return tasks.stream().map(task -> Integer.toString(task.index)).toList();
    }
  }

  private record Shape(List<StateShape> states, List<Node> history, SaveData dynamic) {
    SaveData toData() {
      return dynamic.toBuilder()
          .putDataList("states", states.stream().map(StateShape::toData).toList())
          .putStrings("history", Snapshots.namesOf(history))
          .build();
    }
  }

  static SaveData write(Members members) {
    return new CrowdWriter(members).write();
  }

  private SaveData write() {
    for (int place = 0; place < members.end; place++) {
      rows.add(Integer.toUnsignedLong(members.generations[place]));
      if (members.isOccupied(place)) {
        writeMember(place);
      }
    }
    Map<SaveData, Integer> events = new LinkedHashMap<>();
    Packed.Writer posts = new Packed.Writer();
    for (Posts.Post post : members.posts.pending(members)) {
      posts.add(members.placeOf(post.id()));
      posts.add(
          numberOf(values.writeEvent(post.event(), post.payload(), "posted").build(), events));
      posts.add(post.tick() - members.now);
    }
    return sealed(SaveData.builder()
            .putDataList("shapes", shapes.keySet().stream().map(Shape::toData).toList())
            .put("members", rows.text())
            .putDataList("events", events.keySet())
            .put("posts", posts.text()))
        .put(
            SaveData.CHART_KEY,
            sealed(SaveData.builder().put("states", outlines())).build())
        .build();
  }

  private void writeMember(int place) {
    cursor.at(place);
    SaveData.Builder rest = Snapshots.writeDynamic(cursor, values, SaveData.builder());
    if (members.hasFailed(place)) {
      rest.put("failed", true);
    }
    List<StateShape> states = new ArrayList<>();
    for (Node node : cursor.activeNodes()) {
      states.add(new StateShape(
          node,
          node.task == null ? 0 : (int) cursor.slot(node.taskSlot),
          Progress.running(cursor, node),
          Progress.coolingDown(cursor, node)));
    }
    rows.add(numberOf(new Shape(states, Snapshots.history(cursor), rest.build()), shapes));
    for (StateShape state : states) {
      rows.add(cursor.age(state.node));
      for (Timer timer : state.node.timers) {
        rows.add(cursor.ticksLeft(timer));
      }
      state.running.forEach(task -> rows.add(Progress.countOf(cursor, task)));
      state.cooldowns.forEach(task -> rows.add(Progress.cooldownLeft(cursor, task)));
    }
  }

  private SaveData outlines() {
    Set<Node> named = new LinkedHashSet<>();
    for (Shape shape : shapes.keySet()) {
      shape.states.forEach(state -> named.add(state.node));
      named.addAll(shape.history);
    }
    return Outline.of(named);
  }

  private static SaveData.Builder sealed(SaveData.Builder data) {
    return data.put("check", Long.toHexString(data.build().checksum()));
  }

  private static <T> int numberOf(T item, Map<T, Integer> numbers) {
    Integer known = numbers.putIfAbsent(item, numbers.size());
    return known == null ? numbers.size() - 1 : known;
  }
}
