package dev.tickstate.debugger;

/**
 * Something that a machine did.
 *
 * @param index the transition taken, or the state entered
 * @param event the event refused
 * @param reason why it was refused
 */
record Note(Kind kind, int index, String event, String reason) {
  enum Kind {
    TAKEN,
    ENTERED,
    REFUSED
  }

  static Note of(Kind kind, int index) {
    return new Note(kind, index, "", "");
  }

  /** Returns whether it is a transition that leads somewhere, unlike an internal one. */
  boolean isMoveIn(Outline outline) {
    return kind == Kind.TAKEN && !outline.transitions().get(index).targets().isEmpty();
  }
}
