package dev.tickstate.fsm.internal.model;

import java.util.List;
import java.util.stream.Collectors;

/** The condition that one of some states is active. */
public record InState(List<Node> states) implements Condition {
  @Override
  public boolean test(Running machine) {
    // An iterator could allocate.
    for (int i = 0; i < states.size(); i++) {
      if (machine.isActive(states.get(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String name() {
    return "in " + states.stream().map(node -> node.label).collect(Collectors.joining(" or "));
  }
}
