package dev.tickstate.kroz.internal.classic;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the {@code case Level of} statement in which a game shows its tablets' texts. */
final class TabletTexts {
  private static final int MAX_TEXTS = 20;
  private static final int MAX_LENGTH = 255;

  private TabletTexts() {}

  static void read(Pascal source, Map<Integer, Draft> levels) {
    int at = source.find(
        0, "procedure", "tablet_message", "(", "level", ":", "integer", ")", ";", "begin");
    if (at == source.size()) {
      at = source.find(0, Integer.toString(Tile.TABLET.id()), ":", "begin");
    }
    at = source.find(at, "case", "level", "of");
    List<Draft> labelled = List.of();
    for (int depth = 1; depth > 0 && ++at < source.size(); depth += source.nesting(at)) {
      if (depth == 1 && source.matches(at, "#", ":")) {
        labelled = labelsEndingAt(source, at, levels);
      } else if (depth == 1 && source.matches(at - 1, ";", "else")) {
        labelled = List.of();
      } else if (source.matches(at, "flash", "(", "#", ",", "#", ",") && source.isString(at + 6)) {
        String text = source.string(at + 6);
        labelled.forEach(level -> add(level, text));
      }
    }
  }

  /** One branch may serve several levels, as in {@code 3, 5:}. */
  private static List<Draft> labelsEndingAt(Pascal source, int last, Map<Integer, Draft> levels) {
    return IntStream.iterate(last, at -> at == last || source.matches(at, "#", ","), at -> at - 2)
        .mapToObj(at -> levels.get(source.number(at, 0, Integer.MAX_VALUE)))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private static void add(Draft level, String raw) {
    String text =
        CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).trimAndCollapseFrom(raw, ' ');
    if (!text.isEmpty() && level.tablet.size() < MAX_TEXTS) {
      level.tablet.add(Ascii.truncate(text, MAX_LENGTH, "..."));
    }
  }
}
