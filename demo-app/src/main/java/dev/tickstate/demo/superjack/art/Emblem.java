package dev.tickstate.demo.superjack.art;

import static dev.tickstate.demo.gfx.Shape.arc;
import static dev.tickstate.demo.gfx.Shape.box;
import static dev.tickstate.demo.gfx.Shape.circle;
import static dev.tickstate.demo.gfx.Shape.polygon;
import static dev.tickstate.demo.gfx.Shape.star;
import static dev.tickstate.demo.gfx.Shape.stroke;

import dev.tickstate.demo.gfx.Easel;
import dev.tickstate.demo.gfx.Shape;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Suit;

/** A small sign, about 24 units across. */
public enum Emblem {
  RUBY,
  ONYX,
  FLAME,
  PICK,
  CARDS,
  HEART,
  SWORD,
  SHIELD,
  BOLT,
  HOURGLASS,
  WEIGHT,
  TAPPED,
  TICK,
  SKULL;

  private static final int DISC = 0x1B2230;

  /** Returns the sign for what sacrificing a gem does. */
  public static Emblem sacrificeOf(Card gem) {
    return switch (gem.rank()) {
      case TWO, THREE -> FLAME;
      case FOUR, FIVE -> PICK;
      default -> CARDS;
    };
  }

  /** Paints it about a point. */
  void paint(Easel picture, double x, double y, double size) {
    Brush brush = (shape, top, bottom) -> picture.fill(shape.placed(x, y, size), top, bottom);
    switch (this) {
      case RUBY -> gem(brush, 0x7E1226, 0xD62A47, 0xF4687A, 0xFFB3BC);
      case ONYX -> gem(brush, 0x12162A, 0x333D66, 0x5F6DA6, 0xB4BFEA);
      case FLAME -> {
        brush.fill(
            circle(0, 4, 7.5).plus(polygon(-7.4, 3, -6, -5, -3, -2, 1, -12, 4, -5, 7.4, 2.5)),
            0xFF9A2E,
            0xE0401A);
        brush.fill(circle(0, 6, 3.8).plus(polygon(-3.6, 5, 0.6, -2, 3.6, 5)), 0xFFF2A8, 0xFFC53D);
      }
      case PICK -> {
        brush.fill(stroke(3, -8, 9, 4, -5), 0xB07A3C, 0x7A4E1E);
        brush.fill(polygon(-7, -10, 1, -10, 6, -7, 9, -2, 11, 6, 6, -1, 1, -6), 0x8C9BB0, 0x55637A);
      }
      case CARDS -> {
        brush.fill(box(-9, -10, 13, 17, 2), 0x2F6F9E, 0x24567C);
        brush.fill(box(-4, -6, 13, 17, 2), 0x58A8DE, 0x3B86BC);
        brush.fill(Figures.text("+").placed(2.5, 2.5, 0.65), 0xFFFFFF, 0xFFFFFF);
      }
      case HEART -> brush.fill(Figures.pip(Suit.HEARTS).placed(0, 0, 1.15), 0xF2566B, 0xB81D38);
      case SWORD ->
        onDisc(
            brush,
            0xFF8A5C,
            polygon(7, -7, 6.5, -3, -2, 4.5, -4.5, 2, 3, -6.5)
                .plus(stroke(2, -6, 0, 0, 6))
                .plus(stroke(2.4, -3, 3, -6, 6)));
      case SHIELD ->
        onDisc(brush, 0x7CC7FF, polygon(0, -7.5, 6.5, -5.5, 6, 2, 0, 8, -6, 2, -6.5, -5.5));
      case BOLT ->
        onDisc(brush, 0xFFD94A, polygon(3, -9, -5.5, 1.5, -0.8, 1.5, -3, 9, 5.5, -1.5, 0.8, -1.5));
      case HOURGLASS ->
        onDisc(brush, 0xC9D3E6, polygon(-5, -7, 5, -7, 0.8, 0, 5, 7, -5, 7, -0.8, 0));
      case WEIGHT ->
        onDisc(
            brush,
            0xC9D3E6,
            polygon(-4.5, -2.5, 4.5, -2.5, 6.5, 6, -6.5, 6)
                .plus(circle(0, -4.5, 2.4).outline(1.6)));
      case TAPPED ->
        onDisc(
            brush,
            0xC9D3E6,
            stroke(2.4, arc(-1, 2, 5.5, 6.5, 160, 350)).plus(polygon(0.5, 1, 8.5, 1, 4.5, 7)));
      case SKULL -> {
        onDisc(brush, 0xFF6B6B, circle(0, -1.5, 6.5).plus(box(-3.5, 2, 7, 6, 1.5)));
        brush.fill(
            circle(-2.7, -1, 1.9).plus(circle(2.7, -1, 1.9)).plus(stroke(1, 0, 5, 0, 8)),
            DISC,
            DISC);
      }
      case TICK -> onDisc(brush, 0xFFD94A, stroke(3, -5.5, 0.5, -1.5, 4.5, 5.5, -4.5));
    }
  }

  private interface Brush {
    void fill(Shape shape, int topColour, int bottomColour);
  }

  private static void onDisc(Brush brush, int rgb, Shape sign) {
    brush.fill(circle(0, 0, 12), rgb, rgb);
    brush.fill(circle(0, 0, 11), DISC, DISC);
    brush.fill(sign, rgb, rgb);
  }

  private static void gem(Brush brush, int darkest, int dark, int light, int lightest) {
    brush.fill(polygon(-6, -9, 6, -9, 11.5, -2.5, 0, 11, -11.5, -2.5).grown(0.4), darkest, darkest);
    brush.fill(polygon(-11.5, -2.5, -4.5, -2.5, 0, 11), light, dark);
    brush.fill(polygon(-4.5, -2.5, 4.5, -2.5, 0, 11), dark, dark);
    brush.fill(polygon(-6, -9, 6, -9, 11.5, -2.5, -11.5, -2.5), light, light);
    brush.fill(polygon(-6, -9, 0, -9, -4.5, -2.5), lightest, lightest);
    brush.fill(polygon(0, -9, 6, -9, 4.5, -2.5), lightest, light);
    brush.fill(polygon(6, -9, 11.5, -2.5, 4.5, -2.5), dark, dark);
    brush.fill(star(-6, -7, 3.6, 0.8, 4), 0xFFFFFF, 0xFFFFFF);
  }
}
