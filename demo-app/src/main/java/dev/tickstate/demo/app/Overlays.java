package dev.tickstate.demo.app;

import static java.util.Objects.requireNonNull;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.fsm.tools.InspectorPanel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is drawn over every scene. While there is nothing to show, it draws nothing. */
final class Overlays {
  private static final int PANEL = 0xF0141828;
  private static final int TEXT = 0xFFE8ECF8;
  private static final int MUTED = 0xFF9AA1BC;
  private static final int EDGE = 0xFFFFD166;
  /** A layer over the scene shows only colours that have an alpha, which the usual themes lack. */
  private static final Theme INSPECTOR_THEME = Theme.of(
          "inspector", 0xFF0C0E18, TEXT, 0xFF7CE8A4, 0xFF6FD3F7, MUTED, 0xFFFF7B72)
      .with(Theme.Role.HIGHLIGHT, new Style(EDGE, 0xFF252B45));

  private static final int INSPECTOR_COLUMNS = 44;
  private static final int NOTICE_COLUMNS = 72;
  private static final int NOTICE_LINES = 6;
  private static final int MAX_NOTICES = 8;
  private static final int BASE_READING_TICKS = 120;
  private static final int READING_TICKS_PER_CHARACTER = 3;
  private static final int MAX_READING_TICKS = 720;
  private static final Chart<OverlayScreens.Screen, OverlayScreens.Event, Overlays> CHART =
      Chart.of(new OverlayScreens());

  private final Deque<String> notices = new ArrayDeque<>();
  private final Translator texts;
  private final Machine<OverlayScreens.Screen, OverlayScreens.Event, Overlays> screens;
  private @Nullable InspectorPanel inspector;

  Overlays(Translator texts, Engine engine) {
    this.texts = texts;
    this.screens = CHART.start(engine, this);
  }

  void tick() {
    screens.tick();
  }

  /** Returns false if the text is showing or waiting already, or too many others are. */
  boolean addNotice(String text) {
    return notices.size() < MAX_NOTICES && !notices.contains(text) && notices.add(text);
  }

  List<String> notices() {
    return List.copyOf(notices);
  }

  boolean hasNotice() {
    return !notices.isEmpty();
  }

  int readingTicks() {
    return Math.min(
        MAX_READING_TICKS,
        BASE_READING_TICKS + READING_TICKS_PER_CHARACTER * notices.element().length());
  }

  void dropNotice() {
    notices.remove();
  }

  void toggleInspector(Inspectable subject) {
    screens.send(OverlayScreens.Event.F1, subject);
  }

  void openInspector(Inspectable subject) {
    inspector = InspectorPanel.open(subject);
  }

  void updateInspector() {
    requireNonNull(inspector).update();
  }

  void closeInspector() {
    requireNonNull(inspector).close();
    inspector = null;
  }

  void render(Frame frame, boolean interrupted) {
    if (inspector != null) {
      drawInspector(frame, inspector);
    }
    if (hasNotice()) {
      drawNotice(frame.signs(), notices.element());
    }
    if (interrupted) {
      drawPauseSign(frame.signs());
    }
  }

  private void drawInspector(Frame frame, InspectorPanel panel) {
    Theme theme = INSPECTOR_THEME;
    int width = (INSPECTOR_COLUMNS + 2) * Font.WIDTH;
    frame.makeRoomAtRight(width);
    Canvas canvas = frame.finePrint();
    int left = Math.max(0, canvas.width() - width);
    canvas.fillRect(
        left, 0, width, canvas.height(), theme.style(Theme.Role.BODY).background());
    Surface cells = canvas.cells(
        left + Font.WIDTH, Font.HEIGHT / 2, INSPECTOR_COLUMNS, canvas.height() / Font.HEIGHT - 2);
    String close = texts.translate("demo.inspector.close");
    cells.write(0, 0, texts.translate("demo.inspector"), theme.style(Theme.Role.HEADER));
    cells.write(INSPECTOR_COLUMNS - close.length(), 0, close, theme.style(Theme.Role.MUTED));
    panel.draw(cells.area(0, 2, INSPECTOR_COLUMNS, cells.rows() - 2), theme);
  }

  /** Writes a thin line along the bottom edge, or two where one is too short. */
  void caption(Frame frame, String left, String right) {
    Canvas canvas = frame.finePrint();
    int columns = canvas.width() / Font.WIDTH - 2;
    int lines = left.length() + right.length() + 2 > columns ? 2 : 1;
    int top = canvas.height() - lines * Font.HEIGHT - 6;
    frame.makeRoomBelow(canvas.height() - top);
    String controls = TextLayout.truncate(right, columns);
    canvas.fillRect(0, top, canvas.width(), canvas.height() - top, PANEL);
    canvas.text(Font.WIDTH, top + 3, TextLayout.truncate(left, columns), EDGE);
    canvas.text(
        canvas.width() - Font.width(controls) - Font.WIDTH,
        canvas.height() - Font.HEIGHT - 3,
        controls,
        TEXT);
  }

  private static void drawNotice(Canvas canvas, String text) {
    List<String> lines =
        TextLayout.wrap(text, NOTICE_COLUMNS).stream().limit(NOTICE_LINES).toList();
    int width = lines.stream().mapToInt(Font::width).max().orElse(0) + 24;
    int left = (canvas.width() - width) / 2;
    box(canvas, left, 8, width, lines.size() * Font.HEIGHT + 12);
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(left + 12, 14 + i * Font.HEIGHT, lines.get(i), TEXT);
    }
  }

  private void drawPauseSign(Canvas canvas) {
    String hint = texts.translate("demo.paused.hint");
    int width = Font.width(hint) + 32;
    int middle = canvas.width() / 2;
    box(canvas, middle - width / 2, 164, width, 72);
    canvas.textCentred(middle, 172, texts.translate("demo.paused"), EDGE, 2);
    canvas.textCentred(middle, 210, hint, MUTED, 1);
  }

  private static void box(Canvas canvas, int x, int y, int width, int height) {
    canvas.fillRoundRect(x, y, width, height, 4, EDGE);
    canvas.fillRoundRect(x + 1, y + 1, width - 2, height - 2, 3, PANEL);
  }
}
