package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.StateKind;
import java.util.List;

/** Mermaid's {@code stateDiagram-v2}, which has no symbols for history, entry or exit points. */
final class Mermaid implements Notation {
  @Override
  public String opening() {
    return "stateDiagram-v2";
  }

  @Override
  public List<String> closing(List<String> activeIds) {
    return activeIds.isEmpty()
        ? List.of()
        : List.of(
            "  classDef active fill:#ffd966,stroke:#7f6000,color:#000",
            "  class " + String.join(",", activeIds) + " active");
  }

  @Override
  public String escape(int codePoint) {
    return "#" + codePoint + ";";
  }

  @Override
  public String state(String id, String label, StateKind kind, boolean active) {
    return switch (kind) {
      case CHOICE, FORK, JOIN -> "state " + id + " <<" + Notation.words(kind) + ">>";
      case STATE, FINAL -> "state \"" + label + "\" as " + id;
      default -> "state \"" + label + " (" + Notation.words(kind) + ")\" as " + id;
    };
  }

  @Override
  public List<String> details(String id, List<String> details, boolean composite) {
    // A composite may have no description.
    return composite
        ? List.of("note right of " + id + " : " + String.join("<br>", details))
        : details.stream().map(detail -> id + " : " + detail).toList();
  }
}
