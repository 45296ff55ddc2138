package dev.tickstate.demo.gfx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.text.Style;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CanvasTest {
  private final Canvas canvas = new Canvas(8, 6);

  private String picture() {
    return IntStream.range(0, canvas.height())
        .mapToObj(y -> IntStream.range(0, canvas.width())
            .mapToObj(x -> canvas.get(x, y) == 0 ? "." : "#")
            .collect(Collectors.joining()))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  @Test
  void shapesAreClippedAndDoNotWrapToTheNextRow() {
    canvas.fillRect(6, -3, 9, 5, 1);
    canvas.line(-2, 5, 2, 5, 1);
    canvas.fillCircle(-1, 1, 2, 1);

    assertThat(picture()).isEqualTo("""
        ##....##
        ##....##
        ##......
        #.......
        ........
        ###.....
        """);
  }

  @Test
  void aSpriteLetsTheBackgroundThroughAndCanBeEnlarged() {
    canvas.draw(Sprite.of(Map.of('x', 1), "x.x\n.x"), 1, 1, 2);

    assertThat(picture()).isEqualTo("""
        ........
        .##..##.
        .##..##.
        ...##...
        ...##...
        ........
        """);
  }

  @Test
  void anEnlargedSpriteIsCutAtTheEdgeInTheMiddleOfItsPixels() {
    canvas.draw(Sprite.of(Map.of('x', 1), "x.x.\n.x.x\nx.x."), -2, -1, 3);

    assertThat(picture()).isEqualTo("""
        #...###.
        #...###.
        .###...#
        .###...#
        .###...#
        #...###.
        """);
  }

  @Test
  void drawingAnywhereNeverThrows() {
    SeededRandom random = new SeededRandom(1);
    IntSupplier any = () -> random.between(-30, 30);
    assertThatCode(() -> {
          for (int i = 0; i < 2000; i++) {
            canvas.blendRect(
                any.getAsInt(), any.getAsInt(), any.getAsInt(), any.getAsInt(), i, 0.5);
            canvas.fillRoundRect(
                any.getAsInt(), any.getAsInt(), any.getAsInt(), any.getAsInt(), any.getAsInt(), i);
            canvas.drawCircle(any.getAsInt(), any.getAsInt(), any.getAsInt(), i);
            canvas.draw(new Canvas(12, 3), any.getAsInt(), any.getAsInt());
            canvas.text(any.getAsInt(), any.getAsInt(), "a😀█", i);
          }
        })
        .doesNotThrowAnyException();
  }

  @Test
  void blendingMixesEachChannel() {
    canvas.clear(0xFF0000);
    canvas.blendRect(0, 0, 1, 1, 0x0000FF, 0.5);

    assertThat(canvas.get(0, 0)).isEqualTo(0x7F007F);
  }

  @Test
  void aCellHasItsBackgroundAndLaterCellsReplaceIt() {
    Canvas screen = new Canvas(64, 32);
    String text = screen.transcribe(() -> {
      screen.cells().write(0, 1, "cold", new Style(0xFFFFFF, 0x0000AA));
      screen.cells().put(0, 1, 'g', new Style(0xFFFFFF, 0x0000AA));
    });

    assertThat(text).isEqualTo("gold");
    assertThat(screen.get(0, 16)).isEqualTo(0x0000AA);
  }

  @Test
  void theFontHasCodePage437AndGerman() {
    byte[] upperHalf = new byte[127];
    IntStream.range(0, upperHalf.length).forEach(i -> upperHalf[i] = (byte) (128 + i));
    String wanted = new String(upperHalf, Charset.forName("IBM437")) + "☺☻♥♦♣♠►◄▲▼↑↓→←⌂…„“";

    assertThat(wanted.codePoints().filter(each -> !Font.has(each))).isEmpty();
  }

  @Test
  void aViewportIsAWholeMultipleUnlessTheWindowIsTooSmall() {
    Canvas game = new Canvas(320, 180);

    assertThat(Viewport.fit(game, 1000, 800, true)).isEqualTo(new Viewport(20, 130, 960, 540, 3));
    assertThat(Viewport.fit(game, 800, 800, false)).isEqualTo(new Viewport(0, 175, 800, 450, 2.5));
    assertThat(Viewport.fit(game, 160, 90, true).scale()).isEqualTo(0.5);
  }
}
