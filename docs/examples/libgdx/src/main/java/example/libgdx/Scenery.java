package example.libgdx;

import com.badlogic.gdx.graphics.g2d.Batch;

/** Draws what stands still: the sky, the hills, the land and the water. */
record Scenery(Sprites sprites) {
  private static final int TILE = Level.TILE;
  private static final int SKY_BAND = 6;

  /** Gives each place the same scatter of stars and stones on every frame. */
  private static int scatter(int a, int b, int bound) {
    int mixed = (a * 73_856_093 ^ b * 19_349_663) * 0x9E3779B1;
    return Math.floorMod(mixed ^ mixed >>> 15, bound);
  }

  /** Draws in screen coordinates. {@code dawn} runs from 0 at night to 1. */
  void drawDistance(Batch batch, double camera, double dawn, long ticks) {
    int high = Sprites.mix(0x0D0B24, 0x5C86CF, dawn * dawn);
    int low = Sprites.mix(0x45357A, 0xFFB783, dawn);
    for (int y = 0; y < Screen.HEIGHT; y += SKY_BAND) {
      double height = Math.max(0, (y - 60.0) / (Screen.HEIGHT - 60));
      sprites.fill(batch, 0, y, Screen.WIDTH, SKY_BAND, Sprites.mix(low, high, height), 1);
    }
    for (int star = 0; star < 70; star++) {
      double twinkle = 0.6 + 0.4 * Math.sin(ticks / 25.0 + star);
      sprites.fill(
          batch,
          scatter(star, 1, Screen.WIDTH),
          100 + scatter(star, 2, 125),
          1,
          1,
          0xFFF6E6,
          twinkle * (1 - dawn));
    }
    drawDisc(batch, 345, 178 - 130 * dawn, 13, 0xF2EDD7, 0x6F68B8);
    drawDisc(
        batch, 70, 30 + 115 * dawn * dawn * dawn, 18, 0xFFF0B3, Sprites.mix(0, 0xFF9B45, dawn));
    drawHills(batch, camera * 0.1, 108, 22, Sprites.mix(0x372C68, low, 0.45), false);
    drawHills(batch, camera * 0.25 + 300, 82, 14, Sprites.mix(0x272153, low, 0.22), true);
    drawHills(batch, camera * 0.5 + 900, 54, 9, Sprites.mix(0x1A183D, low, 0.1), true);
  }

  private void drawDisc(Batch batch, double x, double y, int radius, int color, int halo) {
    sprites.glow(batch, x, y, radius * 5, halo, 0.6);
    for (int row = -radius; row < radius; row++) {
      long half = Math.round(Math.sqrt(radius * radius - (row + 0.5) * (row + 0.5)));
      sprites.fill(batch, x - half, y + row, 2 * half, 1, color, 1);
    }
  }

  private void drawHills(
      Batch batch, double offset, int level, int swell, int color, boolean wooded) {
    int shift = (int) offset;
    for (int x = shift - shift % 2 - 20; x < shift + Screen.WIDTH + 20; x += 2) {
      long height = Math.round(level + swell * (Math.sin(x / 53.0) + 0.4 * Math.sin(x / 19.0 + 1)));
      sprites.fill(batch, x - shift, 0, 2, height, color, 1);
      if (wooded && scatter(x, level, 9) == 0) {
        drawPine(batch, x - shift, height - 2, 12 + scatter(x, 3, 14), color);
      }
    }
  }

  private void drawPine(Batch batch, double x, double y, int height, int color) {
    for (int row = 0; row < height; row += 2) {
      int half = (height - row) / 5 + (row % 6 == 0 ? 1 : 0);
      sprites.fill(batch, x - half, y + row, 2 * half + 1, 2, color, 1);
    }
  }

  /** Draws in the world's coordinates. */
  void drawLand(Batch batch, Level level, double camera, double dawn) {
    int first = ((int) camera / TILE - 1) * TILE;
    for (int x = first; x < first + Screen.WIDTH + 3 * TILE; x += TILE) {
      for (int y = 0; y < Screen.HEIGHT; y += TILE) {
        switch (level.at(x, y)) {
          case '#' -> drawEarth(batch, x, y, level.at(x, y + TILE) != '#', dawn);
          case '=' -> {
            sprites.fill(batch, x, y + 11, TILE, 5, 0x6E4630, 1);
            sprites.fill(batch, x, y + 14, TILE - 1, 2, 0xB07A4A, 1);
          }
          case 't' -> {
            sprites.fill(batch, x + 7, y, 3, 10, 0x4A3026, 1);
            drawPine(batch, x + 8, y + 8, 52, Sprites.mix(0x1D4A4E, 0x2F7A58, dawn));
            drawPine(batch, x + 10, y + 12, 36, Sprites.mix(0x28615C, 0x479A66, dawn));
          }
          default -> {}
        }
      }
    }
  }

  private void drawEarth(Batch batch, int x, int y, boolean grassy, double dawn) {
    int earth = Sprites.mix(0x452F42, 0x74503F, dawn);
    sprites.fill(batch, x, y, TILE, TILE, earth, 1);
    int stone = Sprites.mix(earth, 0xFFFFFF, 0.08);
    sprites.fill(batch, x + scatter(x, y, 12), y + scatter(y, x, 9), 4, 2, stone, 1);
    sprites.fill(batch, x + scatter(x + 1, y, 14), y + scatter(y, x + 1, 14), 2, 1, stone, 1);
    if (grassy) {
      int grass = Sprites.mix(0x2F7566, 0x58B060, dawn);
      for (int blade = 0; blade < TILE; blade += 2) {
        int depth = 3 + scatter(x + blade, y, 3);
        sprites.fill(batch, x + blade, y + TILE - depth, 2, depth, grass, 1);
        sprites.fill(
            batch, x + blade, y + TILE, 1, Math.max(0, scatter(x + blade, 7, 9) - 5), grass, 1);
      }
      sprites.fill(batch, x, y + TILE - 1, TILE, 1, Sprites.mix(0x5DB58A, 0xB4E07A, dawn), 1);
    }
  }

  void drawWater(Batch batch, double camera, long ticks) {
    int first = (int) camera / 4 * 4 - 8;
    for (int x = first; x < first + Screen.WIDTH + 16; x += 4) {
      long height = Math.round(20 + 1.5 * Math.sin(x / 11.0 + ticks / 20.0));
      sprites.fill(batch, x, 0, 4, height, 0x2B4A9A, 1);
      sprites.fill(batch, x, height, 4, 1, 0x9CC4F5, 1);
    }
  }
}
