package dev.tickstate.kroz.internal.format;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the text of a set file into a plan, stopping at the first mistake. */
public final class SetParser {
  public static final String HEADER = "kroz-set";
  public static final int VERSION = 1;
  static final int MAX_LINE = 2000;
  static final int MAX_LINES = 200_000;

  private final String file;
  private final List<String> lines;
  private final SetPlan set;
  private int next;

  private SetParser(String file, String name, List<String> lines) {
    this.file = file;
    this.lines = lines;
    this.set = new SetPlan(name, String.join("\n", lines).stripTrailing() + "\n");
  }

  public static SetPlan parse(String file, String name, String text) {
    return new SetParser(file, requireNonNull(name), cleanLines(file, text)).readSet();
  }

  private static List<String> cleanLines(String file, String text) {
    if (text.length() > DungeonSet.MAX_SIZE) {
      throw SetFiles.tooLarge(file);
    }
    List<String> lines = new ArrayList<>();
    String withoutMark = PlainText.withoutMark(text);
    new BufferedReader(new StringReader(withoutMark)).lines().forEach(raw -> {
      String line = CharMatcher.whitespace().trimTrailingFrom(raw);
      if (line.length() > MAX_LINE) {
        throw new DungeonException(
            file,
            lines.size() + 1,
            MAX_LINE + 1,
            "a line has at most " + MAX_LINE + " characters, but this one has " + line.length());
      }
      if (lines.size() == MAX_LINES) {
        throw new DungeonException(
            file, MAX_LINES + 1, 1, "a set has at most " + MAX_LINES + " lines");
      }
      lines.add(TextLayout.compose(line));
    });
    return lines;
  }

  private SetPlan readSet() {
    readHeader();
    Multiset<String> uses = TreeMultiset.create();
    Cursor cursor = nextLine();
    for (; cursor != null && !cursor.take("level"); cursor = nextLine()) {
      String word = cursor.word();
      if (!Vocabulary.SET.has(word) && (word.equals("map") || Vocabulary.LEVEL.has(word))) {
        throw cursor.error(cursor.found() + " belongs to a level; put \"level 1\" before it");
      }
      Vocabulary.SET.read(set, word, cursor, uses);
    }
    if (cursor == null) {
      throw new DungeonException(file, lines.size(), 1, "the set has no levels; add \"level 1\"");
    }
    while (cursor != null) {
      cursor = readLevel(cursor);
    }
    return set;
  }

  private void readHeader() {
    Cursor cursor = nextLine();
    String header = "\"" + HEADER + " " + VERSION + "\"";
    if (cursor == null) {
      throw new DungeonException(file, 1, 1, "the file is empty; a set starts with " + header);
    }
    if (!cursor.take(HEADER)) {
      throw cursor.error("this is not a dungeon set, which starts with " + header);
    }
    int version = cursor.number(1, Integer.MAX_VALUE);
    if (version > VERSION) {
      throw cursor.error(
          "version " + version + " is from a newer release; this one reads " + header);
    }
    cursor.expectEnd();
  }

  /** Reads from after the word "level", and returns the next level's heading at the same point. */
  private @Nullable Cursor readLevel(Cursor heading) {
    int number = heading.number(1, DungeonSet.MAX_LEVELS);
    if (number != set.levels.size() + 1) {
      throw heading.error(
          "levels run from 1 without gaps, so this must be level " + (set.levels.size() + 1));
    }
    heading.take(':');
    heading.expectEnd();
    var level = new LevelPlan(set, number);
    Multiset<String> uses = TreeMultiset.create();
    Cursor cursor = nextLine();
    for (; cursor != null && !cursor.take("level"); cursor = nextLine()) {
      readLevelLine(level, cursor, uses);
    }
    if (level.counts.isEmpty()) {
      throw new DungeonException(
          file, heading.line(), 1, "level " + number + " needs \"map:\" or \"random:\"");
    }
    set.levels.add(level);
    set.warnings.addAll(Warnings.about(level));
    return cursor;
  }

  private void readLevelLine(LevelPlan level, Cursor cursor, Multiset<String> uses) {
    String word = cursor.word();
    boolean isMap = word.equals("map");
    if ((isMap && !level.counts.isEmpty()) || (word.equals("random") && !level.isRandom())) {
      throw cursor.error(
          "level " + level.number() + " has its layout already: one map, or random counts");
    }
    if (isMap) {
      cursor.take(':');
      cursor.expectEnd();
      next = new MapReader(file, lines, set.variant()).read(level, next);
    } else if (Vocabulary.SET.has(word) && !Vocabulary.LEVEL.has(word)) {
      throw cursor.error(cursor.found() + " belongs to the whole set; move it before level 1");
    } else {
      Vocabulary.LEVEL.read(level, word, cursor, uses);
    }
  }

  private @Nullable Cursor nextLine() {
    while (next < lines.size()) {
      var cursor = new Cursor(file, next + 1, lines.get(next));
      next++;
      if (!cursor.atEnd() && !cursor.take('#')) {
        return cursor;
      }
    }
    return null;
  }
}
