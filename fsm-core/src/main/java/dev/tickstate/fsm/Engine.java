package dev.tickstate.fsm;

/** What runs a {@link Chart}. Both engines give the same results, and a snapshot fits either. */
public enum Engine {
  /**
   * Tickstate picks each transition, and a real Spring {@code StateMachine} performs its actions,
   * exits and entries. It is thousands of times slower than {@link #COMPILED}. Choose it to watch a
   * chart with Spring's own tools. Where a shrinker or a dependency exclusion has removed Spring,
   * starting a machine on it is an {@link IllegalStateException}.
   */
  SPRING,
  /**
   * Tickstate both picks and performs transitions, from tables that all the machines of a chart
   * share. With typed guards and actions, an event or a tick allocates nothing.
   */
  COMPILED;

  /**
   * Returns the engine for a caller that names none, which is always {@link #COMPILED}.
   *
   * @since 0.2.0
   */
  public static Engine byDefault() {
    return COMPILED;
  }
}
