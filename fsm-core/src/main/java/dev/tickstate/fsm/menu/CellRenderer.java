package dev.tickstate.fsm.menu;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws any menu on a grid of cells, and turns the pointer's place on that drawing into clicks. A
 * page fills the surface; any other menu is a panel across its width, as tall as it needs.
 *
 * <p>Marks go with the colours: {@code ►} has focus, {@code [√]} and {@code (•)} are on, and in a
 * panel {@code ×} is locked and {@code √} is used.
 *
 * @since 0.3.0
 */
public class CellRenderer {
  /** Asking for another number of rows can bring a wider one into view, which changes it again. */
  private static final int MAX_FITTINGS = 4;

  /** Where a panel or prompt stands on a surface with more rows than it needs. */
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

  private final MenuSource source;
  private final Anchor anchor;
  private final HitAreas areas = new HitAreas();
  private final CellRoom room = new CellRoom();
  private @Nullable MenuFrame shown;
  private int lines = 8;
  private long ticks;

  /** Creates a renderer whose panels stand against the bottom of a surface. */
  public CellRenderer(MenuSource source) {
    this(source, Anchor.BOTTOM);
  }

  /** Creates a renderer whose panels stand at that height. */
  public CellRenderer(MenuSource source, Anchor anchor) {
    this.source = requireNonNull(source);
    this.anchor = requireNonNull(anchor);
  }

  /**
   * Advances blinking and gives the menu one tick's input, with the pointer in cells of the surface
   * last drawn on; see {@link Input#inCells}.
   *
   * @return whether a menu took the input, so that the game should not act on it
   */
  public final boolean tick(Input input) {
    ticks++;
    return source.tick(input, areas.under(input.pointer()));
  }

  /**
   * Draws the menu that shows, on a surface of any size. Rows and text scroll where they do not
   * fit, and the cells that it does not need are left alone.
   *
   * @return how many rows it took; 0 if no menu shows
   */
  public final int draw(Surface surface, Theme theme) {
    areas.clear();
    shown = null;
    MenuFrame frame = source.frame(lines).orElse(null);
    if (frame == null) {
      return 0;
    }
    var pen = new CellPen(surface, theme, ticks, areas);
    CellLayout layout = layOut(frame, pen);
    for (int i = 0; i < MAX_FITTINGS && layout.capacity() != lines; i++) {
      lines = layout.capacity();
      layout = layOut(source.frame(lines).orElse(frame), pen);
    }
    return layout.paint(source);
  }

  /** Returns the frame that was drawn last, if a menu showed, as for a screen reader. */
  public final Optional<MenuFrame> shown() {
    return Optional.ofNullable(shown);
  }

  private CellLayout layOut(MenuFrame frame, CellPen pen) {
    shown = frame;
    room.follow(frame, pen.surface().columns());
    return frame.pageCount() > 0 || frame.field().isPresent()
        ? new PageLayout(frame, pen, room)
        : new PanelLayout(frame, pen, room, anchor);
  }
}
