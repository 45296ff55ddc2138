package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tickstate.fsm.gdx.Typesetter.Line;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out the rows of a menu. No state differs by colour alone: each has a mark of its own. */
final class RowPainter {
  private final Drawing drawing;
  private final MenuStyle style;
  private final Typesetter type;
  private final float em;
  private final float gap;
  private final float shortcutWidth;
  private final float markWidth;

  RowPainter(Drawing drawing, List<MenuRow> rows, Room room) {
    this.drawing = drawing;
    this.style = drawing.style;
    this.type = drawing.type;
    this.em = type.lineHeight();
    this.gap = Math.round(em / 2);
    for (MenuRow row : rows) {
      if (!row.shortcut().isEmpty()) {
        room.shortcutWidth = Math.max(room.shortcutWidth, shortcut(row).width() + gap);
      }
      room.hasSwitches |= isSwitch(row);
    }
    this.shortcutWidth = room.shortcutWidth;
    this.markWidth = room.hasSwitches ? Math.round(em * 1.25f) : 0;
  }

  private static boolean isSwitch(MenuRow row) {
    return row.kind() == MenuRow.Kind.TOGGLE || row.kind() == MenuRow.Kind.RADIO;
  }

  float rowHeight() {
    return Math.round(em * 1.4f);
  }

  /** Returns the width that a row needs to show in full. */
  float widthOf(MenuRow row) {
    float controls = row.kind() == MenuRow.Kind.VALUE ? 3 * em : 0;
    return 4 * gap
        + em
        + shortcutWidth
        + markWidth
        + controls
        + type.whole(row.label()).width()
        + type.whole(row.note()).width()
        + type.whole(row.value()).width();
  }

  void paint(MenuRow row, float x, float y, float width) {
    float height = rowHeight();
    float middle = y + height / 2;
    Color ink = row.isFocused() ? style.focusTextColor : null;
    Color accent = ink != null ? ink : row.isLocked() ? style.mutedColor : style.accentColor;
    drawing.areas.add(x, y, width, height, new Hit.Row(row.id()));
    if (row.isFocused() && style.focus != null) {
      drawing.image(style.focus, x, y, width, height);
    } else if (row.isFocused()) {
      drawing.fill(x, y, width, height, row.isLocked() ? style.mutedColor : style.accentColor);
    }
    drawing.write(shortcut(row), x + gap, middle - em / 2, accent);
    float left = x + gap + shortcutWidth;
    if (isSwitch(row)) {
      paintSwitch(row, left, middle, accent);
    }
    left += markWidth;

    float right = x + width - gap;
    if (row.isOn() && !isSwitch(row)) {
      right -= paintTick(right, middle, accent) + gap;
    } else if (row.isLocked()) {
      right -= paintPadlock(right, middle, accent) + gap;
    }
    // What stands at the right may take the room that the label does not need, or else half.
    float limit =
        left + Math.min(type.whole(row.label()).width() + gap, Math.max(0, right - left) / 2);
    right = row.kind() == MenuRow.Kind.VALUE
        ? paintValue(row, limit, right, y, accent)
        : writeRight(row.value(), limit, right, middle, ink);
    right = writeRight(row.note(), limit, right, middle, ink);
    drawing.write(type.fit(row.label(), right - left), left, middle - em / 2, ink);
  }

  private Line shortcut(MenuRow row) {
    return type.whole(StyledText.of(row.shortcut(), Role.ACCENT));
  }

  /** Returns where the next thing to the left may end. */
  private float writeRight(
      StyledText text, float limit, float right, float middle, @Nullable Color ink) {
    Line line = type.fit(text, right - limit);
    drawing.write(line, right - line.width(), middle - em / 2, ink);
    return line.runs().isEmpty() ? right : right - line.width() - gap;
  }

