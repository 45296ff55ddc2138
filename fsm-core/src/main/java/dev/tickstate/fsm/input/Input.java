package dev.tickstate.fsm.input;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the player did during one tick. A press and release between two ticks shows as both pressed
 * and released. It does not change once made.
 */
public final class Input {
  private static final Pointer STILL = new Pointer(-1, -1, false, false, 0);

  private final Commands commands;
  private final String typed;
  private final Pointer pointer;
  private final Touch touch;
  private final Device device;
  private final Runnable consumer;

  /** The part of an input that bindings decide. */
  record Commands(
      Bindings bindings,
      List<Press> presses,
      List<Control> controls,
      List<Control> repeated,
      Set<Command> held,
      Set<Command> released,
      Map<Command, Double> strengths) {}

  Input(
      Commands commands,
      String typed,
      Pointer pointer,
      Touch touch,
      Device device,
      Runnable consumer) {
    this.commands = commands;
    this.typed = typed;
    this.pointer = pointer;
    this.touch = touch;
    this.device = device;
    this.consumer = consumer;
  }

  /**
   * Returns a tick in which these commands were tapped in order on a keyboard, for tests and for
   * hosts that do their own binding. With none, nothing happened.
   */
  public static Input of(Command... tapped) {
    List<Press> presses = Arrays.stream(tapped)
        .map(command -> new Press(
            command,
            Bindings.menu().controlsOf(command).stream().findFirst().orElse(Key.ENTER),
            false))
        .toList();
    List<Control> controls = presses.stream().map(Press::control).toList();
    var commands = new Commands(
        Bindings.menu(),
        presses,
        controls,
        List.of(),
        Set.of(),
        ImmutableSet.copyOf(tapped),
        Map.of());
    return new Input(commands, "", STILL, new Touch(-1, -1, false), Device.KEYBOARD, () -> {});
  }

  /** Returns this input with other typed text. */
  public Input withTyped(String text) {
    return new Input(commands, requireNonNull(text), pointer, touch, device, consumer);
  }

  /** Returns this input with another pointer, and with its touch at that place. */
  public Input withPointer(Pointer other) {
    var moved = new Touch(other.x(), other.y(), touch.isDown());
    return new Input(commands, typed, other, moved, device, consumer);
  }

  /** Returns this input as if that device was used last. */
  public Input withDevice(Device other) {
    return new Input(commands, typed, pointer, touch, requireNonNull(other), consumer);
  }

  /**
   * Returns this input with a {@link #consume()} that does nothing. Give it to a pause menu if the
   * game should still see the buttons that the player holds when it goes on.
   *
   * @since 0.3.0
   */
  public Input withoutConsuming() {
    return new Input(commands, typed, pointer, touch, device, () -> {});
  }

  /** Returns this input with the pointer in cells of a grid drawn at that place and cell size. */
  public Input inCells(double left, double top, double cellWidth, double cellHeight) {
    return withPointer(new Pointer(
        (pointer.x() - left) / cellWidth,
        (pointer.y() - top) / cellHeight,
        pointer.moved(),
        pointer.clicked(),
        pointer.scroll()));
  }

  /** Returns the presses in order, then the repeats of what is held. This is what menus read. */
  public List<Press> presses() {
    return commands.presses();
  }

  /** Returns every control that went down, bound or not: for "any key" and for rebinding. */
  public List<Control> pressedControls() {
    return commands.controls();
  }

  /**
   * Returns every held control that repeats during the tick, bound or not, once for each repeat:
   * after 400 ms and then every 100 ms. A text field reads Backspace here.
   *
   * @since 0.2.0
   */
  public List<Control> repeatedControls() {
    return commands.repeated();
  }

  /** Returns whether the command went down during the tick. Repeats do not count. */
  public boolean pressed(Command command) {
    return commands.presses().stream()
        .anyMatch(press -> !press.repeat() && press.command().equals(command));
  }

  /** Returns whether the command is down at the end of the tick. */
  public boolean held(Command command) {
    return commands.held().contains(command);
  }

  /** Returns whether the last control holding the command went up during the tick. */
  public boolean released(Command command) {
    return commands.released().contains(command);
  }

  /** Returns the largest value of the command's controls, from 0 to 1, with no dead zone. */
  public double strength(Command command) {
    return commands.strengths().getOrDefault(command, 0.0);
  }

  /** Returns an analogue axis from -1 to 1, made of two opposite commands. */
  public double axis(Command negative, Command positive) {
    return strength(positive) - strength(negative);
  }

  /** Returns the text typed during the tick. */
  public String typed() {
    return typed;
  }

  /** Returns the pointer; it is at -1, -1 until it first moves. */
  public Pointer pointer() {
    return pointer;
  }

  /**
   * Returns where the finger or mouse is at the end of the tick, and whether it is down.
   *
   * @since 0.3.0
   */
  public Touch touch() {
    return touch;
  }

  /** Returns the device used last, in this tick or before. */
  public Device device() {
    return device;
  }

  /** Returns the bindings that made this input, for prompts to show. */
  public Bindings bindings() {
    return commands.bindings();
  }

  /**
   * Makes later ticks ignore every control that is down now, until it is released. Call it when a
   * press changes the page or scene, so that holding it does not act on the next one.
   */
  public void consume() {
    consumer.run();
  }
}
