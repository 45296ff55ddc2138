package dev.tickstate.demo.title;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Colours;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** The logo, a tab for each game, and a card with the progress in the highlighted one. */
final class TitleArt {
  private static final String LOGO = "TICKSTATE";
  private static final int LOGO_SCALE = 6;
  private static final int LOGO_TOP = 14;
  private static final int FIRST_WORD = 4;
  private static final int TICKS_PER_BEAT = 30;

  private static final int CARD_LEFT = 328;
  private static final int CARD_TOP = 204;
  private static final int CARD_WIDTH = 304;
  private static final int CARD_HEIGHT = 152;
  private static final int TAB_TOP = 144;
  private static final int TAB_SIZE = 52;
  private static final int TAB_PITCH = 68;

  private long ticks;

  void tick() {
    ticks++;
  }

  static Optional<Destination> destinationAt(double x, double y) {
    return Destination.IN_MENU.stream()
        .filter(place -> x >= tabLeft(place) && x < tabLeft(place) + TAB_SIZE)
        .filter(any -> y >= TAB_TOP && y < TAB_TOP + TAB_SIZE)
        .findFirst();
  }

  private static int tabLeft(Destination place) {
    return CARD_LEFT + 24 + Destination.IN_MENU.indexOf(place) * TAB_PITCH;
  }

  /** Draws all but the menu. */
  void draw(
      Canvas canvas,
      Preferences preferences,
      Translator texts,
      Optional<Destination> highlighted,
      Standings standings) {
    Theme theme = preferences.theme();
    canvas.clear(background(theme));
    drawLogo(canvas, theme);
    String tagline = preferences.name().isEmpty()
        ? texts.translate("title.tagline")
        : texts.translate("title.greeting", preferences.name());
    canvas.textCentred(canvas.width() / 2, 104, tagline, ink(theme, Theme.Role.BODY), 1);
    for (Destination place : Destination.IN_MENU) {
      boolean active = highlighted.equals(Optional.of(place));
      drawBox(canvas, theme, tabLeft(place), TAB_TOP, TAB_SIZE, TAB_SIZE, active);
      int hop = active && ticks / (TICKS_PER_BEAT / 2) % 2 == 0 ? 2 : 0;
      canvas.draw(Icons.of(place), tabLeft(place) + 10, TAB_TOP + 10 - hop, 2);
      if (active) {
        canvas.fillRect(
            tabLeft(place) + TAB_SIZE / 2 - 1, TAB_TOP + TAB_SIZE, 2, 8, edge(theme, true));
      }
    }
    drawBox(canvas, theme, CARD_LEFT, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, highlighted.isPresent());
    String key = highlighted.map(Destination::key).orElse("title.games");
    int middle = CARD_LEFT + CARD_WIDTH / 2;
    canvas.textCentred(
        middle, CARD_TOP + 8, texts.translate(key), ink(theme, Theme.Role.ACCENT), 2);
    int y = CARD_TOP + 44;
    for (String line :
        TextLayout.wrap(texts.translate(key + ".pitch"), CARD_WIDTH / Font.WIDTH - 4)) {
      canvas.textCentred(middle, y, line, ink(theme, Theme.Role.BODY), 1);
      y += Font.HEIGHT;
    }
    highlighted.ifPresent(place -> drawProgress(canvas, theme, texts, standings.of(place)));
    canvas.textCentred(middle, 368, texts.translate("title.f1"), ink(theme, Theme.Role.MUTED), 1);
  }

  private static void drawProgress(
      Canvas canvas, Theme theme, Translator texts, Standing standing) {
    boolean begun = !standing.progress().isEmpty();
    List<String> lines = begun
        ? standing.progress()
        : List.of(standing.unfinished().orElse(texts.translate("title.unplayed")));
    int y = CARD_TOP + 114 - lines.size() * Font.HEIGHT / 2;
    for (String line : lines) {
      canvas.textCentred(
          CARD_LEFT + CARD_WIDTH / 2,
          y,
          TextLayout.truncate(line, CARD_WIDTH / Font.WIDTH - 2),
          ink(theme, begun ? Theme.Role.HEADER : Theme.Role.MUTED),
          1);
      y += Font.HEIGHT;
    }
  }

  private void drawLogo(Canvas canvas, Theme theme) {
    int left = (canvas.width() - Font.width(LOGO) * LOGO_SCALE) / 2;
    int lit = (int) (ticks / TICKS_PER_BEAT % LOGO.length());
    for (int i = 0; i < LOGO.length(); i++) {
      int colour = ink(theme, i < FIRST_WORD ? Theme.Role.HEADER : Theme.Role.ACCENT);
      int x = left + i * Font.WIDTH * LOGO_SCALE;
      int y = LOGO_TOP - (i == lit ? 3 : 0);
      drawLetter(
          canvas,
          LOGO.charAt(i),
          x + 3,
          y + 4,
          row -> Colours.mix(background(theme), colour, 0.22));
      drawLetter(
          canvas,
          LOGO.charAt(i),
          x,
          y,
          row -> Colours.mix(colour, background(theme), (row - 4) * 0.045));
      canvas.fillRect(
          x + LOGO_SCALE,
          94,
          6 * LOGO_SCALE + 3,
          2,
          Colours.mix(background(theme), colour, i == lit ? 1 : 0.2));
    }
  }

  /** Draws a letter in bold, with a colour for each row of the font. */
  private static void drawLetter(
      Canvas canvas, char letter, int x, int y, IntUnaryOperator colourOfRow) {
    for (int row = 0; row < Font.HEIGHT; row++) {
      for (int column = 0; column < Font.WIDTH; column++) {
        if (Font.inked(letter, column, row)) {
          canvas.fillRect(
              x + column * LOGO_SCALE - 1,
              y + row * LOGO_SCALE,
              LOGO_SCALE + 4,
              LOGO_SCALE + 2,
              colourOfRow.applyAsInt(row));
        }
      }
    }
  }

  private static void drawBox(
      Canvas canvas, Theme theme, int left, int top, int width, int height, boolean active) {
    int edge = edge(theme, active);
    canvas.fillRoundRect(left, top, width, height, 9, edge);
    canvas.fillRoundRect(
        left + 2, top + 2, width - 4, height - 4, 7, Colours.mix(background(theme), edge, 0.12));
  }

  private static int edge(Theme theme, boolean active) {
    return active
        ? ink(theme, Theme.Role.ACCENT)
        : Colours.mix(background(theme), ink(theme, Theme.Role.MUTED), 0.5);
  }

  private static int ink(Theme theme, Theme.Role role) {
    return theme.style(role).foreground();
  }

  private static int background(Theme theme) {
    return theme.style(Theme.Role.BODY).background();
  }
}
