package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tickstate.fsm.gdx.Prose.Piece;
import dev.tickstate.fsm.gdx.Typesetter.Line;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Shares a height among the parts of one frame, and then lays them out from the top. */
final class Panel {
  private static final int MAX_DETAIL_LINES = 4;

  /** From this height on, in lines of text, the hints may take a second line. */
  private static final int ROOMY_LINES = 14;

  /** How many lines of rows fit, or how many rows side by side in a horizontal menu. */
  final int capacity;

  final int textLinesInView;
  final List<List<Piece>> text;

  private final MenuFrame frame;
  private final Drawing drawing;
  private final MenuStyle style;
  private final Typesetter type;
  private final Typesetter headingType;
  private final RowPainter rows;
  private final float em;
  private final float gap;
  private final float left;
  private final float top;
  private final float bottom;
  private final float inner;
  private final List<Line> heading;
  private final List<Line> details;
  private final int detailLines;
  private final List<Line> footer;
  private final List<HintBar> hints;
  private final int rowLines;
  private float y;

  Panel(MenuFrame frame, MenuStyle style, BitmapFont font, float width, float height, Room room) {
    this.frame = frame;
    this.style = style;
    drawing = new Drawing(style, font);
    type = drawing.type;
    headingType = style.headingFont == null ? type : new Typesetter(style.headingFont);
    rows = new RowPainter(drawing, frame.rows(), room);
    em = type.lineHeight();
    gap = Math.round(em / 2);
    Drawable background = style.background;
    float border =
        background == null ? 0 : Math.max(background.getLeftWidth(), background.getRightWidth());
    left = Math.max(Math.round(em * 0.9f), border + gap);
    top = gap + (background == null ? 0 : background.getTopHeight());
    bottom = gap + (background == null ? 0 : background.getBottomHeight());
    drawing.width = Math.round(Math.min(width, usualWidth(style, font)));
    inner = Math.max(em, drawing.width - 2 * left);

    heading = first(headingType.wrap(frame.heading(), inner), 2);
    text = Prose.lines(frame, type, inner);
    footer = first(type.wrap(frame.footer(), inner), 2);
    hints =
        new HintBar(drawing, frame.hints(), Role.MUTED).lines(inner, height >= ROOMY_LINES * em);
    // The reason for a lock comes last but is the last to be cut.
    List<Line> reason = first(type.wrap(frame.reason(), inner), MAX_DETAIL_LINES);
    details =
        new ArrayList<>(first(type.wrap(frame.detail(), inner), MAX_DETAIL_LINES - reason.size()));
    details.addAll(reason);
    room.detailLines = Math.max(room.detailLines, details.size());
    detailLines = frame.hasDetails() ? Math.max(2, room.detailLines) : 0;

    float space = height - fixedHeight();
    float textHeight = text.size() * em;
    int linesThatFit =
        Math.max(1, (int) (Math.max(space / 2, space - textHeight) / rows.rowHeight()));
    rowLines = (frame.rows().size() + frame.columns() - 1) / frame.columns();
    textLinesInView =
        Math.min(text.size(), Math.max(1, (int) ((space - rowLines * rows.rowHeight()) / em)));
    frame.rows().forEach(row -> room.rowWidth = Math.max(room.rowWidth, rows.widthOf(row)));
    capacity = frame.isHorizontal() ? Math.max(1, (int) (inner / room.rowWidth)) : linesThatFit;
  }

  static float usualWidth(MenuStyle style, BitmapFont font) {
    return style.width > 0 ? style.width : 28 * font.getLineHeight();
  }

  private static List<Line> first(List<Line> lines, int most) {
    return lines.subList(0, Math.min(most, lines.size()));
  }

  /** Returns the height of everything but the lines of text and the rows. */
  private float fixedHeight() {
    return top
        + bottom
        + (heading.isEmpty() ? 0 : heading.size() * headingType.lineHeight() + 2 * gap)
        + (text.isEmpty() ? 0 : gap)
        + (frame.field().isPresent() ? rows.rowHeight() + gap : 0)
        + (frame.rows().isEmpty() ? 0 : gap)
        + (detailLines == 0 ? 0 : detailLines * em + gap)
        + footer.size() * em
        + hints.size() * em;
  }

  Drawing paint(int firstTextLine) {
    if (frame.isPrompt()) {
      return paintPrompt();
    }
    drawing.height = Math.round(fixedHeight() + textLinesInView * em + rowLines * rows.rowHeight());
    paintBackground();
    if (frame.rows().isEmpty() && !frame.line().isEmpty()) {
      drawing.areas.add(0, 0, drawing.width, drawing.height, new Hit.Give(MenuCommand.ATTACK));
    }
    y = top;
    frame.timeLeft().ifPresent(this::paintTimeLeft);
    paintHeading();
    paintText(firstTextLine);
    frame.field().ifPresent(this::paintField);
    paintRows();
    for (int i = 0; i < details.size(); i++) {
      drawing.write(details.get(i), left, y + i * em, null);
    }
    y += detailLines == 0 ? 0 : detailLines * em + gap;
    for (Line line : footer) {
      drawing.write(line, (drawing.width - line.width()) / 2, y, null);
      y += em;
    }
    for (HintBar line : hints) {
      line.paint(y, inner);
      y += em;
    }
    return drawing;
  }

