package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A ready page set on which a player changes a game's keys and buttons. It is immutable.
 *
 * <p>The set lists each command with its controls on the device used last. Picking one waits for a
 * control, which replaces the command's preferred one of that kind: key, mouse button or pad
 * control. If another command has it, the player is asked whether to exchange the two, and no
 * exchange may leave a command without a control on that device. The last item restores the
 * defaults. Escape and Start are reserved: they cancel the wait, and no command loses them.
 *
 * @since 0.2.0
 */
public final class ControlPages {
  private static final Question<Command> COMMAND = Question.of("command");
  private static final Question<Control> CONTROL = Question.of("control");

  private final Store store;
  private final Text header;
  private final Function<? super Command, String> labelKey;
  private final Set<Control> reserved;

  private record Store(
      Bindings defaults, Supplier<Bindings> current, Consumer<Bindings> onChange) {}

  private ControlPages(
      Store store, Text header, Function<? super Command, String> labelKey, Set<Control> reserved) {
    this.store = store;
    this.header = requireNonNull(header);
    this.labelKey = requireNonNull(labelKey);
    this.reserved = reserved;
  }

  /**
   * Returns pages for the commands of {@code defaults}, in their order.
   *
   * @param current gives the game's bindings as they are now
   * @param onChange takes the new bindings after each change, to use and to save
   */
  public static ControlPages of(
      Bindings defaults, Supplier<Bindings> current, Consumer<Bindings> onChange) {
    return new ControlPages(
        new Store(requireNonNull(defaults), requireNonNull(current), requireNonNull(onChange)),
        Phrase.CONTROLS.text(),
        Command::name,
        ImmutableSet.of(Key.ESCAPE, PadControl.START));
  }

  /** Returns these pages under another header than "Controls". */
  public ControlPages withHeader(Text text) {
    return new ControlPages(store, text, labelKey, reserved);
  }

  /** Returns these pages with a translation key for each command; its name unless set. */
  public ControlPages withLabels(Function<? super Command, String> key) {
    return new ControlPages(store, header, key, reserved);
  }

  /** Returns these pages with more reserved controls, such as a key that switches to fullscreen. */
  public ControlPages withReserved(Control... more) {
    return new ControlPages(
        store,
        header,
        labelKey,
        ImmutableSet.<Control>builder().addAll(reserved).add(more).build());
  }

  /** Returns the set, under the name by which a menu item opens it. */
  public PageSet toSet(String name) {
    // The set opens itself for each step, with what is known so far as its answers.
    return PageSet.builder(name)
        .livePage(asked -> {
          if (asked.find(CONTROL).isPresent()) {
            return conflict(rebinding(asked.get(COMMAND), asked.get(CONTROL)));
          }
          return asked.find(COMMAND).isPresent() ? waiting(name, asked.get(COMMAND)) : list(name);
        })
        .output(asked -> asked
            .find(CONTROL)
            .flatMap(control -> rebinding(asked.get(COMMAND), control).result())
            .ifPresent(store.onChange()))
        .build();
  }

  private MenuPage list(String name) {
    MenuPage page = MenuPage.of(header).promptLine(Phrase.REBIND.text());
    addRows(page, name);
    return page;
  }

  void addRows(MenuPage page, String name) {
    PageSet steps = toSet(name);
    for (Command command : store.defaults().commands()) {
      Text controls = Text.controls(() -> store.current().get().controlsOf(command), true);
      page.item(
          Item.of(label(command)).withValue(controls),
          PageEvent.sub(steps, Answers.of(COMMAND, command)));
    }
    page.action(Phrase.RESET.key(), () -> store.onChange().accept(store.defaults()));
  }

  private StaticPage waiting(String name, Command command) {
    return StaticPage.of(header)
        .centered(label(command).withRole(Role.ACCENT))
        .blank()
        .centered(Phrase.PRESS.text())
        .promptLine(Text.literal(""))
        .capture(control -> {
          if (reserved.contains(control)) {
            return List.of(PageEvent.HOME);
          }
          Rebinding rebinding = rebinding(command, control);
          if (rebinding.rivals().isEmpty()) {
            rebinding.result().ifPresent(store.onChange());
            return List.of(PageEvent.HOME);
          }
          return List.of(
              PageEvent.HOME,
              PageEvent.sub(toSet(name), Answers.of(COMMAND, command).with(CONTROL, control)));
        });
  }

  private MenuPage conflict(Rebinding rebinding) {
    Text control = Text.controls(() -> List.of(rebinding.control()), false).withRole(Role.ACCENT);
    MenuPage page =
        MenuPage.of(header).centered(Text.join(control, Text.literal(" "), Phrase.IN_USE.text()));
    rebinding.rivals().forEach(rival -> page.centered(label(rival).withRole(Role.ACCENT)));
    if (rebinding.result().isEmpty()) {
      page.blank().centered(Phrase.ONLY_CONTROL.text().withRole(Role.WARNING));
    } else {
      Phrase action = rebinding.displaced().isPresent() ? Phrase.SWAP : Phrase.TAKE;
      page.item(Item.of(action.text()), PageEvent.NEXT);
    }
    return page.item(Item.of(Phrase.CANCEL.text()), PageEvent.HOME);
  }

  private Rebinding rebinding(Command command, Control control) {
    return new Rebinding(store.current().get(), command, control, reserved);
  }

  private Text label(Command command) {
    return Text.of(labelKey.apply(command));
  }
}
