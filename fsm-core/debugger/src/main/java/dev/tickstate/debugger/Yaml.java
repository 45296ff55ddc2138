package dev.tickstate.debugger;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable YAML value that remembers where it was written. A changed copy shares its unchanged
 * parts, so {@link YamlPrinter} can keep their text as it is.
 */
final class Yaml {
  static final Yaml NOTHING = text("");

  enum Kind {
    TEXT,
    LIST,
    MAP
  }

  enum Style {
    PLAIN,
    QUOTED,
    /** A text after {@code |} or {@code >}, or a list or mapping with an entry a line. */
    BLOCK,
    FLOW,
    ALIAS
  }

  /**
   * Where a value was written, in offsets of the text.
   *
   * @param margin the column of the block entry that it belongs to, or of its own if it is a block
   * @param entries as they were read
   */
  record Source(int start, int end, Style style, int margin, List<Entry> entries) {}

  /**
   * Where an entry was written. In a block it runs from the comments above it to its line's end.
   *
   * @param head where its key or dash begins
   */
  record Spot(int start, int head, int headEnd, int end, int margin, boolean block, Entry read) {
    Spot from(int comments) {
      return new Spot(comments, head, headEnd, end, margin, block, read);
    }
  }

  /** A key with its value, or with an empty key an item of a list. */
  record Entry(String key, Yaml value, @Nullable Spot spot) {
    Entry(String key, Yaml value) {
      this(key, value, null);
    }

    Entry with(Yaml other) {
      return new Entry(key, other, spot);
    }

    Entry named(String other) {
      return new Entry(other, value, spot);
    }
  }

  final Kind kind;
  final String text;
  final List<Entry> entries;
  final @Nullable Source source;

  /** Whether a new list or mapping is to be written with an entry a line. */
  final boolean wantsBlock;

  /** How many values it holds, with itself, and how deep they go. */
  final long count;

  final int height;

  private @Nullable String meaning;

  Yaml(Kind kind, String text, List<Entry> entries, @Nullable Source source, boolean wantsBlock) {
    this.kind = kind;
    this.text = text;
    this.entries = entries;
    this.source = source;
    this.wantsBlock = wantsBlock;
    count = 1 + entries.stream().mapToLong(entry -> entry.value().count).sum();
    height = entries.stream().mapToInt(entry -> entry.value().height + 1).max().orElse(0);
  }

  static Yaml text(String text) {
    return new Yaml(Kind.TEXT, text, List.of(), null, false);
  }

  static Yaml of(Kind kind, List<Entry> entries) {
    return new Yaml(kind, "", List.copyOf(entries), null, false);
  }

  Yaml asBlock() {
    return new Yaml(kind, text, entries, source, true);
  }

  Yaml withEntries(List<Entry> others) {
    return new Yaml(kind, text, List.copyOf(others), source, wantsBlock);
  }

  Yaml withEntry(int index, UnaryOperator<Entry> change) {
    List<Entry> others = new ArrayList<>(entries);
    others.set(index, change.apply(entries.get(index)));
    return withEntries(others);
  }

  Yaml plus(int index, Entry entry) {
    List<Entry> others = new ArrayList<>(entries);
    others.add(index, entry);
    return withEntries(others);
  }

  Yaml minus(int index) {
    List<Entry> others = new ArrayList<>(entries);
    others.remove(index);
    return withEntries(others);
  }

  /** Changes the value that a path of positions leads to. */
  Yaml changeAt(List<Integer> path, UnaryOperator<Yaml> change) {
    return path.isEmpty()
        ? change.apply(this)
        : withEntry(
            path.get(0),
            entry -> entry.with(entry.value().changeAt(path.subList(1, path.size()), change)));
  }

  boolean isNothing() {
    return kind == Kind.TEXT && text.isEmpty();
  }

  boolean isWritten(Style style) {
    return source != null && source.style() == style;
  }

  /** Returns the position of a key, whatever its letter case, or else -1. */
  int indexOf(String key) {
    List<String> keys = entries.stream().map(Entry::key).toList();
    return keys.contains(key)
        ? keys.indexOf(key)
        : keys.stream().map(Yaml::fold).toList().indexOf(fold(key));
  }

  Yaml get(String key) {
    int index = indexOf(key);
    return index < 0 ? NOTHING : entries.get(index).value();
  }

  /** Returns the values of a list. Any other value counts as a list of one, as in a chart file. */
  List<Yaml> items() {
    if (kind == Kind.LIST) {
      return entries.stream().map(Entry::value).toList();
    }
    return isNothing() ? List.of() : List.of(this);
  }

  List<String> names() {
    return items().stream().map(item -> item.text.strip()).toList();
  }

  /** Returns a text that is the same for two values if they differ only in how they are written. */
  String meaning() {
    if (meaning == null) {
      meaning = kind == Kind.TEXT
          ? text.length() + "'" + text
          : entries.stream()
              .map(each ->
                  each.key().length() + "'" + fold(each.key()) + each.value().meaning())
              .collect(joining("", kind + "(", ")"));
    }
    return meaning;
  }

  /** Returns strings, lists and maps. */
  Object plain() {
    if (kind == Kind.MAP) {
      Map<String, Object> map = new LinkedHashMap<>();
      entries.forEach(entry -> map.put(entry.key(), entry.value().plain()));
      return map;
    }
    return kind == Kind.TEXT ? text : items().stream().map(Yaml::plain).toList();
  }

  /** Returns the same value as if it had never been written. */
  Yaml unwritten() {
    return kind == Kind.TEXT
        ? text(text)
        : of(
            kind,
            entries.stream()
                .map(entry -> new Entry(entry.key(), entry.value().unwritten()))
                .toList());
  }

  static String fold(String key) {
    return key.toLowerCase(Locale.ROOT);
  }
}
