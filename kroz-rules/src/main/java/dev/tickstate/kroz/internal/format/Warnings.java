package dev.tickstate.kroz.internal.format;

import com.google.common.collect.Lists;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.ArrayList;
import java.util.List;

/** Finds what a level may do but its author is unlikely to want. */
final class Warnings {
  /** Marks that a word processor puts in place of what was typed. */
  private static final String TYPOGRAPHIC = "“”„‘’‚–—…";

  private static final String TYPED = "\"\"\"'''--.";

  private Warnings() {}

  static List<String> about(LevelPlan level) {
    List<String> found = new ArrayList<>();
    if (!hasWayOut(level)) {
      found.add("has no stairs and nothing that makes any");
    }
    if (level.count(Tile.TUNNEL) == 1) {
      found.add("has only one tunnel, which leads nowhere");
    }
    if (level.count(Tile.TABLET) == 0
        && !(level.tablet.isEmpty() && level.tabletEffects.isEmpty())) {
      found.add("describes a tablet but has none");
    }
    for (int i = 0; i < TYPOGRAPHIC.length(); i++) {
      findInMap(level.rows(), TYPOGRAPHIC.charAt(i), found);
    }
    return Lists.transform(found, problem -> "level " + level.number() + " " + problem);
  }

  private static void findInMap(List<String> rows, char mark, List<String> found) {
    for (int y = 0; y < rows.size(); y++) {
      int x = rows.get(y).indexOf(mark);
      if (x >= 0) {
        found.add("has " + mark + " in row " + (y + 1) + ", column " + (x + 1)
            + " of its map, which draws a lettered wall; did you mean "
            + TYPED.charAt(TYPOGRAPHIC.indexOf(mark)) + "?");
        return;
      }
    }
  }

  private static boolean hasWayOut(LevelPlan level) {
    return level.count(Tile.STAIRS) > 0
        || (level.count(Tile.TREASURE) > 0 && level.treasure != LevelPlan.Treasure.VANISHES)
        || level.tabletEffects.stream()
            .anyMatch(effect -> effect instanceof TabletEffect.Turn turn
                && (turn.into() == Tile.STAIRS || turn.into() == Tile.TREASURE));
  }
}
