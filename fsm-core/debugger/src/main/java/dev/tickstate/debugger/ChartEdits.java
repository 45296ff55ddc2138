package dev.tickstate.debugger;

import dev.tickstate.debugger.Sketch.State;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Kind;
import dev.tickstate.debugger.Yaml.Style;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The changes that the page can make to a chart file. Each returns the changed document. */
final class ChartEdits {
  private static final List<String> REFERENCES = List.of("from", "join", "to", "while_in");

  private final Sketch sketch;
  private final Yaml document;

  ChartEdits(Yaml document) {
    this.sketch = new Sketch(document);
    this.document = document;
  }

  /** Sets a key of a state, or with no state of the file. An empty value removes the key. */
  Yaml set(String state, String key, Yaml value) {
    if (state.isEmpty()) {
      return with(document, key, YamlMatcher.adopt(document.get(key), value.asBlock()));
    }
    return changeProperties(
        sketch.state(state), owner -> with(owner, key, YamlMatcher.adopt(owner.get(key), value)));
  }

  Yaml addState(String name, String parent, String region) {
    return insert(new Entry(checkNew(name), Yaml.NOTHING), parent, region);
  }

  /** Renames a state, in the rows too. */
  Yaml rename(String name, String wanted) {
    State state = sketch.state(name);
    String next = checkNew(wanted);
    Yaml renamed = changeAt(
        state.holderPath(),
        list -> list.withEntry(
            state.position(),
            entry -> entry.key().isEmpty() ? entry.with(Yaml.text(next)) : entry.named(next)));
    return changeReferences(
        renamed,
        reference -> Optional.of(
            means(reference).equals(Optional.of(state))
                ? next + reference.substring(name.length())
                : reference));
  }

  /** Deletes a state with all inside it, and the rows that are left without an end. */
  Yaml delete(String name) {
    State state = sketch.state(name);
    if (sketch.states.stream().allMatch(each -> sketch.covers(state, each))) {
      throw new Refusal(Refusal.CONFLICT, "A chart needs at least one state");
    }
    return changeReferences(
        without(state),
        reference -> means(reference).filter(each -> sketch.covers(state, each)).isPresent()
            ? Optional.empty()
            : Optional.of(reference));
  }

  /** Makes a state the last child of another, or with no parent of the top level. */
  Yaml move(String name, String parent, String region) {
    State state = sketch.state(name);
    if (!parent.isEmpty() && sketch.covers(state, sketch.state(parent))) {
      throw new Refusal(Refusal.CONFLICT, name + " cannot go inside itself");
    }
    return new ChartEdits(without(state)).insert(asKey(state.entry()), parent, region);
  }

  Yaml makeInitial(String name) {
    State state = sketch.state(name);
    UnaryOperator<Yaml> inItem = holder -> holder.minus(state.position()).plus(0, state.entry());
    Yaml changed = changeAt(state.holderPath(), inItem);
    return state.holderPath().equals(state.listPath())
        ? changed
        : changed.changeAt(
            state.listPath(),
            list -> list.minus(state.item()).plus(0, list.entries.get(state.item())));
  }

  private Optional<State> means(String reference) {
    return sketch.indexOf(reference).map(sketch.states::get);
  }

  static String clean(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
  }

  private String checkNew(String typed) {
    String name = clean(typed);
    if (name.isEmpty()) {
      throw new Refusal(Refusal.BAD_REQUEST, "A state needs a name");
    }
    if (sketch.find(name).isPresent()) {
      throw new Refusal(Refusal.CONFLICT, "There is a state " + name + " already");
    }
    return name;
  }

  private Yaml changeAt(List<Integer> path, UnaryOperator<Yaml> change) {
    return document.changeAt(path, list -> change.apply(Sketch.asList(list)));
  }

  private Yaml changeProperties(State state, UnaryOperator<Yaml> change) {
    UnaryOperator<Entry> keyed = entry -> asKey(entry).with(change.apply(state.properties()));
    return changeAt(
        state.holderPath(),
        list -> holdsMappings(list)
            ? list.withEntry(state.position(), item -> new Entry("", asItem(keyed.apply(item))))
            : asMapping(list).withEntry(state.position(), keyed));
  }

  /** Removes a state, and then a region or a list of children that has become empty. */
  private Yaml without(State state) {
    List<Integer> list = state.listPath();
    Yaml rest = changeAt(state.holderPath(), holder -> holder.minus(state.position()));
    if (!state.holderPath().equals(list)) {
      rest = rest.changeAt(
          list,
          all -> all.items().get(state.item()).entries.isEmpty() ? all.minus(state.item()) : all);
    }
    int owner = list.size() - (state.region().isEmpty() ? 1 : 2);
    return rest.changeAt(list.subList(0, owner), properties -> {
      if (state.region().isEmpty()) {
        return with(properties, "states", properties.get("states"));
      }
      Yaml regions = Sketch.named(properties.get("regions"));
      return with(
          properties, "regions", with(regions, state.region(), regions.get(state.region())));
    });
  }

