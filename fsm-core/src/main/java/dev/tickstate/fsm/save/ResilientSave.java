package dev.tickstate.fsm.save;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.HashCode;
import dev.tickstate.fsm.save.Copies.Copy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SaveFile} that never stops the game. Each problem goes to a listener, as an exception
 * whose message is fit to show a player, and play goes on from the newest save that can be read.
 * Each file holds its own place in the order of saves, so copying a folder changes nothing.
 *
 * <ul>
 *   <li>If the file cannot be read it is left exactly as it is, and saving goes on in
 *       {@code NAME.new}. Once the file can be read again or is deleted, saving returns to it.
 *   <li>Any other copy that cannot be read is renamed to {@code COPY.unread-N} when its place is
 *       needed. The file's own value is kept likewise if a later copy was loaded in its place.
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
  private final Consumer<? super SaveException> problems;
  private Map<HashCode, Long> knownOrders = new HashMap<>();

  /** The texts that the files held at the last load or save, or null before the first. */
  private @Nullable Set<HashCode> seen;

  /** The copy that the last load gave, if the file could be read too but was older. */
  private @Nullable String loadedInstead;

  private boolean diverted;

  private ResilientSave(SaveFile<T> file, Consumer<? super SaveException> problems) {
    this.file = file;
    this.problems = requireNonNull(problems);
  }

  /** Returns the save at that path, without touching the disk. */
  public static <T> ResilientSave<T> of(
      Path path, SaveFormat<T> format, Consumer<? super SaveException> problems) {
    return new ResilientSave<>(SaveFile.of(path, format), problems);
  }

  /** Returns the newest value that the file or any of its copies holds, or nothing. */
  public Optional<T> load() {
    Copies<T> copies = survey();
    seen = new HashSet<>(copies.orders.keySet());
    loadedInstead = null;
    report(copies.main.problem());
    report(copies.substitute.problem());
    for (Copy<T> copy : copies.newestFirst()) {
      try {
        Optional<T> value = copy.file().load();
        noteStandIn(copies, copy);
        return value;
      } catch (SaveException changedMeanwhile) {
        report(changedMeanwhile);
      }
    }
    report(copies.backup.problem());
    return Optional.empty();
  }

  private void noteStandIn(Copies<T> copies, Copy<T> loaded) {
    if (copies.main.isReadable() && !loaded.equals(copies.main)) {
      loadedInstead = loaded.name();
    } else if (!copies.main.exists() && !loaded.equals(copies.substitute)) {
      tell(file.path() + " is missing, so play goes on from " + loaded.name());
    }
  }

  /** Saves a value and returns true, or reports why it cannot and returns false. */
  public boolean save(T value) {
    try {
      Copies<T> copies = survey();
      long order = copies.nextOrder();
      String text = textOf(value, order);
      SaveException unreadable = copies.main.problem();
      if (unreadable == null) {
        storeInFile(copies, text);
      } else {
        divert(copies, text, unreadable);
      }
      knownOrders.put(Copies.hash(text), order);
      seen = new HashSet<>(knownOrders.keySet());
      return true;
    } catch (SaveException e) {
      report(e);
      return false;
    }
  }

  /**
   * Applies a change, saves the result and returns it, even if saving failed. The change is applied
   * to {@code current}, unless another program has stored a value meanwhile. Two windows that each
   * change a different setting thus keep both changes.
   */
  public T update(T current, UnaryOperator<T> change) {
    Copies<T> copies = survey();
    boolean changedElsewhere = isUnseen(copies.main) || isUnseen(copies.substitute);
    T changed = change.apply(changedElsewhere ? load().orElse(current) : current);
    save(changed);
    return changed;
  }

  /**
   * Deletes the file and its copies, so that the next load gives nothing. One that cannot be read
   * is renamed to {@code unread-N} instead.
   *
   * @return false, after reporting why, if the disk refused
   * @since 0.3.0
   */
  public boolean delete() {
    try {
      for (Copy<T> copy : survey().all()) {
        makeRoom(copy);
        DiskText.delete(copy.file().path());
      }
      loadedInstead = null;
      return true;
    } catch (SaveException e) {
      report(e);
      return false;
    }
  }

  private Copies<T> survey() {
    Copies<T> copies = new Copies<>(file, knownOrders);
    knownOrders = new HashMap<>(copies.orders);
    return copies;
  }

  private String textOf(T value, long order) {
    try {
      return file.textOf(value, order);
    } catch (SaveException e) {
      throw e;
    } catch (RuntimeException fromCodec) {
      throw new SaveException("Cannot write " + file.path() + ": " + fromCodec, fromCodec);
    }
  }

  private boolean isUnseen(Copy<T> copy) {
    return seen != null && copy.isReadable() && !seen.contains(copy.content());
  }

  private void storeInFile(Copies<T> copies, String text) {
    if (loadedInstead != null && copies.main.isReadable()) {
      // The later copy may be a game begun afresh, as by an older release, and the file worth more.
      Path kept = file.freePlaceAside();
      copy(copies.main, kept);
      tell(file.path() + " can be read again, but play went on from the later " + loadedInstead
          + ". The earlier save was kept as " + kept.getFileName());
    } else {
      keepIfUnseen(copies.main, copies.other);
    }
    loadedInstead = null;
    replace(copies.main, copies.backup, text);
    diverted = false;
    if (copies.substitute.isReadable()) {
      try {
        makeRoom(copies.substituteBackup);
        DiskText.rename(
            copies.substitute.file().path(), copies.substituteBackup.file().path());
      } catch (SaveException e) {
        report(e);
      }
    }
  }

  private void divert(Copies<T> copies, String text, SaveException unreadable) {
    makeRoom(copies.substitute);
    keepIfUnseen(copies.substitute, copies.other);
    replace(copies.substitute, copies.substituteBackup, text);
    if (!diverted) {
      diverted = true;
      report(new SaveException(
          "Saving to " + copies.substitute.name() + " instead. " + unreadable.getMessage(),
          unreadable));
    }
  }

  private void replace(Copy<T> target, Copy<T> backup, String text) {
    boolean backupIsNewer = target.order() != Stored.UNORDERED && backup.order() > target.order();
    if (target.isReadable() && !backupIsNewer) {
      makeRoom(backup);
      copy(target, backup.file().path());
    }
    DiskText.write(target.file().path(), text);
  }

  private void keepIfUnseen(Copy<T> copy, Copy<T> other) {
    if (isUnseen(copy)) {
      makeRoom(other);
      copy(copy, other.file().path());
      tell(file.path() + " held a save that this game had not loaded, perhaps from a second window."
          + " That save was kept as " + other.name());
    }
  }

  private void makeRoom(Copy<T> copy) {
    SaveException problem = copy.problem();
    if (problem != null) {
      tell(problem.getMessage() + ". It was kept as " + copy.file().setAside().getFileName());
    }
  }

  private static void copy(Copy<?> from, Path to) {
    DiskText.read(from.file().path()).ifPresent(text -> DiskText.write(to, text));
  }

  private void tell(String notice) {
    report(new SaveException(notice, null));
  }

  private void report(@Nullable SaveException problem) {
    if (problem != null) {
      problems.accept(problem);
    }
  }
}
