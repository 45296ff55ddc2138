package dev.tickstate.debugger;

/**
 * Something that a machine did. It holds names rather than places in an outline, so it still reads
 * true after the chart has been edited.
 *
 * @param subject the name of the state or event, or the text of the transition
 * @param heading the first line of its entry in the log, with {@code words} under it
 * @param member the member of a crowd that did it, or else 0
 */
record Note(Kind kind, String subject, String heading, String words, long member) {
  static final Note CUT =
      new Note(Kind.NOTICE, "", "More happened", "in this tick than the log keeps", 0);
  static final Note CHART_CHANGED = new Note(Kind.NOTICE, "", "The chart changed", "", 0);

  static final Note JUMPED =
      new Note(Kind.NOTICE, "", "Put in other states", "by a load or a rewind", 0);

  enum Kind {
    /** A transition that leads somewhere. */
    MOVE,
    INTERNAL,
    ENTERED,
    REFUSED,
    DEFERRED,
    NOTICE
  }

  static Note refused(String event, String explanation) {
    String reason = explanation.replace(event + " is refused: ", "");
    return new Note(Kind.REFUSED, event, event + " refused", reason, 0);
  }

  static Note deferred(String event) {
    return new Note(Kind.DEFERRED, event, event + " deferred", "until a state takes it", 0);
  }

  static Note takenBack(String event, RuntimeException failure) {
    return new Note(Kind.NOTICE, event, event + " taken back", "" + failure.getMessage(), 0);
  }

  Note by(long id) {
    return new Note(kind, subject, heading, words, id);
  }

  boolean isTransition() {
    return kind == Kind.MOVE || kind == Kind.INTERNAL;
  }
}
