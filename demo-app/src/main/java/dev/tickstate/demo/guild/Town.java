package dev.tickstate.demo.guild;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Colours;

/** The street at night, with the tax office at its end. */
final class Town {
  static final int OFFICE_DOOR = 262;

  private static final int LIT = 0xFFD166;
  private static final int UNLIT = 0x1C1834;
  private static final int STONE = 0x7C80A0;

  private Town() {}

  static void paint(Canvas canvas, boolean officeAwake) {
    canvas.fill((below, x, y) -> Colours.mix(0x0C0A2A, 0x343C78, Math.floorDiv(y, 8) / 10.0));
    for (int star = 0; star < 40; star++) {
      canvas.set(star * star * 37 % Picture.WIDTH, star * 13 % 34, 0xC8D0F0);
    }
    canvas.fillCircle(170, 14, 8, 0xE8ECFF);
    canvas.fillCircle(167, 12, 2, 0xC8CCE4);
    for (int house = 0; house < 5; house++) {
      house(canvas, house * 42 - 4, 40 + house * 7 % 12, house);
    }
    HallBackdrop.courses(canvas, new int[] {0, 80, Picture.WIDTH, 16}, 8, 4, 0x44486C);
    office(canvas, officeAwake);
  }

  private static void house(Canvas canvas, int left, int top, int number) {
    canvas.fillRect(left, top, 38, 80 - top, number % 2 == 0 ? 0x383054 : 0x2C3050);
    for (int row = 0; row < 12; row++) {
      canvas.fillRect(left - 2 + row * 7 / 4, top - row, 42 - row * 7 / 2, 1, 0x201830);
    }
    canvas.fillRect(left + 6, top + 7, 7, 8, number == 1 ? LIT : UNLIT);
    canvas.fillRect(left + 24, top + 7, 7, 8, number == 3 ? LIT : UNLIT);
    canvas.fillRect(left + 15, 66, 8, 14, UNLIT);
  }

  private static void office(Canvas canvas, boolean awake) {
    int middle = OFFICE_DOOR;
    canvas.fillRect(middle - 44, 30, 88, 50, 0x50547C);
    for (int row = 0; row < 18; row++) {
      canvas.fillRect(middle - 48 + row * 8 / 3, 30 - row, 96 - row * 16 / 3, 1, STONE);
    }
    canvas.fillCircle(middle, 23, 5, HallBackdrop.BRASS);
    canvas.fillRect(middle - 1, 20, 2, 7, HallBackdrop.DARK_WOOD);
    for (int column : new int[] {-42, -18, 13, 37}) {
      canvas.fillRect(middle + column, 31, 5, 49, STONE);
    }
    canvas.fillRect(middle - 32, 42, 9, 14, awake ? LIT : UNLIT);
    canvas.fillRect(middle + 23, 42, 9, 14, awake ? LIT : UNLIT);
    canvas.fillRect(middle - 9, 52, 18, 28, HallBackdrop.DARK_WOOD);
    canvas.fillRect(middle - 48, 80, 96, 3, STONE);
    canvas.fillRect(middle - 52, 83, 104, 3, 0x64688C);
  }
}
