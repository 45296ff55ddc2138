package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;

/** One row of an {@link InspectorPanel}: muted guides, a text, and a note at the right edge. */
record PanelLine(String guides, String text, Role role, String note, Role noteRole) {
  PanelLine(String guides, String text, Role role) {
    this(guides, text, role, "", role);
  }

  void draw(Surface surface, int row, Theme theme) {
    surface.area(0, row, surface.columns(), 1).fill(' ', theme.style(role));
    int left = surface.write(0, row, guides, theme.style(Role.MUTED));
    int room = surface.columns() - left;
    String shownNote =
        TextLayout.truncate(note, Math.max(room / 2, room - TextLayout.width(text) - 1));
    int right = surface.columns() - TextLayout.width(shownNote);
    int gap = shownNote.isEmpty() ? 0 : 1;
    surface.write(left, row, TextLayout.truncate(text, right - left - gap), theme.style(role));
    surface.write(right, row, shownNote, theme.style(noteRole));
  }
}
