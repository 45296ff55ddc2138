package dev.tickstate.fsm.menu;

import java.util.OptionalDouble;

/**
 * One item or choice of a {@link MenuFrame}. An empty text means that there is none.
 *
 * @since 0.2.0
 */
public interface MenuRow {
  /** What sort of control a row is. */
  enum Kind {
    /** A single action or answer. */
    BUTTON,
    /** An on/off switch. */
    TOGGLE,
    /** A switch in a group that allows only one. */
    RADIO,
    /** A value that steps up and down. */
    VALUE
  }

  /** Returns the number by which a {@link Hit} names it. */
  int id();

  /** Returns what sort of control it is. */
  default Kind kind() {
    return Kind.BUTTON;
  }

  /** Returns its name. */
  StyledText label();

  /** Returns the short text beside the label, such as a price or a countdown. */
  default StyledText note() {
    return StyledText.EMPTY;
  }

  /** Returns its value, such as a volume or the keys of a command. */
  StyledText value();

  /**
   * Returns the text that explains it while it has focus.
   *
   * @since 0.3.0
   */
  default StyledText description() {
    return StyledText.EMPTY;
  }

  /**
   * Returns in the player's language what a renderer shows by a mark, such as "on" or "selected".
   *
   * @since 0.3.0
   */
  default String state() {
    return "";
  }

  /** Returns where a value lies in its range, from 0 to 1, if it can be drawn as a slider. */
  default OptionalDouble fraction() {
    return OptionalDouble.empty();
  }

  /** Returns the label of a control that picks this row wherever the focus is. */
  default String shortcut() {
    return "";
  }

  /** Returns whether it has focus. */
  boolean isFocused();

  /** Returns whether it cannot be chosen. It can still have focus, so that its reason shows. */
  boolean isLocked();

  /** Returns whether it is a switch that is on, a used one-time offer, or the present answer. */
  boolean isOn();
}
