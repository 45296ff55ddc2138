package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.store.Snapshots;
import dev.tickstate.fsm.internal.store.Values;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a crowd. A shape is a member's snapshot without its ages and timers' ticks. Each is listed
 * once, and a member is packed as its generation, the number of its shape, and those times.
 */
final class CrowdWriter {
  private CrowdWriter() {}

  private record Shape(List<Node> active, List<String> history, SaveData dynamic) {
    SaveData toData() {
      List<SaveData> states = new ArrayList<>();
      for (Node node : active) {
        List<String> timers =
            Arrays.stream(node.timers).map(timer -> timer.name).toList();
        states.add(SaveData.builder()
            .put("name", node.name)
            .putStrings("timers", timers)
            .build());
      }
      return dynamic.toBuilder()
          .putDataList("states", states)
          .putStrings("history", history)
          .build();
    }
  }

  static SaveData write(Members members) {
    Cursor cursor = new Cursor(members);
    Map<Shape, Integer> shapes = new LinkedHashMap<>();
    Packed.Writer rows = new Packed.Writer();
    for (int place = 0; place < members.end; place++) {
      rows.add(Integer.toUnsignedLong(members.generations[place]));
      if (members.isOccupied(place)) {
        cursor.at(place);
        SaveData.Builder rest = Snapshots.writeDynamic(cursor, SaveData.builder());
        if (members.hasFailed(place)) {
          rest.put("failed", true);
        }
        Shape shape = new Shape(cursor.activeNodes(), Snapshots.history(cursor), rest.build());
        rows.add(numberOf(shape, shapes));
        for (Node node : shape.active) {
          rows.add(cursor.age(node));
          for (Timer timer : node.timers) {
            rows.add(cursor.ticksLeft(timer));
          }
        }
      }
    }
    Map<SaveData, Integer> events = new LinkedHashMap<>();
    Packed.Writer posts = new Packed.Writer();
    for (Posts.Post post : members.posts.pending(members)) {
      String name = members.tables.model.events.nameOf(post.event());
      posts.add(members.placeOf(post.id()));
      posts.add(numberOf(Values.writeEvent(name, post.payload(), "posted").build(), events));
      posts.add(post.tick() - members.now);
    }
    SaveData data = SaveData.builder()
        .putDataList("shapes", shapes.keySet().stream().map(Shape::toData).toList())
        .put("members", rows.text())
        .putDataList("events", events.keySet())
        .put("posts", posts.text())
        .build();
    return data.toBuilder().put("check", Long.toHexString(data.checksum())).build();
  }

  private static <T> int numberOf(T item, Map<T, Integer> numbers) {
    Integer known = numbers.putIfAbsent(item, numbers.size());
    return known == null ? numbers.size() - 1 : known;
  }
}
