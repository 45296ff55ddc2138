package dev.tickstate.debugger;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The pause, the breakpoints and the count of open pages, which all threads share. */
final class Controls {
  static final int MAX_PAGES = 5;
  private static final int MAX_BREAKPOINTS = 500;
  private static final int MAX_STEPS_OWED = 100;

  /** Stops the game when the machine with that key does what the note says. */
  record Breakpoint(String key, Note note) {}

  private final Set<Breakpoint> breakpoints = new LinkedHashSet<>();
  private int pages;
  private boolean paused;
  private int stepsOwed;
  private String stoppedBy = "";
  private long revision;

  synchronized void pageOpened() {
    if (pages == MAX_PAGES) {
      throw new Refusal(Refusal.UNAVAILABLE, MAX_PAGES + " pages are open already");
    }
    pages++;
  }

  synchronized void pageClosed() {
    pages--;
    if (pages == 0) {
      resume();
    }
  }

  /** Pauses, after that many more ticks. */
  synchronized void pauseAfter(int ticks) {
    if (pages == 0) {
      throw new Refusal(Refusal.CONFLICT, "Only an open page can hold a pause");
    }
    paused = true;
    stepsOwed = Math.min(stepsOwed + ticks, MAX_STEPS_OWED);
    stoppedBy = "";
    revision++;
  }

  synchronized void resume() {
    paused = false;
    stepsOwed = 0;
    stoppedBy = "";
    revision++;
  }

  synchronized boolean takeTick() {
    if (stepsOwed > 0) {
      stepsOwed--;
      return true;
    }
    return !paused;
  }

  synchronized void set(Breakpoint breakpoint, boolean on) {
    if (!on) {
      breakpoints.remove(breakpoint);
    } else if (breakpoints.size() < MAX_BREAKPOINTS) {
      breakpoints.add(breakpoint);
    } else {
      throw new Refusal(Refusal.CONFLICT, "There are " + MAX_BREAKPOINTS + " breakpoints already");
    }
    revision++;
  }

  /** Takes news of a frame, and pauses if it hits a breakpoint while a page is open. */
  synchronized void arrived(Frame frame) {
    revision++;
    if (pages > 0 && !breakpoints.isEmpty()) {
      hit(frame, breakpoints).ifPresent(cause -> {
        paused = true;
        stepsOwed = 0;
        stoppedBy = cause;
      });
    }
  }

  /** Describes the first of the breakpoints that the frame hits. */
  static Optional<String> hit(Frame frame, Set<Breakpoint> breakpoints) {
    for (Reading reading : frame.readings()) {
      Track track = reading.track();
      for (Note note : reading.notes()) {
        if (breakpoints.contains(new Breakpoint(track.key, note))) {
          return Optional.of(track.name + " " + describe(note, track.outline));
        }
      }
    }
    return Optional.empty();
  }

  private static String describe(Note note, Outline outline) {
    return note.kind() == Note.Kind.ENTERED
        ? "entered " + outline.states().get(note.index()).name()
        : "took " + outline.transitions().get(note.index()).text();
  }

  synchronized List<Breakpoint> breakpoints() {
    return List.copyOf(breakpoints);
  }

  synchronized boolean isPaused() {
    return paused;
  }

  synchronized String stoppedBy() {
    return stoppedBy;
  }

  /** Returns a number that changes whenever a page has something new to show. */
  synchronized long revision() {
    return revision;
  }
}
