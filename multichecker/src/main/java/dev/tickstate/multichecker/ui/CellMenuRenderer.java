package dev.tickstate.multichecker.ui;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.multichecker.MenuDefinition;

/**
 * Draws a {@link MulticheckerUI} on a grid of cells, and turns the pointer's place on that drawing
 * into taps. Everything can be done by tapping alone.
 *
 * <p>No state differs by colour only: {@code ►} has focus, {@code ×} is locked, {@code [√]} and
 * {@code (•)} are on, and {@code √} is used.
 */
public final class CellMenuRenderer {
  /** Where a menu stands on a surface with more rows than it needs. */
  public enum Anchor {
    /** Against the first row. */
    TOP,
    /** Halfway down. */
    CENTRE,
    /** Against the last row, as a dialogue box. */
    BOTTOM;

    int rowsAbove(int spare) {
      return switch (this) {
        case TOP -> 0;
        case CENTRE -> Math.max(0, spare / 2);
        case BOTTOM -> Math.max(0, spare);
      };
    }
  }

  private final MulticheckerUI ui;
  private final Anchor anchor;
  private final HitAreas areas = new HitAreas();
  private final MenuPanel.Room room = new MenuPanel.Room();

  private CellMenuRenderer(MulticheckerUI ui, Anchor anchor) {
    this.anchor = anchor;
    this.ui = ui;
  }

  /** Returns a renderer that draws against the bottom of a surface. */
  public static CellMenuRenderer of(MulticheckerUI ui) {
    return of(ui, Anchor.BOTTOM);
  }

  /** Returns a renderer that draws at that height. */
  public static CellMenuRenderer of(MulticheckerUI ui, Anchor anchor) {
    return new CellMenuRenderer(requireNonNull(ui), requireNonNull(anchor));
  }

  /**
   * Takes one tick's input in place of {@link MulticheckerUI#tick}, with the pointer in cells of
   * the surface last drawn on; see {@link Input#inCells}.
   *
   * @return whether a menu took the input, so that the game should not act on it
   */
  public boolean tick(Input input) {
    return ui.tick(input, areas.under(input.pointer()));
  }

  /**
   * Draws the prompt, or the open menu across the whole width. Other rows are left alone, and items
   * scroll if there are too few rows.
   *
   * @return how many rows it took; 0 if no menu shows
   */
  public int draw(Surface surface, Theme theme) {
    areas.clear();
    Presenter.Picture picture = ui.multichecker().map(ui.presenter::picture).orElse(null);
    if (picture == null) {
      return 0;
    }
    if (picture.menu.isOpen()) {
      return new MenuPanel(ui, picture, surface, theme, areas).draw(anchor, room);
    }
    MenuView drawn = ui.show(picture, MenuDefinition.MAX_ITEMS, false);
    String glyph = " " + drawn.acceptGlyph() + " ";
    String words = TextLayout.truncate(
        " " + drawn.prompt() + " ", surface.columns() - TextLayout.width(glyph));
    int width = TextLayout.width(glyph + words);
    int left = Math.max(0, (surface.columns() - width) / 2);
    int row = anchor.rowsAbove(surface.rows() - 1);
    int next = surface.write(left, row, glyph, theme.style(Role.HIGHLIGHT));
    surface.write(next, row, words, theme.style(Role.BODY));
    areas.add(left, row, width, 1, new Hit.Give(MenuCommand.ATTACK));
    return 1;
  }
}
