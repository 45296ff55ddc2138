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
 *       {@code NAME.new}. Once the file can be read again or is deleted, saving returns to it. If
 *       {@code NAME.new} was loaded in its place, it is first kept as {@code NAME.unread-N}.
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

  /** The same for the substitute. */
  private @Nullable String seenInSubstitute;

  /** Whether the file could be read at the last load, but the substitute was given instead. */
  private boolean passedOver;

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
    seenInSubstitute = textIfReadable(substitute).orElse("");
    passedOver = false;
    try {
      Optional<String> text = DiskText.read(file.path());
      Optional<T> value = text.map(file::parse);
      seen = text.orElse("");
      Optional<T> later = isLater(file, substitute) ? Optional.empty() : standIn(substitute);
      passedOver = later.isPresent() && value.isPresent();
      return later.or(() -> value);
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
      store(textOf(value));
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

  private String textOf(T value) {
    try {
      return file.textOf(value);
    } catch (SaveException e) {
      throw e;
    } catch (RuntimeException fromCodec) {
      throw new SaveException("Cannot write " + file.path() + ": " + fromCodec, fromCodec);
    }
  }

  private boolean isChangedElsewhere() {
    return isUnseen(textIfReadable(file), seen)
        || isUnseen(textIfReadable(substitute), seenInSubstitute);
  }

  private static boolean isUnseen(Optional<String> text, @Nullable String known) {
    return known != null && text.isPresent() && !text.get().equals(known);
  }

  private static Optional<String> textIfReadable(SaveFile<?> save) {
    try {
      return save.readableText();
    } catch (SaveException e) {
      return Optional.empty();
    }
  }

  private void store(String text) {
    Optional<String> previous;
    try {
      previous = file.readableText();
    } catch (SaveException unreadable) {
      divert(text, unreadable);
      return;
    }
    if (passedOver) {
      previous.ifPresent(this::keepPassedOver);
      passedOver = false;
    } else {
      keepOthers(previous, seen, text);
    }
    file.replace(previous, text);
    seen = text;
    diverted = false;
    retireSubstitute();
  }

  private void divert(String text, SaveException unreadable) {
    if (!Files.exists(file.path())) {
      throw unreadable;
    }
    Optional<String> previous = substitute.readableText();
    keepOthers(previous, seenInSubstitute, text);
    substitute.replace(previous, text);
    seenInSubstitute = text;
    if (!diverted) {
      diverted = true;
      problems.accept(new SaveException(
          "Saving to " + substitute.path().getFileName() + " instead. " + unreadable.getMessage(),
          unreadable));
    }
  }

  /** The substitute may be a game begun afresh, as by an older release, and the file worth more. */
  private void keepPassedOver(String text) {
    Path kept = file.freePlaceAside();
    DiskText.write(kept, text);
    problems.accept(new SaveException(
        file.path() + " can be read again, but play went on from the later "
            + substitute.path().getFileName() + ". The earlier save was kept as "
            + kept.getFileName(),
        null));
  }

  private void keepOthers(Optional<String> previous, @Nullable String known, String replacement) {
    if (!isUnseen(previous, known) || previous.orElseThrow().equals(replacement)) {
      return;
    }
    Path kept = file.sibling(".other").path();
    DiskText.write(kept, previous.orElseThrow());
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
