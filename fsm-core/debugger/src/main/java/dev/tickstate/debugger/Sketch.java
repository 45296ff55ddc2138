package dev.tickstate.debugger;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Enums;
import com.google.common.collect.ImmutableList;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Kind;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The states and rows of a chart file, as far as they can be made out. Unlike a chart, it exists
 * for a file with errors, so the picture stays while a designer is halfway through a change.
 */
final class Sketch {
  /**
   * A state as it is written.
   *
   * @param path the positions that lead from the document to its entry
   * @param listPath those that lead to its siblings. An item of a list may be a mapping of states
   * @param region the name of its region, or else empty
   */
  record State(
      String name,
      Entry entry,
      List<Integer> path,
      List<Integer> listPath,
      int parent,
      String region,
      boolean initial) {
    /** A state in a list of names has none. */
    Yaml properties() {
      return entry.value().kind == Kind.MAP && !entry.key().isEmpty()
          ? entry.value()
          : Yaml.NOTHING;
    }

    /** Returns the path to the list or mapping that holds its very entry. */
    List<Integer> holderPath() {
      return path.subList(0, path.size() - 1);
    }

    int position() {
      return path.get(path.size() - 1);
    }

    /** Returns the position, among its siblings, of its entry or of the item that holds that. */
    int item() {
      return path.get(listPath.size());
    }
  }

  final Yaml document;
  final List<State> states = new ArrayList<>();

  private final Map<String, Integer> indices = new HashMap<>();

  /** By the index of their parent. */
  private final Map<Integer, List<List<Integer>>> regions = new HashMap<>();

  Sketch(Yaml document) {
    this.document = document;
    addChildren(document, List.of(), Outline.NONE);
  }

  static Sketch of(String text) {
    return new Sketch(YamlReader.read(text).orElse(Yaml.NOTHING));
  }

  private void addChildren(Yaml owner, List<Integer> path, int parent) {
    int plain = owner.indexOf("states");
    int parallel = owner.indexOf("regions");
    if (plain >= 0) {
      addRegion(owner.get("states"), append(path, plain), parent, "");
    } else if (parallel >= 0) {
      List<Entry> all = named(owner.get("regions")).entries;
      for (int i = 0; i < all.size(); i++) {
        addRegion(
            all.get(i).value(),
            append(append(path, parallel), i),
            parent,
            all.get(i).key());
      }
    }
  }

