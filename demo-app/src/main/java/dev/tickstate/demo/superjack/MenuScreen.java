package dev.tickstate.demo.superjack;

import com.google.common.base.Splitter;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.table.Felt;
import dev.tickstate.demo.superjack.table.Layout;
import dev.tickstate.demo.superjack.table.Palette;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageView;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Player;
import java.util.List;

/** Draws the menus in large letters on the cloth, with cards to illustrate them. */
final class MenuScreen {
  private static final int SCALE = 2;
  private static final int CELL_WIDTH = Font.WIDTH * SCALE;
  private static final int CELL_HEIGHT = Font.HEIGHT * SCALE;
  private static final int RIVAL_WIDTH = 88;
  private static final List<String> PORTRAITS =
      List.of("JH", "QD", "JS", "QC", "AS", "JD", "KD", "KS");
  private static final Theme THEME = Theme.of(
      "table",
      Palette.PANEL,
      Palette.TEXT,
      Palette.GOLD,
      Palette.GOLD,
      Palette.MUTED,
      Palette.WARNING);

  private final Canvas felt = Felt.weave(0x14473A, Layout.WIDTH / 2);
  private final Gallery gallery;

  MenuScreen(Gallery gallery) {
    this.gallery = gallery;
  }

  static Input inCells(Input input) {
    return input.inCells(0, 0, CELL_WIDTH, CELL_HEIGHT);
  }

  void render(Canvas canvas, Navigator menus, Career career, Translator texts) {
    canvas.draw(felt, 0, 0);
    menus.draw(new LargeLetters(canvas, felt), THEME, texts);
    PageView page = menus.view(texts);
    if (page.set().equals(Menus.TITLE)) {
      drawFan(canvas, "7D JS JH JC JD 4S", 130, 120);
      canvas.textCentred(Layout.WIDTH / 2 + 4, 28, "SUPERJACK", 0x06140F, 5);
      canvas.textCentred(Layout.WIDTH / 2, 24, "SUPERJACK", Palette.GOLD, 5);
    } else if (page.set().equals(Menus.RULES)) {
      RuleCards.draw(canvas, gallery, page.index(), texts, THEME);
    } else if (page.set().equals(Menus.LADDER)) {
      drawLadder(canvas, career, page.highlight().orElse(-1));
    } else if (!page.set().equals(Menus.LESSONS)) {
      drawFan(canvas, "JS QH KC AD", 90, page.set().equals(Menus.PAUSE) ? 490 : 462);
    }
  }

  /** The rivals stand on rising steps, face down until they are reached. */
  private void drawLadder(Canvas canvas, Career career, int highlighted) {
    for (int rung = 0; rung < PORTRAITS.size(); rung++) {
      Opponent rival = Opponent.LADDER.get(rung);
      Card card = Card.of(Player.ONE, PORTRAITS.get(rung));
      int x = 232 + rung * 104;
      int y = 156 - rung * 8;
      int height = Gallery.heightOf(RIVAL_WIDTH);
      canvas.fillRect(
          x - 8,
          y + height + 6,
          104,
          6 + rung * 8,
          career.hasBeaten(rival) ? Palette.GOLD : Palette.PANEL);
      canvas.draw(
          career.mayChallenge(rival) ? gallery.face(card, RIVAL_WIDTH) : gallery.back(RIVAL_WIDTH),
          x,
          y);
      if (rung == highlighted) {
        canvas.draw(gallery.ring(RIVAL_WIDTH, height, 4, Palette.GOLD), x - 4, y - 4);
      }
    }
  }

  private void drawFan(Canvas canvas, String names, int width, int top) {
    List<String> cards = Splitter.on(' ').omitEmptyStrings().splitToList(names);
    int pitch = width - 4;
    for (int i = 0; i < cards.size(); i++) {
      double place = i - (cards.size() - 1) / 2.0;
      int x = (int) (Layout.WIDTH / 2.0 + place * pitch - width / 2.0);
      canvas.draw(
          gallery.face(Card.of(Player.ONE, cards.get(i)), width),
          x,
          top + (int) (3 * place * place) - 12);
    }
  }

  /** The cloth shows through wherever the theme's own background would be. */
  private record LargeLetters(Canvas canvas, Canvas felt) implements Surface {
    @Override
    public int columns() {
      return canvas.width() / CELL_WIDTH;
    }

    @Override
    public int rows() {
      return canvas.height() / CELL_HEIGHT;
    }

    @Override
    public void put(int column, int row, int codePoint, Style style) {
      if (column < 0 || column >= columns() || row < 0 || row >= rows()) {
        return;
      }
      if (style.background() != Palette.PANEL) {
        canvas.fillRect(
            column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT, style.background());
      } else {
        wipe(column, row);
      }
      canvas.glyph(column * CELL_WIDTH, row * CELL_HEIGHT, codePoint, style.foreground(), SCALE);
    }

    private void wipe(int column, int row) {
      for (int y = row * CELL_HEIGHT; y < (row + 1) * CELL_HEIGHT; y++) {
        int start = y * canvas.width() + column * CELL_WIDTH;
        System.arraycopy(felt.pixels(), start, canvas.pixels(), start, CELL_WIDTH);
      }
    }
  }
}
