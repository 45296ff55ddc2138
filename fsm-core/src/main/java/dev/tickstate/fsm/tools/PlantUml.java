package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.StateKind;
import java.util.List;
import java.util.Locale;

/** PlantUML's state diagram. */
final class PlantUml implements Notation {
  @Override
  public String opening() {
    return "@startuml\nhide empty description";
  }

  @Override
  public List<String> closing(List<String> activeIds) {
    return List.of("@enduml");
  }

  @Override
  public String escape(int codePoint) {
    return String.format(Locale.ROOT, "<U+%04X>", codePoint);
  }

  @Override
  public String state(String id, String label, StateKind kind, boolean active) {
    String symbol = switch (kind) {
      case STATE, FINAL -> active ? " #FFD966" : "";
      case CHOICE, FORK, JOIN -> " <<" + Notation.words(kind) + ">>";
      case ENTRY_POINT -> " <<entryPoint>>";
      case EXIT_POINT -> " <<exitPoint>>";
      case SHALLOW_HISTORY -> " <<history>>";
      case DEEP_HISTORY -> " <<history*>>";
    };
    return "state \"" + label + "\" as " + id + symbol;
  }

  @Override
  public List<String> details(String id, List<String> details, boolean composite) {
    return details.stream().map(detail -> id + " : " + detail).toList();
  }
}
