package dev.tickstate.multichecker.ink;

import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.ink.internal.Choice;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns Ink's lines and choices into ours, reading the tags written as {@code name: value}. */
final class Tags {
  static final String NO_WORDS = "…";

  private Tags() {}

  static MenuLine line(String text, List<String> tags) {
    MenuLine line =
        MenuLine.of(valuesOf("speaker", tags).findFirst().orElse(""), text).withTags(tags);
    try {
      return valuesOf("id", tags).findFirst().map(line::withId).orElse(line);
    } catch (IllegalArgumentException notAnId) {
      // The story uses this tag for something of its own.
      return line;
    }
  }

  static MulticheckerItem item(String uid, Choice choice) {
    List<String> rules =
        Stream.concat(choice.tags().stream(), choice.replyTags().stream()).toList();
    return MulticheckerItem.builder(
            choice.text().isBlank() ? NO_WORDS : choice.text().strip())
        .uid(uid)
        .availableWhen(valuesOf("lock", rules)
            .map(lock -> "(" + lock + ")")
            .collect(Collectors.joining(" & ")))
        .lockedReason(valuesOf("reason", rules).findFirst().orElse(""))
        .payload(choice.tags())
        .build();
  }

  private static Stream<String> valuesOf(String name, List<String> tags) {
    return tags.stream()
        .map(tag -> tag.split(":", 2))
        .filter(parts -> parts.length == 2 && parts[0].strip().equalsIgnoreCase(name))
        .map(parts -> parts[1].strip());
  }
}
