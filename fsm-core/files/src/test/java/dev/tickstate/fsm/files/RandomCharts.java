package dev.tickstate.fsm.files;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.RowBuilder;
import dev.tickstate.fsm.StateBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;
import dev.tickstate.fsm.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Draws charts in Java with all that the builder has, and with names that YAML could misread. */
final class RandomCharts {
  static final List<String> EVENTS = List.of("go", "no", "a, b", "null", "hit: hard");

  private static final List<String> NAMES = List.of("feed", "has key", "not", "2nd", "größe");
  private static final List<String> STATE_NAMES =
      List.of("s", "on ", "a/b ", "#", "- ", "{", "'", "\"", "*", "é", "");
  private static final List<Kind> KINDS = List.of(Kind.values());

  private final SeededRandom random;
  private final ChartBuilder<String, String, Wolf> chart;
  private final List<String> plain = new ArrayList<>();
  private final List<String> targets = new ArrayList<>();
  private final List<Runnable> rows = new ArrayList<>();
  private int count;

  private RandomCharts(long seed, ChartBuilder<String, String, Wolf> chart) {
    this.random = new SeededRandom(seed);
    this.chart = chart;
  }

  /** Returns the first charts, by seed, that the builder accepts. */
  static List<Chart<String, String, Wolf>> some(int wanted) {
    List<Chart<String, String, Wolf>> charts = new ArrayList<>();
    for (int seed = 0; charts.size() < wanted; seed++) {
      long own = seed;
      try {
        charts.add(Chart.define("seed " + seed, chart -> new RandomCharts(own, chart).write()));
      } catch (ChartException refused) {
        if (seed > 20 * wanted) {
          throw refused;
        }
      }
    }
    return charts;
  }

  static Vocabulary<Wolf> words() {
    Vocabulary<Wolf> words = Vocabulary.<Wolf>create()
        .random(wolf -> wolf.random)
        .action("take", Integer.class, RandomCharts::take)
        .condition("big", Integer.class, RandomCharts::big);
    for (String name : NAMES) {
      words
          .action(name, action(name))
          .condition(name, test(name))
          .number(name, RandomCharts::number)
          .task(name, RandomCharts::step);
    }
    return words;
  }

  private static Consumer<Wolf> action(String name) {
    return wolf -> wolf.log.add(name);
  }

  private static Predicate<Wolf> test(String name) {
    return wolf -> ((int) wolf.distance + name.length()) % 3 == 0;
  }

  private static int number(Wolf wolf) {
    return 1 + (int) wolf.distance % 4;
  }

  private static Status step(Wolf wolf) {
    return wolf.random.pick(List.of(Status.values()));
  }

  private static void take(Wolf wolf, int amount) {
    wolf.log.add("take " + amount);
  }

  private static boolean big(Wolf wolf, int amount) {
    return amount > 3;
  }

  private void write() {
    List<String> top = names();
    chart.random(wolf -> wolf.random).states(top);
    describe(top, 0);
    rows.forEach(Runnable::run);
    for (int i = 0; i < 2 * plain.size(); i++) {
      row(random.pick(plain));
    }
  }

  private List<String> names() {
    List<String> names = new ArrayList<>();
    for (int i = random.between(2, 4); i > 0; i--) {
      names.add(random.pick(STATE_NAMES) + count++);
    }
    return names;
  }

  private void describe(List<String> siblings, int depth) {
    for (String name : siblings) {
      targets.add(name);
      if (name.equals(siblings.get(0)) || random.chance(2, 3)) {
        plainState(name, depth);
      } else {
        otherState(name, depth);
      }
    }
  }

  private void otherState(String name, int depth) {
    StateKind kind = depth == 0
        ? StateKind.CHOICE
        : random.pick(List.of(
            StateKind.FINAL,
            StateKind.CHOICE,
            StateKind.ENTRY_POINT,
            StateKind.EXIT_POINT,
            StateKind.SHALLOW_HISTORY,
            StateKind.DEEP_HISTORY));
    chart.state(name).as(kind);
    if (kind == StateKind.CHOICE) {
      rows.add(() -> {
        String word = random.pick(NAMES);
        chart.from(name).when(word, test(word)).to(random.pick(plain));
        if (random.chance(1, 2)) {
          chart.from(name).weight(word, RandomCharts::number).to(random.pick(plain));
          chart.from(name).weight(0.25).to(random.pick(plain));
        } else {
          chart.from(name).score(word, RandomCharts::number).to(random.pick(plain));
          chart.from(name).score(2).to(random.pick(plain));
        }
      });
    } else if (kind == StateKind.ENTRY_POINT || kind == StateKind.EXIT_POINT) {
      rows.add(() -> chart.from(name).to(random.pick(plain)));
    }
  }

  private void plainState(String name, int depth) {
    plain.add(name);
    StateBuilder<String, String, Wolf> state = chart.state(name);
    String word = random.pick(NAMES);
    switch (random.nextInt(8)) {
      case 0 -> state.onEntry(word, action(word)).onExit(word, action(word));
      case 1 -> state.onTick(word, action(word)).defer(random.pick(EVENTS));
      case 2 -> state.after(3, "go").every(4, "a, b").after(word, RandomCharts::number, "null");
      case 3, 4 -> {
        state.does(task(0));
        rows.add(() -> chart.from(name).onSuccess().to(random.pick(targets)));
        rows.add(() -> chart.from(name).onFailure().when(word, test(word)).to(name));
      }
      default -> {}
    }
    if (depth < 2 && random.chance(1, 3)) {
      List<String> children = names();
      state.children(children);
      describe(children, depth + 1);
      rows.add(() -> chart.from(name).on("no").local().to(children.get(0)));
    } else if (depth < 2 && random.chance(1, 4)) {
      regions(name, depth);
    }
  }

