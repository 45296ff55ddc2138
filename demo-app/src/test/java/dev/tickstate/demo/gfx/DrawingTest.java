package dev.tickstate.demo.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private final Sprite picture = new Sprite(21, 21);

  private List<Ink> pixels() {
    return IntStream.range(0, 21 * 21)
        .mapToObj(i -> Inks.at(picture, i % 21, i / 21))
        .toList();
  }

  @Test
  void anArcRunsClockwiseFromItsStart() {
    Shapes.arc(picture, 10, 10, 10, 2, -Shapes.TURN / 4, Shapes.TURN / 4, Ink.WHITE);

    assertThat(Inks.at(picture, 17, 3)).isEqualTo(Ink.WHITE);
    assertThat(List.of(Inks.at(picture, 3, 3), Inks.at(picture, 17, 17), Inks.at(picture, 3, 17)))
        .containsOnly(Ink.CLEAR);
  }

  @Test
  void everyInkIsFoundByItsColour() {
    assertThat(Ink.values()).allMatch(ink -> Ink.ofPixel(ink.rgb()) == ink);
    assertThat(Ink.ofPixel(0x123456)).isEqualTo(Ink.CLEAR);
  }

  @Test
  void aSoftEdgeMixesWithWhatIsBelow() {
    Canvas canvas = new Canvas(3, 1);
    canvas.clear(0x0000FF);
    canvas.draw(new Easel(3, 1, 1).fill(Shape.box(-5, -5, 6.5, 11, 0), 0xFF0000).sprite(), 0, 0);

    assertThat(canvas.pixels()).containsExactly(0xFF0000, 0x7F007F, 0x0000FF);
  }

  @Test
  void aShadowDarkensEachPixelOnce() {
    picture.fill(Ink.LEAF);

    Shapes.ellipse(picture, 10, 10, 8, 3, Shading.SHADE);

    assertThat(pixels()).containsOnly(Ink.LEAF, Ink.GRASS);
  }

  @Test
  void ditheringCoversTheShareAskedFor() {
    for (int sixteenths = 0; sixteenths <= 16; sixteenths++) {
      picture.fill(Ink.BLACK);
      picture.fill(0, 0, 4, 4, Ink.WHITE.dithered(sixteenths / 16.0));

      assertThat(Collections.frequency(pixels(), Ink.WHITE)).isEqualTo(sixteenths);
    }
  }

  @Test
  void whatOverhangsAnEdgeIsCutOff() {
    Sprite block = new Sprite(4, 4);
    block.fill(Ink.RED);

    picture.draw(block, -3, -3);
    picture.draw(block, 20, 20);
    Shapes.disc(picture, -500, 9, 30, Ink.RED);

    assertThat(Collections.frequency(pixels(), Ink.RED)).isEqualTo(2);
  }

  @Test
  void aSpriteTurnedToTheLeftKeepsItsTopSideUp() {
    Sprite rifle = Atlas.parse(Map.of("rifle", "= rifle\nwwww\nggyg\nbbbb")).still("rifle");

    rifle.drawTurned(picture, 10, 10, 0, Math.PI);

    assertThat(List.of(Inks.at(picture, 8, 9), Inks.at(picture, 8, 10), Inks.at(picture, 8, 11)))
        .containsExactly(Ink.WHITE, Ink.GOLD, Ink.BARK);
  }

  @Test
  void evenWrappingLeavesNoWordAloneOnTheLastLine() {
    PixelFont font = new PixelFont("font", "= a?\nw w\n");
    String text = "aa aa aa aa aa aa";
    int limit = font.width("aa aa aa aa aa");

    assertThat(font.wrap(text, limit)).containsExactly("aa aa aa aa aa", "aa");
    assertThat(font.wrapEvenly(text, limit)).containsExactly("aa aa aa", "aa aa aa");
  }
}
