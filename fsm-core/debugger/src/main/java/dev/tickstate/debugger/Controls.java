package dev.tickstate.debugger;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** What the user has asked for, which all threads share: the pause, breakpoints and members. */
final class Controls {
  static final int MAX_PAGES = 5;

  /** A pause outlives the last page by this long, in which a reload asks for the page again. */
  static final int CLOSING_SECONDS = 2;

  /** And then by this long, in which the new page loads and connects. */
  static final int LOADING_SECONDS = 30;

  private static final int MAX_BREAKPOINTS = 500;
  private static final int MAX_FOLLOWED = 16;
  private static final int MAX_STEPS_OWED = 100_000;
  private static final int WAKE_MILLIS = 100;

  /** A member of a crowd that is watched as a machine is. Its id is text for JavaScript's sake. */
  record Followed(String crowd, String member) {}

  private final LongSupplier nanos;
  private final Set<Breakpoint> breakpoints = new LinkedHashSet<>();
  private final Set<Followed> followed = new LinkedHashSet<>();
  private int pages;
  private long closedUntil;
  private long loadingUntil;
  private boolean paused;
  private boolean restsAlone;
  private int stepsOwed;
  private Optional<Breakpoint.Hit> stoppedBy = Optional.empty();
  private long revision;

  Controls() {
    this(System::nanoTime);
  }

  Controls(LongSupplier nanos) {
    this.nanos = nanos;
    closedUntil = nanos.getAsLong();
    loadingUntil = closedUntil;
  }

  /** Makes time stand still at first and whenever no page is open, as it should with no game. */
  synchronized void restWhenAlone() {
    restsAlone = true;
    paused = true;
  }

  synchronized void pageRequested() {
    releaseIfDeserted();
    loadingUntil = nanos.getAsLong() + TimeUnit.SECONDS.toNanos(LOADING_SECONDS);
  }

  synchronized void pageOpened() {
    if (pages == MAX_PAGES) {
      throw new Refusal(Refusal.UNAVAILABLE, MAX_PAGES + " pages are open already");
    }
    releaseIfDeserted();
    pages++;
    loadingUntil = nanos.getAsLong();
  }

  synchronized void pageClosed() {
    pages--;
    closedUntil = nanos.getAsLong() + TimeUnit.SECONDS.toNanos(CLOSING_SECONDS);
  }

  private void releaseIfDeserted() {
    if (restsAlone) {
      paused |= pages == 0;
    } else if (paused && pages == 0) {
      long now = nanos.getAsLong();
      if (now - closedUntil >= 0 && now - loadingUntil >= 0) {
        resume();
      }
    }
  }

  /** Pauses, after that many more ticks. */
  synchronized void pauseAfter(int ticks) {
    if (pages == 0) {
      throw new Refusal(Refusal.CONFLICT, "Only an open page can hold a pause");
    }
    paused = true;
    stepsOwed = Math.min(stepsOwed + ticks, MAX_STEPS_OWED);
    stoppedBy = Optional.empty();
    revision++;
  }

  synchronized void resume() {
    paused = false;
    stepsOwed = 0;
    stoppedBy = Optional.empty();
    revision++;
    notifyAll();
  }

  synchronized boolean takeTick() {
    releaseIfDeserted();
    if (stepsOwed > 0) {
      stepsOwed--;
      return true;
    }
    return !paused;
  }

  synchronized boolean owesSteps() {
    return stepsOwed > 0;
  }

  /** Returns once the user has run on, or the last page has gone. */
  synchronized void awaitRelease() throws InterruptedException {
    while (isPaused() && !restsAlone) {
      wait(WAKE_MILLIS);
    }
  }

  synchronized void set(Breakpoint breakpoint, boolean on) {
    if (!on) {
      breakpoints.remove(breakpoint);
    } else if (breakpoints.size() < MAX_BREAKPOINTS || breakpoints.contains(breakpoint)) {
      breakpoints.add(breakpoint);
    } else {
      throw new Refusal(Refusal.CONFLICT, "There are " + MAX_BREAKPOINTS + " breakpoints already");
    }
    revision++;
  }

  /** Past the limit the earliest makes room, since it has most likely left its crowd by now. */
  synchronized void follow(Followed member, boolean on) {
    if (!on) {
      followed.remove(member);
    } else if (followed.add(member) && followed.size() > MAX_FOLLOWED) {
      followed.remove(followed.iterator().next());
    }
    revision++;
  }

  /** Takes news of a frame, and pauses and returns true if it hits a breakpoint of an open page. */
  synchronized boolean arrived(Frame frame) {
    revision++;
    Optional<Breakpoint.Hit> hit = pages > 0 && !breakpoints.isEmpty()
        ? Breakpoint.firstHit(frame, breakpoints)
        : Optional.empty();
    if (hit.isPresent()) {
      paused = true;
      stepsOwed = 0;
      stoppedBy = hit;
    }
    return hit.isPresent();
  }

  synchronized List<Breakpoint> breakpoints() {
    return List.copyOf(breakpoints);
  }

  synchronized boolean breaksOn(String machine) {
    return breakpoints.stream().anyMatch(each -> each.machine().equals(machine));
  }

  synchronized List<Followed> followed() {
    return List.copyOf(followed);
  }

  synchronized List<Long> followedIn(String crowd) {
    return followed.stream()
        .filter(each -> each.crowd().equals(crowd))
        .map(each -> Long.valueOf(each.member()))
        .toList();
  }

  synchronized boolean isPaused() {
    releaseIfDeserted();
    return paused;
  }

  synchronized Optional<Breakpoint.Hit> stoppedBy() {
    return stoppedBy;
  }

  /** Tells the pages that there is something new to show. */
  synchronized void touch() {
    revision++;
  }

  /** Returns a number that changes whenever a page has something new to show. */
  synchronized long revision() {
    return revision;
  }
}
