package dev.tickstate.demo.superjack.art;

import static dev.tickstate.demo.gfx.Shape.arc;
import static dev.tickstate.demo.gfx.Shape.box;
import static dev.tickstate.demo.gfx.Shape.circle;
import static dev.tickstate.demo.gfx.Shape.polygon;
import static dev.tickstate.demo.gfx.Shape.star;
import static dev.tickstate.demo.gfx.Shape.stroke;

import dev.tickstate.demo.gfx.Colours;
import dev.tickstate.demo.gfx.Easel;
import dev.tickstate.demo.gfx.Shape;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.CardColor;

/** The head and shoulders on a creature card, in the card's own units. */
final class Portrait {
  private static final Shape WINDOW = box(7, 36, 86, 97, 6);
  private static final int GOLD = 0xF5C542;
  private static final int DARK_GOLD = 0xC88E1E;
  private static final int INK = 0x2A2030;
  private static final int FUR = 0xF7F2E6;

  private final Easel picture;
  private final Card card;
  private final boolean red;
  private final int cloth;
  private final int skin;
  private final int hair;

  Portrait(Easel picture, Card card) {
    this.picture = picture;
    this.card = card;
    red = card.color() == CardColor.RED;
    cloth = red ? 0xC22740 : 0x2F3A6B;
    skin = switch (card.suit()) {
      case HEARTS -> 0xF6CFAA;
      case DIAMONDS -> 0xC98E62;
      case SPADES -> 0xEBC19A;
      case CLUBS -> 0xA9714B;
    };
    hair = switch (card.suit()) {
      case HEARTS -> 0xB5551F;
      case DIAMONDS -> 0x45281A;
      case SPADES -> 0x6B4A2E;
      case CLUBS -> 0x241C22;
    };
  }

  void paint() {
    picture.fill(WINDOW, red ? 0xFBDDB8 : 0xCFE2F0, red ? 0xEE9E82 : 0x8FA7CF);
    fill(circle(50, 76, 35), red ? 0xFFEBCB : 0xE4F0F8);
    switch (card.rank()) {
      case JACK -> jack();
      case QUEEN -> queen();
      case KING -> king();
      default -> ace();
    }
  }

  private void jack() {
    fill(stroke(3, 82, 133, 82, 62), 0x7A4E1E);
    fill(polygon(82, 44, 87, 60, 82, 66, 77, 60), 0x8C9BB0);
    fill(box(31, 64, 38, 30, 11), hair);
    shoulders();
    fill(polygon(36, 99, 50, 108, 64, 99, 68, 110, 56, 114, 50, 108, 44, 114, 32, 110), FUR);
    face();
    fill(polygon(38, 60, 27, 52, 20, 40, 31, 44, 42, 56).grown(1.5), GOLD);
    fill(polygon(arc(51, 69, 22, 18, 180, 360)), cloth);
    fill(stroke(5, 30, 69, 72, 68), Colours.mix(cloth, 0, 0.3));
  }

  private void queen() {
    fill(circle(50, 78, 22).plus(polygon(28, 78, 72, 78, 77, 112, 23, 112).grown(1)), hair);
    shoulders();
    fill(polygon(38, 102, 62, 102, 50, 116), skin);
    fill(stroke(2, 40, 103, 50, 111, 60, 103).plus(circle(50, 113, 3)), GOLD);
    face();
    fill(circle(38, 60, 14).plus(circle(62, 60, 14)).within(circle(50, 78, 21)), hair);
    picture.fill(
        polygon(35, 63, 31, 50, 42, 56, 50, 44, 58, 56, 69, 50, 65, 63, 50, 60), GOLD, DARK_GOLD);
    fill(circle(31, 49, 2.4).plus(circle(50, 43, 2.8)).plus(circle(69, 49, 2.4)), 0xFFFFFF);
    fill(stroke(2.4, arc(50, 88, 4, 2.5, 30, 150)), 0xB3263E);
  }

  private void king() {
    int beard = red ? 0xF1EBDD : 0x8D8F9E;
    fill(box(29, 62, 42, 36, 10), beard);
    shoulders();
    fill(stroke(13, 24, 112, 40, 106, 60, 106, 76, 112), FUR);
    fill(
        circle(26, 111, 1.6)
            .plus(circle(74, 111, 1.6))
            .plus(circle(34, 107, 1.6))
            .plus(circle(66, 107, 1.6)),
        INK);
    face();
    picture.fill(
        polygon(33, 83, 41, 88, 50, 85, 59, 88, 67, 83, 65, 100, 50, 116, 35, 100),
        beard,
        Colours.mix(beard, 0, 0.2));
    fill(
        stroke(1.8, 46, 92, 54, 92)
            .plus(stroke(2, 39, 73, 46, 74.5))
            .plus(stroke(2, 61, 73, 54, 74.5)),
        INK);
    picture.fill(polygon(31, 69, 27, 44, 39, 54, 50, 39, 61, 54, 73, 44, 69, 69), GOLD, DARK_GOLD);
    fill(circle(50, 61, 3.6).plus(circle(38, 63, 2.2)).plus(circle(62, 63, 2.2)), cloth);
  }

  private void ace() {
    shoulders();
    picture.fill(
        circle(50, 82, 25).plus(polygon(28, 70, 54, 39, 73, 72)),
        Colours.mix(cloth, 0xFFFFFF, 0.15),
        cloth);
    fill(circle(50, 84, 17).plus(polygon(36, 75, 50, 61, 64, 75)), 0x15111E);
    fill(
        polygon(39, 80, 47, 83, 41, 86).plus(polygon(61, 80, 53, 83, 59, 86)).grown(0.6),
        red ? GOLD : 0x8FE8FF);
    fill(
        star(19, 56, 9, 2.2, 4).plus(star(82, 68, 7, 1.8, 4)).plus(star(76, 47, 4.5, 1.2, 4)),
        0xFFFFFF);
    fill(star(50, 111, 6, 2.6, 5), GOLD);
  }

  private void shoulders() {
    picture.fill(box(16, 102, 68, 60, 22).within(WINDOW), cloth, Colours.mix(cloth, 0, 0.55));
    fill(box(44, 92, 12, 14, 4), Colours.mix(skin, 0, 0.15));
  }

  private void face() {
    fill(box(34, 62, 32, 36, 15), skin);
    fill(circle(43, 79, 2).plus(circle(57, 79, 2)), INK);
    fill(stroke(1.5, arc(50, 87, 5, 3.5, 30, 150)), 0x7A3428);
  }

  private void fill(Shape shape, int rgb) {
    picture.fill(shape.within(WINDOW), rgb);
  }
}
