package dev.tickstate.fsm.files;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.files.Word.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes a behaviour tree as a file has it. */
record TaskPrinter<S, E>(PrintedNames names, Function<E, String> events) {
  Object of(ChartTask<S, E> task) {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (!task.conditions().isEmpty()) {
      fields.put(
          "when",
          PrintedNames.allOf(task.conditions().stream().map(names::requirement).toList()));
    }
    names.putRating(task.weight(), fields);
    Map<String, Object> hooks = new LinkedHashMap<>();
    Printer.putList(hooks, "start", calls(task.startActions()));
    Printer.putList(hooks, "cancel", calls(task.cancelActions()));
    Map<String, Object> core = core(task);
    // Hooks beside a limit belong to the task inside it.
    boolean limit = task.kind() == ChartTask.Kind.TIMEOUT || task.kind() == ChartTask.Kind.COOLDOWN;
    fields.putAll(limit && !hooks.isEmpty() ? Map.of("task", core) : core);
    fields.putAll(hooks);
    return fields.size() == 1 ? fields.getOrDefault("task", fields) : fields;
  }

  private List<String> calls(List<ChartDefinition.Action<E>> actions) {
    return actions.stream()
        .map(action -> names.call(Kind.ACTION, action.name(), false))
        .toList();
  }

  private Map<String, Object> core(ChartTask<S, E> task) {
    Map<String, Object> fields = new LinkedHashMap<>();
    String key = TaskReader.keyOf(task.kind());
    switch (task.kind()) {
      case TASK -> fields.put(key, names.call(Kind.TASK, task.name(), false));
      case ACTION -> fields.put(key, names.call(Kind.ACTION, task.name(), false));
      case CONDITION, WAIT_UNTIL -> fields.put(key, names.condition(task.name().orElseThrow()));
      case WAIT_FOR, SEND -> fields.put(key, events.apply(task.event().orElseThrow()));
      case PAUSE -> fields.put(key, ticks(task));
      case TIMEOUT, COOLDOWN -> {
        fields.put(key, ticks(task));
        fields.put("task", of(task.children().get(0)));
      }
      case INVERT, ALWAYS_SUCCEED, ALWAYS_FAIL, UNTIL_SUCCESS, UNTIL_FAILURE, REPEAT -> {
        task.amount().ifPresent(times -> fields.put("times", String.valueOf(times)));
        fields.put(key, of(task.children().get(0)));
      }
      default -> fields.put(key, task.children().stream().map(this::of).toList());
    }
    return fields;
  }

  private String ticks(ChartTask<S, E> task) {
    if (task.amount().isEmpty()) {
      return names.word(Kind.NUMBER, task.name());
    }
    String least = String.valueOf(task.amount().getAsInt());
    return task.maxAmount().isPresent() ? least + ".." + task.maxAmount().getAsInt() : least;
  }
}
