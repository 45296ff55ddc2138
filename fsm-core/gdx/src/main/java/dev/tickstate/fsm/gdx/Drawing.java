package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.menu.StyledText.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A menu laid out once and then drawn every frame without allocating. Its coordinates run right and
 * down from the panel's top left corner.
 */
final class Drawing {
  record Box(float x, float y, float width, float height) {
    boolean contains(float atX, float atY) {
      return atX >= x && atX < x + width && atY >= y && atY < y + height;
    }
  }

  record Words(
      String text, float x, float y, float width, boolean blinks, BitmapFontCache glyphs) {}

  private record Shape(Box box, Color color, @Nullable Drawable image) {}

  final HitAreas areas = new HitAreas();
  final List<Words> words = new ArrayList<>();

  /** The track of each slider, by the id of its row. */
  final Map<Integer, Box> sliders = new HashMap<>();

  /** The text field, if there is one. */
  @Nullable
  Box field;

  final MenuStyle style;
  final Typesetter type;

  /** The width of a line, and the smallest gap. */
  final float stroke;

  float width;
  float height;
  boolean textScrolls;
  float rowsTop;

  /** How far apart the rows are, along the way that they scroll. */
  float rowPitch = 1;

  private final List<Shape> shapes = new ArrayList<>();

  Drawing(MenuStyle style, BitmapFont font) {
    this.style = style;
    this.type = new Typesetter(font);
    this.stroke = Math.max(1, Math.round(font.getLineHeight() / 16));
  }

  void fill(float x, float y, float width, float height, Color color) {
    shapes.add(new Shape(new Box(x, y, width, height), color, null));
  }

  void image(Drawable image, float x, float y, float width, float height) {
    shapes.add(new Shape(new Box(x, y, width, height), Color.WHITE, image));
  }

  void outline(float x, float y, float width, float height, Color color) {
    fill(x, y, width, stroke, color);
    fill(x, y + height - stroke, width, stroke, color);
    fill(x, y, stroke, height, color);
    fill(x + width - stroke, y, stroke, height, color);
  }

  /** Draws a small arrowhead around a point. One of {@code dx} and {@code dy} is 0. */
  void arrow(float x, float y, int dx, int dy, Color color) {
    int steps = Math.max(3, Math.round(type.lineHeight() / 4 / stroke));
    for (int i = 0; i < steps; i++) {
      float along = Math.round((i - steps / 2f) * (dx + dy)) * stroke;
      float across = (steps - i) * stroke;
      if (dx != 0) {
        fill(Math.round(x) + along, Math.round(y) - across, stroke, 2 * across - stroke, color);
      } else {
        fill(Math.round(x) - across, Math.round(y) + along, 2 * across - stroke, stroke, color);
      }
    }
  }

  /** Writes a line whose box begins at {@code y}, in its own colours unless one is given. */
  void write(Typesetter.Line line, float x, float y, @Nullable Color color) {
    write(type, line, x, y, color);
  }

  void write(Typesetter with, Typesetter.Line line, float x, float y, @Nullable Color color) {
    BitmapFont font = with.font();
    float capitalsTop = y + (font.getLineHeight() - font.getCapHeight()) / 2;
    float left = x;
    for (Typesetter.Run run : line.runs()) {
      BitmapFontCache glyphs = font.newFontCache();
      glyphs.setColor(color == null ? colorOf(run.style()) : color);
      // In a font with markup, a player's "[RED]" must stay text.
      glyphs.setText(
          font.getData().markupEnabled ? run.text().replace("[", "[[") : run.text(), 0, 0);
      words.add(
          new Words(run.text(), left, capitalsTop, run.width(), run.style().blinks(), glyphs));
      left += run.width();
    }
  }

  private Color colorOf(Span span) {
    return span.color().isPresent()
        ? MenuStyle.rgb(span.color().getAsInt())
        : style.colorOf(span.role());
  }

  /** Draws it with its top left corner at that point of a batch whose y runs upward. */
  void draw(Batch batch, Texture pixel, float left, float top, float alpha, boolean blinkOn) {
    float batchColor = batch.getPackedColor();
    for (int i = 0; i < shapes.size(); i++) {
      Shape shape = shapes.get(i);
      Box box = shape.box();
      batch.setColor(shape.color().r, shape.color().g, shape.color().b, shape.color().a * alpha);
      float bottom = top - box.y() - box.height();
      if (shape.image() == null) {
        batch.draw(pixel, left + box.x(), bottom, box.width(), box.height());
      } else {
        shape.image().draw(batch, left + box.x(), bottom, box.width(), box.height());
      }
    }
    batch.setPackedColor(batchColor);
    for (int i = 0; i < words.size(); i++) {
      Words run = words.get(i);
      if (blinkOn || !run.blinks()) {
        run.glyphs().setPosition(Math.round(left + run.x()), Math.round(top - run.y()));
        run.glyphs().draw(batch, alpha);
      }
    }
  }
}
