package dev.tickstate.multichecker.file;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.io.ByteStreams;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The menus of one file: a single menu, a list of them, or several YAML documents. A name ending in
 * {@code .json} is read as JSON, and any other as YAML. It is immutable.
 */
public final class MenuFile {
  /** The largest file, in bytes, or text, in characters: 2 MiB. */
  public static final int MAX_SIZE = 2 << 20;

  /** The deepest nesting of lists and mappings. */
  public static final int MAX_NESTING = 20;

  private final List<MenuReader.Menu> menus;

  private MenuFile(List<MenuReader.Menu> menus) {
    this.menus = menus;
  }

  /**
   * Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
   *
   * @throws MenuException if it cannot be read or is not a valid menu file
   */
  public static MenuFile read(Path path) {
    try (InputStream bytes = Files.newInputStream(path)) {
      return read(path.toString(), bytes);
    } catch (IOException e) {
      throw unreadable(path.toString(), e);
    }
  }

  /**
   * As {@link #read(Path)}, from a stream such as a resource, which is left open.
   *
   * @param name what errors call it
   */
  public static MenuFile read(String name, InputStream bytes) {
    try {
      byte[] start = ByteStreams.toByteArray(ByteStreams.limit(bytes, MAX_SIZE + 1L));
      return parse(name, SourceText.decode(name, start));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /**
   * Reads text.
   *
   * @param name what errors call it
   * @throws MenuException if it is not a valid menu file
   */
  public static MenuFile parse(String name, String text) {
    checkArgument(!name.isEmpty(), "A menu file needs a name");
    String clean = SourceText.clean(name, text);
    boolean json = name.toLowerCase(Locale.ROOT).endsWith(".json");
    return new MenuFile(
        MenuReader.readAll(name, json ? JsonTree.read(name, clean) : YamlTree.read(name, clean)));
  }

  private static MenuException unreadable(String name, IOException e) {
    String cause = e instanceof NoSuchFileException
        ? "there is no such file"
        : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
    return new MenuException(name, 0, 0, "it cannot be read: " + cause, e);
  }

  /** Returns its menus in order; there is at least one. */
  public List<MenuDefinition> menus() {
    return menus.stream().map(MenuReader.Menu::definition).toList();
  }

  /**
   * Returns its only menu.
   *
   * @throws IllegalStateException if it has several
   */
  public MenuDefinition menu() {
    checkState(menus.size() == 1, "The file has several menus: %s", menus());
    return menus.get(0).definition();
  }

  /**
   * Analyses its locks and returns, by line: keys and numbers that nothing in the file sets or
   * lists under {@code game_keys}, locks that can never open, locks too large to decide, and
   * properties that have no effect.
   */
  public List<MenuWarning> warnings() {
    return new LockWarnings(menus).find();
  }
}
