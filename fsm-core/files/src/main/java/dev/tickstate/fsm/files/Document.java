package dev.tickstate.fsm.files;

import com.google.common.base.Splitter;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.SourceText;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.fsm.yaml.YamlTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One file's tree of states, and its other sections as written. It needs no vocabulary. */
final class Document {
  static final List<String> KEYS =
      List.of("chart", "about", "constants", "events", "tasks", "states", "regions", "rows");
  static final List<String> STATE_KEYS = List.of(
      "kind", "states", "regions", "mount", "with", "entry", "tick", "exit", "timers", "defer",
      "does");
  static final List<String> MOUNT_KEYS = List.of("file", "with");

  /** Siblings. The name is empty for a plain list of states. */
  record Region(String name, List<State> states) {}

  record State(
      String name,
      Value key,
      StateKind kind,
      Fields fields,
      List<Region> regions,
      List<Mount> mounts) {}

  /** A file under a state, with the values that replace its constants. */
  record Mount(Value written, String file, Map<String, Value.Member> with) {}

  /** Its name in its library, with {@code /} between folders. */
  final String file;

  final String text;
  final Place start;
  final String chartName;
  final Fields fields;
  final List<Region> regions;
  final Map<String, State> states = new LinkedHashMap<>();
  final List<Mount> mounts = new ArrayList<>();

  Document(String file, Place shown, String text) {
    this.file = file;
    this.text = text;
    this.start = shown.at(1, 1);
    List<Value> documents = YamlTree.read(shown, SourceText.clean(shown, text)).stream()
        .filter(document -> !Values.isEmpty(document))
        .toList();
    if (documents.isEmpty()) {
      throw start.error("it is empty; a chart needs 'states'");
    } else if (documents.size() > 1) {
      throw documents.get(1).place().error("a file holds one chart; put this one in another");
    }
    fields = new Fields(documents.get(0), "a chart", KEYS);
    chartName =
        fields.get("chart", Values::name, withoutEnding(file.substring(file.lastIndexOf('/') + 1)));
    regions = regionsOf(fields);
    if (regions.isEmpty()) {
      throw documents.get(0).place().error("a chart needs 'states'");
    }
  }

  static String withoutEnding(String file) {
    return hasEnding(file) ? file.substring(0, file.lastIndexOf('.')) : file;
  }

  static String withEnding(String name) {
    return hasEnding(name) ? name : name + ".yaml";
  }

  private static boolean hasEnding(String file) {
    return ChartFileKind.CHARTS.extensions().stream()
        .anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns properties of which none may be empty: half-typed, one would change the meaning. */
  static Fields filled(Value mapping, String kind, List<String> allowed) {
    Fields fields = new Fields(mapping, kind, allowed);
    for (Value.Member member : ((Value.Mapping) mapping).members()) {
      if (Values.isEmpty(member.value())) {
        throw member.key().place().error(Values.quoted(member.key()) + " is left empty");
      }
    }
    return fields;
  }

  /** Returns the members of a mapping of the author's own names; none if it is missing. */
  static Map<String, Value.Member> named(Fields fields, String key) {
    return fields.get(key, Document::named, Map.of());
  }

  private static Map<String, Value.Member> named(Value mapping) {
    return Values.members(mapping, name -> name);
  }

  /** Returns the entry and exit points at its top level, which only a host can connect. */
  List<State> openEnds() {
    return regions.stream()
        .flatMap(region -> region.states().stream())
        .filter(state -> state.kind == StateKind.ENTRY_POINT || state.kind == StateKind.EXIT_POINT)
        .toList();
  }

  private List<Region> regionsOf(Fields parent) {
    List<String> given = new ArrayList<>(List.of("states", "regions", "mount"));
    given.removeIf(key -> parent.find(key).isEmpty());
    if (given.size() > 1) {
      throw parent
          .placeOf(given.get(1))
          .error("'" + given.get(0) + "' and '" + given.get(1) + "' both say what is inside;"
              + " keep one, or move one into a state of its own");
    }
    List<Region> found = new ArrayList<>();
    parent.find("states").ifPresent(list -> found.add(region("", list)));
    parent.find("regions").ifPresent(all -> {
      if (all instanceof Value.Sequence unnamed) {
        unnamed.items().forEach(list -> found.add(region(String.valueOf(found.size() + 1), list)));
      } else {
        named(all).forEach((name, member) -> found.add(region(name, member.value())));
      }
    });
    return found;
  }

  private Region region(String name, Value list) {
    List<State> members = new ArrayList<>();
    for (Value item : Values.list(list)) {
      if (item instanceof Value.Mapping) {
        named(item).values().forEach(member -> members.add(state(member.key(), member.value())));
      } else {
        members.add(state(item, new Value.Mapping(item.place(), List.of())));
      }
    }
    if (members.isEmpty()) {
      throw list.place().error("this list needs at least one state");
    }
    return new Region(name, members);
  }

  private State state(Value key, Value body) {
    String name = Values.name(key);
    Value properties = Values.isEmpty(body) ? new Value.Mapping(key.place(), List.of()) : body;
    Fields own = new Fields(properties, "the state " + Unknown.quoted(name), STATE_KEYS);
    StateKind kind = own.get("kind", it -> Values.constant(it, StateKind.class), StateKind.STATE);
    State state = new State(name, key, kind, own, new ArrayList<>(), mountsOf(own));
    State earlier = states.putIfAbsent(name, state);
    if (earlier != null) {
      throw key.place()
          .error("the state " + Unknown.quoted(name) + " is declared on line "
              + earlier.key.place().line() + " too; give each place a name of its own");
    }
    state.regions.addAll(regionsOf(own));
    return state;
  }

  private List<Mount> mountsOf(Fields state) {
    List<Value> written = state.list("mount");
    if (state.find("with").isPresent()
        && (written.size() != 1 || written.get(0) instanceof Value.Mapping)) {
      throw state.placeOf("with").error("'with' goes beside a 'mount' that names one file");
    }
    List<Mount> found = new ArrayList<>();
    for (Value item : written) {
      Fields own = item instanceof Value.Mapping ? new Fields(item, "a mount", MOUNT_KEYS) : state;
      Value name = item instanceof Value.Mapping ? own.require("file") : item;
      found.add(new Mount(name, beside(name), named(own, "with")));
    }
    mounts.addAll(found);
    return found;
  }

  /** Resolves a mounted file's name against this file's folder, never leaving the library. */
  private String beside(Value written) {
    String name = withEnding(Values.name(written).replace('\\', '/'));
    List<String> path = new ArrayList<>(Splitter.on('/').splitToList(file));
    path.remove(path.size() - 1);
    for (String part : Splitter.on('/').split(name)) {
      boolean up = part.equals("..");
      if (part.isEmpty() || part.contains(":") || (up && path.isEmpty())) {
        throw written
            .place()
            .error(Unknown.quoted(name) + " is outside the folder that is being read");
      } else if (up) {
        path.remove(path.size() - 1);
      } else if (!part.equals(".")) {
        path.add(part);
      }
    }
    return String.join("/", path);
  }
}
