package dev.tickstate.demo.guild;

import dev.tickstate.demo.gfx.Canvas;

/** The picture behind the cellar's menu. */
final class Cellar {
  static final int PLAYER_X = 126;
  static final int DRAGON_X = 152;
  static final int DRAGON_Y = 36;
  static final int NEAR_BARREL_X = 100;
  static final int BARREL_Y = 64;

  private static final int[][] FAR_BARRELS = {{232, BARREL_Y}, {256, BARREL_Y}, {244, 44}};

  private Cellar() {}

  static void paint(Canvas canvas, Guild guild) {
    room(canvas);
    barrel(canvas, NEAR_BARREL_X, BARREL_Y);
    dragon(canvas, DRAGON_Y, guild.isShut(Station.SMITH));
    Figures.player(canvas, guild, PLAYER_X, false, false);
  }

  /** Paints all that no ending moves. */
  static void room(Canvas canvas) {
    HallBackdrop.courses(canvas, new int[] {0, 0, Picture.WIDTH, Picture.FLOOR}, 16, 8, 0x7C7468);
    HallBackdrop.courses(canvas, new int[] {0, Picture.FLOOR, Picture.WIDTH, 24}, 26, 6, 0x5C564E);
    canvas.fillRect(62, 0, 2, 80, HallBackdrop.LIGHT_WOOD);
    canvas.fillRect(76, 0, 2, 80, HallBackdrop.LIGHT_WOOD);
    for (int rung = 4; rung < 78; rung += 8) {
      canvas.fillRect(64, rung, 12, 2, HallBackdrop.WOOD);
    }
    coalChute(canvas);
    for (int[] at : FAR_BARRELS) {
      barrel(canvas, at[0], at[1]);
    }
    for (int layer = 0; layer < 3; layer++) {
      for (int x = 146 + layer * 7; x < 216 - layer * 7; x += 14) {
        canvas.fillRoundRect(x, 84 - layer * 5, 14, 6, 2, 0xB87820);
        canvas.fillRoundRect(x + 1, 84 - layer * 5, 12, 3, 1, 0xF4CC58);
      }
    }
  }

  private static void coalChute(Canvas canvas) {
    canvas.fillRect(292, 6, 28, 34, 0x14101C);
    canvas.drawRect(291, 5, 30, 36, HallBackdrop.IRON);
    for (int plank = 0; plank < 5; plank++) {
      canvas.line(
          270 + plank,
          78,
          304 + plank,
          40,
          plank % 4 == 0 ? HallBackdrop.DARK_WOOD : HallBackdrop.LIGHT_WOOD);
    }
    for (int lump = 0; lump < 7; lump++) {
      canvas.fillCircle(266 + lump * 3, 82 - lump % 3 * 2, 2, 0x1A1626);
    }
  }

  static void barrel(Canvas canvas, int x, int y) {
    canvas.fillCircle(x, y, 11, HallBackdrop.IRON);
    canvas.fillCircle(x, y, 9, HallBackdrop.WOOD);
    canvas.fillRect(x - 4, y - 8, 1, 17, HallBackdrop.DARK_WOOD);
    canvas.fillRect(x + 4, y - 8, 1, 17, HallBackdrop.DARK_WOOD);
    canvas.fillRect(x - 1, y + 3, 3, 3, HallBackdrop.BRASS);
  }

  static void dragon(Canvas canvas, int top, boolean asleep) {
    canvas.draw(Figures.DRAGON, DRAGON_X, top, 2);
    if (asleep) {
      canvas.fillRect(DRAGON_X + 10, top + 8, 4, 3, Figures.SCALES);
      canvas.draw(Figures.SNORE, DRAGON_X - 2, top - 2);
      canvas.draw(Figures.SNORE, DRAGON_X - 9, top - 9);
    }
  }
}
