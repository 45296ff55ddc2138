package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A story's {@code LIST} declarations. */
final class Lists {
  private final Map<String, List<InkList.Item>> declared = new HashMap<>();
  private final Map<String, InkList> byItemName = new HashMap<>();

  Lists(Map<String, Object> json) {
    json.forEach((origin, members) -> {
      List<InkList.Item> items = new ArrayList<>();
      Json.object(members).forEach((name, value) -> {
        InkList.Item item = new InkList.Item(origin, name, Json.integer(value));
        InkList alone = InkList.of(Stream.of(item));
        items.add(item);
        byItemName.put(name, alone);
        byItemName.put(item.fullName(), alone);
      });
      declared.put(origin, items);
    });
  }

  @Nullable
  InkList named(String item) {
    return byItemName.get(item);
  }

  /** Leaves out the names that the story does not declare, as after an edit. */
  InkList listOf(Collection<String> itemNames, List<String> origins) {
    return new InkList(
        itemNames.stream()
            .flatMap(name -> byItemName.getOrDefault(name, InkList.EMPTY).items().stream())
            .distinct()
            .toList(),
        origins.stream().filter(declared::containsKey).distinct().toList());
  }

  InkList all(InkList list) {
    return InkList.of(list.origins().stream().flatMap(this::itemsOf));
  }

  InkList withValue(String origin, double value) {
    return InkList.of(itemsOf(origin).filter(item -> item.value() == value).limit(1));
  }

  InkList shifted(InkList list, double by) {
    return InkList.of(list.items().stream()
        .flatMap(item -> withValue(item.origin(), item.value() + by).items().stream()));
  }

  private Stream<InkList.Item> itemsOf(String origin) {
    List<InkList.Item> items = declared.get(origin);
    if (items == null) {
      throw new StoryException("there is no LIST '" + origin + "'");
    }
    return items.stream();
  }
}
