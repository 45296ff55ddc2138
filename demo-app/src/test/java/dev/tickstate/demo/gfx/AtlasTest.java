package dev.tickstate.demo.gfx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AtlasTest {
  private static Atlas parse(String text) {
    return Atlas.parse(Map.of("test.sprites", text));
  }

  @Test
  void eachAnimationLoopsAtItsOwnSpeed() {
    Atlas atlas = parse("= slow 10\nr y\n\n= quick 2\nr y\n");

    assertThat(Inks.at(atlas.get("slow").at(3), 0, 0)).isEqualTo(Ink.RED);
    assertThat(Inks.at(atlas.get("quick").at(3), 0, 0)).isEqualTo(Ink.GOLD);
    assertThat(Inks.at(atlas.get("slow").at(20), 0, 0)).isEqualTo(Ink.RED);
  }

  @Test
  void theFirstNameThatExistsIsUsed() {
    Atlas atlas = parse("= spare\nw\n");

    assertThat(atlas.get("missing", "spare")).isSameAs(atlas.get("spare"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> atlas.get("missing"))
        .withMessageContaining("missing");
  }

  @Test
  void windowsLineEndsAndTrailingSpacesChangeNothing() {
    Sprite dot = parse("= dot  \r\n.w \r\nk. \r\n").still("dot");

    assertThat(List.of(Inks.at(dot, 0, 0), Inks.at(dot, 1, 0), Inks.at(dot, 0, 1)))
        .containsExactly(Ink.CLEAR, Ink.WHITE, Ink.BLACK);
  }

  @Test
  void aSlipIsReportedWithItsLine() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("= a\nww\nw\n"))
        .withMessage("test.sprites:3: frame 1 must be 2 wide, not 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("= a\nw w\nw\n"))
        .withMessage("test.sprites:3: expected 2 frames but found 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("= a\nZ\n"))
        .withMessage("test.sprites:2: 'Z' is no colour of the palette");
  }
}
