package dev.tickstate.fsm.save;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;

/**
 * Outwaits a virus scanner or an indexer, which on Windows keeps others from a file it has open.
 */
final class Retry {
  private static final int FIRST_WAIT_MILLIS = 10;
  private static final int LAST_WAIT_MILLIS = 160;

  interface Attempt<T> {
    T run() throws IOException;
  }

  private Retry() {}

  /** Repeats an attempt that the file system refuses, waiting 310 milliseconds in all. */
  static <T> T briefly(Attempt<T> attempt) throws IOException {
    for (int wait = FIRST_WAIT_MILLIS; wait <= LAST_WAIT_MILLIS; wait *= 2) {
      try {
        return attempt.run();
      } catch (FileSystemException refused) {
        Uninterruptibles.sleepUninterruptibly(wait, TimeUnit.MILLISECONDS);
      }
    }
    return attempt.run();
  }
}
