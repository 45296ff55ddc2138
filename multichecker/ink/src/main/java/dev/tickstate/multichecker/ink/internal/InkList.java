package dev.tickstate.multichecker.ink.internal;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A set of items from a story's {@code LIST}s.
 *
 * @param items in the order added, which decides ties and random picks
 * @param origins the {@code LIST}s that the items are from; an empty list remembers earlier ones
 */
public record InkList(List<Item> items, List<String> origins) implements Value {
  static final InkList EMPTY = new InkList(List.of(), List.of());

  private static final Comparator<Item> BY_VALUE = Comparator.comparingInt(Item::value);

  public record Item(String origin, String name, int value) {
    String fullName() {
      return origin + "." + name;
    }
  }

  public InkList {
    origins =
        items.isEmpty() ? origins : items.stream().map(Item::origin).distinct().toList();
  }

  static InkList of(Stream<Item> items) {
    return new InkList(items.distinct().toList(), List.of());
  }

  InkList plus(InkList other) {
    return new InkList(
        Stream.concat(items.stream(), other.items.stream()).distinct().toList(), origins);
  }

  InkList minus(InkList other) {
    Set<Item> gone = new HashSet<>(other.items);
    return new InkList(items.stream().filter(item -> !gone.contains(item)).toList(), origins);
  }

  InkList shared(InkList other) {
    return of(items.stream().filter(new HashSet<>(other.items)::contains));
  }

  /** Returns whether every item of the other list is here, even if it has none. */
  boolean covers(InkList other) {
    return new HashSet<>(items).containsAll(other.items);
  }

  InkList between(double low, double high) {
    return items.isEmpty()
        ? EMPTY
        : new InkList(
            sorted().filter(item -> item.value >= low && item.value <= high).toList(), origins);
  }

  InkList lowest() {
    return of(items.stream().sorted(BY_VALUE).limit(1));
  }

  InkList highest() {
    return of(items.stream().sorted(BY_VALUE.reversed()).limit(1));
  }

  int min() {
    return items.stream().mapToInt(Item::value).min().orElse(0);
  }

  int max() {
    return items.stream().mapToInt(Item::value).max().orElse(0);
  }

  private Stream<Item> sorted() {
    return items.stream()
        .sorted(BY_VALUE.thenComparing(Item::origin, String.CASE_INSENSITIVE_ORDER));
  }

  @Override
  public boolean isTrue() {
    return !items.isEmpty();
  }

  @Override
  public String toString() {
    return sorted().map(Item::name).collect(Collectors.joining(", "));
  }
}
