package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tickstate.multichecker.MenuException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Holds the JSON Schema to the reader. */
class SchemaTest {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final JsonNode SOURCE =
      JSON.readTree(MenuFile.class.getResourceAsStream("menu.schema.json"));
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(SOURCE);

  /** A part of a file: its properties, and where it stands in a sound sample. */
  private record Part(List<String> properties, String pointer) {}

  private static final Map<String, Part> PARTS = Map.of(
      "menu",
      new Part(MenuReader.MENU, ""),
      "item",
      new Part(ItemReader.ITEM, "/items/0"),
      "value",
      new Part(ItemReader.VALUE, "/items/1/value"),
      "group",
      new Part(MenuReader.GROUP, "/groups/g"),
      "line",
      new Part(LineReader.LINE, "/lines/0"),
      "oneOfLines",
      new Part(LineReader.ONE_OF, "/lines/1"));
  private static final JsonNode SAMPLE = JSON.readTree("""
      {"id": "m", "groups": {"g": {}}, "lines": [{"text": "t"}, {"one_of": "u"}],
       "items": [{"name": "a"}, {"name": "b", "value": {"number": "n", "max": 9}}]}
      """);
  private static final JsonNode SHAPES = JSON.readTree("""
      [true, "no", 2, 0.5, -1, "word", ["a"], [["a"]], {"a": 1}, {"a": []}, [{"a": []}]]
      """);

  private static JsonNode with(Part part, String property, JsonNode value) {
    JsonNode file = SAMPLE.deepCopy();
    ((ObjectNode) file.at(part.pointer())).set(property, value);
    return file;
  }

  private static boolean loads(JsonNode file) {
    try {
      MenuFile.parse("m.json", file.toString());
      return true;
    } catch (MenuException refused) {
      return false;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"menu", "item", "value", "group", "line", "oneOfLines"})
  void itHasTheReadersPropertiesAndRefusesOnlyWhatTheReaderDoes(String name) {
    Part part = PARTS.get(name);
    JsonNode properties = SOURCE.at("/definitions/" + name + "/properties");
    assertThat(properties.propertyNames()).containsExactlyInAnyOrderElementsOf(part.properties());
    assertThat(SCHEMA.validate(with(part, "misspelt", SHAPES.get(0)))).isNotEmpty();
    for (String property : part.properties()) {
      assertThat(properties.get(property).path("description").asString()).isNotBlank();
      int refused = 0;
      for (JsonNode shape : SHAPES) {
        JsonNode file = with(part, property, shape);
        if (!SCHEMA.validate(file).isEmpty()) {
          refused++;
          assertThat(loads(file) && !property.equals("$schema"))
              .as("%s loads", file)
              .isFalse();
        }
      }
      assertThat(refused > 0).as("%s has a type", property).isEqualTo(!property.equals("payload"));
      for (JsonNode example : properties.get(property).path("examples")) {
        JsonNode file = with(part, property, example);
        assertThat(SCHEMA.validate(file)).isEmpty();
        assertThat(loads(file)).as("%s loads", file).isTrue();
      }
    }
  }

  @Test
  void theShippedFilesFitIt() throws IOException {
    for (String file : List.of(
        "src/test/resources/dev/tickstate/multichecker/ferry.yaml",
        "../demo-app/src/main/resources/dev/tickstate/demo/guild/guild.yaml",
        "../demo-app/src/main/resources/dev/tickstate/demo/settings/settings.yaml")) {
      for (String document :
          Splitter.onPattern("(?m)^---$").split(Files.readString(Path.of(file)))) {
        assertThat(SCHEMA.validate(document, InputFormat.YAML)).as(document).isEmpty();
      }
    }
  }
}
