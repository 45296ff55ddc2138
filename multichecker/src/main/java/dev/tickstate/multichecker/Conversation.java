package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    return speaks() || waiting || (undecided && replyTo != null);
  }

  boolean speaks() {
    return script != null || menu.definition().speaks();
  }

  /** Shows the first line at once, and picks it again once the opening actions have run. */
  void opened(boolean aloud) {
    int current = ++visit;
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
    forget();
    keys.post(menu.actions.promise(aloud ? menu.definition().onClosed() : List.of()));
  }

  private void forget() {
    replyTo = null;
    latest = null;
    index = -1;
    waiting = false;
    undecided = false;
  }

  /** Moves on from the line that waits. */
  boolean advance() {
    if (!waiting) {
      return false;
    }
    steps.hideFromSaves();
    steps.owe(1);
    if (script == null) {
      seek(replyTo, index + 1);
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
    // A bare closing is not owed. A save simply records it, so that a last action may save.
    int debt = hasEffects ? 1 : 0;
    int current = ++visit;
    int restores = steps.restores();
    replyTo = item.lines().isEmpty() ? replyTo : item;
    undecided = true;
    menu.lifecycle.aboutToClose = closes && !hasEffects;
    steps.owe(debt);
    return () -> {
      menu.lifecycle.aboutToClose = false;
      if (steps.restores() != restores) {
        menu.lifecycle.send(Event.CHOSEN);
      } else if (script != null && visit == current) {
        move(script, () -> script.choose(id));
        proceed(true);
      } else if (replies && visit == current) {
        seek(item, 0);
        proceed(true);
      } else {
        undecided &= visit != current;
        finish(item);
      }
      steps.pay(debt);
    };
  }

  /** Finds the next line whose condition holds. If there is none, the latest stays for context. */
  private void seek(@Nullable MulticheckerItem item, int from) {
    replyTo = item;
    List<MenuLine> lines = lines();
    int next = IntStream.range(from, lines.size())
        .filter(at -> lines.get(at).condition().test(keys))
        .findFirst()
        .orElse(-1);
    waiting = next >= 0;
    if (waiting || from == 0) {
      index = next;
      latest = waiting ? lines.get(next) : null;
    }
  }

  private List<MenuLine> lines() {
    return replyTo == null ? menu.definition().lines() : replyTo.lines();
  }

  private void proceed(boolean aloud) {
    undecided = false;
    if (waiting && latest != null) {
      if (aloud) {
        menu.signals.postLine(latest);
      }
    } else if (replyTo != null) {
      finish(replyTo);
    }
    menu.lifecycle.refresh();
  }

  private void finish(MulticheckerItem item) {
    if (!item.goTo().isEmpty()) {
      leaveFor(item.goTo(), item);
    } else {
      menu.lifecycle.send(item.closes() ? Event.CANCEL : Event.CHOSEN);
    }
  }

  /** Ends an open menu that has neither a line nor an item left. */
  void endIfSpent() {
    if (!waiting && !undecided && !menu.items.anyVisible()) {
      leaveFor(menu.definition().goTo(), null);
    }
  }

  /** Even a jump that fails closes the menu, which the player might not be able to leave. */
  private void leaveFor(String target, @Nullable MulticheckerItem item) {
    undecided = menu.isOpen();
    if (target.isEmpty() || !menu.actions.attempt(item, () -> menu.goTo(target))) {
      menu.close();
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

  /** Returns where it stands, or null if there is nothing to remember. */
  SavedMenu.@Nullable Line save() {
    if (!menu.isOpen() || (latest == null && !speaks())) {
      return null;
    }
    return new SavedMenu.Line(
        replyTo == null ? "" : replyTo.uid(), index, latest == null ? "" : latest.text(), waiting);
  }

  /** Goes back to a line in silence. After an edit it is found by its text, or else its place. */
  void resume(SavedMenu.@Nullable Line saved) {
    visit++;
    forget();
    if (saved == null) {
      return;
    }
    if (script != null) {
      follow(script);
      return;
    }
    replyTo = menu.items.at(menu.items.indexOfUid(saved.reply())).orElse(null);
    List<MenuLine> lines = replyTo == null && !saved.reply().isEmpty() ? List.of() : lines();
    index = IntStream.range(0, lines.size())
        .filter(at -> lines.get(at).text().equals(saved.text()))
        .boxed()
        .min(Comparator.comparingInt(at -> Math.abs(at - saved.index())))
        .orElse(Math.min(saved.index(), lines.size() - 1));
    latest = index < 0 ? null : lines.get(index);
    waiting = latest != null && saved.waiting();
  }

  /** Finds the present line again in a new definition. */
  void redefined() {
    SavedMenu.Line at = save();
    if (at != null && !undecided) {
      resume(at);
    }
  }
}
