package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNullElse;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.KeySnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes and restores the snapshot of a whole system. Each menu's part is a {@link MenuSaver}'s. */
final class SystemSaver {
  private final MenuSystem system;
  private final KeyRegistry keys;
  private final DialogueLog dialogue;

  /** The state of menus that are not here now: restored before they were added, or disposed of. */
  private final Map<String, SavedMenu> away = new TreeMap<>();

  SystemSaver(MenuSystem system, KeyRegistry keys, DialogueLog dialogue) {
    this.system = system;
    this.keys = keys;
    this.dialogue = dialogue;
  }

  MenuSnapshot snapshotWith(KeySnapshot savedKeys) {
    Map<String, SavedMenu> saved = new TreeMap<>(away);
    system.menus().forEach(menu -> saved.put(menu.id(), menu.saver.save()));
    return new MenuSnapshot(savedKeys, saved, dialogue.save(), system.order);
  }

  void restore(MenuSnapshot snapshot) {
    KeySnapshot fitted = SavedKeys.fitted(
        snapshot.keys(), system.menus().stream().map(Multichecker::definition).toList());
    keys.batch(() -> {
      restoreScripts(snapshot);
      system.steps.noteRestore();
      keys.restore(fitted);
      away.clear();
      away.putAll(snapshot.menus);
      system.order = snapshot.order;
      dialogue.restore(snapshot.dialogue);
      system.menus().forEach(menu -> menu.saver.restore(takeSaved(menu.id())));
    });
  }

  /** Scripts go first because only they can refuse, and those before a refusal are put back. */
  private void restoreScripts(MenuSnapshot snapshot) {
    List<Runnable> undo = new ArrayList<>();
    try {
      for (Multichecker menu : system.menus()) {
        MenuScript script = menu.conversation.script;
        if (script != null) {
          String before = script.save();
          script.restore(
              requireNonNullElse(snapshot.menus.get(menu.id()), SavedMenu.NEW).script());
          undo.add(() -> script.restore(before));
        }
      }
    } catch (RuntimeException e) {
      undo.forEach(Runnable::run);
      throw e;
    }
  }

  /** Keeps a disposed menu's state, for saves and for a menu that is added under its id. */
  void putAway(Multichecker disposed) {
    away.put(disposed.id(), disposed.saver.save());
  }

  /** Leaves the state where it is, since the script may refuse it and the menu not be added. */
  String savedScript(String id) {
    return away.getOrDefault(id, SavedMenu.NEW).script();
  }

  SavedMenu takeSaved(String id) {
    return requireNonNullElse(away.remove(id), SavedMenu.NEW);
  }
}
