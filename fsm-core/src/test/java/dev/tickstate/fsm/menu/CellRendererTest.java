package dev.tickstate.fsm.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class CellRendererTest {
  private record Speech(String line, int revealed, OptionalDouble timeLeft) implements MenuFrame {
    @Override
    public StyledText heading() {
      return StyledText.EMPTY;
    }

    @Override
    public List<Paragraph> text() {
      return List.of();
    }

    @Override
    public List<MenuRow> rows() {
      return List.of();
    }

    @Override
    public int rowsBefore() {
      return 0;
    }

    @Override
    public int rowsAfter() {
      return 0;
    }

    @Override
    public StyledText detail() {
      return StyledText.EMPTY;
    }

    @Override
    public StyledText reason() {
      return StyledText.EMPTY;
    }

    @Override
    public boolean hasDetails() {
      return false;
    }

    @Override
    public List<Hint> hints() {
      return List.of();
    }
  }

  private static String draw(MenuFrame frame) {
    MenuSource source = mock(MenuSource.class);
    when(source.frame(anyInt())).thenReturn(Optional.of(frame));
    CellGrid grid = new CellGrid(18, 5);
    new CellRenderer(source).draw(grid, Theme.MIDNIGHT);
    return grid.toString();
  }

  @Test
  void aWordAppearsWhereItWillEndUpAndATimeLimitIsABar() {
    var speech = new Speech("Mind the stairwell", 11, OptionalDouble.of(0.3));
    assertThat(draw(speech)).isEqualTo("""
        ┌─── ■■■─────── ─┐
        │ Mind the       │
        │ st             │
        │                │
        └────────────────┘""");
    assertThat(speech.linesAsText()).containsExactly("Mind the stairwell");
  }

  @Test
  void tryingAnotherHeightDoesNotScrollAList() {
    Viewport list = new Viewport();
    list.reveal(6);
    list.fit(2, 50);
    assertThat(list.fit(10, 50)).isZero();
  }
}
