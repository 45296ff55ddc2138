package dev.tickstate.fsm.input;

/**
 * The finger, or the mouse and its left button, at the end of a tick: what a drag is followed by. A
 * touch that was cancelled, or cut short by a loss of focus, ends at -1, -1.
 *
 * @param x from the left, in the units of the {@link Pointer}
 * @param y from the top, in the units of the {@link Pointer}
 * @param isDown whether it is held, even if its press was {@linkplain Input#consume() consumed}
 * @since 0.3.0
 */
public record Touch(double x, double y, boolean isDown) {}
