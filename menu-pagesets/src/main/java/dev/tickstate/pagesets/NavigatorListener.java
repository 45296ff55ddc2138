package dev.tickstate.pagesets;

/**
 * Hears a {@link Navigator} once each event has settled, with the new page showing. It may send
 * events, which run after every listener has been told.
 */
@FunctionalInterface
public interface NavigatorListener {
  /**
   * The root set was left or completed, and the host decides what follows. The navigator has
   * entered that set afresh, so a page is showing if the host does nothing; one that
   * {@link PageMenus} opened has closed instead, unless its set stays open.
   *
   * @param completed whether its output routine ran
   */
  void onRootExit(String set, boolean completed);

  /** An event took effect. Picking an action item counts as REFRESH. */
  default void onEvent(PageEvent event) {}

  /** The player moved the highlight or changed a text field: the moment for a tick sound. */
  default void onCursorMoved() {}

  /** An event was refused, or a disabled item was picked. Nothing changed. */
  default void onRefused() {}
}
