package dev.tickstate.fsm.files;

import dev.tickstate.fsm.files.Edition.Wanted;
import java.util.Map;
import java.util.TreeMap;

/** Turns the renames in one file into those of a chart, which may mount that file several times. */
record Renames(Map<String, Map<String, String>> byFile, Library library, Map<String, String> all) {
  static Map<String, String> of(
      Map<String, Map<String, String>> byFile, Wanted wanted, Edition before, Edition after) {
    Renames renames = new Renames(byFile, before.library, new TreeMap<>());
    if (!byFile.isEmpty()) {
      renames.add(before.library.document(wanted.file()), "", "");
    }
    Ids ids = new Ids(wanted.states());
    var place = after.library.document(wanted.file()).start;
    Map<String, String> changed = new TreeMap<>();
    renames.all.forEach((old, now) -> {
      String from = Ids.nameOf(ids.of(old, place));
      String to = Ids.nameOf(ids.of(now, place));
      if (!from.equals(to)) {
        changed.put(from, to);
      }
    });
    return changed;
  }

  private void add(Document document, String oldPrefix, String newPrefix) {
    Map<String, String> own = byFile.getOrDefault(document.file, Map.of());
    for (Document.State state : document.states.values()) {
      String old = oldPrefix + state.name();
      String now = newPrefix + own.getOrDefault(state.name(), state.name());
      if (!old.equals(now)) {
        all.put(old, now);
      }
      state.mounts().forEach(mount -> add(library.mounted(mount), old + "/", now + "/"));
    }
  }
}
