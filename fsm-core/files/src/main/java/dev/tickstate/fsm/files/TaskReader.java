package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.placeOf;

import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.task.Task;
import dev.tickstate.fsm.task.Tasks;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes the behaviour trees of one file. */
final class TaskReader {
  /** The keys that say what a task is. Each is its kind's name in lower case. */
  private static final Map<String, ChartTask.Kind> KINDS = kindsByKey();

  static final List<String> KEYS = allKeys();

  /** Named tasks nest beyond what the file's own nesting shows. */
  private static final int MAX_DEPTH = 200;

  /** A named task, with how many parts each further use adds. */
  private record Shared(Task<Object> task, long parts) {}

  private final Scope scope;
  private final Map<String, Value.Member> named;
  private final Map<String, Shared> shared = new HashMap<>();
  private final Set<String> begun = new HashSet<>();
  private int depth;

  TaskReader(Scope scope) {
    this.scope = scope;
    this.named = Document.named(scope.document.fields, "tasks");
  }

  static String keyOf(ChartTask.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  private static Map<String, ChartTask.Kind> kindsByKey() {
    Map<String, ChartTask.Kind> kinds = new LinkedHashMap<>();
    for (ChartTask.Kind kind : ChartTask.Kind.values()) {
      if (kind != ChartTask.Kind.TIMEOUT && kind != ChartTask.Kind.COOLDOWN) {
        kinds.put(keyOf(kind), kind);
      }
    }
    return kinds;
  }

  private static List<String> allKeys() {
    List<String> keys = new ArrayList<>(KINDS.keySet());
    keys.addAll(
        List.of("times", "when", "weight", "score", "timeout", "cooldown", "start", "cancel"));
    return List.copyOf(keys);
  }

  Task<Object> read(Value written) {
    if (++depth > MAX_DEPTH) {
      throw written.place().error("tasks nest past the limit of 64 levels");
    }
    scope.reading.spend(1, written);
    Task<Object> task;
    if (written instanceof Value.Mapping) {
      task = described(written);
    } else if (written instanceof Value.Sequence) {
      task = Tasks.sequence(children(written)).at(placeOf(written));
    } else {
      task = called(written);
    }
    depth--;
    return task;
  }

  /** Reads the named tasks that nothing uses, so that their mistakes show too. */
  void checkUnused() {
    named.forEach((name, member) -> {
      if (!begun.contains(name)) {
        scope.reading.warn(member.key().place(), "no state does the task " + Unknown.quoted(name));
        byName(name, member, member.key());
      }
    });
  }

  private Task<Object> called(Value written) {
    Scope.Constant given = scope.follow(written);
    Value value = given.value();
    String text = Values.name(value);
    Value.Member tree = given.scope().document == scope.document ? named.get(text) : null;
    if (tree != null) {
      return byName(text, tree, written);
    }
    return leaf(Call.parse(value), given.scope()).at(placeOf(written));
  }

  private Task<Object> byName(String name, Value.Member tree, Value use) {
    Shared made = shared.get(name);
    if (made != null) {
      scope.reading.spend(made.parts, use);
      return made.task;
    } else if (!begun.add(name)) {
      throw use.place()
          .error("the task " + Unknown.quoted(name) + " holds itself; to do it again, use 'repeat',"
              + " and if the game has a word of this name, give the task another");
    }
    long before = scope.reading.spent();
    Task<Object> task = read(tree.value());
    shared.put(name, new Shared(task, scope.reading.spent() - before));
    return task;
  }

  /** A bare name is the game's task, or else its action, or else its condition. */
  private Task<Object> leaf(Call call, Scope callScope) {
    Vocabulary<?> words = scope.reading.vocabulary;
    String name = call.name();
    if (call.sendsAnEvent()) {
      return Tasks.send(callScope.sent(call.arguments().get(0).value()));
    } else if (words.find(Kind.TASK, name) == null) {
      if (words.find(Kind.ACTION, name) != null) {
        return action(call, callScope);
      } else if (words.find(Kind.CONDITION, name) != null && call.arguments().isEmpty()) {
        Guard guard = GuardReader.readWithoutPayload(call.written(), callScope);
        return Tasks.condition(guard.name(), guard.onContext());
      } else if (KINDS.containsKey(name) && !call.arguments().isEmpty()) {
        throw Values.expected("'" + name + ": ...'", call.written());
      } else if (!words.isStandIn()) {
        throw callScope.unknown(
            List.of(Kind.TASK, Kind.ACTION, Kind.CONDITION),
            name,
            call.written().place(),
            List.copyOf(named.keySet()));
      }
    }
    BoundCall bound = new BoundCall(Kind.TASK, call, callScope).withoutPayload();
    return Tasks.task(bound.name, bound.step());
  }

  private static Task<Object> action(Call call, Scope callScope) {
    BoundCall bound = new BoundCall(Kind.ACTION, call, callScope).withoutPayload();
    return Tasks.action(bound.name, bound.action());
  }

  private Task<Object> described(Value written) {
    Fields fields = Document.filled(written, "a task", KEYS);
    List<String> given =
        KINDS.keySet().stream().filter(key -> fields.find(key).isPresent()).toList();
    if (given.isEmpty()) {
      throw written
          .place()
          .error("this task does not say what to do; give it 'task', 'sequence' or the like");
    } else if (given.size() > 1) {
      throw fields
          .placeOf(given.get(1))
          .error("a task cannot be both '" + given.get(0) + "' and '" + given.get(1)
              + "'; start each with its own '-'");
    }
    String key = given.get(0);
    if (!key.equals("repeat") && fields.find("times").isPresent()) {
      throw fields.placeOf("times").error("'times' goes with 'repeat'");
    }
    ChartTask.Kind kind = ChartTask.Kind.valueOf(key.toUpperCase(Locale.ROOT));
    Task<Object> task = withHooks(core(kind, fields.require(key), fields), fields);
    // The limits go round the hooks, so that a timeout runs `cancel`.
    if (fields.find("timeout").isPresent()) {
      int ticks = Amount.whole(fields.require("timeout"), scope, 1);
      task = Tasks.timeout(ticks, task.at(placeOf(written)));
    }
    if (fields.find("cooldown").isPresent()) {
      int ticks = Amount.whole(fields.require("cooldown"), scope, 0);
      task = Tasks.cooldown(ticks, task.at(placeOf(written)));
    }
    for (Value when : fields.list("when")) {
      for (Guard part : GuardReader.readWithoutPayload(when, scope).requirements()) {
        task = task.when(part.name(), part.onContext());
      }
    }
    return rated(task, fields).at(placeOf(written));
  }

  private Task<Object> core(ChartTask.Kind kind, Value value, Fields fields) {
    return switch (kind) {
      case ACTION -> {
        Scope.Constant given = scope.follow(value);
        yield action(Call.parse(given.value()), given.scope());
      }
      case CONDITION, WAIT_UNTIL -> {
        Guard guard = GuardReader.readWithoutPayload(value, scope);
        yield kind == ChartTask.Kind.CONDITION
            ? Tasks.condition(guard.name(), guard.onContext())
            : Tasks.waitUntil(guard.name(), guard.onContext());
      }
      case PAUSE -> pause(Amount.ticks(value, scope, 0));
      case WAIT_FOR -> Tasks.waitFor(scope.heard(value));
      case SEND -> Tasks.send(scope.sent(value));
      case SEQUENCE -> Tasks.sequence(children(value));
      case SELECTOR -> Tasks.selector(children(value));
      case PRIORITY -> Tasks.priority(children(value));
      case SHUFFLED_SEQUENCE -> Tasks.shuffledSequence(children(value));
      case SHUFFLED_SELECTOR -> Tasks.shuffledSelector(children(value));
      case BY_WEIGHT -> Tasks.byWeight(children(value));
      case BY_SCORE -> Tasks.byScore(children(value));
      case PARALLEL -> Tasks.parallel(children(value));
      case RACE -> Tasks.race(children(value));
      case INVERT -> Tasks.invert(read(value));
      case ALWAYS_SUCCEED -> Tasks.alwaysSucceed(read(value));
      case ALWAYS_FAIL -> Tasks.alwaysFail(read(value));
      case UNTIL_SUCCESS -> Tasks.untilSuccess(read(value));
      case UNTIL_FAILURE -> Tasks.untilFailure(read(value));
      case REPEAT ->
        fields.find("times").isPresent()
            ? Tasks.repeat(Amount.whole(fields.require("times"), scope, 0), read(value))
            : Tasks.repeat(read(value));
      case TASK, TIMEOUT, COOLDOWN -> read(value);
    };
  }

  private static Task<Object> pause(Amount ticks) {
    if (ticks instanceof Amount.Range range) {
      return Tasks.pause(range.min(), range.max());
    }
    return ticks instanceof Amount.Computed computed
        ? Tasks.pause(computed.name(), computed.rounded())
        : Tasks.pause((int) ((Amount.Fixed) ticks).value());
  }

  @SuppressWarnings("unchecked")
  private Task<Object>[] children(Value list) {
    return (Task<Object>[]) Values.list(list).stream().map(this::read).toArray(Task<?>[]::new);
  }

  private Task<Object> withHooks(Task<Object> core, Fields fields) {
    Task<Object> task = core;
    for (String key : List.of("start", "cancel")) {
      for (Value written : fields.texts(key)) {
        Scope.Constant given = scope.follow(written);
        Call call = Call.parse(given.value());
        if (call.sendsAnEvent()) {
          throw written.place().error("'" + key + "' cannot send; make 'send' a step of the task");
        }
        BoundCall bound = new BoundCall(Kind.ACTION, call, given.scope()).withoutPayload();
        task = key.equals("start")
            ? task.onStart(bound.name, bound.action())
            : task.onCancel(bound.name, bound.action());
      }
    }
    return task;
  }

  private Task<Object> rated(Task<Object> task, Fields fields) {
    boolean score = fields.find("score").isPresent();
    if (score && fields.find("weight").isPresent()) {
      throw fields.placeOf("score").error("a task cannot have both 'weight' and 'score'");
    } else if (!score && fields.find("weight").isEmpty()) {
      return task;
    }
    Amount amount = Amount.read(fields.require(score ? "score" : "weight"), scope);
    if (amount instanceof Amount.Computed computed) {
      return score
          ? task.score(computed.name(), computed.number())
          : task.weight(computed.name(), computed.number());
    }
    double value = ((Amount.Fixed) amount).value();
    return score ? task.score(value) : task.weight(value);
  }
}
