package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.multichecker.MenuLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line of dialogue where it stands in a file. */
record WrittenLine(MenuLine line, Value value) {
  /** Returns those of a menu and then of its items. */
  static List<WrittenLine> allOf(MenuReader.Menu menu) {
    List<WrittenLine> all = new ArrayList<>(of(menu.definition().lines(), menu.fields()));
    for (int i = 0; i < menu.items().size(); i++) {
      all.addAll(of(menu.definition().items().get(i).lines(), menu.items().get(i)));
    }
    return all;
  }

  static List<WrittenLine> of(List<MenuLine> lines, Fields owner) {
    List<Value> values = LineReader.written(owner);
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new WrittenLine(lines.get(i), values.get(i)))
        .toList();
  }

  boolean hasId() {
    return value instanceof Value.Mapping mapping
        && LineReader.fields(mapping).find("id").isPresent();
  }
}
