package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNull;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an open menu says: its own lines, the reply to a choice, or whatever its script gives. */
final class Conversation {
  final @Nullable MenuScript script;
  private final Multichecker menu;
  private final KeyRegistry keys;
  private final Steps steps;

  /** The item whose reply is spoken, or null for the menu's own lines. */
  private @Nullable MulticheckerItem replyTo;

  private @Nullable MenuLine latest;
  private int index = -1;
  private boolean waiting;

  /** Whether a queued task will decide what comes next, so that silence does not mean the end. */
  private boolean undecided;

  /** The item that was just chosen, while its actions run. */
  private @Nullable MulticheckerItem chosen;

  /** Whether the reply goes on under a lock that was already shut when it began. */
  private boolean outlastsLock;

  /** Counts openings and closings, so that a queued task can tell that its time has passed. */
  private int visit;

  Conversation(Multichecker menu, @Nullable MenuScript script) {
    this.menu = menu;
    this.script = script;
    this.keys = menu.system().keys();
    this.steps = menu.system().steps;
  }

  boolean isWaiting() {
    return waiting;
  }

  Optional<MenuLine> latest() {
    return Optional.ofNullable(latest);
  }

  /** Returns whether the menu has a reason to be present even with no visible item. */
  boolean hasSomethingToSay() {
    return speaks() || waiting || isReplyDue();
  }

  /** Returns whether the master lock waits, so that a choice cannot lock out its own reply. */
  boolean outlastsLock() {
    return isReplyDue() || (waiting && outlastsLock);
  }

  private boolean isReplyDue() {
    return undecided && chosen != null && !chosen.lines().isEmpty();
  }

  boolean speaks() {
    return script != null || menu.definition().speaks();
  }

  /** Shows the first line at once, and picks it again once the opening actions have run. */
  void opened(boolean aloud) {
    int current = ++visit;
    menu.exits.setPassed(Set.of());
    menu.clock.restart();
    Runnable actions = menu.actions.promise(aloud ? menu.definition().onOpened() : List.of());
    if (!speaks()) {
      keys.post(actions);
      return;
    }
    seek(null, 0);
    undecided = true;
    steps.owe(1);
    keys.post(() -> {
      actions.run();
      if (visit == current) {
        if (script == null) {
          seek(null, 0);
        } else {
          move(script, script::begin);
        }
        proceed(aloud);
      }
      steps.pay(1);
    });
  }

  void closed(boolean aloud) {
    visit++;
    if (aloud && !undecided) {
      noteLineRead();
    }
    menu.clock.covered = false;
    forget();
    keys.post(menu.actions.promise(aloud ? menu.definition().onClosed() : List.of()));
    if (aloud && chosen == null) {
      menu.exits.cutShort();
    }
  }

  /** Notes that a jump or closing is under way, so that silence does not start another. */
  void leave() {
    undecided = menu.isOpen();
  }

  /** Closes a menu whose next step was lost with the queue. */
  void abandon() {
    chosen = null;
    menu.lifecycle.aboutToClose = false;
    if (menu.isOpen() && (undecided || !(waiting || menu.items.anyVisible()))) {
      menu.exits.owe(null);
      menu.close();
    }
  }

  private void noteLineRead() {
    if (waiting && latest != null) {
      menu.system().dialogue().noteLine(menu, latest);
    }
  }

  private void forget() {
    replyTo = null;
    latest = null;
    index = -1;
    waiting = false;
    undecided = false;
    outlastsLock = false;
  }

  /** Moves on from the line that waits. */
  boolean advance() {
    if (!waiting) {
      return false;
    }
    steps.hideFromSaves();
    steps.owe(1);
    noteLineRead();
    if (script == null) {
      seek(replyTo, LinePicker.after(lines(), index));
    } else {
      move(script, script::advance);
    }
    proceed(true);
    steps.pay(1);
    return true;
  }

  /** Returns the task that follows a choice's actions: its reply, its jump or the closing. */
  Runnable promiseEnding(int id, MulticheckerItem item) {
    boolean replies = script != null || !item.lines().isEmpty();
    if (replies) {
      menu.lifecycle.send(Event.ACCEPT);
    }
    boolean closes = item.closes() || menu.definition().closeAfterChoice();
    boolean hasEffects = replies
        || !item.goTo().isEmpty()
        || (closes && !menu.definition().onClosed().isEmpty());
    // A save records any other ending, so that a last action may save; a script's is not known yet.
    int debt = script == null ? 0 : 1;
    int current = ++visit;
    int restores = steps.restores();
    chosen = item;
    undecided = true;
    menu.exits.owe(SavedMenu.Ending.of(item));
    menu.exits.setPassed(Set.of());
    menu.lifecycle.aboutToClose = closes && !hasEffects;
    steps.owe(debt);
    return () -> {
      menu.lifecycle.aboutToClose = false;
      if (steps.restores() == restores) {
        reply(id, item, visit == current);
      } else if (menu.exits.owed() == null) {
        menu.lifecycle.send(Event.CHOSEN);
      }
      steps.pay(debt);
    };
  }

  /** Goes on from a choice's actions, which may have closed the menu. */
  private void reply(int id, MulticheckerItem item, boolean stillHere) {
    chosen = null;
    if (stillHere && script != null) {
      menu.exits.owe(null);
      move(script, () -> script.choose(id));
      proceed(true);
    } else if (stillHere && !item.lines().isEmpty()) {
      seek(item, 0);
      outlastsLock = menu.isBlocked();
      proceed(true);
    } else {
      undecided &= !stillHere;
      menu.exits.endChoice();
    }
  }

