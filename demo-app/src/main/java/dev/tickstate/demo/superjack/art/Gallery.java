package dev.tickstate.demo.superjack.art;

import static dev.tickstate.demo.gfx.Shape.box;
import static dev.tickstate.demo.gfx.Shape.circle;
import static dev.tickstate.demo.gfx.Shape.star;

import dev.tickstate.demo.gfx.Easel;
import dev.tickstate.demo.gfx.Shape;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.CardColor;
import dev.tickstate.superjack.Suit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Paints each picture when it is first wanted, and keeps it. Sizes are widths in pixels. */
public final class Gallery {
  private static final int WIDTH = 100;
  private static final int HEIGHT = 140;
  private static final int RED = 0xC4203A;
  private static final int BLACK = 0x1E2238;

  private final Map<List<Object>, Sprite> pictures = new HashMap<>();

  public static int heightOf(int cardWidth) {
    return Math.round((float) cardWidth * HEIGHT / WIDTH);
  }

  /** Returns a card's face. Its strength, which changes, is for the table to add. */
  public Sprite face(Card card, int width) {
    return kept(() -> paintFace(card, width), "face", card.name(), width);
  }

  public Sprite dimmedFace(Card card, int width, double amount) {
    return kept(
        () -> face(card, width).tinted(0x14202A, amount), "dimmed", card.name(), width, amount);
  }

  public Sprite back(int width) {
    return kept(() -> paintBack(width), "back", width);
  }

  public Sprite emblem(Emblem emblem, int size) {
    return kept(
        () -> {
          var picture = new Easel(26, 26, size / 24.0);
          emblem.paint(picture, 13, 13, 1);
          return picture.sprite();
        },
        emblem,
        size);
  }

  /** Returns a suit's sign for a line of text. It is a little wider than a letter. */
  public Sprite pip(Suit suit, int rgb) {
    return kept(
        () -> new Easel(12, 16, 1)
            .fill(Figures.pip(suit).placed(5.5, 8.5, 0.58), rgb)
            .sprite(),
        suit,
        rgb);
  }

  /** Returns digits and signs with a dark edge, that many pixels high. */
  public Sprite number(String text, int height, int rgb) {
    return kept(
        () -> {
          double width = text.length() * Figures.ADVANCE + 6;
          Shape figures = Figures.text(text).placed(width / 2, 13, 1);
          return new Easel(width, 26, height / 20.0)
              .fill(figures.grown(1.5), 0x10141C)
              .fill(figures, rgb)
              .sprite();
        },
        "number",
        text,
        height,
        rgb);
  }

  /** Returns a rounded plate with a one-pixel edge. */
  public Sprite plate(int width, int height, int radius, int top, int bottom, int edge) {
    return kept(
        () -> {
          Shape plate = box(0, 0, width, height, radius);
          return new Easel(width, height, 1)
              .fill(plate, edge)
              .fill(plate.grown(-1), top, bottom)
              .sprite();
        },
        "plate",
        width,
        height,
        radius,
        top,
        bottom,
        edge);
  }

  /** Returns a rounded ring that lies just outside a rectangle of that size. */
  public Sprite ring(int width, int height, int thickness, int rgb) {
    return kept(
        () -> new Easel(width + 2 * thickness, height + 2 * thickness, 1)
            .fill(
                box(thickness, thickness, width, height, 6)
                    .grown(thickness / 2.0)
                    .outline(thickness),
                rgb)
            .sprite(),
        "ring",
        width,
        height,
        thickness,
        rgb);
  }

  /** Painting one picture may ask for another, which {@code computeIfAbsent} forbids. */
  private Sprite kept(Supplier<Sprite> paint, Object... description) {
    List<Object> key = List.of(description);
    Sprite picture = pictures.get(key);
    if (picture == null) {
      picture = paint.get();
      pictures.put(key, picture);
    }
    return picture;
  }

  private static Easel blank(int width) {
    Shape card = box(0, 0, WIDTH, HEIGHT, 8);
    return new Easel(WIDTH, HEIGHT, (double) width / WIDTH)
        .fill(card, 0x3A3428)
        .fill(card.grown(-1.2), 0xFFFCF2, 0xEFE6CF);
  }

  private static Sprite paintFace(Card card, int width) {
    boolean red = card.color() == CardColor.RED;
    Easel picture = blank(width);
    Shape rank = Figures.text(String.valueOf(card.rank().symbol()));
    if (card.isGem()) {
      picture.fill(rank.placed(20, 24, 1.55), red ? RED : BLACK);
      picture.fill(Figures.pip(card.suit()).placed(48, 24, 1.15), red ? RED : BLACK);
      (red ? Emblem.RUBY : Emblem.ONYX).paint(picture, 50, 74, 2.9);
      Emblem.sacrificeOf(card).paint(picture, 20, 119, 1.2);
    } else {
      picture.fill(rank.placed(18, 19, 1.15), red ? RED : BLACK);
      picture.fill(Figures.pip(card.suit()).placed(41, 19, 1), red ? RED : BLACK);
      new Portrait(picture, card).paint();
      picture.fill(circle(79, 19, 13), red ? 0xE2435A : 0x4A5690, red ? 0x9A152C : 0x1A2040);
      picture.fill(Figures.text(String.valueOf(card.rank().cost())).placed(79, 19, 0.78), 0xFFFFFF);
    }
    return picture.sprite();
  }

  private static Sprite paintBack(int width) {
    Easel picture = blank(width);
    picture.fill(box(6, 6, 88, 128, 5), 0x6A2A5E, 0x3A1740);
    picture.fill(box(12, 12, 76, 116, 3).outline(1.6), 0xD9AE4E);
    picture.fill(star(50, 70, 32, 11, 4).plus(star(50, 70, 20, 12, 8)), 0xF5D06A, 0xB9852A);
    picture.fill(circle(50, 70, 7), 0x4A1D4C);
    return picture
        .fill(star(50, 24, 6, 2, 4).plus(star(50, 116, 6, 2, 4)), 0xD9AE4E)
        .sprite();
  }
}
