package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyFloat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.text.Style;
import org.junit.jupiter.api.Test;

class BatchSurfaceTest extends GdxFixture {
  private static final int FLOATS_PER_GLYPH = 20;

  private BatchSurface surface() {
    BatchSurface surface = new BatchSurface(new BitmapFont(), 4, 2);
    surface.setBounds(100, 200, 40, 40);
    return surface;
  }

  @Test
  void onlyTheCellsInUseAreDrawnAndAMissingMarkBecomesAShape() {
    BatchSurface surface = surface();
    surface.write(2, 0, "a►clipped", new Style(0xFFFFFF, 0));
    surface.draw(batch);
    verify(batch).draw(any(Texture.class), eq(120f), eq(220f), eq(10f), eq(20f));
    verify(batch, times(2)).draw(any(Texture.class), anyFloat(), anyFloat(), eq(10f), eq(20f));
    verify(batch, times(9)).draw(any(Texture.class), anyFloat(), anyFloat(), eq(2f), eq(2f));
    verify(batch).draw(any(Texture.class), any(float[].class), eq(0), eq(FLOATS_PER_GLYPH));
  }

  @Test
  void thePointerIsTurnedIntoCells() {
    Input input = Input.of().withPointer(new Pointer(135, HEIGHT - 205, true, false, 0));
    Pointer pointer = surface().inCells(input, stage.getViewport()).pointer();
    assertThat(pointer.column()).isEqualTo(3);
    assertThat(pointer.row()).isEqualTo(1);
  }
}