  /** Finds the next line to say. If there is none, the latest stays for context. */
  private void seek(@Nullable MulticheckerItem item, int from) {
    replyTo = item;
    List<MenuLine> lines = lines();
    int next = nextLine(lines, from);
    waiting = next >= 0;
    if (waiting || from == 0) {
      index = next;
      latest = waiting ? lines.get(next) : null;
    }
  }

  private int nextLine(List<MenuLine> lines, int from) {
    return menu.system().dialogue().picker.next(menu.id(), lines, from);
  }

  private List<MenuLine> lines() {
    return replyTo == null ? menu.definition().lines() : replyTo.lines();
  }

  private void proceed(boolean aloud) {
    undecided = false;
    menu.clock.restart();
    if (waiting && latest != null) {
      if (aloud) {
        menu.signals.postLine(latest);
      }
    } else if (chosen == null) {
      menu.exits.endChoice();
    }
    menu.lifecycle.refresh();
  }

  /** Ends an open menu that has neither a line nor an item left. */
  void endIfSpent() {
    if (!waiting && !undecided && menu.exits.owed() == null && !menu.items.anyVisible()) {
      menu.exits.leaveSpent();
    }
  }

  private void move(MenuScript source, Runnable step) {
    int current = visit;
    undecided = true;
    boolean moved = menu.actions.attempt(null, () -> {
      step.run();
      if (visit == current) {
        follow(source);
        menu.items.focus(menu.items.all().isEmpty() ? -1 : 0);
      }
    });
    if (!moved) {
      menu.close();
    }
  }

  private void follow(MenuScript source) {
    List<MulticheckerItem> offered = source.items();
    latest = source.line().orElse(null);
    waiting = latest != null && offered.isEmpty();
    menu.bind(menu.definition().toBuilder().items(offered).build(), false);
  }

  /** Returns where it stands, or will once a choice's actions are over; null for nowhere. */
  SavedMenu.@Nullable Line save() {
    if (isReplyDue() && script == null) {
      MulticheckerItem item = requireNonNull(chosen);
      int first = nextLine(item.lines(), 0);
      return SavedMenu.Line.of(item, first, first < 0 ? null : item.lines().get(first), first >= 0);
    } else if (!menu.isOpen() || (latest == null && !speaks())) {
      return null;
    }
    return SavedMenu.Line.of(replyTo, index, latest, waiting);
  }

  /** Returns what a save must hold of an unfinished choice, beyond its line. */
  SavedMenu.@Nullable Ending saveEnding(SavedMenu.@Nullable Line line) {
    SavedMenu.Ending owed = menu.exits.owed();
    if (owed == null || menu.lifecycle.aboutToClose) {
      return null;
    }
    boolean closesNow =
        menu.definition().closeAfterChoice() && menu.isOpen() && (line == null || !line.waiting());
    return !owed.goTo().isEmpty() || owed.closes() || closesNow ? owed : null;
  }

  /** Goes back to a line in silence, finding it and its choice again after an edit. */
  void resume(SavedMenu.@Nullable Line saved, SavedMenu.@Nullable Ending ending) {
    visit++;
    forget();
    chosen = null;
    menu.exits.owe(ending);
    if (saved == null) {
      return;
    }
    if (script != null) {
      follow(script);
      return;
    }
    boolean isReply = !saved.reply().isEmpty();
    replyTo = isReply ? itemOf(saved) : null;
    List<MenuLine> lines = isReply && replyTo == null ? List.of() : lines();
    index = saved.findIn(lines);
    if (index < 0 && saved.index() >= 0) {
      index = nextLine(lines, Math.max(0, Math.min(saved.index(), lines.size() - 1)));
    }
    latest = index < 0 ? null : lines.get(index);
    waiting = latest != null && saved.waiting();
    if (isReply && saved.waiting()) {
      outlastsLock = menu.isBlocked();
      if (replyTo != null) {
        menu.exits.owe(SavedMenu.Ending.of(replyTo));
      } else if (ending == null) {
        menu.exits.owe(new SavedMenu.Ending(saved.reply(), "", false));
      }
    }
  }

  /** An item whose label was edited has another UID, and is known by the line of its reply. */
  private @Nullable MulticheckerItem itemOf(SavedMenu.Line saved) {
    List<MulticheckerItem> saying =
        menu.items().stream().filter(item -> saved.findIn(item.lines()) >= 0).toList();
    return menu.items
        .at(menu.items.indexOfUid(saved.reply()))
        .orElse(saying.size() == 1 ? saying.get(0) : null);
  }

  /** Finds the present line again in a new definition. */
  void redefined() {
    SavedMenu.Line at = save();
    if (at != null && !undecided) {
      resume(at, menu.exits.owed());
      catchUpSoon();
    }
  }

  /** Ends a choice that has no line left after a restore or an edit, once its target is there. */
  void catchUpSoon() {
    if (menu.exits.owed() != null && !waiting) {
      keys.post(() -> {
        SavedMenu.Ending owed = menu.exits.owed();
        if (owed != null
            && (owed.goTo().isEmpty() || menu.system().find(owed.goTo()).isPresent())) {
          catchUp();
        }
      });
    }
  }

  boolean isOverdue() {
    return menu.exits.owed() != null && !waiting && chosen == null;
  }

  void catchUp() {
    if (isOverdue()) {
      keys.batch(() -> {
        menu.exits.endChoice();
        menu.lifecycle.refresh();
      });
    }
  }
}
