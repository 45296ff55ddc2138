package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Sound;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A short menu in the pixel font, for keys, pad and mouse. */
final class Choices {
  private static final int ROW_HEIGHT = 12;
  private static final int MIN_WIDTH = 96;
  private static final int PADDING = 4;
  private static final int VALUE_MARGIN = 7;

  /**
   * One line. Its texts are asked for at every frame, so they follow settings and the language.
   *
   * @param value what stands at the right, or an empty text
   * @param turn takes -1 for a press to the left and 1 for one to the right
   */
  record Item(Supplier<String> label, Supplier<String> value, Runnable action, IntConsumer turn) {
    Item(Supplier<String> label, Runnable action) {
      this(label, () -> "", action, step -> {});
    }

    Item withValue(Supplier<String> shown) {
      return new Item(label, shown, action, turn);
    }
  }

  private final Sound sound;
  private final int middle;
  private final int top;
  private final List<Item> items;
  private final Runnable back;
  private int focus;
  private int age;

  Choices(Sound sound, int middle, int top, List<Item> items, Runnable back) {
    this.sound = sound;
    this.middle = middle;
    this.top = top;
    this.items = List.copyOf(items);
    this.back = back;
  }

  /** Runs a tick, and returns whether a line was chosen or the menu was left. */
  boolean tick(Input input) {
    age++;
    Pointer pointer = input.pointer();
    int pointed = rowAt(pointer);
    if (pointed >= 0 && (pointer.moved() || pointer.clicked())) {
      focusOn(pointed);
    }
    for (Press press : input.presses()) {
      if (press.command() == MenuCommand.MOVE_NORTH || press.command() == MenuCommand.MOVE_SOUTH) {
        focusOn(Math.floorMod(focus + ((MenuCommand) press.command()).dy(), items.size()));
      } else if (press.command() == MenuCommand.MOVE_WEST
          || press.command() == MenuCommand.MOVE_EAST) {
        items.get(focus).turn().accept(((MenuCommand) press.command()).dx());
      }
    }
    if (pointer.clicked() && pointed >= 0 && isOnLeftArrow(pointer)) {
      items.get(focus).turn().accept(-1);
      return true;
    }
    if (input.pressed(MenuCommand.ATTACK) || (pointer.clicked() && pointed >= 0)) {
      sound.play(Cue.CHOICE);
      items.get(focus).action().run();
      return true;
    }
    if (input.pressed(MenuCommand.BACK) || input.pressed(MenuCommand.MENU)) {
      sound.play(Cue.BACK);
      back.run();
      return true;
    }
    return false;
  }

  List<String> labels() {
    return items.stream()
        .map(item -> (item.label().get() + " " + item.value().get()).strip())
        .toList();
  }

  void draw(Canvas on) {
    int width = width();
    int left = left();
    int height = items.size() * ROW_HEIGHT + 2 * PADDING;
    Shapes.panel(on, left - 1, top - 1, width + 2, height + 2, Ink.BLACK, Ink.BLACK);
    Shapes.panel(on, left, top, width, height, Ink.SLATE, Ink.NIGHT);
    for (int i = 0; i < items.size(); i++) {
      int y = top + PADDING + i * ROW_HEIGHT;
      if (i == focus) {
        Shapes.panel(on, left + 3, y, width - 6, ROW_HEIGHT, Ink.VIOLET, Ink.VIOLET);
        on.centre(Art.SPRITES.still("petal"), left + 10 + age / 20 % 2, y + 6);
      }
      String value = items.get(i).value().get();
      Art.FONT.draw(
          on, items.get(i).label().get(), left + 19, y + 2, i == focus ? Ink.WHITE : Ink.GREY);
      Art.FONT.draw(
          on,
          value,
          left + width - VALUE_MARGIN - Art.FONT.width(value),
          y + 2,
          i == focus ? Ink.CREAM : Ink.TAN);
    }
  }

  private int width() {
    return Math.max(
        MIN_WIDTH, 31 + labels().stream().mapToInt(Art.FONT::width).max().orElse(0));
  }

  /** A wide menu moves left to stay on the screen. */
  private int left() {
    return Math.min(middle - width() / 2, Art.WIDTH - PADDING - width());
  }

  private boolean isOnLeftArrow(Pointer pointer) {
    String value = items.get(focus).value().get();
    int arrow = left() + width() - VALUE_MARGIN - Art.FONT.width(value);
    return value.startsWith("<") && Math.abs(pointer.x() - arrow) < Art.FONT.width(value) / 2.0;
  }

  private int rowAt(Pointer pointer) {
    int row = Math.floorDiv(pointer.row() - top - PADDING, ROW_HEIGHT);
    return row >= 0
            && row < items.size()
            && pointer.x() >= left()
            && pointer.x() <= left() + width()
        ? row
        : -1;
  }

  private void focusOn(int row) {
    if (row != focus) {
      focus = row;
      sound.play(Cue.FOCUS);
    }
  }
}
