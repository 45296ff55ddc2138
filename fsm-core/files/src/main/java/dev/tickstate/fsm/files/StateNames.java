package dev.tickstate.fsm.files;

import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states that a file's rows can name: its own, and mounted ones as {@code parent/name}. */
record StateNames(Library library, Document document, Ids ids) {
  /** Returns the ids of one name or a list of them. */
  List<Object> idsOf(Value written) {
    List<Value> names = Values.list(written);
    if (names.isEmpty()) {
      throw Values.expected("a state", written);
    }
    return names.stream()
        .map(name -> {
          state(name);
          return ids.of(Values.name(name), name.place());
        })
        .toList();
  }

  Document.State state(Value written) {
    String name = Values.name(written);
    Document.State state = find(document, name);
    if (state != null) {
      return state;
    } else if (name.contains(",")) {
      throw Values.expected("one state (several go in square brackets)", written);
    }
    List<String> known = new ArrayList<>();
    addNames(document, "", known);
    List<String> mounted =
        known.stream().filter(each -> each.endsWith("/" + name)).toList();
    throw Unknown.error(written.place(), "state", name, mounted.isEmpty() ? known : mounted);
  }

  private Document.@Nullable State find(Document host, String name) {
    Document.State found = host.states.get(name);
    for (int at = name.indexOf('/'); found == null && at >= 0; at = name.indexOf('/', at + 1)) {
      Document.State parent = host.states.get(name.substring(0, at));
      for (Document.Mount mount : parent == null ? List.<Document.Mount>of() : parent.mounts()) {
        found = found != null ? found : find(library.mounted(mount), name.substring(at + 1));
      }
    }
    return found;
  }

  private void addNames(Document host, String prefix, List<String> known) {
    for (Document.State state : host.states.values()) {
      // A suggestion is not worth listing every state of a chart that is past its limit anyway.
      if (known.size() < Reading.MAX_PARTS) {
        known.add(prefix + state.name());
        for (Document.Mount mount : state.mounts()) {
          addNames(library.mounted(mount), prefix + state.name() + "/", known);
        }
      }
    }
  }
}
