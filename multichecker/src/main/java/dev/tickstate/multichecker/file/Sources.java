package dev.tickstate.multichecker.file;

import dev.tickstate.multichecker.MenuException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The text of a menu file or of a folder of them, by path. Comparing texts finds an edit that a
 * file's time and size would miss, such as one digit changed within a second of the last save.
 */
record Sources(Map<String, String> texts) {
  static final int MAX_FILES = 1_000;

  static Sources read(Path path) {
    Map<String, String> texts = new TreeMap<>();
    if (Files.isDirectory(path)) {
      addFolder(path, texts);
    } else {
      addFile(path, texts);
    }
    if (texts.isEmpty()) {
      throw new MenuException(
          path.toString(), 0, 0, "it holds no menu file (.yaml, .yml, .json)", null);
    }
    return new Sources(texts);
  }

  private static void addFolder(Path folder, Map<String, String> texts) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
        if (name.startsWith(".") || name.endsWith(".schema.json")) {
          continue;
        }
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          addFolder(entry, texts);
        } else if (name.matches(".*\\.(ya?ml|json)") && Files.isRegularFile(entry)) {
          addFile(entry, texts);
        }
      }
    } catch (IOException e) {
      throw unreadable(folder.toString(), e);
    }
  }

  private static void addFile(Path file, Map<String, String> texts) {
    String name = file.toString();
    if (texts.size() == MAX_FILES) {
      throw new MenuException(name, 0, 0, "its folder passes the limit of 1,000 menu files", null);
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      texts.put(name, SourceText.read(name, bytes));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  static MenuException unreadable(String name, IOException e) {
    String cause = e instanceof NoSuchFileException
        ? "there is no such file"
        : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
    return new MenuException(name, 0, 0, "it cannot be read: " + cause, e);
  }

  MenuFile parse() {
    return MenuFile.combine(texts.entrySet().stream()
        .map(file -> MenuFile.parse(file.getKey(), file.getValue()))
        .toList());
  }
}
