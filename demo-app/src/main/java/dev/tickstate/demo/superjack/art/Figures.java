package dev.tickstate.demo.superjack.art;

import static dev.tickstate.demo.gfx.Shape.arc;
import static dev.tickstate.demo.gfx.Shape.circle;
import static dev.tickstate.demo.gfx.Shape.polygon;
import static dev.tickstate.demo.gfx.Shape.stroke;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.gfx.Shape;
import dev.tickstate.superjack.Suit;
import java.util.stream.IntStream;

/** Suits and the characters of ranks and scores, each 20 units high about the origin. */
final class Figures {
  static final double ADVANCE = 15;

  private Figures() {}

  static Shape pip(Suit suit) {
    Shape stem = polygon(0, 1, 3.5, 10, -3.5, 10);
    return switch (suit) {
      case HEARTS ->
        circle(-4.6, -4, 5.2)
            .plus(circle(4.6, -4, 5.2))
            .plus(polygon(-8.6, -0.7, 0, -3, 8.6, -0.7, 0, 10));
      case DIAMONDS -> polygon(0, -10.5, 8, 0, 0, 10.5, -8, 0);
      case SPADES ->
        circle(-4.4, 2.2, 4.6)
            .plus(circle(4.4, 2.2, 4.6))
            .plus(polygon(-7.9, -0.8, 0, -10.5, 7.9, -0.8, 0, 3))
            .plus(stem);
      case CLUBS ->
        circle(0, -5.2, 4.7)
            .plus(circle(-5.1, 2, 4.6))
            .plus(circle(5.1, 2, 4.6))
            .plus(circle(0, 0, 3))
            .plus(stem);
    };
  }

  /** Returns a row of digits, signs or rank letters. */
  static Shape text(String text) {
    return IntStream.range(0, text.length())
        .mapToObj(i ->
            character(text.charAt(i)).placed((i - (text.length() - 1) / 2.0) * ADVANCE, 0, 1))
        .reduce(Shape::plus)
        .orElseThrow();
  }

  private static Shape character(char character) {
    return switch (character) {
      case '0' -> pen(arc(0, 0, 5, 8.5, 0, 360));
      case '1' -> pen(-3.5, -5, 1, -8.5, 1, 8.5);
      case '2' ->
        pen(Doubles.concat(arc(0, -3.8, 4.8, 4.7, 190, 395), new double[] {-5, 8.5, 5, 8.5}));
      case '3' -> pen(arc(-0.3, -4.5, 4.5, 4, 205, 450)).plus(pen(arc(-0.3, 4, 5, 4.5, 270, 515)));
      case '4' -> pen(2.8, 8.5, 2.8, -8.5, -5.5, 3.8, 5.5, 3.8);
      case '5' ->
        pen(Doubles.concat(
            new double[] {4.2, -8.5, -3.4, -8.5}, arc(-0.4, 3.2, 5.3, 5.3, 228, 505)));
      case '6' -> pen(arc(0, 3.5, 5, 5, 0, 360)).plus(pen(arc(4, 3.5, 9, 12, 180, 262)));
      case '7' -> pen(-5, -8.5, 5, -8.5, -1.5, 8.5);
      case '8' -> pen(arc(0, -4.6, 4.2, 3.9, 0, 360)).plus(pen(arc(0, 3.9, 5, 4.6, 0, 360)));
      case '9' -> pen(arc(0, -3.5, 5, 5, 0, 360)).plus(pen(arc(-4, -3.5, 9, 12, 0, 82)));
      case 'J' ->
        pen(Doubles.concat(new double[] {-1, -8.5, 4, -8.5}, arc(-0.5, 4, 4.5, 4.5, 0, 170)));
      case 'Q' -> pen(arc(0, 0, 6.3, 8.5, 0, 360)).plus(pen(1.5, 3.5, 7, 10));
      case 'K' ->
        pen(-5, -8.5, -5, 8.5).plus(pen(5, -8.5, -5, 2.5)).plus(pen(-1.2, -1.2, 5.5, 8.5));
      case 'A' -> pen(-6.5, 8.5, 0, -8.5, 6.5, 8.5).plus(pen(-4, 3.5, 4, 3.5));
      case '+' -> pen(-4.5, 0, 4.5, 0).plus(pen(0, -4.5, 0, 4.5));
      case '-' -> pen(-4, 0, 4, 0);
      case '/' -> stroke(2.2, 3, -9, -3, 9);
      default -> throw new IllegalArgumentException("There is no figure for " + character);
    };
  }

  private static Shape pen(double... points) {
    return stroke(3.3, points);
  }
}
