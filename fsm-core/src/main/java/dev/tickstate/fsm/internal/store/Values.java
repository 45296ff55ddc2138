package dev.tickstate.fsm.internal.store;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The stored form of variables and payloads. Each value keeps its type, so users' casts hold. */
public final class Values {
  private Values() {}

  static SaveData write(Map<Object, Object> variables) {
    Map<String, SaveData> sorted = new TreeMap<>();
    variables.forEach((key, value) -> {
      checkState(
          key instanceof String, "The extended-state key %s cannot be saved. Use a string", key);
      sorted.put((String) key, write("The extended-state variable " + key, value));
    });
    SaveData.Builder data = SaveData.builder();
    sorted.forEach(data::put);
    return data.build();
  }

  /** Writes an event that waits, where {@code how} is a word such as "deferred". */
  public static SaveData.Builder writeEvent(String name, @Nullable Object attached, String how) {
    SaveData.Builder event = SaveData.builder().put("event", name);
    String owner = " of the " + how + " event " + name;
    Object payload = Envelope.payloadOf(attached);
    if (payload != null) {
      event.put("payload", write("The payload" + owner, payload));
    }
    if (attached instanceof Envelope envelope) {
      Map<String, Object> own = new TreeMap<>(envelope.headers());
      // Spring gives every message a random id and the time.
      own.keySet().removeAll(List.of("id", "timestamp", Envelope.PAYLOAD_HEADER));
      own.values().removeIf(Objects::isNull);
      SaveData.Builder headers = SaveData.builder();
      own.forEach((key, value) -> headers.put(key, write("The header " + key + owner, value)));
      if (!own.isEmpty()) {
        event.put("headers", headers.build());
      }
    }
    return event;
  }

  public static @Nullable Object readPayload(SaveData event) {
    Object payload = event.has("payload") ? read(event, "payload") : null;
    if (!event.has("headers")) {
      return payload;
    }
    Map<String, Object> headers = new TreeMap<>();
    read(event.getData("headers"), headers);
    if (payload != null) {
      headers.put(Envelope.PAYLOAD_HEADER, payload);
    }
    return new Envelope(headers, null);
  }

  private static SaveData write(String what, Object value) {
    SaveData.Builder data = SaveData.builder();
    if (value instanceof Boolean flag) {
      data.put("boolean", flag);
    } else if (value instanceof String text) {
      data.put("string", text);
    } else if (value instanceof Character character) {
      data.put("char", (int) character);
    } else if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      checkState(Double.isFinite(number), "%s is %s and cannot be saved", what, value);
      data.put(value instanceof Double ? "double" : "float", number);
    } else if (value instanceof Integer number) {
      data.put("int", (int) number);
    } else if (value instanceof Long number) {
      data.put("long", (long) number);
    } else if (value instanceof Short || value instanceof Byte) {
      data.put(value instanceof Short ? "short" : "byte", ((Number) value).intValue());
    } else {
      throw new IllegalStateException(what + " holds a " + value.getClass().getSimpleName()
          + ", and only strings and boxed primitives can be saved. Move it to the context");
    }
    return data.build();
  }

  static void read(SaveData data, Map<? super String, Object> values) {
    for (String key : data.keys()) {
      values.put(key, read(data, key));
    }
  }

  private static Object read(SaveData data, String key) {
    SaveData typed = data.getData(key);
    String type = typed.keys().size() == 1 ? typed.keys().iterator().next() : "";
    return switch (type) {
      case "boolean" -> typed.getBoolean(type);
      case "string" -> typed.getString(type);
      case "char" -> (char) typed.getInt(type, Character.MIN_VALUE, Character.MAX_VALUE);
      case "double" -> typed.getDouble(type);
      case "float" -> (float) typed.getDouble(type);
      case "int" -> typed.getInt(type);
      case "long" -> typed.getLong(type);
      case "short" -> (short) typed.getInt(type, Short.MIN_VALUE, Short.MAX_VALUE);
      case "byte" -> (byte) typed.getInt(type, Byte.MIN_VALUE, Byte.MAX_VALUE);
      default -> throw data.invalid(key, "expected one typed value but found " + typed.keys());
    };
  }
}
