package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Pointer;
import java.util.ArrayList;
import java.util.List;

/**
 * What a renderer drew where, in the pointer's units, so that a click acts on what the player saw.
 *
 * @since 0.2.0
 */
public final class HitAreas {
  private record Area(double left, double top, double right, double bottom, Hit hit) {}

  private final List<Area> areas = new ArrayList<>();

  /** Creates one with no area. */
  public HitAreas() {}

  /** Forgets every area, before a new drawing. */
  public void clear() {
    areas.clear();
  }

  /** Adds a rectangle, which includes its left and top edges but not the other two. */
  public void add(double left, double top, double width, double height, Hit hit) {
    areas.add(new Area(left, top, left + width, top + height, hit));
  }

  /**
   * Returns what is under the pointer, or {@link Hit#NONE}. Of several, the one added last wins.
   */
  public Hit under(Pointer pointer) {
    for (int i = areas.size() - 1; i >= 0; i--) {
      Area area = areas.get(i);
      if (pointer.x() >= area.left()
          && pointer.x() < area.right()
          && pointer.y() >= area.top()
          && pointer.y() < area.bottom()) {
        return area.hit();
      }
    }
    return Hit.NONE;
  }
}
