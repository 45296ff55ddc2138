package dev.tickstate.fsm.internal.store;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.StoredType;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.save.SaveData;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of variables and payloads. Each value keeps its type, so users' casts hold. A
 * save holds no class name, so an enum constant is found again among the types that the chart
 * names.
 */
public final class Values {
  private final Tables tables;
  private @Nullable Set<Class<?>> typesOfChart;

  public Values(Tables tables) {
    this.tables = tables;
  }

  SaveData write(Map<Object, Object> variables) {
    if (variables.isEmpty()) {
      return SaveData.empty();
    }
    Map<String, SaveData> sorted = new TreeMap<>();
    variables.forEach((key, value) -> {
      checkState(
          key instanceof String, "The extended-state key %s cannot be saved. Use a string", key);
      sorted.put((String) key, write("The extended-state variable " + key, value, null));
    });
    SaveData.Builder data = SaveData.builder();
    sorted.forEach(data::put);
    return data.build();
  }

  /** Writes an event that waits, where {@code how} is a word such as "deferred". */
  public SaveData.Builder writeEvent(Object event, @Nullable Object attached, String how) {
    String name = tables.events.nameOf(event);
    SaveData.Builder stored = SaveData.builder().put("event", name);
    String owner = " of the " + how + " event " + name;
    Object payload = Envelope.payloadOf(attached);
    if (payload != null) {
      stored.put("payload", write("The payload" + owner, payload, event));
    }
    if (attached instanceof Envelope envelope) {
      Map<String, Object> own = new TreeMap<>(envelope.headers());
      // Spring gives every message a random id and the time.
      own.keySet().removeAll(List.of("id", "timestamp", Envelope.PAYLOAD_HEADER));
      own.values().removeIf(Objects::isNull);
      SaveData.Builder headers = SaveData.builder();
      own.forEach(
          (key, value) -> headers.put(key, write("The header " + key + owner, value, null)));
      if (!own.isEmpty()) {
        stored.put("headers", headers.build());
      }
    }
    return stored;
  }

  private SaveData write(String what, Object value, @Nullable Object event) {
    SaveData.Builder data = SaveData.builder();
    if (value instanceof Boolean flag) {
      data.put("boolean", flag);
    } else if (value instanceof String text) {
      data.put("string", text);
    } else if (value instanceof Character character) {
      data.put("char", (int) character);
    } else if (value instanceof Double || value instanceof Float) {
      writeFraction(data, value instanceof Double ? "double" : "float", (Number) value);
    } else if (value instanceof Integer number) {
      data.put("int", (int) number);
    } else if (value instanceof Long number) {
      data.put("long", (long) number);
    } else if (value instanceof Short || value instanceof Byte) {
      data.put(value instanceof Short ? "short" : "byte", ((Number) value).intValue());
    } else {
      writeOwnType(data, what, value, event);
    }
    return data.build();
  }

  private static void writeFraction(SaveData.Builder data, String type, Number value) {
    double number = value.doubleValue();
    if (Double.isFinite(number)) {
      data.put(type, number);
    } else {
      data.put("special " + type, Double.isNaN(number) ? 0 : number > 0 ? 1 : -1);
    }
  }

  private void writeOwnType(
      SaveData.Builder data, String what, Object value, @Nullable Object event) {
    StoredType<?> type = tables.model.storedTypeOf(value);
    if (type != null) {
      data.put("type", type.name()).put("value", type.write(value));
    } else if (value instanceof Enum<?> constant && constant(constant.name(), event) == value) {
      data.put("enum", constant);
    } else {
      Class<?> held =
          value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
      throw new IllegalStateException(what + " holds a " + held.getSimpleName()
          + ", which chart " + tables.model.name + " cannot save. Register it with"
          + " stores(name, type, codec) in the chart's builder, or move it to the context");
    }
  }

  /** Returns null for a constant or a registered type that the chart no longer knows. */
  @Nullable
  Object read(SaveData data, String key, @Nullable Object event) {
    SaveData typed = data.getData(key);
    if (typed.has("type")) {
      String name = typed.getString("type");
      for (StoredType<?> type : tables.model.storedTypes) {
        if (type.name().equals(name)) {
          return type.codec().read(typed.getData("value"));
        }
      }
      return null;
    }
    String type = typed.keys().size() == 1 ? typed.keys().iterator().next() : "";
    return switch (type) {
      case "boolean" -> typed.getBoolean(type);
      case "string" -> typed.getString(type);
      case "char" -> (char) typed.getInt(type, Character.MIN_VALUE, Character.MAX_VALUE);
      case "double" -> typed.getDouble(type);
      case "float" -> (float) typed.getDouble(type);
      case "special double" -> typed.getInt(type, -1, 1) * Double.POSITIVE_INFINITY;
      case "special float" -> typed.getInt(type, -1, 1) * Float.POSITIVE_INFINITY;
      case "int" -> typed.getInt(type);
      case "long" -> typed.getLong(type);
      case "short" -> (short) typed.getInt(type, Short.MIN_VALUE, Short.MAX_VALUE);
      case "byte" -> (byte) typed.getInt(type, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case "enum" -> constant(typed.getString(type), event);
      default -> throw data.invalid(key, "expected one typed value but found " + typed.keys());
    };
  }

  static String nameOfUnknown(SaveData typed) {
    return typed.has("type")
        ? "the stored type " + typed.getString("type")
        : "the constant " + typed.getString("enum");
  }

  /** Looks among the types that an event's own rows take, and then among all the chart's. */
  private @Nullable Object constant(String name, @Nullable Object event) {
    Object own = event == null ? null : onlyConstant(name, tables.payloads.typesOf(event));
    return own == null ? onlyConstant(name, typesOfChart()) : own;
  }

  private static @Nullable Object onlyConstant(String name, Collection<Class<?>> types) {
    Object found = null;
    for (Class<?> type : types) {
      Object[] constants = type.getEnumConstants();
      for (int i = 0; constants != null && i < constants.length; i++) {
        if (((Enum<?>) constants[i]).name().equals(name)) {
          if (found != null) {
            return null;
          }
          found = constants[i];
        }
      }
    }
    return found;
  }

  private Set<Class<?>> typesOfChart() {
    if (typesOfChart == null) {
      Set<Class<?>> types = new LinkedHashSet<>();
      Events events = tables.events;
      for (int i = 0; i < events.count(); i++) {
        types.addAll(tables.payloads.typesOf(events.get(i)));
        addIfEnum(events.get(i), types);
      }
      for (Node node : tables.model.nodes) {
        addIfEnum(node.id, types);
      }
      tables.model.storedTypes.forEach(stored -> types.add(stored.type()));
      typesOfChart = types;
    }
    return typesOfChart;
  }

  private static void addIfEnum(Object id, Set<Class<?>> types) {
    if (id instanceof Enum<?> constant) {
      types.add(constant.getDeclaringClass());
    }
  }
}
