package dev.tickstate.fsm.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.sim.SeededRandom;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Holds our JSON to Jackson's, with which 0.1.0 wrote and read its saves. */
class JsonTest {
  private static final JsonFactory JACKSON =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
  private static final List<String> LETTERS = List.of(
      "a", "b", " ", "\"", "\\", "/", "\n", "\r", "\t", "\b", "\f", "\0", "\037", "\177", "ü",
      "😀");
  private static final List<String> DAMAGE = List.of(
      "",
      "-",
      "+",
      "0",
      "9",
      ".",
      "e",
      "E-",
      "\"",
      "\\",
      "\\u00e9",
      "\\u",
      "\\/",
      "null",
      "true",
      "[",
      "]",
      "{",
      "}",
      ",",
      ":",
      " ",
      "\n",
      "\t",
      "1e999",
      "\"a\":1,",
      "\"a\":null,");

  private final SeededRandom random = new SeededRandom(1);

  @Test
  void aNumberMayHaveAThousandDigitsBesideItsSigns() {
    String number = "-1." + "0".repeat(998) + "e-1";
    assertThat(JsonReader.read("{\"a\":" + number + "}").getDouble("a")).isEqualTo(-0.1);
  }

  @Test
  void writesWhatJacksonWroteAndReadsItBack() {
    for (int i = 0; i < 3000; i++) {
      Map<String, Object> values = object(0);
      for (boolean indented : List.of(true, false)) {
        String text = JsonWriter.write(values, indented);
        assertThat(text).isEqualTo(writeWithJackson(values, indented));
        assertThat(JsonReader.read(text).toMap()).isEqualTo(values);
      }
    }
  }

  @Test
  void readsAndRefusesWhatJacksonDid() {
    int refused = 0;
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder(JsonWriter.write(object(1), i % 2 == 0));
      int at = random.nextInt(text.length());
      String damaged =
          text.replace(at, at + random.nextInt(3), random.pick(DAMAGE)).toString();
      Optional<Object> expected = readWithJackson(damaged);
      if (expected.isPresent()) {
        assertThat(JsonReader.read(damaged).toMap()).as(damaged).isEqualTo(expected.get());
      } else {
        assertThatThrownBy(() -> JsonReader.read(damaged), "%s", damaged)
            .isInstanceOf(SaveException.class);
        refused++;
      }
    }
    assertThat(refused).isBetween(5_000, 19_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{¶\"a\": 1,¶}|line 3, column 1: expected a name in quotes but found '}'",
        "{\"a\": 1 \"b\": 2}|line 1, column 9: expected ',' or '}' but found '\"'",
        "{\"a\": 1,¶ \"a\": 2}|line 2, column 2: \"a\" is given twice",
        "{\"a\": \"Ada¶}|line 1, column 11: expected the closing quote but found the end of the line",
        "{“a”: 1}|line 1, column 2: expected a name in quotes but found '“'",
        "{\"a\": [1,|line 1, column 10: expected a value but found the end of the text",
        "{\"a\": 9223372036854775808}|line 1, column 7: the number is too large for a whole number"
      })
  void anErrorNamesItsPlaceWithAnyLineEnding(String text, String message) {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      assertThatThrownBy(() -> JsonReader.read(text.replace("¶", ending)))
          .hasMessage("it is damaged at " + message);
    }
  }

  private Map<String, Object> object(int depth) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (int left = random.nextInt(5); left > 0; left--) {
      values.put(text(), value(depth + 1));
    }
    return values;
  }

  private Object value(int depth) {
    return switch (random.nextInt(depth < 4 ? 7 : 5)) {
      case 0 -> text();
      case 1 -> random.nextLong() >> random.nextInt(64);
      case 2 -> random.chance(1, 2);
      case 3 -> random.nextInt(1000) * Math.pow(10, random.nextInt(60) - 30);
      case 4 -> Double.longBitsToDouble(random.nextLong() & ~(1L << 52));
      case 5 -> object(depth);
      default ->
        Stream.generate(() -> value(depth + 1)).limit(random.nextInt(4)).toList();
    };
  }

  private String text() {
    return Stream.generate(() -> random.pick(LETTERS))
        .limit(random.nextInt(5))
        .collect(Collectors.joining());
  }

  private static String writeWithJackson(Object value, boolean indented) {
    var printer = new DefaultPrettyPrinter(
            Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
        .withObjectIndenter(new DefaultIndenter(" ", "\n"));
    var context = new ObjectWriteContext.Base() {
      @Override
      public PrettyPrinter getPrettyPrinter() {
        return indented ? printer : null;
      }
    };
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JACKSON.createGenerator(context, text)) {
      write(out, value);
    }
    return text.toString();
  }

  private static void write(JsonGenerator out, Object value) {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      map.forEach((key, item) -> write(out.writeName((String) key), item));
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      list.forEach(item -> write(out, item));
      out.writeEndArray();
    } else if (value instanceof String text) {
      out.writeString(text);
    } else if (value instanceof Long number) {
      out.writeNumber((long) number);
    } else if (value instanceof Double number) {
      out.writeNumber((double) number);
    } else {
      out.writeBoolean((Boolean) value);
    }
  }

  private static Optional<Object> readWithJackson(String text) {
    try (JsonParser in = JACKSON.createParser(ObjectReadContext.empty(), text)) {
      return in.nextToken() == JsonToken.START_OBJECT
          ? Optional.of(read(in)).filter(value -> in.nextToken() == null)
          : Optional.empty();
    } catch (JacksonException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static Object read(JsonParser in) {
    JsonToken token = in.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, Object> values = new LinkedHashMap<>();
      while (in.nextToken() == JsonToken.PROPERTY_NAME) {
        String key = in.currentName();
        if (in.nextToken() != JsonToken.VALUE_NULL) {
          values.put(key, read(in));
        }
      }
      return values;
    } else if (token == JsonToken.START_ARRAY) {
      List<Object> items = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(in));
      }
      return items;
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT && Double.isFinite(in.getDoubleValue())) {
      return in.getDoubleValue();
    }
    return switch (token) {
      case VALUE_STRING -> in.getString();
      case VALUE_NUMBER_INT -> in.getLongValue();
      case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
      default -> throw new IllegalArgumentException("not a value that a save can hold");
    };
  }
}
