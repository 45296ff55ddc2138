package dev.tickstate.fsm.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tickstate.fsm.StateKind;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the JSON Schema to the reader. */
class SchemaTest {
  private final String source;
  private final Schema schema;

  SchemaTest() throws IOException {
    source = Resources.toString(Resources.getResource(ChartFile.class, "chart.schema.json"), UTF_8);
    schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(source);
  }

  @Test
  void itDescribesExactlyThePropertiesThatTheReaderTakes() {
    JsonNode root = JsonMapper.shared().readTree(source);
    Map.of(
            "", Document.KEYS,
            "/definitions/state", Document.STATE_KEYS,
            "/definitions/mount", Document.MOUNT_KEYS,
            "/definitions/timer", StateWriter.TIMER_KEYS,
            "/definitions/row", RowWriter.KEYS,
            "/definitions/describedTask", TaskReader.KEYS)
        .forEach((pointer, keys) -> {
          JsonNode properties = root.at(pointer + "/properties");
          assertThat(properties.propertyNames()).containsExactlyInAnyOrderElementsOf(keys);
          assertThat(properties.values()).allMatch(property -> property.has("description"));
        });
    assertThat(root.at("/definitions/state/properties/kind/enum").values())
        .extracting(kind -> StateKind.valueOf(kind.asString().toUpperCase(Locale.ROOT)))
        .isEqualTo(Arrays.asList(StateKind.values()));
  }

  @Test
  void itAcceptsSoundFiles() {
    for (String text : List.of(ChartFileTest.WOLF, MountTest.MELEE, MountTest.PACK)) {
      assertThat(schema.validate(text, InputFormat.YAML)).as(text).isEmpty();
    }
    for (var chart : RandomCharts.some(20)) {
      String text = ChartFile.print(chart.definition());
      assertThat(schema.validate(text, InputFormat.YAML)).as(text).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rows: []",
        "states: {a: {enter: howl}}",
        "states: {a: {kind: end}}",
        "states: {a: {does: {sequense: [howl]}}}",
        "{states: [a], rows: [{from: a, on: x}]}",
        "{states: [a], rows: [{from: a, after: 1.5, to: a}]}"
      })
  void itRefusesWhatTheReaderRefuses(String text) {
    assertThat(schema.validate(text, InputFormat.YAML)).isNotEmpty();
    assertThatThrownBy(() -> Wolf.start(text)).isInstanceOf(ChartFileException.class);
  }
}
