package dev.tickstate.debugger;

import java.util.Optional;
import java.util.Set;

/**
 * Stops the game when a machine, or any member of a crowd, enters a state or takes a transition. It
 * goes by names, so it carries over to a machine's successor and to an edited chart.
 *
 * @param subject the name of the state, or the text of the transition
 */
record Breakpoint(String machine, boolean entry, String subject) {
  /**
   * A breakpoint that was hit.
   *
   * @param member the id of the crowd's member that hit it, or else empty
   */
  record Hit(String text, String machine, String member) {}

  /** Returns the first of the breakpoints that the frame hits. */
  static Optional<Hit> firstHit(Frame frame, Set<Breakpoint> breakpoints) {
    for (Reading reading : frame.readings()) {
      String name = reading.track().name;
      for (Note note : reading.notes()) {
        boolean entry = note.kind() == Note.Kind.ENTERED;
        if ((entry || note.isTransition())
            && breakpoints.contains(new Breakpoint(name, entry, note.subject()))) {
          String who = note.member() == 0 ? name : Track.nameOfMember(name, note.member());
          return Optional.of(new Hit(
              who + (entry ? " entered " : " took ") + note.subject(),
              name,
              note.member() == 0 ? "" : Long.toString(note.member())));
        }
      }
    }
    return Optional.empty();
  }
}
