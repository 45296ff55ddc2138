package dev.tickstate.demo.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.save.SaveFormat;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BindingsFormatTest {
  private static final Map<Control, String> FRENCH = Map.of(Key.W, "Z", Key.Z, "W");
  private static final SaveFormat<Bindings> FORMAT =
      BindingsFormat.of(Bindings.menu(), FRENCH, (name, known) -> {});

  @Test
  void aKeyThatVersionOneNamedByItsCapStaysUnderTheSameFinger() {
    Bindings read = FORMAT.fromText("""
        {"format": "tickstate-demo-bindings", "version": 1,
         "data": {"MOVE_NORTH": ["key:z", "key:UP"]}}""");

    assertThat(read.controlsOf(MenuCommand.MOVE_NORTH)).containsExactly(Key.W, Key.UP);
    assertThat(FORMAT.fromText(FORMAT.toText(read))).isEqualTo(read);
  }

  @Test
  void versionTwoNamesPositionsAndPromptsShowTheCaps() throws IOException {
    Bindings read = FORMAT.fromText(
        Resources.toString(Resources.getResource(getClass(), "bindings-v2.json"), UTF_8));

    assertThat(read.controlsOf(MenuCommand.MOVE_NORTH)).containsExactly(Key.W);
    assertThat(read.withLabels(FRENCH)
            .with(MenuCommand.BACK)
            .glyph(MenuCommand.MOVE_NORTH, Device.KEYBOARD))
        .contains("Z");
  }
}
