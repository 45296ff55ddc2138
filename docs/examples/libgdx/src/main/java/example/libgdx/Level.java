package example.libgdx;

import java.util.List;
import java.util.function.BiConsumer;

/**
 * The map: {@code #} is earth and {@code =} a plank that can be jumped through. The other letters
 * place things. Positions are in pixels, and y runs upward.
 */
record Level(List<String> rows) {
  static final int TILE = 16;

  static Level parse(String text) {
    return new Level(text.lines().toList());
  }

  int width() {
    return rows.get(0).length() * TILE;
  }

  /** Beyond each end is a wall, and above and below is nothing. */
  char at(double x, double y) {
    int row = rows.size() - 1 - (int) Math.floor(y / TILE);
    if (x < 0 || x >= width()) {
      return '#';
    }
    return row < 0 || row >= rows.size() ? '.' : rows.get(row).charAt((int) x / TILE);
  }

  /** Gives the middle of the bottom edge of every tile with that letter. */
  void each(char letter, BiConsumer<Integer, Integer> place) {
    for (int x = TILE / 2; x < width(); x += TILE) {
      for (int y = 0; y < rows.size() * TILE; y += TILE) {
        if (at(x, y) == letter) {
          place.accept(x, y);
        }
      }
    }
  }
}
