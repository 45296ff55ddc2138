package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes the page's JSON, from maps, lists, plain values and the debugger's own records. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  static String write(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      write(out, value);
    }
    return text.toString();
  }

  private static void write(JsonGenerator out, Object value) {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      map.forEach((key, item) -> write(out.writeName(key.toString()), item));
      out.writeEndObject();
    } else if (value instanceof Collection<?> list) {
      out.writeStartArray();
      list.forEach(item -> write(out, item));
      out.writeEndArray();
    } else if (value instanceof Number number) {
      out.writeNumber(number.longValue());
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresentOrElse(item -> write(out, item), out::writeNull);
    } else if (value instanceof Record record) {
      write(out, fieldsOf(record));
    } else {
      out.writeString(value.toString());
    }
  }

  private static Map<String, Object> fieldsOf(Record record) {
    ImmutableMap.Builder<String, Object> fields = ImmutableMap.builder();
    try {
      for (var component : record.getClass().getRecordComponents()) {
        fields.put(component.getName(), component.getAccessor().invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read " + record.getClass(), e);
    }
    return fields.buildOrThrow();
  }
}
