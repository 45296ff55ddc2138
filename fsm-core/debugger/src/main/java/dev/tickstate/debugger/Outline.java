package dev.tickstate.debugger;

import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.StateKind;
import java.util.List;
import java.util.Optional;

/**
 * A chart as plain data, which any thread may read. States, transitions and events are known by
 * their places in these lists.
 */
record Outline(
    String name,
    List<State> states,
    List<List<Integer>> regions,
    List<Transition> transitions,
    List<Event> events) {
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
      List<String> notes,
      List<Step> task,
      Optional<Place> place) {}

  /** A step of a state's task. Parents come before their children. */
  record Step(int depth, String text, Optional<Place> place) {}

  /**
   * A transition. Only the way into a join has several sources, and an internal one has no target.
   *
   * @param label what its arrow says
   * @param text the label with its source and targets, unlike that of any other transition
   */
  record Transition(
      List<Integer> sources,
      List<Integer> targets,
      String label,
      String text,
      Optional<Place> place) {}

  /** An event, with the types of payload that its guards and actions ask for. */
  record Event(String name, List<Payload> payloads) {}

  /**
   * A type of payload.
   *
   * @param typable whether the page can make one
   * @param choices all its values, if it is a flag or an enum
   */
  record Payload(String type, boolean typable, List<String> choices) {}

  /** Returns whether {@code inner} is {@code outer} or lies inside it. All lie inside NONE. */
  boolean covers(int outer, int inner) {
    return inner == outer || (inner != NONE && covers(outer, states.get(inner).parent()));
  }
}