  private void regions(String name, int depth) {
    List<String> left = names();
    List<String> right = names();
    String fork = "fork" + count++;
    String join = "join" + count++;
    chart.state(name).children("both" + fork, fork, join);
    chart.state("both" + fork).namedRegion("left side", left).region(right.toArray(new String[0]));
    chart.state(fork).as(StateKind.FORK);
    chart.state(join).as(StateKind.JOIN);
    targets.add(fork);
    plainState(left.get(1), 2);
    plainState(right.get(1), 2);
    describe(List.of(left.get(0)), depth + 1);
    rows.add(() -> {
      chart.from(fork).toAll(List.of(left.get(0), right.get(1)));
      chart.join(join, left.get(1), right.get(1));
      chart.from(join).to(random.pick(plain));
      chart
          .from(left.get(0))
          .after(2)
          .whileIn(right.get(1))
          .when("not", test("not"))
          .to(left.get(1));
      chart.from(right.get(0)).whileIn(left.get(0), left.get(1)).to(right.get(1));
    });
  }

  private void row(String source) {
    RowBuilder<String, String, Wolf> row = chart.from(source);
    String word = random.pick(NAMES);
    int form = random.nextInt(20);
    switch (form) {
      case 0 -> row.when(word, test(word)).when("feed", test("feed"));
      case 1 -> row.onDone().when(word, test(word)).when("2nd", test("2nd"));
      case 2, 3 -> row.after(random.between(1, 5)).asSoonAs(word, test(word));
      case 4, 5 -> row.every(word, RandomCharts::number);
      case 6, 7 -> row.after(random.between(1, 5)).send(random.pick(EVENTS));
      case 8, 9 ->
        row.on("hit: hard")
            .when("big", Integer.class, RandomCharts::big)
            .run("take", Integer.class, RandomCharts::take);
      default -> row.on(random.pick(EVENTS), "go");
    }
    if (random.chance(1, 2)) {
      row.run(word, action(word));
    }
    if (form > 1 && random.chance(1, 5)) {
      row.stay();
    } else {
      row.to(random.pick(targets));
    }
  }

  private Task<Wolf> task(int depth) {
    String word = random.pick(NAMES);
    Kind kind = random.pick(depth > 2 ? KINDS.subList(0, KINDS.indexOf(Kind.SEQUENCE)) : KINDS);
    Task<Wolf> task = task(kind, word, depth + 1);
    return switch (random.nextInt(6)) {
      case 0 -> task.<Wolf>when(word, test(word)).when("feed", test("feed"));
      case 1 -> task.<Wolf>onStart(word, action(word)).onCancel("not", action("not"));
      default -> task;
    };
  }

  private Task<Wolf> task(Kind kind, String word, int depth) {
    int amount = random.between(1, 4);
    return switch (kind) {
      case TASK -> Tasks.task(word, RandomCharts::step);
      case ACTION -> Tasks.action(word, action(word));
      case CONDITION -> Tasks.condition(word, test(word));
      case PAUSE ->
        random.pick(List.<Task<Wolf>>of(
            Tasks.pause(amount), Tasks.pause(0, amount), Tasks.pause(word, RandomCharts::number)));
      case WAIT_UNTIL -> Tasks.waitUntil(word, test(word));
      case WAIT_FOR -> Tasks.waitFor(random.pick(EVENTS));
      case SEND -> Tasks.send(random.pick(EVENTS));
      case SEQUENCE -> Tasks.sequence(task(depth), task(depth));
      case SELECTOR -> Tasks.selector(task(depth));
      case PRIORITY -> Tasks.priority(task(depth), task(depth));
      case SHUFFLED_SEQUENCE -> Tasks.shuffledSequence(task(depth), task(depth));
      case SHUFFLED_SELECTOR -> Tasks.shuffledSelector(task(depth), task(depth));
      case BY_WEIGHT ->
        Tasks.byWeight(task(depth).weight(1e-3), task(depth).weight(word, RandomCharts::number));
      case BY_SCORE ->
        Tasks.byScore(task(depth).score(-2), task(depth).score(word, RandomCharts::number));
      case PARALLEL -> Tasks.parallel(task(depth), task(depth));
      case RACE -> Tasks.race(task(depth), task(depth));
      case INVERT -> Tasks.invert(task(depth));
      case ALWAYS_SUCCEED -> Tasks.alwaysSucceed(task(depth));
      case ALWAYS_FAIL -> Tasks.alwaysFail(task(depth));
      case REPEAT -> amount > 2 ? Tasks.repeat(task(depth)) : Tasks.repeat(amount, task(depth));
      case UNTIL_SUCCESS -> Tasks.untilSuccess(task(depth));
      case UNTIL_FAILURE -> Tasks.untilFailure(task(depth));
      case TIMEOUT -> Tasks.timeout(amount, task(depth));
      case COOLDOWN -> Tasks.cooldown(amount, task(depth));
    };
  }
}
