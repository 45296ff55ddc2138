package dev.tickstate.demo.lily;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The demo's own words and the story's, in the player's language, and the names of buttons. */
final class Texts {
  private static final int MAX_NAME_LENGTH = 18;

  private final Translations demo;
  private final Translations story;

  Texts(Translations demo) {
    this.demo = demo;
    this.story = LilyQuest.texts(demo.language());
  }

  /** Returns one of the demo's texts by the last part of its key. */
  String ui(String name, Object... arguments) {
    return demo.translate("lily.ui." + name, arguments);
  }

  /** Returns a line, hint or title by the key that the rules give. */
  String story(String key) {
    story.setLanguage(demo.language());
    return story.translate(key);
  }

  /** Returns a boss's name. One from a player's file is cut to fit beside the health bar. */
  String name(String title) {
    return Ascii.truncate(story(title), MAX_NAME_LENGTH, "...");
  }

  String score(Score score) {
    return ui("score", score.time(), score.hits());
  }

  /** Returns what a rank takes against a boss. */
  String goal(Rank rank, Boss boss) {
    return ui("goal", rank.name(), rank.maxHits(), new Score(rank.maxTicks(boss), 0).time());
  }

  /** Returns a button and what it does, such as "E: Talk". */
  String prompt(Controls controls, Command command, String action) {
    return button(controls, command) + ": " + ui(action);
  }

  /** Returns what walks: the stick, or four buttons such as "W A S D". */
  String movement(Controls controls) {
    if (preferred(controls, LilyCommand.MOVE_UP).equals(Optional.of(PadControl.LEFT_STICK_UP))) {
      return ui("stick");
    }
    return Stream.of(
            LilyCommand.MOVE_UP,
            LilyCommand.MOVE_LEFT,
            LilyCommand.MOVE_DOWN,
            LilyCommand.MOVE_RIGHT)
        .map(command -> button(controls, command))
        .collect(Collectors.joining(" "));
  }

  /** Returns the name of the preferred button for a command, or "-" if it has none. */
  String button(Controls controls, Command command) {
    return preferred(controls, command)
        .map(control -> control instanceof MouseButton mouse
            ? ui("mouse." + mouse.name().toLowerCase(Locale.ROOT))
            : controls.bindings().label(control))
        .orElse("-");
  }

  private static Optional<Control> preferred(Controls controls, Command command) {
    return controls.bindings().controlsOf(command).stream()
        .filter(control -> control.device() == controls.device())
        .findFirst();
  }
}
