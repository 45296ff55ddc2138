package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.DialogueLog;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.internal.TextIds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines and answers so far, shown in place of the open menu, whose time stands still. */
final class Backlog {
  /** Past the last row of any backlog, and far from overflow. */
  private static final int END = 1 << 30;

  private @Nullable Multichecker over;
  private Viewport viewport = new Viewport();

  boolean isOver(Multichecker menu) {
    return menu.equals(over);
  }

  boolean isOpen() {
    return over != null;
  }

  Viewport viewport() {
    return viewport;
  }

  void open(Multichecker menu) {
    over = menu;
    menu.setCovered(true);
    viewport = new Viewport();
    viewport.reveal(END);
  }

  void close() {
    if (over != null) {
      over.setCovered(false);
      over = null;
    }
  }

  /** Closes it unless it lies over that menu, which is the one that shows. */
  void follow(@Nullable Multichecker shown) {
    if (shown == null || !isOver(shown) || !shown.isOpen()) {
      close();
    }
  }

  /** Returns the entries in the player's language. */
  static List<Paragraph> paragraphs(List<DialogueLog.Entry> entries, Translator translator) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (DialogueLog.Entry entry : entries) {
      Object[] arguments = entry.arguments().toArray();
      String text = translator.translateById(entry.textId(), entry.text(), arguments);
      String speaker = entry.speaker().isEmpty()
          ? ""
          : translator.translateById(TextIds.speaker(entry.speaker()), entry.speaker(), arguments);
      paragraphs.add(new Paragraph(
          StyledText.of(entry.isChoice() ? ">" : speaker, Role.ACCENT),
          StyledText.of(text, entry.isChoice() ? Role.ACCENT : Role.BODY),
          0,
          false));
    }
    return paragraphs;
  }
}
