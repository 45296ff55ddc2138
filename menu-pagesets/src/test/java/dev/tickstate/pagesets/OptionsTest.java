package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OptionsTest {
  private static final Bindings DEFAULTS =
      Bindings.none().with(Move.JUMP, Key.J).with(Move.DUCK, Key.K);

  private enum Move implements Command {
    JUMP,
    DUCK
  }

  private final List<Double> volumes = new ArrayList<>();
  private float volume = 0.2f;
  private boolean shake;
  private String language = "en";
  private Bindings controls = DEFAULTS;
  private final Player player = Player.on(options());

  private MenuPage options() {
    return MenuPage.of("Options")
        .slider(Item.of("Volume"), 0, 1, 0.1, () -> volume, this::setVolume)
        .toggle(Item.of("Shake").withHint("When hit"), () -> shake, on -> shake = on)
        .picker(
            Item.of("Language"),
            List.of("en", "ru", "de"),
            Text::literal,
            () -> language,
            picked -> language = picked)
        .controls(ControlPages.of(DEFAULTS, () -> controls, changed -> controls = changed));
  }

  private void setVolume(double value) {
    volumes.add(value);
    volume = (float) value;
  }

  @Test
  void everyRowShowsWhatTheGameHasNow() {
    volume = 0.7f;
    shake = true;
    assertThat(player.draw().shown())
        .containsPattern("Volume +■■■■■■■─── ◄ 0.7 ►")
        .containsPattern("Shake +\\[√]")
        .containsPattern("Language +◄ en ►")
        .containsPattern("JUMP +J")
        .contains("←/→ Change");
  }

  @Test
  void aHeldMoveRunsASliderThroughExactStepsAndStopsAtItsEnd() {
    player.send(InputEvent.press(Key.RIGHT)).ticks(200);
    assertThat(volumes).containsExactly(0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0);
    player.tap(Key.ENTER);
    assertThat(volume).isZero();
  }

  @Test
  void aValueOffTheStepsOrOutOfRangeMovesToTheNextStep() {
    volume = 0.25f;
    player.tap(Key.LEFT);
    volume = 7;
    player.tap(Key.LEFT);
    language = "fr";
    player.tap(Key.DOWN, Key.DOWN, Key.RIGHT);
    assertThat(volumes).containsExactly(0.2, 0.9);
    assertThat(language).isEqualTo("en");
  }

  @Test
  void theMouseSlidesStepsAndToggles() {
    player.click("─ ◄").click("◄ en").click("Shake").click("◄ 1");
    assertThat(volumes).containsExactly(1.0, 0.9);
    assertThat(language).isEqualTo("de");
    assertThat(shake).isTrue();
  }

  @Test
  void rebindingWithAnExchangeComesBackToTheSameRow() {
    player.click("JUMP").tap(Key.K).click("Exchange");
    assertThat(controls.controlsOf(Move.JUMP)).containsExactly(Key.K);
    assertThat(controls.controlsOf(Move.DUCK)).containsExactly(Key.J);
    assertThat(player.header() + " " + player.highlighted()).isEqualTo("Options JUMP");
    player.click("Restore");
    assertThat(controls).isEqualTo(DEFAULTS);
  }

  @Test
  void aDisabledSettingRefusesEveryChange() {
    var locked = Player.on(MenuPage.of("Options")
        .slider(Item.of("Volume").withEnabled(false), 0, 1, 0.1, () -> volume, this::setVolume));
    locked.tap(Key.RIGHT, Key.ENTER).click("◄");
    assertThat(volumes).isEmpty();
    assertThat(locked.heard).containsExactly("refused", "refused", "refused");
  }

  @Test
  void aScreenReaderGetsTheFocusedRow() {
    assertThat(player.view().focusAsText()).isEqualTo("Volume, 0.2");
    assertThat(player.tap(Key.DOWN, Key.ENTER).view().focusAsText())
        .isEqualTo("Shake, on, When hit");
  }

  @Test
  void aSliderThatCannotMoveIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> options().slider(Item.of("Gamma"), 1, 1, 1, () -> 1, value -> {}))
        .withMessageContaining("'Gamma'");
  }
}
