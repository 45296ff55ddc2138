package dev.tickstate.fsm.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WideTextTest {
  private static final Style STYLE = new Style(0xFFFFFF, 0);

  @Test
  void aDoubleWidthCharacterTakesTwoCells() {
    CellGrid grid = new CellGrid(8, 1);
    assertThat(grid.write(0, 0, "剣a😀я", STYLE)).isEqualTo(6);
    assertThat(grid.codePointAt(2, 0)).isEqualTo('a');
    assertThat(grid.line(0)).isEqualTo("剣a😀я");
    assertThat(TextLayout.width("剣a😀яＡｱ검")).isEqualTo(11);
  }

  @Test
  void halfOfOneIsNeverShown() {
    CellGrid grid = new CellGrid(6, 1);
    grid.area(0, 0, 3, 1).write(0, 0, "日本", STYLE);
    assertThat(grid.line(0)).isEqualTo("日");
    grid.write(1, 0, "x", STYLE);
    assertThat(grid.line(0)).isEqualTo(" x");
    assertThat(TextLayout.truncate("日本語です", 6)).isEqualTo("日本…");
  }

  @Test
  void japaneseBreaksAnywhereButAtItsPunctuationAndKoreanAtSpaces() {
    assertThat(TextLayout.wrap("HP は十分。「剣」を", 9)).containsExactly("HP は十", "分。", "「剣」を");
    assertThat(TextLayout.wrap("검을 구입합니다", 10)).containsExactly("검을", "구입합니다");
    assertThat(TextLayout.wrap("日本", 1)).containsExactly("日", "本");
  }
}
