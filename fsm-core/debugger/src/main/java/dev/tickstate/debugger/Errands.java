package dev.tickstate.debugger;

import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Lets a thread of the server wait for work that it gave to the game's thread. */
final class Errands {
  private Errands() {}

  /** Returns the result. Work that has not begun in time is withdrawn, so it never happens late. */
  static <T> T await(Future<T> errand, int seconds, String ifLate) {
    try {
      return errand.get(seconds, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      Throwables.throwIfInstanceOf(cause, Refusal.class);
      throw new Refusal(Refusal.CONFLICT, "The game threw " + cause);
    } catch (TimeoutException e) {
      throw new Refusal(Refusal.UNAVAILABLE, ifLate);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal(Refusal.UNAVAILABLE, "The debugger is closing");
    } finally {
      errand.cancel(false);
    }
  }
}
