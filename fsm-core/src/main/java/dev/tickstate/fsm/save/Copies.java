package dev.tickstate.fsm.save;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the files of one {@link ResilientSave} hold at one moment, and which is the newest. */
final class Copies<T> {
  /**
   * One file, which is readable, unreadable or missing.
   *
   * @param content a hash of its text, if it is readable
   * @param problem why it cannot be read, if it cannot
   */
  record Copy<T>(
      SaveFile<T> file,
      @Nullable HashCode content,
      long order,
      @Nullable SaveException problem) {
    boolean isReadable() {
      return content != null;
    }

    boolean exists() {
      return content != null || problem != null;
    }

    String name() {
      return String.valueOf(file.path().getFileName());
    }
  }

  final Copy<T> main;
  final Copy<T> backup;
  final Copy<T> substitute;
  final Copy<T> substituteBackup;
  final Copy<T> other;

  /** The order in each text that was found readable, so that it need not be parsed again. */
  final Map<HashCode, Long> orders = new HashMap<>();

  Copies(SaveFile<T> file, Map<HashCode, Long> knownOrders) {
    main = read(file, knownOrders);
    backup = read(file.sibling(".bak"), knownOrders);
    substitute = read(file.sibling(".new"), knownOrders);
    substituteBackup = read(file.sibling(".new.bak"), knownOrders);
    other = read(file.sibling(".other"), knownOrders);
  }

  static HashCode hash(String text) {
    return Hashing.murmur3_128().hashUnencodedChars(text);
  }

  private Copy<T> read(SaveFile<T> file, Map<HashCode, Long> knownOrders) {
    try {
      Optional<String> text =
          Files.exists(file.path()) ? DiskText.read(file.path()) : Optional.empty();
      if (text.isEmpty()) {
        return new Copy<>(file, null, Stored.UNORDERED, null);
      }
      HashCode content = hash(text.get());
      Long known = knownOrders.get(content);
      long order = known != null ? known : file.parse(text.get()).order();
      orders.put(content, order);
      return new Copy<>(file, content, order, null);
    } catch (SaveException e) {
      return new Copy<>(file, null, Stored.UNORDERED, e);
    }
  }

  /**
   * Returns every file in the order that their names imply, newest first. A substitute exists only
   * while saving is diverted, and its backup is otherwise left from an earlier diversion.
   */
  List<Copy<T>> all() {
    return substitute.exists()
        ? List.of(substitute, substituteBackup, main, backup, other)
        : List.of(main, backup, substituteBackup, other);
  }

  /** Returns the readable files, newest first. Their names decide only between equal orders. */
  List<Copy<T>> newestFirst() {
    boolean mainFirst = main.order == Stored.UNORDERED && !isSubstituteInUse();
    return all().stream()
        .filter(Copy::isReadable)
        .sorted(Comparator.<Copy<T>, Boolean>comparing(copy -> mainFirst && copy.equals(main))
            .thenComparingLong(Copy::order)
            .reversed())
        .toList();
  }

  /** Release 0.1.0 stored no order and left its substitute behind, so only file times can tell. */
  private boolean isSubstituteInUse() {
    boolean leftBehind = substitute.isReadable()
        && substitute.order == Stored.UNORDERED
        && writtenAt(main) > writtenAt(substitute);
    return substitute.exists() && !leftBehind;
  }

  private static long writtenAt(Copy<?> copy) {
    try {
      return Files.getLastModifiedTime(copy.file.path()).toMillis();
    } catch (IOException e) {
      return Long.MIN_VALUE;
    }
  }

  /**
   * Returns an order above that of every readable copy. The clock is its floor, so that it also
   * passes a copy which is out of reach now and comes back later.
   */
  long nextOrder() {
    long next = System.currentTimeMillis() * 1000;
    for (long order : orders.values()) {
      next = Math.max(next, order + 1);
    }
    return next;
  }
}
