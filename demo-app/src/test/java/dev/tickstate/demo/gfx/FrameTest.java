package dev.tickstate.demo.gfx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTest {
  private static final int SKY = 0x102030;
  private static final int GROUND = 0x405060;

  private final Frame frame = new Frame();

  FrameTest() {
    Canvas scene = frame.begin(640, 400);
    scene.clear(SKY);
    scene.fillRect(0, 300, 640, 100, GROUND);
  }

  @ParameterizedTest
  @CsvSource({"1216, 760", "1920, 1080", "500, 900", "1700, 500"})
  void aSceneFillsAWindowOfAnyShapeWithoutStretching(int width, int height) {
    Viewport place = frame.picture(width, height).get(0).place();

    assertThat(place.width() == width || place.height() == height).isTrue();
    assertThat((double) place.width() / place.height()).isCloseTo(1.6, within(0.01));
    assertThat(Arrays.stream(frame.flatten(width, height).pixels()).distinct())
        .containsExactlyInAnyOrder(SKY, GROUND);
  }

  @Test
  void rowsGoOnIntoANarrowMarginButNotIntoAWideOne() {
    assertThat(frame.flatten(712, 400).get(0, 350)).isEqualTo(GROUND);
    assertThat(frame.flatten(1000, 400).get(0, 350)).isEqualTo(SKY);
  }

  @ParameterizedTest
  @CsvSource({"1280, 500", "900, 760"})
  void oppositeBarsMatch(int width, int height) {
    frame.scene().fillRect(0, 0, 10, 400, GROUND);
    Canvas window = frame.flatten(width, height);

    assertThat(window.get(0, 0)).isEqualTo(window.get(width - 1, height - 1));
  }

  @Test
  void wholeNumberScalingIsASetting() {
    frame.setWholeScaling(true);

    assertThat(frame.picture(1920, 1080).get(0).place().scale()).isEqualTo(2);
  }

  @Test
  void finePrintGrowsWithTheDisplayScale() {
    frame.setWindowSize(1920, 1200);
    frame.setDisplayScale(1.5);

    assertThat(frame.finePrint().width()).isEqualTo(960);
  }
}
