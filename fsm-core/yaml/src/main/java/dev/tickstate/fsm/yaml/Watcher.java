package dev.tickstate.fsm.yaml;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notices edits to files by reading them again when asked, and remembers why the last edit failed.
 *
 * @param <X> the exception with which the format refuses a file
 */
public final class Watcher<X extends RuntimeException> {
  private final Class<X> refusal;
  private final Supplier<Sources> reader;
  private final Consumer<Sources> installer;

  /** What was last read, sound or not; null if reading failed. */
  private @Nullable Sources seen;

  private @Nullable X error;

  /** Takes the texts that are running, and an installer that uses all of new texts or none. */
  public Watcher(
      Class<X> refusal, Sources running, Supplier<Sources> reader, Consumer<Sources> installer) {
    this.refusal = refusal;
    this.seen = running;
    this.reader = reader;
    this.installer = installer;
  }

  /** Installs the texts if they differ, and returns whether that succeeded or newly failed. */
  public boolean reloadIfChanged() {
    Sources now = null;
    try {
      now = reader.get();
      if (now.equals(seen)) {
        return false;
      }
      installer.accept(now);
      seen = now;
      error = null;
      return true;
    } catch (RuntimeException e) {
      if (!refusal.isInstance(e)) {
        throw e;
      }
      boolean stillUnreadable =
          now == null && error != null && Objects.equals(e.getMessage(), error.getMessage());
      seen = now;
      error = refusal.cast(e);
      return !stillUnreadable;
    }
  }

  /** Notes which texts need no installing; with null, the next call installs whatever it reads. */
  public void saw(@Nullable Sources texts) {
    seen = texts;
  }

  /** Returns why the files as last read are not the ones running. */
  public Optional<X> error() {
    return Optional.ofNullable(error);
  }
}
