package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.store.Restorer;
import dev.tickstate.fsm.internal.store.StoredEvent;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Reads a crowd, by making each member's snapshot whole again and restoring that. */
public final class CrowdReader {
  private static final long MAX_GENERATION = 0xFFFF_FFFEL;

  private CrowdReader() {}

  /** Packed numbers look plausible whatever happened to them, so the data carries its own hash. */
  public static void checkIntact(SaveData data) {
    String expected = Long.toHexString(data.toBuilder().remove("check").build().checksum());
    if (!expected.equals(data.getString("check"))) {
      throw data.invalid("check", "the crowd was damaged or edited after it was saved");
    }
    if (data.has(SaveData.CHART_KEY)) {
      checkIntact(data.getData(SaveData.CHART_KEY));
    }
  }

  /** Reads strictly, or with a list to fill, repairs what does not fit. */
  public static Members read(
      Chart<?, ?, ?> chart,
      SaveData data,
      LongFunction<? extends @Nullable Object> contexts,
      Map<String, String> renamed,
      @Nullable List<String> repairs) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Consumer<String> note =
        repairs == null ? null : repair -> counts.merge(repair, 1, Integer::sum);
    Members members = new Members(chart);
    Cursor cursor = new Cursor(members);
    Restorer restorer = new Restorer(cursor, renamed, note);
    List<SaveData> shapes = data.getDataList("shapes");
    Packed.Reader rows = new Packed.Reader(data, "members");
    while (rows.hasNext()) {
      if (members.end == members.limit()) {
        throw data.invalid("members", "the limit is " + members.limit() + " members");
      }
      int place = members.append((int) rows.next(0, MAX_GENERATION));
      if (members.isOccupied(place)) {
        SaveData snapshot =
            snapshotOf(shapes.get((int) rows.next(0, shapes.size() - 1L)), rows, data);
        members.contexts[place] = contexts.apply(members.idAt(place));
        ((ModelChart<?, ?, ?>) chart).checkContext(members.contexts[place]);
        cursor.at(place);
        restorer.read(snapshot, true);
        if (snapshot.has("failed") && snapshot.getBoolean("failed")) {
          members.markFailed(place);
          Placement.freeze(cursor);
        }
        cursor.schedule();
      }
    }
    readPosts(data, members, restorer);
    if (repairs != null) {
      counts.forEach(
          (repair, count) -> repairs.add(repair + (count == 1 ? "" : " (" + count + " times)")));
    }
    return members;
  }

  /** Puts a member's own numbers back into its shape. */
  private static SaveData snapshotOf(SaveData shape, Packed.Reader rows, SaveData crowd) {
    List<SaveData> states = new ArrayList<>();
    for (SaveData state : shape.getDataList("states")) {
      SaveData.Builder whole = state.toBuilder()
          .put("ticks", rows.next(0, Restorer.MAX_TICKS))
          .put("timers", numbered(state, "timers", rows, Integer.MAX_VALUE));
      if (state.has("task")) {
        whole.put("running", numbered(state, "running", rows, Restorer.MAX_TICKS));
        whole.put("cooldowns", numbered(state, "cooldowns", rows, Integer.MAX_VALUE));
      }
      states.add(whole.build());
    }
    SaveData.Builder snapshot = shape.toBuilder().putDataList("states", states);
    if (crowd.has(SaveData.CHART_KEY)) {
      snapshot.put(SaveData.CHART_KEY, crowd.getData(SaveData.CHART_KEY).getData("states"));
    }
    return snapshot.build();
  }

  private static SaveData numbered(SaveData state, String list, Packed.Reader rows, long max) {
    SaveData.Builder numbers = SaveData.builder();
    for (String key : state.getStrings(list)) {
      numbers.put(key, rows.next(0, max));
    }
    return numbers.build();
  }

  private static void readPosts(SaveData data, Members members, Restorer restorer) {
    List<SaveData> events = data.getDataList("events");
    Packed.Reader posts = new Packed.Reader(data, "posts");
    while (posts.hasNext()) {
      long id = members.idAt((int) posts.next(0, members.end - 1L));
      SaveData stored = events.get((int) posts.next(0, events.size() - 1L));
      long ticks = posts.next(1, Integer.MAX_VALUE);
      StoredEvent event = restorer.event(stored);
      if (event != null) {
        members.posts.add(ticks, id, event.event(), event.payload());
      }
    }
  }
}
