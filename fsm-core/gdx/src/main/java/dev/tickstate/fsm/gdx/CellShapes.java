package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;

/** The lines and marks of cell menus, drawn without a font. */
final class CellShapes {
  private static final int MARK_SIDE = 5;

  private CellShapes() {}

  /** These must meet their neighbours, which a font's glyph does only in a cell of its own size. */
  static boolean fillsCell(int codePoint) {
    return "─│┌┐└┘█".indexOf(codePoint) >= 0;
  }

  static boolean isMark(int codePoint) {
    return !dots(codePoint).isEmpty();
  }

  static void draw(
      int codePoint, Batch batch, Texture pixel, float x, float y, float width, float height) {
    if (codePoint == '█') {
      batch.draw(pixel, x, y, width, height);
    } else if (fillsCell(codePoint)) {
      float stroke = height / 16;
      float middleX = x + (width - stroke) / 2;
      float middleY = y + (height - stroke) / 2;
      float left = "─┐┘".indexOf(codePoint) >= 0 ? x : middleX;
      float right = "─┌└".indexOf(codePoint) >= 0 ? x + width : middleX + stroke;
      float bottom = "│┌┐".indexOf(codePoint) >= 0 ? y : middleY;
      float top = "│└┘".indexOf(codePoint) >= 0 ? y + height : middleY + stroke;
      batch.draw(pixel, left, middleY, right - left, stroke);
      batch.draw(pixel, middleX, bottom, stroke, top - bottom);
    } else {
      String dots = dots(codePoint);
      float dot = Math.min(width, height) / MARK_SIDE;
      float left = x + (width - dot * MARK_SIDE) / 2;
      float top = y + (height + dot * MARK_SIDE) / 2;
      for (int i = dots.indexOf('#'); i >= 0; i = dots.indexOf('#', i + 1)) {
        int row = i / (MARK_SIDE + 1);
        batch.draw(pixel, left + (i % (MARK_SIDE + 1)) * dot, top - (row + 1) * dot, dot, dot);
      }
    }
  }

  /** Returns five rows of five dots, from the top. */
  private static String dots(int codePoint) {
    return switch (codePoint) {
      case '►' -> ".#... .##.. .###. .##.. .#...";
      case '◄' -> "...#. ..##. .###. ..##. ...#.";
      case '▲' -> "..... ..#.. .###. ##### .....";
      case '▼' -> "..... ##### .###. ..#.. .....";
      case '↑' -> "..#.. .###. #.#.# ..#.. ..#..";
      case '↓' -> "..#.. ..#.. #.#.# .###. ..#..";
      case '←' -> "..#.. .#... ##### .#... ..#..";
      case '→' -> "..#.. ...#. ##### ...#. ..#..";
      case '■' -> "##### ##### ##### ##### #####";
      case '√' -> "....# ...## #.##. ###.. .#...";
      case '×' -> "#...# .#.#. ..#.. .#.#. #...#";
      case '•' -> "..... .###. .###. .###. .....";
      case '…' -> "..... ..... ..... ..... #.#.#";
      default -> "";
    };
  }
}