  private float paintValue(MenuRow row, float limit, float right, float y, Color color) {
    float height = rowHeight();
    float middle = y + height / 2;
    Line value = type.fit(row.value(), right - limit - 2 * em);
    // A fixed least width keeps the arrows and the slider still while the number changes.
    float wanted = Math.max(2 * em, value.width() + gap);
    float valueWidth = Math.max(value.width(), Math.min(wanted, right - limit - 2 * em));
    float left = right - 2 * em - valueWidth;
    drawing.arrow(left + em / 2, middle, -1, 0, color);
    drawing.write(value, left + em + (valueWidth - value.width()) / 2, middle - em / 2, color);
    drawing.arrow(right - em / 2, middle, 1, 0, color);
    drawing.areas.add(left, y, em + valueWidth / 2, height, new Hit.Step(row.id(), -1));
    drawing.areas.add(
        left + em + valueWidth / 2,
        y,
        valueWidth / 2 + em + gap,
        height,
        new Hit.Step(row.id(), 1));
    float length = Math.round(Math.min(6 * em, left - gap - limit));
    if (row.fraction().isEmpty() || length < 2 * em) {
      return left - gap;
    }
    float start = Math.round(left - gap - length);
    paintSlider(start, middle, length, (float) row.fraction().getAsDouble(), color);
    drawing.sliders.put(row.id(), new Drawing.Box(start, y, length, height));
    drawing.areas.add(start - gap, y, length + 2 * gap, height, new Hit.Slide(row.id(), 0));
    return start - gap;
  }

  private void paintSlider(float x, float middle, float length, float fraction, Color color) {
    float stroke = drawing.stroke;
    float knob = x + Math.round(length * fraction);
    if (style.sliderTrack != null) {
      float height = Math.min(em, Math.max(stroke, style.sliderTrack.getMinHeight()));
      drawing.image(style.sliderTrack, x, middle - height / 2, length, height);
    } else {
      drawing.fill(x, Math.round(middle), length, stroke, color);
      drawing.fill(x, Math.round(middle) - stroke, knob - x, 3 * stroke, color);
    }
    if (style.sliderKnob != null) {
      centre(style.sliderKnob, knob, middle);
    } else {
      float half = Math.round(em / 3);
      drawing.fill(
          knob - 2 * stroke, Math.round(middle) - half, 4 * stroke, 2 * half + stroke, color);
    }
  }

  private void paintSwitch(MenuRow row, float x, float middle, Color color) {
    boolean radio = row.kind() == MenuRow.Kind.RADIO;
    Drawable on = radio ? style.radioOn : style.toggleOn;
    Drawable image = row.isOn() ? on : radio ? style.radioOff : style.toggleOff;
    float stroke = drawing.stroke;
    int radius = Math.max(3, Math.round(em / 3 / stroke));
    float size = (2 * radius + 1) * stroke;
    float top = Math.round(middle - size / 2);
    if (image != null) {
      centre(image, x + em / 2, middle);
    } else if (radio) {
      for (int i = -radius; i <= radius; i++) {
        for (int j = -radius; j <= radius; j++) {
          long distance = Math.round(Math.sqrt(i * i + j * j));
          if (distance == radius || (row.isOn() && distance <= radius / 2)) {
            drawing.fill(
                x + (radius + i) * stroke, top + (radius + j) * stroke, stroke, stroke, color);
          }
        }
      }
    } else {
      drawing.outline(x, top, size, size, color);
      if (row.isOn()) {
        drawing.fill(x + 2 * stroke, top + 2 * stroke, size - 4 * stroke, size - 4 * stroke, color);
      }
    }
  }

  /** Draws a skin's image around a point, made smaller if it would not fit in the row. */
  private void centre(Drawable image, float x, float y) {
    float scale = Math.min(1, em * 1.1f / Math.max(image.getMinWidth(), image.getMinHeight()));
    float width = image.getMinWidth() * scale;
    float height = image.getMinHeight() * scale;
    drawing.image(image, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }

  private float paintPadlock(float right, float middle, Color color) {
    float dot = Math.max(1, Math.round(em / 12));
    float x = Math.round(right) - 6 * dot;
    float y = Math.round(middle) - 4 * dot;
    drawing.fill(x + dot, y, 4 * dot, dot, color);
    drawing.fill(x + dot, y, dot, 3 * dot, color);
    drawing.fill(x + 4 * dot, y, dot, 3 * dot, color);
    drawing.fill(x, y + 3 * dot, 6 * dot, 4 * dot, color);
    return 6 * dot;
  }

  private float paintTick(float right, float middle, Color color) {
    float dot = Math.max(1, Math.round(em / 12));
    for (int i = 0; i < 6; i++) {
      float y = Math.round(middle) + (1 - Math.abs(i - 2)) * dot;
      drawing.fill(Math.round(right) + (i - 6) * dot, y, dot, 2 * dot, color);
    }
    return 6 * dot;
  }
}
