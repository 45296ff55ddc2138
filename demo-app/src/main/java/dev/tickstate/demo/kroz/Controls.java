package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.kroz.KrozCommand;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The keys and pad buttons of play and of its questions. */
final class Controls {
  /** The rules' own bindings, less the two controls that open the menu here. */
  static final Bindings DEFAULTS = KrozCommand.defaultBindings()
      .with(KrozCommand.PAUSE, Key.P)
      .with(KrozCommand.QUIT, Key.Q, PadControl.SELECT);

  private static final Bindings CHOOSING = Bindings.none()
      .with(
          MenuCommand.MOVE_NORTH,
          Key.UP,
          Key.LEFT,
          Key.KEYPAD_8,
          PadControl.DPAD_UP,
          PadControl.LEFT_STICK_UP)
      .with(
          MenuCommand.MOVE_SOUTH,
          Key.DOWN,
          Key.RIGHT,
          Key.KEYPAD_2,
          PadControl.DPAD_DOWN,
          PadControl.LEFT_STICK_DOWN)
      .with(MenuCommand.ATTACK, Key.ENTER, Key.KEYPAD_ENTER, Key.SPACE, PadControl.SOUTH);

  private Controls() {}

  /**
   * Returns the bindings while a question is open. Its letters go by the caps, as the labels of
   * other bindings tell them. J is "ja"; the letters of a menu's WASD are slots or unused here.
   */
  static Bindings question(Bindings labelled) {
    Map<String, Key> caps = new HashMap<>();
    Arrays.stream(Key.values()).forEach(key -> caps.putIfAbsent(labelled.label(key), key));
    UnaryOperator<Key> marked = letter -> caps.getOrDefault(letter.glyph(), letter);
    return CHOOSING
        .with(KrozCommand.YES, marked.apply(Key.Y), marked.apply(Key.J))
        .with(
            KrozCommand.NO,
            marked.apply(Key.N),
            Key.ESCAPE,
            Key.BACKSPACE,
            MouseButton.RIGHT,
            PadControl.EAST)
        .with(KrozCommand.SLOT_A, marked.apply(Key.A))
        .with(KrozCommand.SLOT_B, marked.apply(Key.B))
        .with(KrozCommand.SLOT_C, marked.apply(Key.C));
  }

  /** Returns whether anything was pressed that moves or whips in play. */
  static boolean isSteering(Input input, Bindings play) {
    return input.pressedControls().stream()
        .flatMap(control -> play.commandsOf(control).stream())
        .anyMatch(command -> command == KrozCommand.WHIP
            || (command instanceof KrozCommand known && known.isMove()));
  }

  /** Returns the bindings of play, with the player's own changes. Esc and Start open the menu. */
  static Bindings of(Services services) {
    return services.bindings("kroz", DEFAULTS).with(MenuCommand.MENU, Key.ESCAPE, PadControl.START);
  }
}
