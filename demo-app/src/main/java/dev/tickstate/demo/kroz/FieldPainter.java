package dev.tickstate.demo.kroz;

import dev.tickstate.fsm.text.Surface;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.dungeon.Position;
import dev.tickstate.kroz.dungeon.Tile;

/** Draws the playfield. Its size here includes the border. */
final class FieldPainter {
  static final int COLUMNS = Position.WIDTH + 2;
  static final int ROWS = Position.HEIGHT + 2;

  private FieldPainter() {}

  static void paint(Surface field, KrozView view, Skin skin) {
    for (int y = 0; y < Position.HEIGHT; y++) {
      for (int x = 0; x < Position.WIDTH; x++) {
        Tile tile = view.look(x, y);
        Look look = skin.look(tile);
        field.put(x, y, glyph(view, tile, look, x, y), look.style(skin.theme()));
      }
    }
  }

  private static char glyph(KrozView view, Tile tile, Look look, int x, int y) {
    return switch (tile) {
      case TEXT -> view.letter(x, y);
      case ROPE -> rope(view, x, y);
      default -> look.glyph(view.frame(), x, y);
    };
  }

  private static char rope(KrozView view, int x, int y) {
    if (!isRope(view, x - 1, y) && !isRope(view, x + 1, y)) {
      return '│';
    }
    return isRope(view, x, y - 1) ? '┼' : isRope(view, x, y + 1) ? '┬' : '─';
  }

  private static boolean isRope(KrozView view, int x, int y) {
    if (!Position.isInside(x, y)) {
      return false;
    }
    return (view.tile(x, y) == Tile.PLAYER ? view.underfoot() : view.look(x, y)) == Tile.ROPE;
  }
}
