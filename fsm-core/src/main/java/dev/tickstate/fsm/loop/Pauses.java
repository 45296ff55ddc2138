package dev.tickstate.fsm.loop;

/** Stops game time while anyone holds it: the game, a menu, or the loop itself. */
public final class Pauses {
  private int holders;
  private int menus;

  /** Creates one with no holder. */
  public Pauses() {}

  /** Stops time until the returned hold is released. */
  public Hold hold() {
    holders++;
    return new Hold(false);
  }

  /**
   * As {@link #hold()}, for an open menu. The game stands still, but the menu's own time runs on,
   * such as the limit on a choice.
   *
   * @since 0.3.0
   */
  public Hold holdForMenu() {
    holders++;
    menus++;
    return new Hold(true);
  }

  /**
   * Returns whether something other than a menu holds it, so that menus stand still too.
   *
   * @since 0.3.0
   */
  public boolean stopsMenus() {
    return holders > menus;
  }

  /** Returns whether any hold remains. */
  public boolean isPaused() {
    return holders > 0;
  }

  /** One holder's claim. It can end only itself. */
  public final class Hold {
    private final boolean ofMenu;
    private boolean released;

    private Hold(boolean ofMenu) {
      this.ofMenu = ofMenu;
    }

    /** Ends this hold. Releasing twice is harmless. */
    public void release() {
      if (!released) {
        released = true;
        holders--;
        menus -= ofMenu ? 1 : 0;
      }
    }
  }
}
