package dev.tickstate.multichecker.ink.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads JSON into maps, lists, strings, booleans and Ink's numbers. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  static Map<String, Object> parse(String text) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new StoryException("it does not begin with '{'");
      }
      return object(read(parser));
    } catch (JacksonException e) {
      throw new StoryException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Ink writes null only for a block with no attributes, so it is read as an empty object. */
  private static Object read(JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          parser.nextToken();
          members.put(name, read(parser));
        }
        yield members;
      }
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getString();
      case VALUE_NUMBER_INT -> Value.Num.of(parser.getDoubleValue());
      case VALUE_NUMBER_FLOAT ->
        parser.getString().endsWith(".0")
            ? new Value.Num(parser.getDoubleValue(), false)
            : Value.Num.of(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> Map.of();
    };
  }

  @SuppressWarnings("unchecked") // Every map comes from read().
  static Map<String, Object> object(@Nullable Object json) {
    return as(Map.class, json, "an object");
  }

  static List<?> array(@Nullable Object json) {
    return as(List.class, json, "an array");
  }

  static String string(@Nullable Object json) {
    return as(String.class, json, "a string");
  }

  static int integer(@Nullable Object json) {
    return (int) as(Value.Num.class, json, "a number").value();
  }

  private static <T> T as(Class<T> type, @Nullable Object json, String wanted) {
    if (!type.isInstance(json)) {
      throw new StoryException(wanted + " is missing");
    }
    return type.cast(requireNonNull(json));
  }
}
