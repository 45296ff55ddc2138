package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.multichecker.Multichecker;
import java.time.Duration;

/** Moves through lines of dialogue as the player's {@link Reading} says, and scrolls their text. */
final class Narrator {
  private final Presenter presenter;
  private final Reading reading;
  private final Backlog backlog;

  /** How far the text of the menu itself is scrolled. */
  private Viewport text = new Viewport();

  Narrator(Presenter presenter) {
    this.presenter = presenter;
    this.reading = presenter.reading;
    this.backlog = presenter.backlog;
  }

  /** Returns the scrolling of the text that shows. */
  Viewport text() {
    return backlog.isOpen() ? backlog.viewport() : text;
  }

  void startText() {
    text = new Viewport();
  }

  /** Returns whether the command was one for reading, which the menu must then not get. */
  boolean perform(Multichecker menu, MenuCommand command) {
    boolean speaking = menu.line().isPresent();
    boolean diagonal = command.dx() != 0 && command.dy() != 0;
    if (command.isMove() && (backlog.isOpen() || speaking || (diagonal && text.overflows()))) {
      int distance = !diagonal ? 1 : command.dx() > 0 ? text().pageLength() : Integer.MAX_VALUE;
      if (command.dy() != 0) {
        text().scroll((long) command.dy() * distance);
      }
    } else if (backlog.isOpen()) {
      backlog.close();
    } else if (command == MenuCommand.ATTACK && speaking) {
      accept(menu);
    } else {
      return reading.offersControlsIn(menu) && control(menu, command);
    }
    return true;
  }

  private boolean control(Multichecker menu, MenuCommand command) {
    switch (command) {
      case ACTION_1 -> showBacklog(menu);
      case ACTION_2 -> reading.setAutoAdvancing(!reading.isAutoAdvancing());
      case ACTION_3 -> reading.setSkipping(!reading.isSkipping());
      default -> {
        return false;
      }
    }
    return true;
  }

  void showBacklog(Multichecker menu) {
    if (menu.isOpen() && !menu.system().dialogue().backlog().isEmpty()) {
      backlog.open(menu);
    }
  }

  private void accept(Multichecker menu) {
    Duration whole = reading.timeToAppear(lineOf(menu));
    if (menu.timeShown().compareTo(whole) < 0) {
      menu.setTimeShown(whole);
    } else if (text.hasMore()) {
      text.scroll(text.pageLength());
      // The next page gets its own time before it moves on by itself.
      menu.setTimeShown(whole);
    } else {
      pass(menu);
    }
  }

  private void pass(Multichecker menu) {
    menu.accept();
    startText();
  }

  /** Skips or advances, in a tick in which the player has done nothing. */
  void idle(Multichecker menu) {
    if (backlog.isOpen()) {
      return;
    }
    if (reading.isSkipping()
        && menu.line().filter(menu.system().dialogue()::isSeen).isPresent()) {
      pass(menu);
      return;
    }
    reading.setSkipping(false);
    if (menu.line().isPresent()
        && reading.advancesByItself(menu)
        && reading.isOver(menu, lineOf(menu))) {
      accept(menu);
    }
  }

  private String lineOf(Multichecker menu) {
    return new Wording(menu, presenter).line();
  }
}
