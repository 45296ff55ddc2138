package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RebindingTest {
  private static final Bindings DEFAULTS = Bindings.none()
      .with(MenuCommand.ATTACK, Key.SPACE, Key.ENTER, PadControl.SOUTH)
      .with(MenuCommand.BACK, Key.B, PadControl.EAST)
      .with(MenuCommand.MENU, Key.ESCAPE);

  private Bindings current = DEFAULTS;
  private final PageSet controls = ControlPages.of(
          DEFAULTS, () -> current, changed -> current = changed)
      .withLabels(Command::name)
      .toSet("controls");
  private final Player player = new Player(Engine.COMPILED, controls);

  private static Optional<Bindings> result(Bindings bindings, Command command, Control control) {
    return new Rebinding(bindings, command, control, Set.of(Key.ESCAPE)).result();
  }

  @Test
  void aFreeControlIsTakenAtOnceAndShownByItsPrintedLabel() {
    player.tracker.setLabels(Map.of(Key.Q, "A"));
    assertThat(player.tap(Key.ENTER).shown()).contains("Press the new key", "Esc Cancel");
    assertThat(player.tap(Key.Q).shown()).containsPattern("► ATTACK +A  Enter");
    assertThat(current.controlsOf(MenuCommand.ATTACK)).startsWith(Key.Q);
    assertThat(player.tap(PadControl.DPAD_DOWN).shown()).containsPattern("MENU +none");
  }

  @Test
  void aControlInUseIsExchangedOnlyIfThePlayerAgrees() {
    assertThat(player.tap(Key.ENTER, Key.B).shown()).contains("B is in use for:", "BACK");
    player.click("Cancel");
    assertThat(current).isEqualTo(DEFAULTS);
    player.tap(Key.ENTER, Key.B).click("Exchange them");
    assertThat(current.controlsOf(MenuCommand.BACK)).startsWith(Key.SPACE);
    assertThat(player.menus.path()).hasSize(1);
    player.click("Restore the usual controls");
    assertThat(current).isEqualTo(DEFAULTS);
  }

  @Test
  void anExchangeThatStrandsACommandIsNotOffered() {
    assertThat(player.tap(Key.DOWN, Key.DOWN, Key.ENTER, Key.B).shown())
        .contains("no control left")
        .doesNotContain("Exchange");
    assertThat(player.tap(Key.ENTER).highlighted()).isEqualTo("MENU");
    assertThat(current).isEqualTo(DEFAULTS);
  }

  @Test
  void escapeOrItsHintCancelsTheWaitAndBackspaceCanBeBound() {
    player.tap(Key.ENTER, Key.ESCAPE, Key.ENTER).click("Cancel");
    assertThat(current).isEqualTo(DEFAULTS);
    player.tap(Key.ENTER, Key.BACKSPACE);
    assertThat(current.controlsOf(MenuCommand.ATTACK)).startsWith(Key.BACKSPACE);
  }

  private static Bindings assign(Command command, Control control) {
    return result(DEFAULTS, command, control).orElseThrow();
  }

  @Test
  void aControlReplacesOnlyThePreferredOneOfItsKind() {
    assertThat(assign(MenuCommand.ATTACK, MouseButton.LEFT).controlsOf(MenuCommand.ATTACK))
        .containsExactly(MouseButton.LEFT, Key.SPACE, Key.ENTER, PadControl.SOUTH);
    assertThat(assign(MenuCommand.ATTACK, Key.X).controlsOf(MenuCommand.ATTACK))
        .containsExactly(Key.X, Key.ENTER, PadControl.SOUTH);
  }

  @Test
  void aCommandsOwnControlBecomesItsPreferredOne() {
    assertThat(assign(MenuCommand.ATTACK, Key.ENTER).controlsOf(MenuCommand.ATTACK))
        .containsExactly(Key.ENTER, Key.SPACE, PadControl.SOUTH);
  }

  @Test
  void twoCommandsExchangeControls() {
    Bindings changed = assign(MenuCommand.ATTACK, PadControl.EAST);

    assertThat(changed.commandsOf(PadControl.EAST)).containsExactly(MenuCommand.ATTACK);
    assertThat(changed.commandsOf(PadControl.SOUTH)).containsExactly(MenuCommand.BACK);
  }

  @Test
  void escapeStaysAndSoCannotPayForAnotherCommandsOnlyKey() {
    assertThat(assign(MenuCommand.MENU, Key.P).controlsOf(MenuCommand.MENU))
        .containsExactly(Key.P, Key.ESCAPE);
    assertThat(result(DEFAULTS, MenuCommand.MENU, Key.B)).isEmpty();
  }

  @Test
  void noSeriesOfChangesPutsACommandOutOfReach() {
    SeededRandom random = new SeededRandom(1);
    List<Control> controls =
        List.of(Key.SPACE, Key.ENTER, Key.B, MouseButton.LEFT, PadControl.SOUTH, PadControl.EAST);
    Bindings bindings = DEFAULTS;
    for (int i = 0; i < 2000; i++) {
      Command command = random.pick(List.copyOf(DEFAULTS.commands()));
      bindings = result(bindings, command, random.pick(controls)).orElse(bindings);

      assertThat(controls).map(bindings::commandsOf).allMatch(given -> given.size() <= 1);
      for (Command each : DEFAULTS.commands()) {
        for (Control original : DEFAULTS.controlsOf(each)) {
          assertThat(bindings.glyph(each, original.device())).isPresent();
        }
      }
    }
  }
}
