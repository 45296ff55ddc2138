package dev.tickstate.fsm.yaml;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The properties of one mapping, checked against the names that it may have. */
public final class Fields {
  private static final int LONGEST_STUDIED = 1_000;

  private final Value whole;
  private final String kind;
  private final Map<String, Value.Member> members;

  /** Takes a mapping, with a phrase such as "an item" for messages. */
  public Fields(Value whole, String kind, List<String> allowed) {
    this.whole = whole;
    this.kind = kind;
    this.members = Values.members(whole, name -> name.toLowerCase(Locale.ROOT));
    members.forEach((name, member) -> {
      if (!allowed.contains(name)) {
        Values.refuseCutAtComma((Value.Mapping) whole, member);
        throw member
            .key()
            .place()
            .error(kind + " has no property " + Values.quoted(member.key()) + "; the nearest is '"
                + Spelling.nearest(name, allowed).orElseThrow() + "'");
      }
    });
  }

  /** Returns a property's value, unless it is missing or left empty. */
  public Optional<Value> find(String name) {
    return Optional.ofNullable(members.get(name))
        .map(Value.Member::value)
        .filter(value -> !Values.isEmpty(value));
  }

  /** Returns a property's value, refusing one that is missing or left empty. */
  public Value require(String name) {
    return find(name).orElseThrow(() -> whole.place().error(kind + " needs '" + name + "'"));
  }

  /** Reads a property, or returns the default. */
  public <T> T get(String name, Function<Value, T> reader, T otherwise) {
    return find(name).map(reader).orElse(otherwise);
  }

  /** Returns a property's items; none if it is missing. */
  public List<Value> list(String name) {
    return get(name, Values::list, List.of());
  }

  /** Hands a property to a builder, if it is there. */
  public <T> void set(String name, Function<Value, T> reader, Function<T, ?> setter) {
    find(name).ifPresent(value -> Values.at(value, () -> setter.apply(reader.apply(value))));
  }

  /** Hands each text of a list to a builder. */
  public void addEach(String name, Function<String, ?> adder) {
    texts(name).forEach(value -> Values.at(value, () -> adder.apply(Values.text(value))));
  }

  /** Returns a list of texts such as calls, refusing one that YAML has cut at a comma. */
  public List<Value> texts(String name) {
    List<Value> values = list(name);
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      if (i + 1 < values.size() && isCutAtComma(value, values.get(i + 1))) {
        throw value
            .place()
            .error("YAML ends this value at its comma; put the whole value in double quotes");
      }
    }
    return values;
  }

  /** In {@code [f(1, 2)]} YAML sees two values. */
  private static boolean isCutAtComma(Value value, Value next) {
    return value instanceof Value.Scalar scalar
        && scalar.runsInto(next)
        && scalar.text().length() <= LONGEST_STUDIED
        && scalar.text().matches("[^']*\\([^')]*('[^']*'[^')]*)?");
  }

  /** Returns where a property is written, or else where the whole is. */
  public Place placeOf(String name) {
    return find(name).orElse(whole).place();
  }
}
