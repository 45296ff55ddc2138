package dev.tickstate.multichecker.ink;

import com.bladecoder.ink.runtime.Choice;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns Ink's lines and choices into ours, reading the tags written as {@code name: value}. */
final class Tags {
  private Tags() {}

  static MenuLine line(String text, List<String> tags) {
    return MenuLine.of(valuesOf("speaker", tags).findFirst().orElse(""), text).withTags(tags);
  }

  /** An item goes by its place, so that a long story adds only a few keys to a save. */
  static MulticheckerItem item(String menuId, Choice choice) {
    List<String> tags = choice.getTags() == null ? List.of() : List.copyOf(choice.getTags());
    return MulticheckerItem.builder(
            choice.getText().isBlank() ? "…" : choice.getText().strip())
        .uid(menuId + ".choice." + choice.getIndex())
        .availableWhen(
            valuesOf("lock", tags).map(lock -> "(" + lock + ")").collect(Collectors.joining(" & ")))
        .lockedReason(valuesOf("reason", tags).findFirst().orElse(""))
        .payload(tags)
        .build();
  }

  private static Stream<String> valuesOf(String name, List<String> tags) {
    return tags.stream()
        .map(tag -> tag.split(":", 2))
        .filter(parts -> parts.length == 2 && parts[0].strip().equalsIgnoreCase(name))
        .map(parts -> parts[1].strip());
  }
}
