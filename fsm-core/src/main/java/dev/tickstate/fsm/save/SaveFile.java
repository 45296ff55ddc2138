package dev.tickstate.fsm.save;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One save on disk. However a write ends, the file holds the whole old value or the whole new one,
 * and the value before is kept beside it with {@code .bak} added to the name. A file that cannot be
 * read is never overwritten. A symbolic link is followed, and a file that the system refuses for a
 * moment is tried again for a third of a second. For a save that reports its problems instead of
 * throwing them, see {@link ResilientSave}.
 *
 * @param <T> the type stored
 */
public final class SaveFile<T> {
  private final Path path;
  private final SaveFormat<T> format;

  private SaveFile(Path path, SaveFormat<T> format) {
    this.path = path;
    this.format = format;
  }

  /** Returns the save at that path, without touching the disk. */
  public static <T> SaveFile<T> of(Path path, SaveFormat<T> format) {
    checkArgument(path.getFileName() != null, "%s does not name a file", path);
    return new SaveFile<>(path, requireNonNull(format));
  }

  /** Returns where the save is kept. */
  public Path path() {
    return path;
  }

  /**
   * Returns the saved value, or nothing if there is no file.
   *
   * @throws SaveException naming the file and the cause, if it is unreadable, damaged, foreign or
   *     newer
   */
  public Optional<T> load() {
    return DiskText.read(path).map(text -> parse(text).value());
  }

  /**
   * Returns the value from before the last {@link #save}, or nothing if there is none.
   *
   * @throws SaveException as {@link #load()} does
   */
  public Optional<T> loadBackup() {
    return sibling(".bak").load();
  }

  /**
   * Replaces the saved value, creating folders as needed.
   *
   * @throws SaveException if the disk refuses, if the format could not load this value again, or if
   *     the file there cannot be read, for which {@link #setAside()} makes room. The file is then
   *     unchanged.
   */
  public void save(T value) {
    String text = textOf(value, Stored.UNORDERED);
    Optional<String> previous;
    try {
      previous = readableText();
    } catch (SaveException e) {
      throw new SaveException(e.getMessage() + ". It was left as it is, and nothing was saved", e);
    }
    previous.ifPresent(old -> DiskText.write(sibling(".bak").path, old));
    DiskText.write(path, text);
  }

  /**
   * Renames the file to the first free {@code name.unread-N}, so that saving works again and
   * nothing is lost.
   *
   * @return the new path
   * @throws SaveException if there is no file, or the disk refuses
   */
  public Path setAside() {
    return DiskText.rename(path, freePlaceAside());
  }

  Path freePlaceAside() {
    int number = 1;
    while (Files.exists(sibling(".unread-" + number).path)) {
      number++;
    }
    return sibling(".unread-" + number).path;
  }

  Stored<T> parse(String text) {
    return format.read(text, path.toString());
  }

  String textOf(T value, long order) {
    String text = format.write(value, order, path.toString());
    // A value that cannot be loaded would replace a good save, and block every later one.
    format.read(text, "back the new value, so " + path + " is unchanged");
    return text;
  }

  /** Returns the file's text, and throws as {@link #load()} does. */
  private Optional<String> readableText() {
    Optional<String> text = DiskText.read(path);
    text.ifPresent(this::parse);
    return text;
  }

  SaveFile<T> sibling(String suffix) {
    return new SaveFile<>(path.resolveSibling(path.getFileName() + suffix), format);
  }
}
