package dev.tickstate.demo.superjack.table;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.text.TextLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest lines of what happened, in the lower part of the side panel. */
public final class Log {
  public static final int KEPT = 200;
  private static final Box AREA = new Box(Layout.SIDE_PANEL + 12, 474, 280, 268);
  private static final String HEADING = "─ ";

  private final Deque<String> lines = new ArrayDeque<>();
  private int scrolledBack;

  public void add(String line) {
    lines.add(line);
    scrolledBack = 0;
    if (lines.size() > KEPT) {
      lines.remove();
    }
  }

  public void addHeading(String line) {
    add(HEADING + line);
  }

  public List<String> lines() {
    return List.copyOf(lines);
  }

  /** Returns the last line of this turn, or an empty one. */
  public String latest() {
    return lines.isEmpty() || lines.getLast().startsWith(HEADING) ? "" : lines.getLast();
  }

  /** Scrolls by whole entries; a positive number goes toward the latest. */
  public void scroll(int entries) {
    scrolledBack = (int)
        Longs.constrainToRange((long) scrolledBack - entries, 0, Math.max(0, lines.size() - 1));
  }

  void paint(Pen pen) {
    pen.canvas().fillRect(AREA.x(), AREA.y() - 6, AREA.width() - 8, 1, Palette.EDGE);

    int y = AREA.bottom();
    boolean thisTurn = true;
    for (String line : Iterables.skip(lines::descendingIterator, scrolledBack)) {
      List<String> rows = TextLayout.wrap(line, AREA.width() / Font.WIDTH - 1);
      y -= rows.size() * Pen.LINE;
      if (y < AREA.y()) {
        return;
      }
      boolean heading = line.startsWith(HEADING);
      for (int row = 0; row < rows.size(); row++) {
        pen.text(
            AREA.x() + (row == 0 ? 0 : Font.WIDTH),
            y + row * Pen.LINE,
            rows.get(row),
            heading ? Palette.GOLD : thisTurn ? Palette.TEXT : Palette.MUTED);
      }
      thisTurn &= !heading;
    }
  }
}
