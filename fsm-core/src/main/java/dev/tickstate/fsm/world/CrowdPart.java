package dev.tickstate.fsm.world;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.internal.Differences;
import dev.tickstate.fsm.internal.crowd.CrowdReader;
import dev.tickstate.fsm.internal.crowd.LiveCrowd;
import dev.tickstate.fsm.internal.crowd.Members;
import dev.tickstate.fsm.save.SaveData;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A crowd with its members' contexts. A save names their fields once, and holds a row for each
 * member: its id, and then its values. A member with other fields has an object of its own.
 */
@SuppressWarnings("unchecked")
final class CrowdPart<C> extends Part {
  private final LiveCrowd<?, ?, C> crowd;
  private final Members members;

  /** Null if the members have no contexts. */
  private final @Nullable Adapter<C> adapter;

  /** Null unless the contexts are {@link Saved} objects of one class. */
  private final @Nullable Supplier<? extends Saved> maker;

  CrowdPart(
      String name,
      Crowd<?, ?, C> crowd,
      @Nullable Adapter<C> adapter,
      @Nullable Supplier<? extends Saved> maker) {
    super(name);
    this.crowd = (LiveCrowd<?, ?, C>) crowd;
    this.members = this.crowd.members();
    this.adapter = adapter;
    this.maker = maker;
  }

  @Override
  Object handle() {
    return crowd;
  }

  @Override
  String type() {
    return "crowd";
  }

  @Override
  Chart<?, ?, ?> chart() {
    return crowd.chart();
  }

  @Override
  void tick(Duration step) {
    crowd.tick();
  }

  @Override
  boolean isBusy() {
    return crowd.isBusy();
  }

  /** A checkpoint of the states holds the references to the contexts, so none is assigned here. */
  @Override
  public void fields(Fields f) {
    for (int place = 0, end = members.places(); adapter != null && place < end; place++) {
      if (!members.isOccupied(place)) {
        continue;
      }
      if (maker == null) {
        adapter.list(f, Fields.ITEM, (C) members.contextAt(place));
      } else {
        f.member((Saved) members.contextAt(place), maker);
      }
    }
  }

  @Override
  void listBlank(SaveCheck check) {
    if (maker != null) {
      check.listMade(maker);
    }
  }

  @Override
  Object markStates(@Nullable Object buffer) {
    return buffer instanceof Members earlier && earlier.hasChartOf(members)
        ? crowd.checkpoint(earlier)
        : crowd.checkpoint();
  }

  @Override
  boolean canRewind(Mark mark) {
    return mark.states instanceof Members states && states.hasChartOf(members);
  }

  @Override
  void rewindStates(@Nullable Object states) {
    crowd.rewind((Crowd.Checkpoint) requireNonNull(states));
  }

  @Override
  long hashStates() {
    return crowd.hasher().ofAll();
  }

  private Object values(int place, DataWriter writer) {
    return adapter == null ? Map.of() : writer.write((C) members.contextAt(place), adapter);
  }

  @Override
  void write(Map<String, Object> saved, DataWriter writer) {
    List<Object> names = null;
    List<Object> rows = new ArrayList<>();
    for (int place = 0; adapter != null && place < members.places(); place++) {
      if (!members.isOccupied(place)) {
        continue;
      }
      Object values = values(place, writer);
      if (names == null && values instanceof Map<?, ?> first) {
        names = List.copyOf(first.keySet());
      }
      if (values instanceof Map<?, ?> named && List.copyOf(named.keySet()).equals(names)) {
        List<Object> row = new ArrayList<>(named.size() + 1);
        row.add(members.idAt(place));
        row.addAll(named.values());
        rows.add(row);
      } else {
        rows.add(List.of(Map.of("id", members.idAt(place)), values));
      }
    }
    saved.put("states", crowd.snapshot().toData().toMap());
    saved.put("names", names == null ? List.of() : names);
    saved.put("members", rows);
  }