  private Drawing paintPrompt() {
    HintBar prompt = new HintBar(drawing, frame.hints(), Role.BODY);
    drawing.width = Math.round(Math.min(drawing.width, prompt.width() + 2 * left));
    drawing.height = Math.round(em + gap);
    // A skin's window is made for a title bar, and would dwarf one line.
    paintPlainBackground();
    prompt.paint(gap / 2, inner);
    frame
        .hints()
        .forEach(hint -> drawing.areas.add(0, 0, drawing.width, drawing.height, hint.hit()));
    return drawing;
  }

  private void paintBackground() {
    if (style.background == null) {
      paintPlainBackground();
    } else {
      drawing.image(style.background, 0, 0, drawing.width, drawing.height);
    }
  }

  private void paintPlainBackground() {
    drawing.fill(0, 0, drawing.width, drawing.height, style.panelColor);
    drawing.outline(0, 0, drawing.width, drawing.height, style.mutedColor);
  }

  private void paintTimeLeft(double fraction) {
    float length = Math.round(inner * Math.max(0, Math.min(1, fraction)));
    float thickness = 2 * drawing.stroke;
    drawing.fill(left, top - gap / 2 - drawing.stroke, length, thickness, style.warningColor);
  }

  private void paintHeading() {
    for (Line line : heading) {
      drawing.write(headingType, line, (drawing.width - line.width()) / 2, y, null);
      y += headingType.lineHeight();
    }
    if (!heading.isEmpty()) {
      drawing.fill(left, Math.round(y + gap * 0.7f), inner, drawing.stroke, style.mutedColor);
      y += 2 * gap;
    }
  }

  private void paintText(int first) {
    drawing.textScrolls = textLinesInView < text.size();
    float start = y;
    for (List<Piece> line : text.subList(first, first + textLinesInView)) {
      line.forEach(piece -> drawing.write(piece.line(), left + piece.x(), y, null));
      y += em;
    }
    new ScrollBar(first, textLinesInView, text.size() - first - textLinesInView)
        .paint(
            drawing,
            margin(start),
            new Hit.Give(MenuCommand.MOVE_NORTH_EAST),
            new Hit.Give(MenuCommand.MOVE_SOUTH_EAST));
    y += text.isEmpty() ? 0 : gap;
  }

  private void paintField(String typed) {
    float height = rows.rowHeight();
    drawing.field = new Drawing.Box(left, y, inner, height);
    if (style.field == null) {
      drawing.outline(left, y, inner, height, style.mutedColor);
    } else {
      drawing.image(style.field, left, y, inner, height);
    }
    // The end of a long text is where the player is typing, so the start gives way.
    String shown = typed;
    while (!shown.isEmpty()
        && type.whole(StyledText.of(shown, Role.BODY)).width() > inner - 3 * gap) {
      shown = shown.substring(shown.offsetByCodePoints(0, 1));
    }
    if (frame.isFieldSelected()) {
      float width = type.whole(StyledText.of(shown, Role.BODY)).width() + drawing.stroke;
      Color tint = style.accentColor.cpy().mul(1, 1, 1, 0.35f);
      drawing.fill(left + gap - drawing.stroke, y + (height - em) / 2, width, em, tint);
    }
    StyledText withCursor = new StyledText(List.of(
        new StyledText.Span(shown, Role.BODY, OptionalInt.empty(), false),
        new StyledText.Span("_", Role.ACCENT, OptionalInt.empty(), true)));
    drawing.write(type.whole(withCursor), left + gap, y + (height - em) / 2, null);
    y += height + gap;
  }

  private void paintRows() {
    float start = y;
    float width = (float) Math.floor(inner / frame.columns());
    drawing.rowsTop = y;
    drawing.rowPitch = Math.max(1, frame.isHorizontal() ? width : rows.rowHeight());
    List<MenuRow> shown = frame.rows();
    for (int i = 0; i < shown.size(); i++) {
      int line = i / frame.columns();
      rows.paint(
          shown.get(i), left + i % frame.columns() * width, y + line * rows.rowHeight(), width);
    }
    y += rowLines * rows.rowHeight();
    if (frame.isHorizontal()) {
      paintSideArrow(frame.rowsBefore(), 0, start, -1);
      paintSideArrow(frame.rowsAfter(), drawing.width - left, start, 1);
    } else {
      new ScrollBar(frame.rowsBefore(), shown.size(), frame.rowsAfter())
          .paint(drawing, margin(start), new Hit.Scroll(-rowLines), new Hit.Scroll(rowLines));
    }
    y += shown.isEmpty() ? 0 : gap;
  }

  /** Returns the right margin, from {@code start} down to what was painted last. */
  private Drawing.Box margin(float start) {
    return new Drawing.Box(drawing.width - left, start, left, y - start);
  }

  private void paintSideArrow(int hidden, float x, float start, int direction) {
    if (hidden > 0) {
      drawing.arrow(x + left / 2, (start + y) / 2, direction, 0, style.accentColor);
      drawing.areas.add(x, start, left, y - start, new Hit.Scroll(direction * frame.columns()));
    }
  }
}
