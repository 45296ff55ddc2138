package dev.tickstate.demo.app;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.Map;
import java.util.TreeMap;

/** The stored form of a player's changed controls. */
final class BindingsFormat {
  private BindingsFormat() {}

  /** Returns the format, which reads a file of version 1 on a keyboard with those labels. */
  static SaveFormat<Bindings> of(Bindings defaults, Map<Control, String> labels) {
    return SaveFormat.of("tickstate-demo-bindings", 2, defaults.codec())
        .withMigration(1, data -> byPosition(data, labels));
  }

  /** Version 1 named a letter key by its cap, and version 2 names every key by its position. */
  private static SaveData byPosition(SaveData data, Map<Control, String> labels) {
    Map<String, String> moved = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    labels.forEach((control, label) -> {
      if (control instanceof Key key && label.matches("[A-Z]")) {
        moved.put("key:" + label, "key:" + key.name());
      }
    });
    if (moved.isEmpty()) {
      return data;
    }
    SaveData.Builder migrated = SaveData.builder();
    for (String command : data.keys()) {
      migrated.putStrings(
          command,
          data.getStrings(command).stream()
              .map(control -> moved.getOrDefault(control.strip(), control))
              .toList());
    }
    return migrated.build();
  }
}
