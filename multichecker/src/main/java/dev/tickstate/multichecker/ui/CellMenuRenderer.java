package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.CellRenderer;

/** A {@link CellRenderer} for a game whose only menus are conditional ones. */
public final class CellMenuRenderer extends CellRenderer {
  private CellMenuRenderer(MulticheckerUI ui, Anchor anchor) {
    super(ui, anchor);
  }

  /** Returns a renderer that draws against the bottom of a surface. */
  public static CellMenuRenderer of(MulticheckerUI ui) {
    return of(ui, Anchor.BOTTOM);
  }

  /** Returns a renderer that draws at that height. */
  public static CellMenuRenderer of(MulticheckerUI ui, Anchor anchor) {
    return new CellMenuRenderer(ui, anchor);
  }
}
