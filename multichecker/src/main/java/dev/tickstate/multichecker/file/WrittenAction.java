package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.internal.ExpressionParser;
import dev.tickstate.multichecker.internal.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * An action or argument where it stands in a file.
 *
 * @param owner whose it is, in words
 * @param afterComma whether YAML cut it from the value before it, at a comma
 */
record WrittenAction(
    MenuDefinition menu,
    String owner,
    Value.Scalar text,
    Node tree,
    boolean isArgument,
    boolean afterComma) {
  private static final List<String> PROPERTIES = List.of(
      "arguments",
      "callables_on_opened",
      "callables_on_closed",
      "callables_on_pressed",
      "callables_on_released",
      "callables_on_changed");

  /** Returns those of a menu and of its items. */
  static List<WrittenAction> allOf(MenuReader.Menu menu) {
    MenuDefinition definition = menu.definition();
    List<WrittenAction> all =
        new ArrayList<>(of(definition, "the menu '" + definition + "'", menu.fields()));
    for (int i = 0; i < menu.items().size(); i++) {
      all.addAll(of(
          definition,
          "the item '" + definition.items().get(i) + "'",
          menu.items().get(i)));
    }
    return all;
  }

  static List<WrittenAction> of(MenuDefinition menu, String owner, Fields fields) {
    List<WrittenAction> actions = new ArrayList<>();
    for (String property : PROPERTIES) {
      Value.Scalar before = null;
      for (Value value : fields.list(property)) {
        Value.Scalar text = (Value.Scalar) value;
        actions.add(new WrittenAction(
            menu,
            owner,
            text,
            ExpressionParser.parse(text.text(), owner),
            property.equals("arguments"),
            before != null && before.runsInto(text)));
        before = text;
      }
    }
    return actions;
  }
}
