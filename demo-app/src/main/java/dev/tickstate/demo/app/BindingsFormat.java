package dev.tickstate.demo.app;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The stored form of a player's changed controls. */
final class BindingsFormat {
  private BindingsFormat() {}

  /**
   * Returns the format, which reads a file of version 1 on a keyboard with those labels.
   *
   * @param unknown is given each stored name that is no command, and the names that are
   */
  static SaveFormat<Bindings> of(
      Bindings defaults, Map<Control, String> labels, BiConsumer<String, String> unknown) {
    List<String> commands = defaults.commands().stream().map(Command::name).toList();
    Codec<Bindings> codec = defaults.codec();
    Codec<Bindings> watchful = Codec.of(codec::write, data -> {
      data.keys().stream()
          .filter(key -> commands.stream().noneMatch(key.strip()::equalsIgnoreCase))
          .forEach(key -> unknown.accept(key, String.join(", ", commands)));
      return codec.read(data);
    });
    return SaveFormat.of("tickstate-demo-bindings", 2, watchful)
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
