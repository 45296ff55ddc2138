package dev.tickstate.fsm.input;

import static dev.tickstate.fsm.input.MenuCommand.ATTACK;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_EAST;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_SOUTH;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_WEST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTrackerTest {
  enum Move implements Command {
    JUMP,
    DUCK
  }

  private final InputTracker menu = new InputTracker(60);

  private Input tick(InputEvent... events) {
    Arrays.stream(events).forEach(menu::accept);
    return menu.tick(Bindings.menu());
  }

  private Input stick(double value) {
    return tick(new InputEvent.Changed(PadControl.LEFT_STICK_RIGHT, value));
  }

  @Test
  void aGameBindsItsOwnCommands() {
    Bindings bindings = Bindings.none().with(Move.JUMP, Key.SPACE, PadControl.SOUTH);
    InputTracker tracker = new InputTracker(60);
    tracker.accept(InputEvent.press(PadControl.SOUTH));
    boolean jumps = tracker.tick(bindings).pressed(Move.JUMP);

    assertThat(jumps).isTrue();
    assertThat(tracker.tick(bindings).device()).isEqualTo(Device.GAMEPAD);
    assertThat(bindings.glyph(Move.JUMP, Device.KEYBOARD)).contains(Key.SPACE.glyph());
    assertThat(bindings.glyph(Move.DUCK, Device.KEYBOARD)).isEmpty();
  }

  @Test
  void promptsShowWhatTheHostSaysIsPrintedOnAControl() {
    menu.setLabels(Map.of(PadControl.SOUTH, "Cross"));
    Bindings shown = tick().bindings();

    assertThat(shown.glyph(ATTACK, Device.GAMEPAD)).contains("Cross");
    assertThat(shown.label(PadControl.EAST)).isEqualTo("(B)");
    assertThat(shown).isEqualTo(Bindings.menu());
    menu.setLabels(Map.of());
    assertThat(tick().bindings().glyph(ATTACK, Device.GAMEPAD)).contains("(A)");
  }

  @Test
  void aHeldControlRepeatsEvenIfItsCommandDoesNot() {
    List<Control> repeated =
        new ArrayList<>(tick(InputEvent.press(Key.BACKSPACE)).repeatedControls());
    for (int i = 0; i < 36; i++) {
      Input input = tick();
      assertThat(input.presses()).isEmpty();
      repeated.addAll(input.repeatedControls());
    }

    assertThat(repeated).containsExactly(Key.BACKSPACE, Key.BACKSPACE, Key.BACKSPACE);
  }

  @Test
  void theKeysOfTheFirstReleaseKeepTheirPlacesAndNewOnesKnowWhetherTheyType() {
    assertThat(Key.F12.ordinal()).isEqualTo(92);
    assertThat(List.of(Key.KEYPAD_MULTIPLY, Key.INTL_BACKSLASH, Key.INTL_YEN))
        .allMatch(Key::typesText);
    assertThat(List.of(Key.F24, Key.CAPS_LOCK, Key.LEFT_META)).noneMatch(Key::typesText);
  }

  @Test
  void aTapBetweenTwoTicksIsNotLost() {
    Input input = tick(InputEvent.press(Key.ENTER), InputEvent.release(Key.ENTER));
    assertThat(input.pressed(ATTACK)).isTrue();
    assertThat(input.released(ATTACK)).isTrue();
    assertThat(input.held(ATTACK)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 140, 1000})
  void aMoveHeldFor650MillisecondsCountsFourTimesAtAnyRate(int rate) {
    InputTracker tracker = new InputTracker(rate);
    tracker.accept(InputEvent.press(Key.DOWN));
    tracker.accept(InputEvent.press(Key.ENTER));
    List<Command> commands = new ArrayList<>();
    for (int i = 0; i <= rate * 650 / 1000; i++) {
      tracker.tick(Bindings.menu()).presses().forEach(press -> commands.add(press.command()));
    }
    assertThat(commands).containsExactly(MOVE_SOUTH, ATTACK, MOVE_SOUTH, MOVE_SOUTH, MOVE_SOUTH);
  }

  @Test
  void aStickPressesAtAHalfAndReleasesAtThreeTenths() {
    assertThat(stick(0.49).held(MOVE_EAST)).isFalse();
    assertThat(stick(0.5).pressed(MOVE_EAST)).isTrue();
    Input easing = stick(0.31);
    assertThat(easing.held(MOVE_EAST)).isTrue();
    assertThat(easing.axis(MOVE_WEST, MOVE_EAST)).isEqualTo(0.31);
    assertThat(stick(0.3).released(MOVE_EAST)).isTrue();
    assertThat(stick(Double.NaN).strength(MOVE_EAST)).isZero();
  }

  @Test
  void aCommandIsReleasedWithItsLastControl() {
    tick(InputEvent.press(Key.ENTER), InputEvent.press(Key.SPACE));
    assertThat(tick(InputEvent.release(Key.ENTER)).released(ATTACK)).isFalse();
    assertThat(tick(InputEvent.release(Key.SPACE)).released(ATTACK)).isTrue();
  }

  @Test
  void aConsumedControlIsIgnoredUntilItIsPressedAnew() {
    tick(InputEvent.press(Key.DOWN)).consume();
    for (int i = 0; i < 120; i++) {
      assertThat(tick(InputEvent.press(Key.DOWN)).presses()).isEmpty();
    }
    assertThat(tick(InputEvent.release(Key.DOWN), InputEvent.press(Key.DOWN)).pressed(MOVE_SOUTH))
        .isTrue();
  }

  @Test
  void aClickKeepsItsPlaceWhenThePointerMovesOn() {
    Input input = tick(
        new InputEvent.PointerMoved(20, 40),
        InputEvent.press(MouseButton.LEFT),
        new InputEvent.PointerMoved(99, 99),
        new InputEvent.Scrolled(2),
        new InputEvent.Typed("ä"));
    assertThat(input.inCells(4, 8, 8, 16).pointer()).isEqualTo(new Pointer(2, 2, true, true, 2));
    assertThat(input.typed()).isEqualTo("ä");
  }

  @Test
  void savedBindingsKeepTheirFormAndGainNewCommands() {
    Bindings defaults = Bindings.none().with(Move.JUMP, Key.SPACE).with(Move.DUCK, Key.S);
    SaveData stored = SaveData.builder()
        .putStrings("JUMP", List.of("key:W", "mouse:LEFT", "pad:NORTH"))
        .putStrings("FLY", List.of("key:F"))
        .build();
    Bindings loaded = defaults.codec().read(stored);
    assertThat(loaded)
        .isEqualTo(defaults.with(Move.JUMP, Key.W, MouseButton.LEFT, PadControl.NORTH));
    assertThat(defaults.codec().read(defaults.codec().write(loaded))).isEqualTo(loaded);
    assertThatThrownBy(() -> defaults
            .codec()
            .read(SaveData.builder().putStrings("JUMP", List.of("key:ANY")).build()))
        .hasMessage("at JUMP: there is no control named key:ANY");
  }

  @Test
  void typedBindingsAreReadInAnyLetterCase() {
    Bindings defaults = Bindings.none().with(Move.JUMP, Key.SPACE);
    SaveData typed =
        SaveData.builder().putStrings("jump", List.of("Key:j ", "PAD:north")).build();
    assertThat(defaults.codec().read(typed))
        .isEqualTo(defaults.with(Move.JUMP, Key.J, PadControl.NORTH));
  }

  @Test
  void aConsumedKeyThatIsHeldTypesNothingOnTheNextPage() {
    tick(InputEvent.press(Key.DIGIT_1), new InputEvent.Typed("1")).consume();
    assertThat(tick(InputEvent.press(Key.DIGIT_1), new InputEvent.Typed("1")).typed())
        .isEmpty();
    assertThat(tick(InputEvent.press(Key.B), new InputEvent.Typed("b")).typed()).isEqualTo("b");
    tick(InputEvent.release(Key.DIGIT_1));
    assertThat(tick(InputEvent.press(Key.DIGIT_1), new InputEvent.Typed("1")).typed())
        .isEqualTo("1");
  }
}
