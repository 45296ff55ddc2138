package dev.tickstate.fsm.yaml;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The text of a file or of a folder of them, by path. Comparing texts finds an edit that a file's
 * time and size would miss, such as one digit changed within a second of the last save.
 */
public record Sources(Map<String, String> texts) {
  /** The most files in a folder and below it. */
  public static final int MAX_FILES = 1_000;

  /** Reads a file, or every file of the kind in a folder and below it. */
  public static Sources read(FileKind kind, Path path) {
    Map<String, String> texts = new TreeMap<>();
    if (Files.isDirectory(path)) {
      addFolder(kind, path, texts);
    } else {
      addFile(kind, path, texts);
    }
    if (texts.isEmpty()) {
      throw Place.wholeFile(kind, path.toString())
          .error("it holds no " + kind.noun() + " (" + String.join(", ", kind.extensions()) + ")");
    }
    return new Sources(texts);
  }

  private static void addFolder(FileKind kind, Path folder, Map<String, String> texts) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
        if (name.startsWith(".") || name.endsWith(".schema.json")) {
          continue;
        }
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          addFolder(kind, entry, texts);
        } else if (kind.extensions().stream().anyMatch(name::endsWith)
            && Files.isRegularFile(entry)) {
          addFile(kind, entry, texts);
        }
      }
    } catch (IOException e) {
      throw SourceText.unreadable(kind, folder.toString(), e);
    }
  }

  private static void addFile(FileKind kind, Path file, Map<String, String> texts) {
    if (texts.size() == MAX_FILES) {
      throw Place.wholeFile(kind, file.toString())
          .error("its folder passes the limit of 1,000 " + kind.noun() + "s");
    }
    texts.put(file.toString(), SourceText.read(kind, file));
  }
}
