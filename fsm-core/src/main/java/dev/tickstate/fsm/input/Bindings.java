package dev.tickstate.fsm.input;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.tickstate.fsm.save.Codec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which controls give which commands. It is immutable. A command may have several controls, and a
 * control several commands.
 */
public final class Bindings {
  private static final Bindings NONE = new Bindings(ImmutableMap.of(), ImmutableMap.of());
  private static final Bindings MENU = NONE.with(MenuCommand.MENU, Key.ESCAPE, PadControl.START)
      .with(MenuCommand.BACK, Key.BACKSPACE, MouseButton.RIGHT, PadControl.EAST)
      .with(MenuCommand.ATTACK, Key.ENTER, Key.SPACE, Key.KEYPAD_ENTER, PadControl.SOUTH)
      .with(
          MenuCommand.MOVE_NORTH,
          Key.UP,
          Key.W,
          Key.KEYPAD_8,
          PadControl.DPAD_UP,
          PadControl.LEFT_STICK_UP)
      .with(
          MenuCommand.MOVE_EAST,
          Key.RIGHT,
          Key.D,
          Key.KEYPAD_6,
          PadControl.DPAD_RIGHT,
          PadControl.LEFT_STICK_RIGHT)
      .with(
          MenuCommand.MOVE_SOUTH,
          Key.DOWN,
          Key.S,
          Key.KEYPAD_2,
          PadControl.DPAD_DOWN,
          PadControl.LEFT_STICK_DOWN)
      .with(
          MenuCommand.MOVE_WEST,
          Key.LEFT,
          Key.A,
          Key.KEYPAD_4,
          PadControl.DPAD_LEFT,
          PadControl.LEFT_STICK_LEFT)
      .with(MenuCommand.MOVE_NORTH_EAST, Key.PAGE_UP, Key.KEYPAD_9)
      .with(MenuCommand.MOVE_SOUTH_EAST, Key.PAGE_DOWN, Key.KEYPAD_3)
      .with(MenuCommand.MOVE_SOUTH_WEST, Key.END, Key.KEYPAD_1)
      .with(MenuCommand.MOVE_NORTH_WEST, Key.HOME, Key.KEYPAD_7)
      .with(MenuCommand.ACTION_1, Key.DIGIT_1, PadControl.WEST)
      .with(MenuCommand.ACTION_2, Key.DIGIT_2, PadControl.NORTH)
      .with(MenuCommand.ACTION_3, Key.DIGIT_3, PadControl.LEFT_SHOULDER)
      .with(MenuCommand.ACTION_4, Key.DIGIT_4, PadControl.RIGHT_SHOULDER)
      .with(MenuCommand.ACTION_5, Key.DIGIT_5, PadControl.LEFT_TRIGGER)
      .with(MenuCommand.ACTION_6, Key.DIGIT_6, PadControl.RIGHT_TRIGGER)
      .with(MenuCommand.ACTION_7, Key.DIGIT_7, PadControl.LEFT_STICK)
      .with(MenuCommand.ACTION_8, Key.DIGIT_8, PadControl.RIGHT_STICK);

  private final ImmutableMap<Command, List<Control>> controls;
  private final ImmutableMap<Control, String> labels;
  private final Map<Control, List<Command>> commands = new HashMap<>();

  private Bindings(
      ImmutableMap<Command, List<Control>> controls, ImmutableMap<Control, String> labels) {
    this.controls = controls;
    this.labels = labels;
    controls.forEach((command, bound) -> bound.forEach(control -> commands.merge(
        control,
        List.of(command),
        (some, more) -> Stream.concat(some.stream(), more.stream()).toList())));
  }

  /** Returns bindings with no command. */
  public static Bindings none() {
    return NONE;
  }

  /**
   * Returns the usual bindings of every {@link MenuCommand}: arrows, WASD, keypad, pad or stick to
   * move; Enter, Space or south to accept; Backspace, right click or east to go back; Escape or
   * Start for the menu; 1 to 8 or the other pad buttons for the actions.
   */
  public static Bindings menu() {
    return MENU;
  }

  /** Returns bindings in which the command has exactly these controls, the preferred ones first. */
  public Bindings with(Command command, Control... bound) {
    return plus(
        new Bindings(ImmutableMap.of(command, ImmutableSet.copyOf(bound).asList()), labels));
  }

  /** Returns these bindings and the other's, which win for a command that both have. */
  public Bindings plus(Bindings other) {
    return new Bindings(
        ImmutableMap.<Command, List<Control>>builder()
            .putAll(controls)
            .putAll(other.controls)
            .buildKeepingLast(),
        labels);
  }

  /**
   * Returns these bindings with the labels that are printed on the player's controls, in place of
   * any earlier ones. A host seldom needs this, since {@link InputTracker#setLabels} labels the
   * bindings of every input.
   *
   * @since 0.2.0
   */
  public Bindings withLabels(Map<? extends Control, String> printed) {
    return new Bindings(controls, ImmutableMap.copyOf(printed));
  }

  /**
   * Returns what prompts call a control. That is its {@linkplain Control#glyph() glyph}, unless it
   * has a {@linkplain #withLabels label}. Labels are neither stored nor compared.
   *
   * @since 0.2.0
   */
  public String label(Control control) {
    return labels.getOrDefault(control, control.glyph());
  }

  /** Returns the commands in the order they were first bound. */
  public Set<Command> commands() {
    return controls.keySet();
  }

  /** Returns a command's controls, the preferred ones first; empty if it is unbound. */
  public List<Control> controlsOf(Command command) {
    return controls.getOrDefault(command, List.of());
  }

  /** Returns the commands that a control gives. */
  public List<Command> commandsOf(Control control) {
    return commands.getOrDefault(control, List.of());
  }

  /** Returns the label of the command's preferred control on a device, if it has one there. */
  public Optional<String> glyph(Command command, Device device) {
    return controlsOf(command).stream()
        .filter(control -> control.device() == device)
        .findFirst()
        .map(this::label);
  }

  /**
   * Returns the stored form of a player's changes to these bindings. Commands that the data lacks
   * keep their controls from here, and those that no longer exist are skipped. Names are read in
   * any letter case.
   *
   * @throws IllegalStateException if two commands have the same name
   */
  public Codec<Bindings> codec() {
    Set<String> names = new HashSet<>();
    commands()
        .forEach(command ->
            checkState(names.add(command.name()), "Two commands are named %s", command.name()));
    return new BindingsCodec(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bindings that && controls.equals(that.controls);
  }

  @Override
  public int hashCode() {
    return controls.hashCode();
  }

  @Override
  public String toString() {
    return controls.toString();
  }
}
