package dev.tickstate.fsm.yaml;

import java.util.List;

/** What a YAML or JSON file holds. Scalars stay text, so no word changes type by its spelling. */
public sealed interface Value {
  /** Returns where it begins. */
  Place place();

  /** Returns the place of a column of its text, from 1, if the file has that text verbatim. */
  default Place placeOfColumn(int column) {
    Place start = place();
    return this instanceof Scalar scalar && scalar.indent() >= 0
        ? start.at(start.line(), start.column() + scalar.indent() + column - 1)
        : start;
  }

  /**
   * Text, a number or a flag; empty where nothing was written.
   *
   * @param indent how far right of its place the text starts, or -1 if it is not there verbatim
   * @param slip what YAML did to it that its writer is unlikely to have meant
   */
  record Scalar(Place place, String text, int indent, Slip slip) implements Value {
    /** Makes one that reads as it was meant. */
    public Scalar(Place place, String text, int indent) {
      this(place, text, indent, Slip.NONE);
    }

    /** Returns whether YAML has joined a later line to one that has a {@code #}. */
    public boolean foldsComment() {
      return slip == Slip.FOLDS_COMMENT;
    }

    /** Returns whether it stands without quotes on the line of the next value, after a comma. */
    public boolean runsInto(Value next) {
      return indent == 0
          && next.place().line() == place.line()
          && next.place().column() > place.column();
    }
  }

  /** A way in which YAML reads a text otherwise than a writer would. */
  enum Slip {
    NONE,
    /** A later line was joined to one that has a {@code #}. */
    FOLDS_COMMENT,
    /** A list's entry that is indented too far was joined to it. */
    FOLDS_ENTRY,
    /** It ends at a {@code #} that does not look like a comment, as in {@code Room #5}. */
    CUT_AT_HASH
  }

  /** A list. */
  record Sequence(Place place, List<Value> items) implements Value {}

  /** Keys with their values, in the order written. */
  record Mapping(Place place, List<Member> members) implements Value {}

  /** A merged member came through {@code <<}, and gives way to any other of its name. */
  record Member(Scalar key, Value value, boolean merged) {
    /** Makes one that was written in place. */
    public Member(Scalar key, Value value) {
      this(key, value, false);
    }
  }
}
