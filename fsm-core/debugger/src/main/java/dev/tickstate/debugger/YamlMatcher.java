package dev.tickstate.debugger;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Kind;
import dev.tickstate.debugger.Yaml.Style;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Builds a wanted value from the parts of the one that it replaces. The page can then send a whole
 * row, list or task, and still only what differs is written anew.
 */
final class YamlMatcher {
  private YamlMatcher() {}

  static Yaml adopt(Yaml old, Yaml wanted) {
    if (old.meaning().equals(wanted.meaning())) {
      return old;
    }
    if (old.kind != wanted.kind || old.kind == Kind.TEXT) {
      Map<String, Yaml> parts = new HashMap<>();
      collect(old, parts);
      return rebuild(wanted, parts);
    }
    List<Optional<Entry>> partners = partners(old, wanted);
    Set<Entry> paired = Sets.newIdentityHashSet();
    partners.forEach(partner -> partner.ifPresent(paired::add));
    List<Entry> spare = new ArrayList<>(old.entries);
    spare.removeIf(paired::contains);
    // If as many are gone as are new, they are the same entries with other values or keys.
    boolean inPlace = old.entries.size() == wanted.entries.size();
    boolean blocks = old.items().stream().anyMatch(each -> each.isWritten(Style.BLOCK));
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < partners.size(); i++) {
      Entry entry = wanted.entries.get(i);
      Optional<Entry> partner = partners.get(i);
      if (partner.isEmpty() && inPlace) {
        partner = Optional.of(spare.remove(0).named(entry.key()));
      }
      boolean asItsSiblings = old.kind == Kind.LIST && blocks && entry.value().kind == Kind.MAP;
      entries.add(partner
          .map(found -> found.with(adopt(found.value(), entry.value())))
          .orElse(asItsSiblings ? entry.with(entry.value().asBlock()) : entry));
    }
    return old.withEntries(entries);
  }

  /** Finds, for each wanted entry, an old one with its key or, in a list, with its value. */
  private static List<Optional<Entry>> partners(Yaml old, Yaml wanted) {
    ListMultimap<String, Entry> free = LinkedListMultimap.create();
    old.entries.forEach(entry -> free.put(identity(entry), entry));
    List<Optional<Entry>> partners = new ArrayList<>();
    for (Entry entry : wanted.entries) {
      List<Entry> alike = free.get(identity(entry));
      partners.add(alike.isEmpty() ? Optional.empty() : Optional.of(alike.remove(0)));
    }
    return partners;
  }

  private static String identity(Entry entry) {
    return entry.key().isEmpty() ? entry.value().meaning() : Yaml.fold(entry.key());
  }

  private static void collect(Yaml value, Map<String, Yaml> parts) {
    if (!value.entries.isEmpty()) {
      parts.put(value.meaning(), value);
      value.entries.forEach(entry -> collect(entry.value(), parts));
    }
  }

  /** Keeps the text of a list or mapping that has only been wrapped in another, or unwrapped. */
  private static Yaml rebuild(Yaml wanted, Map<String, Yaml> parts) {
    Yaml known = parts.remove(wanted.meaning());
    if (known != null) {
      return known;
    }
    return wanted.withEntries(wanted.entries.stream()
        .map(entry -> entry.with(rebuild(entry.value(), parts)))
        .toList());
  }
}
