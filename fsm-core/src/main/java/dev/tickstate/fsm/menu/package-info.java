/**
 * One view of a menu, whichever module runs it, so that a renderer is written once. Page sets and
 * conditional menus each offer a {@link dev.tickstate.fsm.menu.MenuSource}. A renderer draws its
 * frames, and tells it what lies under the pointer.
 *
 * <pre>{@code
 * source.tick(input, areas.under(input.pointer()));
 * }</pre>
 *
 * <pre>{@code
 * MenuFrame frame = source.frame(8).orElse(null);
 * if (frame != null && frame != drawn) {
 *   drawn = frame;
 *   areas.clear();
 *   int y = 0;
 *   for (MenuRow row : frame.rows()) {
 *     drawButton(y, row.label().plain(), row.isFocused());
 *     areas.add(0, y, 200, 20, new Hit.Row(row.id()));
 *     y += 20;
 *   }
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
@NullMarked
package dev.tickstate.fsm.menu;

import org.jspecify.annotations.NullMarked;