  private Yaml insert(Entry state, String parent, String region) {
    UnaryOperator<Yaml> adopt = owner -> {
      Yaml regions = Sketch.named(owner.get("regions"));
      if (region.isEmpty() && regions.entries.isEmpty()) {
        return with(owner, "states", plus(owner.get("states"), state));
      }
      Yaml parallel = owner;
      if (!owner.get("states").isNothing()) {
        // The children so far become the first region.
        regions = Yaml.of(
            Kind.MAP,
            List.of(new Entry(region.equals("main") ? "first" : "main", owner.get("states"))));
        parallel = owner.withEntry(owner.indexOf("states"), entry -> entry.named("regions"));
      }
      String name = region.isEmpty() ? regions.entries.get(0).key() : clean(region);
      return with(parallel, "regions", with(regions, name, plus(regions.get(name), state)));
    };
    return parent.isEmpty() ? adopt.apply(document) : changeProperties(sketch.state(parent), adopt);
  }

  private static Yaml plus(Yaml states, Entry state) {
    if (states.isNothing()) {
      return asItem(state);
    }
    Yaml list = Sketch.asList(states);
    if (list.kind == Kind.LIST && state.value().isNothing()) {
      return list.plus(list.entries.size(), state.named("").with(Yaml.text(state.key())));
    }
    return holdsMappings(list)
        ? list.plus(list.entries.size(), new Entry("", asItem(state)))
        : asMapping(list).plus(list.entries.size(), state);
  }

  private static boolean holdsMappings(Yaml list) {
    return list.kind == Kind.LIST && list.items().stream().anyMatch(item -> item.kind == Kind.MAP);
  }

  private static Yaml asItem(Entry state) {
    return Yaml.of(Kind.MAP, List.of(state)).asBlock();
  }

  /** Turns a list of names into a mapping, in which a state can have properties. */
  private static Yaml asMapping(Yaml list) {
    if (list.kind == Kind.MAP) {
      return list;
    }
    List<Entry> entries = list.entries.stream().map(ChartEdits::asKey).toList();
    // A block keeps its source, and with it the blank lines and comments between its names.
    return new Yaml(Kind.MAP, "", entries, list.isWritten(Style.BLOCK) ? list.source : null, true);
  }

  private static Entry asKey(Entry state) {
    return state.key().isEmpty()
        ? state.named(state.value().text.strip()).with(Yaml.NOTHING)
        : state;
  }

  /** Sets or removes a key. A new one goes before the children, and a mapping never stays empty. */
  private static Yaml with(Yaml owner, String key, Yaml value) {
    Yaml map = owner.kind == Kind.MAP ? owner : Yaml.of(Kind.MAP, List.of());
    int index = map.indexOf(key);
    if (value.entries.isEmpty() && value.text.isEmpty()) {
      Yaml rest = index < 0 ? map : map.minus(index);
      return rest.entries.isEmpty() ? Yaml.NOTHING : rest;
    }
    if (index >= 0) {
      return map.withEntry(index, entry -> entry.with(value));
    }
    int children = Math.max(map.indexOf("states"), map.indexOf("regions"));
    int before = children < 0 ? map.indexOf("rows") : children;
    return map.plus(
        before < 0 || key.equals("rows") ? map.entries.size() : before, new Entry(key, value));
  }

  /** Changes or drops each name of a state in the rows. A row that loses a whole key goes too. */
  static Yaml changeReferences(Yaml document, Function<String, Optional<String>> change) {
    Yaml rows = document.get("rows");
    if (rows.kind != Kind.LIST) {
      return document;
    }
    List<Entry> kept = new ArrayList<>();
    for (Entry row : rows.entries) {
      Yaml changed = row.value();
      boolean whole = true;
      for (String key : REFERENCES) {
        List<String> before = changed.get(key).names();
        List<String> after =
            before.stream().flatMap(name -> change.apply(name).stream()).toList();
        if (!after.equals(before)) {
          whole &= !after.isEmpty();
          changed = with(
              changed, key, YamlMatcher.adopt(changed.get(key), like(changed.get(key), after)));
        }
      }
      if (whole) {
        kept.add(row.with(changed));
      }
    }
    return with(document, "rows", rows.withEntries(kept));
  }

  private static Yaml like(Yaml written, List<String> names) {
    return written.kind == Kind.TEXT && names.size() == 1
        ? Yaml.text(names.get(0))
        : Yaml.of(
            Kind.LIST,
            names.stream().map(name -> new Entry("", Yaml.text(name))).toList());
  }
}
