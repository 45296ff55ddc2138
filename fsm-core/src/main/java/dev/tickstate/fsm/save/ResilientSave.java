package dev.tickstate.fsm.save;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SaveFile} that never stops the game. Each problem goes to a listener, as an exception
 * whose message is fit to show a player, and play goes on from the newest save that can be read.
 *
 * <ul>
 *   <li>A file that cannot be read is left exactly as it is, and saving goes on in
 *       {@code NAME.new}. Once the file can be read again or is deleted, saving returns to it.
 *   <li>A value that another program stored since this object last loaded or saved is kept as
 *       {@code NAME.other} before it is replaced. {@link #update} builds on that value instead.
 * </ul>
 *
 * <p>Keep one object for each file. It belongs to one thread at a time.
 *
 * @param <T> the type stored
 * @since 0.2.0
 */
public final class ResilientSave<T> {
  private final SaveFile<T> file;
  private final SaveFile<T> substitute;
  private final Consumer<? super SaveException> problems;

  /** The file's text when it was last loaded or saved: empty if it had none, and null before. */
  private @Nullable String seen;

  private boolean diverted;

  private ResilientSave(SaveFile<T> file, Consumer<? super SaveException> problems) {
    this.file = file;
    this.substitute = file.sibling(".new");
    this.problems = requireNonNull(problems);
  }

  /** Returns the save at that path, without touching the disk. */
  public static <T> ResilientSave<T> of(
      Path path, SaveFormat<T> format, Consumer<? super SaveException> problems) {
    return new ResilientSave<>(SaveFile.of(path, format), problems);
  }

  /**
   * Returns the newest value that can be read, or nothing. A backup stands in only for a file that
   * cannot be read, so deleting the file starts afresh.
   */
  public Optional<T> load() {
    seen = "";
    try {
      Optional<String> text = DiskText.read(file.path());
      Optional<T> value = text.map(file::parse);
      seen = text.orElse("");
      return isLater(file, substitute) ? value : standIn(substitute).or(() -> value);
    } catch (SaveException e) {
      problems.accept(e);
      SaveFile<T> backup = file.sibling(".bak");
      return isLater(backup, substitute)
          ? standIn(backup).or(() -> standIn(substitute))
          : standIn(substitute).or(() -> standIn(backup));
    }
  }

  /** Saves a value and returns true, or reports why it cannot and returns false. */
  public boolean save(T value) {
    try {
      store(file.textOf(value));
      return true;
    } catch (SaveException e) {
      problems.accept(e);
      return false;
    }
  }

  /**
   * Applies a change, saves the result and returns it, even if saving failed. The change is applied
   * to {@code current}, unless another program has stored a value meanwhile. Two windows that each
   * change a different setting thus keep both changes.
   */
  public T update(T current, UnaryOperator<T> change) {
    T changed = change.apply(isChangedElsewhere() ? load().orElse(current) : current);
    save(changed);
    return changed;
  }

  private boolean isChangedElsewhere() {
    try {
      return file.readableText().filter(this::isUnseen).isPresent();
    } catch (SaveException e) {
      return false;
    }
  }

  private boolean isUnseen(String text) {
    return seen != null && !seen.equals(text);
  }

  private void store(String text) {
    Optional<String> previous;
    try {
      previous = file.readableText();
    } catch (SaveException unreadable) {
      divert(text, unreadable);
      return;
    }
    previous.filter(old -> isUnseen(old) && !old.equals(text)).ifPresent(this::keepOthers);
    file.replace(previous, text);
    seen = text;
    diverted = false;
    retireSubstitute();
  }

  private void divert(String text, SaveException unreadable) {
    if (!Files.exists(file.path())) {
      throw unreadable;
    }
    substitute.replace(substitute.readableText(), text);
    if (!diverted) {
      diverted = true;
      problems.accept(new SaveException(
          "Saving to " + substitute.path().getFileName() + " instead. " + unreadable.getMessage(),
          unreadable));
    }
  }

  private void keepOthers(String text) {
    Path kept = file.sibling(".other").path();
    DiskText.write(kept, text);
    problems.accept(new SaveException(
        file.path() + " held a save that this game had not loaded, perhaps from a second window."
            + " That save was kept as " + kept.getFileName(),
        null));
  }

  /** File times can be too coarse to tell that the substitute is now the older save. */
  private void retireSubstitute() {
    try {
      if (substitute.readableText().isPresent()) {
        DiskText.rename(substitute.path(), substitute.sibling(".bak").path());
      }
    } catch (SaveException e) {
      problems.accept(e);
    }
  }

  private Optional<T> standIn(SaveFile<T> other) {
    try {
      return Files.exists(other.path()) ? other.load() : Optional.empty();
    } catch (SaveException e) {
      problems.accept(e);
      return Optional.empty();
    }
  }

  private static boolean isLater(SaveFile<?> one, SaveFile<?> other) {
    return writtenAt(one.path()) > writtenAt(other.path());
  }

  private static long writtenAt(Path path) {
    try {
      return Files.getLastModifiedTime(path).toMillis();
    } catch (IOException e) {
      return Long.MIN_VALUE;
    }
  }
}
