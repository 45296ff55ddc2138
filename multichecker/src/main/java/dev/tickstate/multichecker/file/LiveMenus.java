package dev.tickstate.multichecker.file;

import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a system's menus in step with a file, or a folder of files, that is being edited. It starts
 * no thread and watches nothing: the game asks, on its own thread, perhaps twice a second.
 *
 * @since 0.2.0
 */
public final class LiveMenus {
  private final MenuSystem menus;
  private final Path path;
  private MenuFile running;

  /** What was last read, sound or not; null if reading failed. */
  private @Nullable Sources seen;

  private @Nullable MenuException error;

  private LiveMenus(MenuSystem menus, Path path) {
    this.menus = menus;
    this.path = path;
    this.seen = Sources.read(path);
    this.running = install(seen.parse(), List.of(), menus, path);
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
   * why.
   *
   * @return whether there is news: menus were replaced, or an edit failed
   */
  public boolean reloadIfChanged() {
    Sources now;
    try {
      now = Sources.read(path);
    } catch (MenuException e) {
      boolean news = error == null || !String.valueOf(e.getMessage()).equals(error.getMessage());
      seen = null;
      error = e;
      return news;
    }
    if (now.equals(seen)) {
      return false;
    }
    seen = now;
    try {
      running = install(now.parse(), running.menus(), menus, path);
      error = null;
    } catch (MenuException e) {
      error = e;
    }
    return true;
  }

  /** Returns why the files as last read are not the ones running, until an edit repairs them. */
  public Optional<MenuException> error() {
    return Optional.ofNullable(error);
  }

  /** Returns the version that is running, for its menus and warnings. */
  public MenuFile file() {
    return running;
  }

  private static MenuFile install(
      MenuFile fresh, List<MenuDefinition> old, MenuSystem menus, Path path) {
    List<String> oldIds = old.stream().map(MenuDefinition::id).toList();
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
