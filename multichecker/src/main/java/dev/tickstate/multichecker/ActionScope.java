package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The functions, properties and objects that a game lets {@link DynamicExpression}s use. Nothing is
 * found by reflection: what is not registered does not exist. Names are looked up on every run, and
 * registering one again replaces it.
 *
 * <p>Values are numbers, booleans and strings. A function or property may also give an
 * {@code ActionScope}, whose members can then be used, or any other object, which can only be
 * passed on.
 */
public final class ActionScope {
  record Property(Supplier<?> getter, @Nullable Consumer<@Nullable Object> setter) {}

  private final Map<String, Function<ActionArguments, ?>> functions = new TreeMap<>();
  private final Map<String, Property> properties = new TreeMap<>();

  private Runnable propertyAdded = () -> {};

  /** Creates an empty scope, to register as an object. */
  public ActionScope() {}

  /** Registers a function with no arguments and no result. */
  public ActionScope function(String name, Runnable body) {
    requireNonNull(body);
    return functionWith(name, arguments -> {
      arguments.expect(0);
      body.run();
    });
  }

  /** Registers a function with arguments and no result. */
  public ActionScope functionWith(String name, Consumer<ActionArguments> body) {
    requireNonNull(body);
    return query(name, arguments -> {
      body.accept(arguments);
      return true;
    });
  }

  /** Registers a function with a result. */
  public ActionScope query(String name, Function<ActionArguments, ?> body) {
    functions.put(checkName(name), requireNonNull(body));
    return this;
  }

  /**
   * Registers a read-only property. If it is a number or a flag, locks and conditions that use its
   * name read it too.
   */
  public ActionScope property(String name, Supplier<?> getter) {
    properties.put(checkName(name), new Property(requireNonNull(getter), null));
    propertyAdded.run();
    return this;
  }

  /**
   * Registers a property that actions may assign.
   *
   * @param type {@code Double}, {@code Integer}, {@code Boolean}, {@code String} or the game's own
   */
  public <T> ActionScope property(
      String name, Class<T> type, Supplier<? extends T> getter, Consumer<? super T> setter) {
    requireNonNull(setter);
    properties.put(
        checkName(name),
        new Property(
            requireNonNull(getter),
            value -> setter.accept(ActionArguments.convert(value, type, "'" + name + "'"))));
    propertyAdded.run();
    return this;
  }

  /** Registers an object, whose members are written {@code name.member}. */
  public ActionScope object(String name, ActionScope members) {
    requireNonNull(members);
    return property(name, () -> members);
  }

  /**
   * Returns the names of the registered functions, in order.
   *
   * @since 0.2.0
   */
  public List<String> functionNames() {
    return List.copyOf(functions.keySet());
  }

  /**
   * Returns the names of the registered properties and objects, in order.
   *
   * @since 0.2.0
   */
  public List<String> propertyNames() {
    return List.copyOf(properties.keySet());
  }

  /**
   * Calls a registered function as an action would, for a {@link MenuScript}. Numbers go in and
   * come out as {@code Double}s.
   *
   * @throws IllegalArgumentException if there is no such function
   * @since 0.2.0
   */
  public Optional<Object> call(String name, List<?> arguments) {
    Object[] values = arguments.stream().map(ActionScope::normalised).toArray();
    return Optional.ofNullable(call(name, new ActionArguments(name, values)));
  }

  @Nullable
  Object call(String name, ActionArguments arguments) {
    Function<ActionArguments, ?> function = functions.get(name);
    checkArgument(
        function != null, "there is no function '%s'; the game has %s", name, functions.keySet());
    return normalised(function.apply(arguments));
  }

  boolean hasFunction(String name) {
    return functions.containsKey(name);
  }

  void whenPropertyIsAdded(Runnable listener) {
    propertyAdded = listener;
  }

  /** Returns whether a name, or its part before the first dot, is a property. */
  boolean hasPath(String path) {
    int dot = path.indexOf('.');
    return properties.containsKey(dot < 0 ? path : path.substring(0, dot));
  }

  @Nullable
  Object readPath(String path) {
    return ownerOf(path).read(lastOf(path));
  }

  void writePath(String path, @Nullable Object value) {
    ownerOf(path).write(lastOf(path), value);
  }

  ActionScope ownerOf(String path) {
    ActionScope owner = this;
    List<String> parts = Splitter.on('.').splitToList(path);
    for (int i = 0; i < parts.size() - 1; i++) {
      owner = of(owner.read(parts.get(i)), parts.get(i + 1));
    }
    return owner;
  }

  static String lastOf(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  static ActionScope of(@Nullable Object owner, String member) {
    return ActionArguments.convert(
        owner, ActionScope.class, "what stands before '." + member + "'");
  }

  boolean isAssignable(String name) {
    return find(name).setter() != null;
  }

  @Nullable
  Object read(String name) {
    return normalised(find(name).getter().get());
  }

  void write(String name, @Nullable Object value) {
    Consumer<@Nullable Object> setter = find(name).setter();
    checkArgument(setter != null, "the property '%s' is read-only", name);
    setter.accept(value);
  }

  private Property find(String name) {
    Property property = properties.get(name);
    checkArgument(
        property != null, "there is no property '%s'; the game has %s", name, properties.keySet());
    return property;
  }

  private static @Nullable Object normalised(@Nullable Object value) {
    return value instanceof Number number ? Double.valueOf(number.doubleValue()) : value;
  }

  private static String checkName(String name) {
    checkArgument(
        name.matches("[\\p{L}_][\\p{L}\\d_]*"),
        "'%s' is not a name of letters, digits and '_'; use object() for a name with a dot",
        name);
    return name;
  }
}
