package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.Viewport;
import java.util.Collections;
import java.util.Optional;

/** Reads one tick of input for the page that is showing, moving its cursor on the way. */
final class PageInput {
  private static final int ROWS_PER_NOTCH = 3;

  private final Cursor cursor;
  private final Sheet sheet;

  PageInput(Cursor cursor) {
    this.cursor = cursor;
    this.sheet = cursor.sheet();
  }

  Optional<Request> read(Input input, Hit under) {
    if (sheet.capture() != null) {
      return input.pointer().clicked() && under instanceof Hit.Give
          ? Optional.of(new Request.Send(PageEvent.HOME))
          : input.pressedControls().stream().findFirst().map(Request.Capture::new);
    }
    sheet.textRules().ifPresent(rules -> type(rules, input));
    for (Press press : input.presses()) {
      Optional<Request> request = onPress(press, input.device());
      if (request.isPresent()) {
        return request;
      }
    }
    return onPointer(input.pointer(), under).or(() -> onAnyKey(input));
  }

  /** A held Backspace only ever erases, so it stops at an empty field instead of going back. */
  private void type(TextRules rules, Input input) {
    if (cursor.isTextSelected() && !rules.append("", input.typed()).isBlank()) {
      cursor.setText("");
    }
    if (!input.typed().isEmpty()) {
      cursor.setText(rules.append(cursor.text(), input.typed()));
    }
    int erased = Collections.frequency(input.repeatedControls(), Key.BACKSPACE);
    if (input.bindings().commandsOf(Key.BACKSPACE).isEmpty()) {
      erased += Collections.frequency(input.pressedControls(), Key.BACKSPACE);
    }
    for (int i = 0; i < erased; i++) {
      cursor.setText(TextRules.withoutLast(cursor.text()));
    }
  }

  private Optional<Request> onPress(Press press, Device device) {
    if (sheet.kind() == PageView.Kind.TEXT && press.control() instanceof Key key) {
      if (key.typesText() || (key == Key.BACKSPACE && press.repeat())) {
        return Optional.empty();
      }
      if (key == Key.BACKSPACE && !cursor.text().isEmpty()) {
        cursor.setText(TextRules.withoutLast(cursor.text()));
        return Optional.empty();
      }
      // A player who was still steering when the page came up must not spell with the arrows.
      if (device == Device.KEYBOARD
          && press.command() instanceof MenuCommand move
          && Math.abs(move.dx()) + Math.abs(move.dy()) == 1
          && !sheet.binds(move)) {
        return Optional.empty();
      }
    }
    return onCommand(press.command(), press.repeat());
  }

  private Optional<Request> onCommand(Command command, boolean repeat) {
    int entry = sheet.find(candidate -> command.equals(candidate.item().command()));
    Optional<Request> request = entry >= 0
        ? Optional.of(new Request.Pick(entry))
        : sheet.eventOf(command).map(Request.Send::new);
    if (request.equals(Optional.of(new Request.Send(PageEvent.NEXT)))
        && !sheet.binds(command)
        && cursor.body().hasMore()) {
      // Going on would skip the text below the last line in view.
      cursor.body().scroll(repeat ? 0 : cursor.body().pageLength());
      return Optional.empty();
    }
    if (request.isPresent() || sheet.binds(command)) {
      return repeat ? Optional.empty() : request;
    }
    if (command.equals(MenuCommand.ATTACK)) {
      return accept();
    }
    if (command instanceof MenuCommand move && move.isMove()) {
      if (move.dy() == 0 && cursor.isOnValue()) {
        return Optional.of(
            new Request.Adjust(cursor.highlight(), setting -> setting.step(move.dx())));
      }
      sheet.textRules().ifPresentOrElse(rules -> edit(rules, move), () -> move(move, repeat));
    }
    return Optional.empty();
  }

  private Optional<Request> accept() {
    if (!cursor.text().isBlank()) {
      return Optional.of(new Request.Send(PageEvent.choice(cursor.text().strip())));
    }
    return cursor.highlight() < 0
        ? Optional.empty()
        : Optional.of(new Request.Pick(cursor.highlight()));
  }