  private void addRegion(Yaml list, List<Integer> path, int parent, String region) {
    List<Entry> entries = asList(list).entries;
    List<Integer> members = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      boolean wraps = list.kind == Kind.LIST && entries.get(i).value().kind == Kind.MAP;
      List<Entry> inside = wraps ? entries.get(i).value().entries : List.of(entries.get(i));
      for (int j = 0; j < inside.size(); j++) {
        Entry entry = inside.get(j);
        String name = entry.key().isEmpty() ? entry.value().text.strip() : entry.key();
        List<Integer> own = wraps ? append(append(path, i), j) : append(path, i);
        State state = new State(name, entry, own, path, parent, region, members.isEmpty());
        int index = states.size();
        states.add(state);
        members.add(index);
        indices.putIfAbsent(name, index);
        addChildren(state.properties(), own, index);
      }
    }
    if (!members.isEmpty()) {
      regions.computeIfAbsent(parent, any -> new ArrayList<>()).add(members);
    }
  }

  /** Turns a single name, or nothing, into a list. */
  static Yaml asList(Yaml value) {
    return value.kind == Kind.TEXT
        ? Yaml.of(
            Kind.LIST, value.items().stream().map(item -> new Entry("", item)).toList())
        : value;
  }

  /** Gives regions that were written as a list the numbers by which a chart knows them. */
  static Yaml named(Yaml regions) {
    List<Entry> entries = new ArrayList<>();
    regions.entries.forEach(entry -> entries.add(entry.named("" + (entries.size() + 1))));
    return regions.kind == Kind.LIST ? Yaml.of(Kind.MAP, entries) : regions;
  }

  static List<Integer> append(List<Integer> path, int position) {
    return ImmutableList.<Integer>builder().addAll(path).add(position).build();
  }

  Optional<State> find(String name) {
    return Optional.ofNullable(indices.get(name)).map(states::get);
  }

  State state(String name) {
    return find(name)
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "The file has no state " + name));
  }

  /**
   * Returns the state that a row means: for one inside a mounted file, the state that mounts it.
   */
  Optional<Integer> indexOf(String reference) {
    int slash = reference.lastIndexOf('/');
    return indices.containsKey(reference) || slash < 0
        ? Optional.ofNullable(indices.get(reference))
        : indexOf(reference.substring(0, slash));
  }

  boolean covers(State outer, State inner) {
    int depth = outer.path().size();
    return inner.path().size() >= depth && inner.path().subList(0, depth).equals(outer.path());
  }

  List<Yaml> rows() {
    return document.get("rows").items();
  }

  /** Returns an outline with one transition for each row, in the same order. */
  Outline outline(String name) {
    List<Outline.State> drawn = new ArrayList<>();
    for (State state : states) {
      drawn.add(new Outline.State(
          state.name(),
          state.name(),
          kindOf(state),
          state.parent(),
          state.initial(),
          regions.getOrDefault(drawn.size(), List.of()),
          "",
          notesOn(state.properties()),
          List.of(),
          Optional.empty()));
    }
    return new Outline(
        name,
        drawn,
        regions.getOrDefault(Outline.NONE, List.of()),
        rows().stream().map(this::transition).toList(),
        List.of());
  }

  private static StateKind kindOf(State state) {
    String kind = state.properties().get("kind").text.strip().toUpperCase(Locale.ROOT);
    return Enums.getIfPresent(StateKind.class, kind).or(StateKind.STATE);
  }

  private static List<String> notesOn(Yaml state) {
    List<String> notes = new ArrayList<>();
    for (String key : List.of("entry", "tick", "exit")) {
      notes.add(words(key + " / ", state.get(key), ""));
    }
    notes.add(words("does ", state.get("does"), ""));
    for (Yaml timer : state.get("timers").items()) {
      notes.add(words("", timer.get("send"), " ") + trigger(timer));
    }
    notes.add(words("defers ", state.get("defer"), ""));
    notes.add(words("mounts ", state.get("mount"), ""));
    notes.removeIf(String::isEmpty);
    return notes;
  }

  private Outline.Transition transition(Yaml row) {
    List<String> sources = row.get(row.indexOf("join") < 0 ? "from" : "join").names();
    List<String> targets = row.get("to").names();
    String label = Stream.of(
            trigger(row),
            words("[", row.get("when"), "]"),
            words("[as soon as ", row.get("as_soon_as"), "]"),
            words("[in ", row.get("while_in"), "]"),
            words("weight ", row.get("weight"), ""),
            words("score ", row.get("score"), ""),
            words("/ ", row.get("run"), ""),
            words("send ", row.get("send"), ""),
            notDrawn("from ", sources),
            notDrawn("→ ", targets))
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
    boolean fromChoice = sources.stream()
        .flatMap(name -> find(name).stream())
        .anyMatch(state -> kindOf(state) == StateKind.CHOICE);
    String shown = label.isEmpty() && fromChoice ? "[else]" : label;
    String text =
        String.join(", ", sources) + (targets.isEmpty() ? "" : " → " + String.join(", ", targets));
    return new Outline.Transition(
        indicesOf(sources), indicesOf(targets), shown, text, Optional.empty());
  }

  private String notDrawn(String before, List<String> names) {
    return names.stream()
        .filter(name -> find(name).isEmpty())
        .map(name -> before + name)
        .collect(joining(" "));
  }

  private List<Integer> indicesOf(List<String> names) {
    return names.stream().flatMap(name -> indexOf(name).stream()).distinct().toList();
  }

  private static String trigger(Yaml row) {
    return words("", row.get("on"), "")
        + words("after ", row.get("after"), "")
        + words("every ", row.get("every"), "")
        + words("on ", row.get("outcome"), "");
  }

  private static String words(String before, Yaml value, String after) {
    return value.isNothing() ? "" : before + summary(value) + after;
  }

  private static String summary(Yaml value) {
    if (value.kind == Kind.TEXT) {
      return value.text;
    }
    return value.entries.stream()
        .map(entry -> entry.key().isEmpty() || entry.value().kind == Kind.TEXT
            ? (entry.key() + " " + summary(entry.value())).strip()
            : entry.key())
        .collect(joining(", "));
  }
}