  @Override
  Runnable read(SaveData saved, WorldLoader loader) {
    Map<Long, @Nullable C> contexts = new HashMap<>();
    List<String> names = saved.getStrings("names");
    if (!(saved.toMap().get("members") instanceof List<?> rows)) {
      throw saved.invalid("members", "expected a list");
    }
    for (int i = 0; adapter != null && i < rows.size(); i++) {
      List<?> row = rows.get(i) instanceof List<?> given ? given : List.of();
      if (row.size() == names.size() + 1 && row.get(0) instanceof Long id) {
        Map<String, Object> values = new LinkedHashMap<>();
        names.forEach(field -> values.put(field, row.get(values.size() + 1)));
        contexts.put(id, readMember(id, values, adapter, loader));
      } else if (row.size() == 2
          && row.get(0) instanceof Map<?, ?> head
          && head.get("id") instanceof Long id) {
        contexts.put(id, readMember(id, row.get(1), adapter, loader));
      } else {
        throw saved.invalid("members[" + i + "]", "expected an id and " + names);
      }
    }
    return () -> {
      List<String> repairs = new ArrayList<>();
      crowd.rewind(CrowdReader.read(
          crowd.chart(),
          CrowdSnapshot.fromData(saved.getData("states")).toData(),
          id -> contexts.containsKey(id) || adapter == null
              ? contexts.get(id)
              : contextFor(id, rows.isEmpty(), saved, loader),
          loader.renamedStatesOf(this),
          repairs));
      repairs.forEach(repair -> loader.note(name + ": " + repair));
    };
  }

  /** A crowd that had no contexts when it was saved gets blank ones. */
  private @Nullable C contextFor(long id, boolean noneSaved, SaveData saved, WorldLoader loader) {
    if (!noneSaved) {
      throw saved.invalid("members", "the member " + id + " has no row");
    }
    return readMember(id, Map.of(), requireNonNull(adapter), loader);
  }

  /** A member that is still there keeps its context, unless some field needs its default. */
  private @Nullable C readMember(long id, Object stored, Adapter<C> listed, WorldLoader loader) {
    C present = crowd.contains(id) ? (C) members.contextAt((int) id) : null;
    DataReader reader = loader.reader;
    C context = reader.read(name, (int) id, stored, present, listed);
    if (present != null && reader.keptSomething()) {
      context = reader.read(name, (int) id, stored, null, listed);
    }
    reader.repairsOfLastRead().forEach(loader::note);
    return context;
  }

  @Override
  void compare(Part otherPart, DataWriter writer, Differences differences) {
    CrowdPart<?> other = (CrowdPart<?>) otherPart;
    int end = Math.max(members.places(), other.members.places());
    for (int place = 0; place < end && !differences.isFull(); place++) {
      String path = name + "[" + place + "]";
      long id = idAt(place);
      long otherId = other.idAt(place);
      if (crowd.contains(id) != other.crowd.contains(otherId)) {
        differences.add(path, presence(id), other.presence(otherId));
      } else if (id != otherId) {
        differences.add(path + ".id", id, otherId);
      } else if (crowd.contains(id)) {
        if (crowd.hasher().ofMember(place) != other.crowd.hasher().ofMember(place)) {
          differences.compare(path + ".failed", crowd.hasFailed(id), other.crowd.hasFailed(id));
          Display.compareStates(path, crowd.member(id), other.crowd.member(id), differences);
        }
        differences.compare(path, values(place, writer), other.values(place, writer));
      }
    }
    if (crowd.hasher().ofPosts() != other.crowd.hasher().ofPosts()) {
      differences.add(
          name + ".posts", crowd.hasher().postsInWords(), other.crowd.hasher().postsInWords());
    }
  }

  private long idAt(int place) {
    return place < members.places() ? members.idAt(place) : 0;
  }

  private String presence(long id) {
    return crowd.contains(id) ? "a member" : "nothing";
  }

  @Override
  void inspect(Inspection inspection, DataWriter writer) {
    inspection.crowd(name, crowd, (shown, id) -> {
      if (crowd.contains(id)) {
        writer.classes.unchecked(() -> Display.showInside(values((int) id, writer), shown));
      }
    });
  }
}
