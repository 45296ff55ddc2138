package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;

/**
 * A grid of cells that is drawn on a batch, for whatever draws on a {@link Surface}: menus, or a
 * game of characters. Cells that nothing was put in are transparent.
 *
 * <p>Any font will do, since each glyph is centred in its cell. The lines, arrows and marks that
 * menus use are drawn as shapes where the font lacks them.
 *
 * @since 0.2.0
 */
public final class BatchSurface extends CellGrid implements Disposable {
  private final BitmapFont font;

  private final BitmapFontCache glyphs;
  private final Pixel pixel;
  private float left;
  private float bottom;
  private float cellWidth;
  private float cellHeight;

  /**
   * Creates a grid whose lower left corner is the origin, with cells of a size that suits the font.
   *
   * @throws IllegalArgumentException unless each side is 1 to 4,096 cells
   */
  public BatchSurface(BitmapFont font, int columns, int rows) {
    super(columns, rows);
    this.font = font;

    this.cellHeight = font.getLineHeight();
    this.cellWidth = Math.round(cellHeight * 0.6f);
    this.glyphs = font.newFontCache();
    this.pixel = new Pixel();
  }

  /** Stretches the cells, but not the glyphs, over a rectangle whose y runs upward. */
  public void setBounds(float x, float y, float width, float height) {
    left = x;
    bottom = y;
    cellWidth = width / columns();
    cellHeight = height / rows();
  }

  /** Returns the input with its pointer in cells, given the viewport that the batch draws in. */
  public Input inCells(Input input, Viewport viewport) {
    Pointer pointer = input.pointer();
    Vector2 at = viewport.unproject(new Vector2((float) pointer.x(), (float) pointer.y()));
    return input
        .withPointer(new Pointer(at.x, at.y, pointer.moved(), pointer.clicked(), pointer.scroll()))
        .inCells(left, bottom + rows() * cellHeight, cellWidth, -cellHeight);
  }

  /** Draws the cells, between the batch's {@code begin} and {@code end}. */
  public void draw(Batch batch) {
    float batchColor = batch.getPackedColor();
    glyphs.clear();
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column < columns(); column++) {
        if (isUsed(column, row)) {
          drawCell(batch, column, row);
        }
      }
    }
    batch.setPackedColor(batchColor);
    // The glyphs come last, so that the batch changes texture once rather than for each cell.
    glyphs.draw(batch);
  }

  private void drawCell(Batch batch, int column, int row) {
    Style style = styleAt(column, row);
    int codePoint = codePointAt(column, row);
    float x = left + column * cellWidth;
    float y = bottom + (rows() - 1 - row) * cellHeight;
    batch.setPackedColor(packed(style.background()));
    batch.draw(pixel.texture, x, y, cellWidth, cellHeight);
    if (CellShapes.fillsCell(codePoint)
        || (CellShapes.isMark(codePoint) && !Typesetter.has(font, codePoint))) {
      batch.setPackedColor(packed(style.foreground()));
      CellShapes.draw(codePoint, batch, pixel.texture, x, y, cellWidth, cellHeight);
    } else if (codePoint != ' ') {
      addGlyph(codePoint, style, x, y);
    }
  }

  private void addGlyph(int codePoint, Style style, float x, float y) {
    char character = Typesetter.has(font, codePoint) ? (char) codePoint : '?';
    float width = TextLayout.cellsOf(codePoint) * cellWidth;
    Color.rgba8888ToColor(glyphs.getColor(), style.foreground() << 8 | 0xFF);
    String text =
        character == '[' && font.getData().markupEnabled ? "[[" : String.valueOf(character);
    float top = y + (cellHeight + font.getCapHeight()) / 2;
    glyphs.addText(text, x, top, width, Align.center, /* wrap= */ false);
  }

  private static float packed(int rgb) {
    return Color.toFloatBits(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, 0xFF);
  }

  @Override
  public void dispose() {
    pixel.dispose();
  }
}
