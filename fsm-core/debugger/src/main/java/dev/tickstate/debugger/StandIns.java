package dev.tickstate.debugger;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.task.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;

/** What a designer answers in place of a game, and the actions that the chart has asked for. */
final class StandIns {
  private static final int ACTIONS_SHOWN = 12;

  /** The answer to a {@code condition}, {@code number} or {@code task}. */
  record Answer(String kind, String name, String value) {}

  private record Call(String action, long tick) {}

  private final Map<String, Boolean> conditions = new ConcurrentHashMap<>();
  private final Map<String, BigDecimal> numbers = new ConcurrentHashMap<>();
  private final Map<String, Status> tasks = new ConcurrentHashMap<>();

  /** Only the game's thread uses these two. */
  private final Queue<Call> calls = EvictingQueue.create(ACTIONS_SHOWN);

  private long tick;

  /** Returns a new vocabulary, which will list just the names that are then asked of it. */
  Vocabulary<Object> vocabulary() {
    return Vocabulary.standIn(
        (context, name) -> conditions.getOrDefault(name, false),
        (context, name) -> numbers.getOrDefault(name, BigDecimal.ZERO).doubleValue(),
        (context, action) -> {
          calls.removeIf(call -> call.action().equals(action));
          calls.add(new Call(action, tick));
        },
        (context, name) -> tasks.getOrDefault(name, Status.RUNNING));
  }

  List<Answer> answersTo(Vocabulary<?> words) {
    List<Answer> answers = new ArrayList<>();
    for (String name : words.conditions()) {
      answers.add(new Answer("condition", name, "" + conditions.getOrDefault(name, false)));
    }
    for (String name : words.numbers()) {
      answers.add(new Answer("number", name, "" + numbers.getOrDefault(name, BigDecimal.ZERO)));
    }
    for (String name : words.tasks()) {
      answers.add(
          new Answer("task", name, tasks.getOrDefault(name, Status.RUNNING).name()));
    }
    return answers;
  }

  void set(Answer answer) {
    try {
      switch (answer.kind()) {
        case "condition" -> conditions.put(answer.name(), Boolean.valueOf(answer.value()));
        case "number" ->
          numbers.put(answer.name(), new BigDecimal(answer.value().strip()));
        default -> tasks.put(answer.name(), Status.valueOf(answer.value()));
      }
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          Refusal.BAD_REQUEST, answer.name() + " cannot be \"" + answer.value() + "\"");
    }
  }

  void beginTick() {
    tick++;
  }

  void inspect(Inspection inspection) {
    if (!calls.isEmpty()) {
      Inspection latest = inspection.group("Actions run, latest first");
      ImmutableList.copyOf(calls)
          .reverse()
          .forEach(call -> latest.value(call.action(), "tick " + call.tick()));
    }
  }
}