  private void edit(TextRules rules, MenuCommand move) {
    switch (move) {
      case MOVE_NORTH, MOVE_SOUTH -> cursor.setText(rules.turnLast(cursor.text(), move.dy()));
      case MOVE_EAST -> cursor.setText(rules.extend(cursor.text()));
      case MOVE_WEST -> cursor.setText(TextRules.withoutLast(cursor.text()));
      default -> scrollBody(move);
    }
  }

  /** The diagonals are the keys Home, End, Page Up and Page Down. */
  private void move(MenuCommand move, boolean repeat) {
    int count = sheet.entries().size();
    if (count == 0 || (move.dx() != 0 && cursor.body().overflows())) {
      scrollBody(move);
    } else if (cursor.highlight() < 0) {
      if (move.dy() != 0) {
        cursor.moveTo(move.dy() > 0 ? 0 : count - 1);
      }
    } else if (move.dx() == 0 && !repeat) {
      // Only a fresh press wraps round, so that holding a move stops at the end of the list.
      cursor.moveTo(Viewport.step(cursor.highlight(), move.dy(), count, true));
    } else if (move.dy() != 0 || cursor.list().overflows()) {
      cursor.moveTo(Viewport.step(cursor.highlight(), distance(move, cursor.list()), count, false));
    }
  }

  private void scrollBody(MenuCommand move) {
    if (move.dy() != 0 || sheet.kind() != PageView.Kind.STATIC) {
      cursor.body().scroll(distance(move, cursor.body()));
    }
  }

  private static long distance(MenuCommand move, Viewport viewport) {
    return switch (move) {
      case MOVE_NORTH, MOVE_SOUTH -> move.dy();
      case MOVE_NORTH_WEST, MOVE_SOUTH_WEST -> (long) move.dy() * Integer.MAX_VALUE;
      case MOVE_WEST, MOVE_NORTH_EAST -> -viewport.pageLength();
      default -> viewport.pageLength();
    };
  }

  private Optional<Request> onPointer(Pointer pointer, Hit under) {
    int option = under.row() < sheet.entries().size() ? under.row() : -1;
    if (option >= 0 && (pointer.moved() || pointer.clicked())) {
      cursor.moveTo(option);
    }
    if (pointer.scroll() != 0) {
      boolean list = cursor.list().overflows() && (option >= 0 || !cursor.body().overflows());
      (list ? cursor.list() : cursor.body()).scroll((long) pointer.scroll() * ROWS_PER_NOTCH);
    }
    if (!pointer.clicked()) {
      return Optional.empty();
    }
    if (option >= 0 && under instanceof Hit.Step arrow) {
      return Optional.of(new Request.Adjust(option, setting -> setting.step(arrow.steps())));
    } else if (option >= 0 && under instanceof Hit.Slide place) {
      return Optional.of(new Request.Adjust(
          option,
          setting -> setting instanceof Setting.Slider slider && slider.slide(place.fraction())));
    } else if (option >= 0) {
      return Optional.of(new Request.Pick(option));
    }
    if (under instanceof Hit.Give give) {
      return onCommand(give.command(), /* repeat= */ false);
    } else if (under instanceof Hit.Scroll arrow) {
      cursor.list().scroll(arrow.lines());
    } else if (sheet.kind() == PageView.Kind.STATIC) {
      return onCommand(MenuCommand.ATTACK, /* repeat= */ false);
    }
    return Optional.empty();
  }

  /** Modifiers and function keys are left alone: they belong to the desktop and the host. */
  private Optional<Request> onAnyKey(Input input) {
    boolean anyKey = sheet.kind() == PageView.Kind.STATIC
        && input.pressedControls().stream()
            .anyMatch(control -> control instanceof Key key
                && key.typesText()
                && input.bindings().commandsOf(key).isEmpty());
    return anyKey ? onCommand(MenuCommand.ATTACK, /* repeat= */ false) : Optional.empty();
  }
}
