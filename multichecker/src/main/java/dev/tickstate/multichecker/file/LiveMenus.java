package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Sources;
import dev.tickstate.fsm.yaml.Watcher;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a system's menus in step with a file, or a folder of files, that is being edited. It starts
 * no thread and watches nothing: the game asks, on its own thread, perhaps twice a second.
 *
 * @since 0.2.0
 */
public final class LiveMenus {
  private final Watcher<MenuException> watcher;
  private MenuFile running;

  /** The texts that were last let through, and those that wait to be read a second time. */
  private Sources accepted;

  private @Nullable Sources doubted;

  /** The last texts that were parsed, which the installer is usually given next. */
  private Map.@Nullable Entry<Sources, MenuFile> parsed;

  private LiveMenus(MenuSystem menus, Path path) {
    Sources first = Sources.read(MenuFileKind.MENUS, path);
    this.running = install(MenuFile.parse(first), List.of(), menus, path);
    this.accepted = first;
    this.watcher = new Watcher<>(
        MenuException.class,
        first,
        () -> settled(Sources.read(MenuFileKind.MENUS, path)),
        edited -> running = install(parse(edited), running.menus(), menus, path));
  }

  /** An editor that is in the middle of saving leaves a file missing or cut short for a moment. */
  private Sources settled(Sources now) {

    boolean wait = !now.equals(accepted) && !now.equals(doubted) && losesAMenu(now);
    doubted = wait ? now : null;
    if (!wait) {
      accepted = now;
    }
    return accepted;
  }

  private boolean losesAMenu(Sources now) {
    try {
      return parse(now).menus().size() < running.menus().size();
    } catch (MenuException e) {
      // The watcher reports it.
      return false;
    }
  }

  private MenuFile parse(Sources texts) {
    if (parsed == null || !parsed.getKey().equals(texts)) {
      parsed = Map.entry(texts, MenuFile.parse(texts));
    }
    return parsed.getValue();
  }

  private static Set<String> idsOf(List<MenuDefinition> menus) {
    return menus.stream().map(MenuDefinition::id).collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Reads as {@link MenuFile#readAll} does, and adds all the menus or none.
   *
   * @throws MenuException if they are not valid, or conflict with the system's
   */
  public static LiveMenus load(MenuSystem menus, Path fileOrFolder) {
    return new LiveMenus(menus, fileOrFolder);
  }

  /**
   * Reads the files and, if a text differs or a file came or went, {@linkplain MenuSystem#replace
   * replaces} all their menus. If any is bad, all the old menus run on and {@link #error()} says
   * why. An edit that removes a menu applies once two calls in a row have found it, so an editor
   * that saves by renaming disposes of nothing.
   *
   * @return whether there is news: menus were replaced, or an edit failed
   */
  public boolean reloadIfChanged() {
    return watcher.reloadIfChanged();
  }

  /** Returns why the files as last read are not the ones running, until an edit repairs them. */
  public Optional<MenuException> error() {
    return watcher.error();
  }

  /** Returns the version that is running, for its menus and warnings. */
  public MenuFile file() {
    return running;
  }

  private static MenuFile install(
      MenuFile fresh, List<MenuDefinition> old, MenuSystem menus, Path path) {
    Set<String> oldIds = idsOf(old);
    fresh.checkBeside(menus.menus().stream()
        .filter(menu -> !oldIds.contains(menu.id()))
        .map(Multichecker::definition)
        .toList());
    try {
      menus.replace(old, fresh.menus());
    } catch (IllegalArgumentException conflict) {
      throw new MenuException(path.toString(), 0, 0, "" + conflict.getMessage(), conflict);
    }
    return fresh;
  }
}
