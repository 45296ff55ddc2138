package dev.tickstate.debugger;

import dev.tickstate.fsm.StateKind;
import java.util.List;

/**
 * A chart as plain data, which any thread may read. States, transitions and events are known by
 * their places in these lists.
 */
record Outline(
    String name,
    List<State> states,
    List<List<Integer>> regions,
    List<Transition> transitions,
    List<String> events) {
  /** The parent of a state at the top level. */
  static final int NONE = -1;

  /**
   * A state or pseudostate.
   *
   * @param label its name inside its fragment
   * @param fragment the name of the fragment that it holds, or else empty
   * @param notes the lines that its box shows, such as its timers
   */
  record State(
      String name,
      String label,
      StateKind kind,
      int parent,
      boolean initial,
      List<List<Integer>> regions,
      String fragment,
      List<String> notes) {}

  /**
   * A transition. Only the way into a join has several sources, and an internal one has no target.
   *
   * @param label what its arrow says
   * @param text the label with its source and targets
   */
  record Transition(List<Integer> sources, List<Integer> targets, String label, String text) {}

  /** Returns whether {@code inner} is {@code outer} or lies inside it. All lie inside NONE. */
  boolean covers(int outer, int inner) {
    return inner == outer || (inner != NONE && covers(outer, states.get(inner).parent()));
  }
}
