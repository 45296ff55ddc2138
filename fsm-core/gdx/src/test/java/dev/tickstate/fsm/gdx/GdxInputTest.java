package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerMapping;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.input.Pointer;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GdxInputTest {
  /** The desktop back end's numbers, where the triggers are axes and not buttons. */
  private static final ControllerMapping DESKTOP =
      new ControllerMapping(0, 1, 2, 3, 0, 1, 2, 3, 4, 6, 9, -1, 10, -1, 7, 8, 11, 12, 13, 14) {};

  private final InputTracker tracker = new InputTracker(60);
  private final GdxInput input = new GdxInput(tracker);
  private final Pads pads = new Pads(input.sink);

  static Controller pad(String name) {
    Controller pad = mock(Controller.class);
    when(pad.getName()).thenReturn(name);
    when(pad.getMapping()).thenReturn(DESKTOP);
    return pad;
  }

  private Input tick() {
    return tracker.tick(Bindings.menu());
  }

  @Test
  void everyKeyThatLibGdxCanReportHasItsName() {
    Set<Key> missing = EnumSet.allOf(Key.class);
    IntStream.rangeClosed(-1, Keys.MAX_KEYCODE).forEach(input::keyDown);
    tick().pressedControls().forEach(missing::remove);
    assertThat(missing)
        .containsExactlyInAnyOrder(
            Key.RIGHT_META,
            Key.INTL_RO,
            Key.INTL_YEN,
            Key.KANA,
            Key.CONVERT,
            Key.NON_CONVERT,
            Key.LANG_1,
            Key.LANG_2);
    assertThat(IntStream.of(
                Keys.Z, Keys.NUM_9, Keys.NUMPAD_9, Keys.F12, Keys.F24, Keys.FORWARD_DEL, Keys.BACK)
            .mapToObj(KeyCodes::keyOf))
        .containsExactly(
            Key.Z, Key.DIGIT_9, Key.KEYPAD_9, Key.F12, Key.F24, Key.DELETE, Key.ESCAPE);
  }

  @Test
  void textArrivesWholeAndWithoutControlCharacters() {
    "ä\b\n\t😀".chars().forEach(unit -> input.keyTyped((char) unit));
    assertThat(tick().typed()).isEqualTo("ä😀");
  }

  @Test
  void theFirstFingerIsTheMouseAndASecondIsIgnored() {
    input.touchDown(10, 20, 0, Buttons.LEFT);
    input.touchDown(300, 300, 1, Buttons.LEFT);
    input.touchDragged(310, 300, 1);
    input.touchUp(310, 300, 1, Buttons.LEFT);
    assertThat(tick().pointer()).isEqualTo(new Pointer(10, 20, true, true, 0));
    input.touchCancelled(10, 20, 0, Buttons.LEFT);
    input.touchDown(5, 6, 1, Buttons.LEFT);
    assertThat(tick().pressedControls()).containsExactly(MouseButton.LEFT);
  }

  @Test
  void partsOfANotchAddUp() {
    input.scrolled(0, 0.6f);
    assertThat(tick().pointer().scroll()).isZero();
    input.scrolled(0, 0.6f);
    assertThat(tick().pointer().scroll()).isEqualTo(1);
  }

  @Test
  void buttonsSticksAndTriggersBecomeControls() {
    Controller pad = pad("Xbox 360 Controller");
    pads.buttonDown(pad, DESKTOP.buttonB);
    pads.buttonDown(pad, DESKTOP.buttonDpadLeft);
    pads.buttonDown(pad, 99);
    pads.axisMoved(pad, DESKTOP.axisLeftY, -0.75f);
    pads.axisMoved(pad, 5, 1);
    Input tick = tick();
    assertThat(tick.pressedControls())
        .containsExactly(
            PadControl.EAST,
            PadControl.DPAD_LEFT,
            PadControl.LEFT_STICK_UP,
            PadControl.RIGHT_TRIGGER);
    assertThat(tick.axis(MenuCommand.MOVE_NORTH, MenuCommand.MOVE_SOUTH)).isEqualTo(-0.75);
  }

  @Test
  void aPadThatIsPulledOutReleasesOnlyWhatItHeld() {
    Controller one = pad("One");
    Controller two = pad("Two");
    pads.buttonDown(one, DESKTOP.buttonA);
    pads.buttonDown(two, DESKTOP.buttonA);
    pads.buttonDown(two, DESKTOP.buttonB);
    pads.disconnected(two);
    Input tick = tick();
    assertThat(tick.held(MenuCommand.ATTACK)).isTrue();
    assertThat(tick.held(MenuCommand.BACK)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "PS5 Controller, Cross, L1",
    "Wireless Controller, Cross, L1",
    "Xbox Wireless Controller, (A), LB",
    "Nintendo Switch Pro Controller, (A), L"
  })
  void promptsFollowThePadUsedLast(String name, String accept, String bumper) {
    pads.buttonDown(pad("DualShock 4"), DESKTOP.buttonY);
    pads.buttonDown(pad(name), DESKTOP.buttonX);
    pads.axisMoved(pad("A drifting Switch pad"), DESKTOP.axisLeftX, 0.1f);
    Bindings shown = tick().bindings();
    assertThat(shown.glyph(MenuCommand.ATTACK, Device.GAMEPAD)).contains(accept);
    assertThat(shown.label(PadControl.LEFT_SHOULDER)).isEqualTo(bumper);
  }

  private void liftAsAndroidDoes(int key, char text) {
    input.keyUp(key);
    input.keyTyped(text);
  }

  @Test
  void aConsumedKeyThatTypesAfterItsReleaseTypesNothing() {
    input.keyDown(Keys.NUM_1);
    tick().consume();
    input.keyDown(Keys.B);
    tick();
    liftAsAndroidDoes(Keys.NUM_1, '1');
    liftAsAndroidDoes(Keys.B, 'b');
    input.keyTyped('c');
    assertThat(tick().typed()).isEqualTo("bc");
  }

  @Test
  void aConsumedKeyThatHasTypedSwallowsNothingAfterItsRelease() {
    input.keyDown(Keys.NUM_1);
    input.keyTyped('1');
    tick().consume();
    input.keyUp(Keys.NUM_1);
    input.keyTyped('é');
    assertThat(tick().typed()).isEqualTo("é");
  }

  @Test
  void selectFiresWithAndroidsMapping() {
    Controller pad = pad("Android");
    when(pad.getMapping())
        .thenReturn(
            new ControllerMapping(
                0, 1, 2, 3, 96, 97, 99, 100, 4, 108, 102, 104, 103, 105, 106, 107, 19, 20, 21,
                22) {});
    pads.buttonDown(pad, Keys.BUTTON_SELECT);
    assertThat(tick().pressedControls()).containsExactly(PadControl.SELECT);
  }
}
