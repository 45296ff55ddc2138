package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds timers whose events reach no transition, or the wrong one. */
final class TimerFaults {
  /** Two states, or one twice, and the name of the event that their timers send. */
  record Fault(Node state, Node other, String event) {}

  private TimerFaults() {}

  /** Returns the timers whose event no state takes or defers while they run. */
  static List<Fault> unheard(Model model) {
    Map<Object, List<Node>> hearers = new HashMap<>();
    for (Node node : model.nodes) {
      Stream.concat(node.edgesByEvent.keySet().stream(), node.deferred.stream())
          .forEach(
              event -> hearers.computeIfAbsent(event, key -> new ArrayList<>()).add(node));
    }
    List<Fault> faults = new ArrayList<>();
    for (Node node : model.nodes) {
      for (Timer timer : node.timers) {
        if (timer.event != null
            && node.edgesOn(timer.event).isEmpty()
            && hearers.getOrDefault(timer.event, List.of()).stream()
                .noneMatch(node::canBeActiveWith)) {
          faults.add(new Fault(node, node, timer.name));
        }
      }
    }
    return faults;
  }

  /** Returns states that can be active together and have timers for the same event. */
  static List<Fault> clashing(Model model) {
    // Nodes come parents first, so if any two with the same event overlap, two neighbours do.
    Map<Object, Node> latest = new HashMap<>();
    List<Fault> faults = new ArrayList<>();
    for (Node node : model.nodes) {
      for (Timer timer : node.timers) {
        Node earlier = timer.event == null ? null : latest.put(timer.event, node);
        if (earlier != null && earlier.canBeActiveWith(node)) {
          faults.add(new Fault(earlier, node, timer.name));
        }
      }
    }
    return faults;
  }
}
