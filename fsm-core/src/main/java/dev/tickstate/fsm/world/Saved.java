package dev.tickstate.fsm.world;

/**
 * An object that lists its fields. That one list serves saves, checkpoints, checksums, differences
 * and the debugger.
 *
 * <p>Where reflection works, a {@link GameWorld} refuses a class that leaves out a field which can
 * change and is not {@code transient}. It finds that out by altering each field for a moment and
 * calling {@link #fields}, so the names given there need not be the fields' own.
 *
 * @since 0.3.0
 */
@FunctionalInterface
public interface Saved {
  /**
   * Passes each field to {@code f} and assigns the result, as in {@code x = f.of("x", x)}. It is
   * called often, and should do nothing else but bring {@code transient} fields up to date.
   */
  void fields(Fields f);
}
