package dev.tickstate.debugger;

import java.util.LinkedHashMap;
import java.util.Map;

/** Adds up renames: the latest name of each state that had another at some earlier moment. */
final class NewNames {
  private final Map<String, String> names = new LinkedHashMap<>();

  void add(Map<String, String> renames) {
    Map<String, String> further = new LinkedHashMap<>(renames);
    // A name that is free to be given again was that of a state which has been deleted.
    names.values().removeIf(name -> further.containsValue(name) && !further.containsKey(name));
    names.replaceAll((known, name) -> further.containsKey(name) ? further.remove(name) : name);
    further.forEach(names::putIfAbsent);
    names.entrySet().removeIf(each -> each.getKey().equals(each.getValue()));
  }

  void addEarlier(Map<String, String> renames) {
    Map<String, String> later = toMap();
    clear();
    add(renames);
    add(later);
  }

  void clear() {
    names.clear();
  }

  Map<String, String> toMap() {
    return Map.copyOf(names);
  }
}
