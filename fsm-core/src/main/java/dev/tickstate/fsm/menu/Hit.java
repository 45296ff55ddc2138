package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Command;

/**
 * A part of a menu that the pointer can be on. A renderer finds it by its own means, or with
 * {@link HitAreas}, and hands it to {@link MenuSource#tick}.
 *
 * @since 0.2.0
 */
public sealed interface Hit {
  /** No part of the menu. */
  Hit NONE = new None();

  /** Returns the {@linkplain MenuRow#id() id} of the row that this belongs to, or -1. */
  int row();

  /** The type of {@link #NONE}. */
  record None() implements Hit {
    @Override
    public int row() {
      return -1;
    }
  }

  /**
   * A row, which a click chooses.
   *
   * @param row its id
   */
  record Row(int row) implements Hit {}

  /**
   * An arrow beside a value.
   *
   * @param row the id of the value's row
   * @param steps how far a click moves the value, down if negative
   */
  record Step(int row, int steps) implements Hit {}

  /**
   * A place on a slider.
   *
   * @param row the id of the value's row
   * @param fraction where in its range a click puts the value, from 0 to 1
   */
  record Slide(int row, double fraction) implements Hit {}

  /**
   * A hint, a prompt or a line of dialogue.
   *
   * @param command what a click gives
   */
  record Give(Command command) implements Hit {
    @Override
    public int row() {
      return -1;
    }
  }

  /**
   * An arrow at the end of a list that does not fit.
   *
   * @param lines how far a click scrolls, toward the start if negative
   */
  record Scroll(int lines) implements Hit {
    @Override
    public int row() {
      return -1;
    }
  }
}
