package dev.tickstate.fsm.files;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Primitives;
import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The actions, conditions, numbers and tasks that a game offers to its chart files. A file reaches
 * nothing else. Each method adds a word and returns this vocabulary; it is thread-safe, and a word
 * added later does not change a chart that was already made.
 *
 * <p>A file writes a name with {@code _} for each run of spaces or punctuation, so {@code "has
 * key"} is {@code has_key}. Each kind of word has names of its own, and a name that its kind
 * already has is refused with an {@link IllegalArgumentException}.
 *
 * <p>An argument in a file is a text in quotes, a number, {@code true} or {@code false}, an enum's
 * constant, or one of the file's constants. An action can also be given {@code payload}, of any
 * type.
 *
 * @param <C> the type of the context object
 * @since 0.3.0
 */
@SuppressWarnings("unchecked")
public final class Vocabulary<C> {
  /**
   * An action with two arguments.
   *
   * @param <C> the type of the context object
   * @param <A> the type of the first argument
   * @param <B> the type of the second
   */
  @FunctionalInterface
  public interface Action2<C, A, B> {
    /** Performs it. */
    void run(C context, A first, B second);
  }

  /**
   * An action with three arguments.
   *
   * @param <C> the type of the context object
   * @param <A> the type of the first argument
   * @param <B> the type of the second
   * @param <D> the type of the third
   */
  @FunctionalInterface
  public interface Action3<C, A, B, D> {
    /** Performs it. */
    void run(C context, A first, B second, D third);
  }

  /**
   * A task with two arguments.
   *
   * @param <C> the type of the context object
   * @param <A> the type of the first argument
   * @param <B> the type of the second
   */
  @FunctionalInterface
  public interface Task2<C, A, B> {
    /** Does one tick's work. */
    Status step(C context, A first, B second);
  }

  private final Map<Kind, Map<String, Word>> words = new EnumMap<>(Kind.class);
  private final Map<Kind, Set<String>> madeUp = new EnumMap<>(Kind.class);
  private final Map<String, Class<?>> facts = new TreeMap<>();
  private final Set<String> events = new TreeSet<>();
  private final @Nullable BiFunction<Kind, String, Object> standIns;
  private @Nullable Function<Object, SeededRandom> random;

  private Vocabulary(@Nullable BiFunction<Kind, String, Object> standIns) {
    this.standIns = standIns;
    for (Kind kind : Kind.values()) {
      words.put(kind, new TreeMap<>());
    }
  }

  /** Returns an empty vocabulary. */
  public static <C> Vocabulary<C> create() {
    return new Vocabulary<>(null);
  }

  /**
   * Returns a vocabulary that makes up every name that it is not given, to check or draw a file
   * without its game. Conditions are false, numbers are 0, actions do nothing and tasks never end.
   * Its lists, such as {@link #conditions()}, gain what it makes up.
   */
  public static <C> Vocabulary<C> standIn() {
    return standIn(
        (context, name) -> false,
        (context, name) -> 0,
        (context, call) -> {},
        (context, call) -> Status.RUNNING);
  }

  /**
   * As {@link #standIn()}, asking the given functions by name. Those for actions and tasks get the
   * whole call, such as {@code play("growl")}.
   */
  public static <C> Vocabulary<C> standIn(
      BiPredicate<? super C, String> condition,
      ToDoubleBiFunction<? super C, String> number,
      BiConsumer<? super C, String> action,
      BiFunction<? super C, String, Status> task) {
    SeededRandom shared = new SeededRandom(1);
    return new Vocabulary<C>((kind, name) -> switch (kind) {
          case CONDITION -> (Predicate<C>) context -> condition.test(context, name);
          case NUMBER -> (ToDoubleFunction<C>) context -> number.applyAsDouble(context, name);
          case ACTION -> (Consumer<C>) context -> action.accept(context, name);
          case TASK -> (Function<C, Status>) context -> task.apply(context, name);
        })
        .random(context -> shared);
  }

  /** Adds an action, for {@code run}, {@code entry}, {@code tick}, {@code exit} and tasks. */
  public Vocabulary<C> action(String name, Consumer<? super C> action) {
    return add(Kind.ACTION, name, action);
  }

  /** Adds an action that a file calls as {@code play("growl")} or {@code hurt(payload)}. */
  public <A> Vocabulary<C> action(
      String name, Class<A> type, BiConsumer<? super C, ? super A> action) {
    requireNonNull(action);
    Word.Action call = (context, a, b, d) -> action.accept((C) context, (A) a);
    return add(Kind.ACTION, name, call, type);
  }

  /** Adds an action with two arguments. */
  public <A, B> Vocabulary<C> action(
      String name, Class<A> first, Class<B> second, Action2<? super C, A, B> action) {
    requireNonNull(action);
    Word.Action call = (context, a, b, d) -> action.run((C) context, (A) a, (B) b);
    return add(Kind.ACTION, name, call, first, second);
  }

  /** Adds an action with three arguments. */
  public <A, B, D> Vocabulary<C> action(
      String name,
      Class<A> first,
      Class<B> second,
      Class<D> third,
      Action3<? super C, A, B, D> action) {
    requireNonNull(action);
    Word.Action call = (context, a, b, d) -> action.run((C) context, (A) a, (B) b, (D) d);
    return add(Kind.ACTION, name, call, first, second, third);
  }

  /**
   * Adds an action that may queue events behind the current one. States and rows can run it, and
   * tasks cannot.
   *
   * @param <E> the type of events of the charts that use it
   */
  public <E> Vocabulary<C> sendingAction(
      String name, BiConsumer<? super C, EventSender<E>> action) {
    var erased = (BiConsumer<Object, Object>) (Object) requireNonNull(action);
    return add(Kind.ACTION, name, new Word.Sending(erased));
  }

  /** Adds a condition, which should change nothing. */
  public Vocabulary<C> condition(String name, Predicate<? super C> test) {
    return add(Kind.CONDITION, name, test);
  }

  /** Adds a condition on an event's payload. Without such a payload, its row does not fire. */
  public <P> Vocabulary<C> condition(
      String name, Class<P> payloadType, BiPredicate<? super C, ? super P> test) {
    return add(Kind.CONDITION, name, test, payloadType);
  }

  /** Adds a number, for comparisons, weights, scores and, rounded to whole ticks, delays. */
  public Vocabulary<C> number(String name, ToDoubleFunction<? super C> number) {
    return add(Kind.NUMBER, name, number);
  }

  /** Adds a number that is read from an event's payload, for comparisons in rows. */
  public <P> Vocabulary<C> number(
      String name, Class<P> payloadType, ToDoubleBiFunction<? super C, ? super P> number) {
    return add(Kind.NUMBER, name, number, payloadType);
  }

  /** Adds a task, which is called once a tick until it returns success or failure. */
  public Vocabulary<C> task(String name, Function<? super C, Status> step) {
    return add(Kind.TASK, name, step);
  }

  /** Adds a task that a file calls as {@code walk_to("den")}. */
  public <A> Vocabulary<C> task(
      String name, Class<A> type, BiFunction<? super C, ? super A, Status> step) {
    requireNonNull(step);
    Word.Step call = (context, a, b) -> step.apply((C) context, (A) a);
    return add(Kind.TASK, name, call, type);
  }

  /** Adds a task with two arguments. */
  public <A, B> Vocabulary<C> task(
      String name, Class<A> first, Class<B> second, Task2<? super C, A, B> step) {
    requireNonNull(step);
    Word.Step call = (context, a, b) -> step.step((C) context, (A) a, (B) b);
    return add(Kind.TASK, name, call, first, second);
  }

  /**
   * Adds a fact that a file may state under {@code about}, such as its character's health. The game
   * reads it with {@link ChartFile#about} or {@link LiveCharts#about}.
   *
   * @param type {@code String}, {@code Integer}, {@code Double}, {@code Boolean} or an enum
   */
  public synchronized Vocabulary<C> fact(String name, Class<?> type) {
    Class<?> boxed = Primitives.wrap(type);
    checkArgument(About.canHold(boxed), "A fact cannot be a %s", type.getName());
    checkArgument(
        facts.putIfAbsent(name, boxed) == null, "The vocabulary already has the fact %s", name);
    return this;
  }

  /**
   * Lists events that the game sends. Once any is listed, a file that waits for an event which
   * neither the game nor the chart itself sends is refused. Events that are an enum need no list.
   */
  public synchronized Vocabulary<C> events(String... names) {
    Collections.addAll(events, names);
    return this;
  }

  /**
   * Says where weights, shuffles and delays such as {@code 10..20} get their chance. Save that
   * generator with the game. Without one, a file that needs chance is refused.
   */
  public synchronized Vocabulary<C> random(Function<? super C, SeededRandom> generator) {
    random = (Function<Object, SeededRandom>) requireNonNull(generator);
    return this;
  }

  /** Returns the names of its actions as files write them, sorted. */
  public List<String> actions() {
    return names(Kind.ACTION);
  }

  /** Returns the names of its conditions as files write them, sorted. */
  public List<String> conditions() {
    return names(Kind.CONDITION);
  }

  /** Returns the names of its numbers as files write them, sorted. */
  public List<String> numbers() {
    return names(Kind.NUMBER);
  }

  /** Returns the names of its tasks as files write them, sorted. */
  public List<String> tasks() {
    return names(Kind.TASK);
  }

  /** Returns the events that were listed, sorted. */
  public synchronized List<String> listedEvents() {
    return List.copyOf(events);
  }

  private synchronized Vocabulary<C> add(Kind kind, String name, Object code, Class<?>... types) {
    checkArgument(!name.isBlank(), "A word needs a name");
    List<Class<?>> parameters = new ArrayList<>();
    for (Class<?> type : types) {
      parameters.add(Primitives.wrap(type));
    }
    String spelt = Word.spell(name);
    Word earlier = requireNonNull(words.get(kind))
        .putIfAbsent(spelt, new Word(name, parameters, requireNonNull(code)));
    checkArgument(earlier == null, "The vocabulary already has the %s %s", kind.noun(), spelt);
    return this;
  }

  synchronized List<String> names(Kind kind) {
    Set<String> names = new TreeSet<>(requireNonNull(words.get(kind)).keySet());
    names.addAll(madeUp.getOrDefault(kind, Set.of()));
    return List.copyOf(names);
  }

  synchronized @Nullable Word find(Kind kind, String name) {
    return requireNonNull(words.get(kind)).get(name);
  }

  synchronized Map<String, Class<?>> facts() {
    return new TreeMap<>(facts);
  }

  boolean isStandIn() {
    return standIns != null;
  }

  /** Returns a stand-in's word for a name or a call. */
  synchronized Word makeUp(Kind kind, String text) {
    madeUp.computeIfAbsent(kind, any -> new TreeSet<>()).add(text);
    return new Word(text, List.of(), requireNonNull(standIns).apply(kind, text));
  }

  synchronized @Nullable Function<Object, SeededRandom> generator() {
    return random;
  }
}
