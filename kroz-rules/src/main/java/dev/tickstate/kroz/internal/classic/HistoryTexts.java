package dev.tickstate.kroz.internal.classic;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the story and history pages in the file that draws a game's title and menu. */
final class HistoryTexts {
  /** The menu's keys for the story behind the games, the earlier games and the author. */
  private static final ImmutableSet<String> MENU_KEYS = ImmutableSet.of("S", "O", "A");

  /** Nobody can take up these offers any more, so a paragraph that makes one is left out. */
  private static final Pattern OFFER =
      Pattern.compile("purchas|price |ordered|sold for|sells", Pattern.CASE_INSENSITIVE);

  private static final Pattern SPLIT_WORD = Pattern.compile("(?<=\\p{L})-\\n *(?=\\p{Ll})");

  /** A paragraph starts after an empty line or with an indent. */
  private static final Splitter PARAGRAPHS = Splitter.onPattern("\\n(?=\\n|   )");

  private HistoryTexts() {}

  static Optional<ClassicHistory> read(Pascal source) {
    int start = source.find(0, "gotoxy", "(", "1", ",", "9", ")");
    int end = source.find(start, "gotoxy", "(", "1", ",", "17", ")");
    String opening = end == source.size() ? "" : tidy(String.join(" ", lines(source, start, end)));
    List<ClassicHistory.Chapter> chapters = new ArrayList<>();
    for (int at = 0; at < source.size(); at++) {
      if (source.isString(at)
          && MENU_KEYS.contains(source.string(at))
          && source.matches(at + 1, ":", "begin")) {
        end = endOfBlock(source, at + 2);
        chapter(lines(source, at, end)).ifPresent(chapters::add);
        at = end;
      }
    }
    return opening.isEmpty() && chapters.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ClassicHistory(opening.isEmpty() ? List.of() : List.of(opening), chapters));
  }

  private static int endOfBlock(Pascal source, int begin) {
    int at = begin;
    for (int depth = 1; depth > 0 && at < source.size(); depth += source.nesting(at)) {
      at++;
    }
    return at;
  }

  private static List<String> lines(Pascal source, int from, int to) {
    List<String> lines = new ArrayList<>();
    for (int at = from; at < to; at++) {
      if (source.matches(at, "writeln", ";")) {
        lines.add("");
      } else if (source.matches(at, "writeln", "(") && source.isString(at + 2)) {
        lines.add(source.string(at + 2));
      }
    }
    return lines;
  }

  /** The first line is the heading, which every further page repeats and underlines. */
  private static Optional<ClassicHistory.Chapter> chapter(List<String> lines) {
    String heading = lines.stream().findFirst().orElse("");
    String body = lines.stream()
        .filter(line -> !line.equals(heading) && !line.startsWith("─"))
        .collect(Collectors.joining("\n"));
    List<String> paragraphs = PARAGRAPHS
        .splitToStream(SPLIT_WORD.matcher(body).replaceAll(""))
        .map(HistoryTexts::tidy)
        .filter(paragraph -> !paragraph.isEmpty() && !OFFER.matcher(paragraph).find())
        .toList();
    return paragraphs.isEmpty()
        ? Optional.empty()
        : Optional.of(new ClassicHistory.Chapter(tidy(heading), paragraphs));
  }

  private static String tidy(String text) {
    return CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).trimAndCollapseFrom(text, ' ');
  }
}
