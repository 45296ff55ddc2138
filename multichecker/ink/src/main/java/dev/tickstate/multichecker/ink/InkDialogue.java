package dev.tickstate.multichecker.ink;

import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import java.util.Optional;

/**
 * A compiled Ink story that plays in one menu: its lines one at a time, and its choices as items.
 *
 * <ul>
 *   <li>A variable that is true or false is the key of that name, and one that is a number is that
 *       number. What the game or a save has set wins over the story's starting value.
 *   <li>An {@code EXTERNAL} function is the registered function of that name, or else the story's
 *       own fallback.
 *   <li>{@code # speaker: NAME} on a line names who says it. On a choice, {@code # lock:
 *       EXPRESSION} locks it while that is false, and {@code # reason: TEXT} says why. An item's
 *       payload is the list of its tags.
 *   <li>The story's state is part of {@link MenuSystem#snapshot()}.
 * </ul>
 *
 * <p>Opening the menu carries on where it was closed. Once the story has ended, opening starts from
 * the top, with its variables and visit counts kept. An error in the story is a failed action, and
 * ends it.
 *
 * @since 0.2.0
 */
public final class InkDialogue {
  private final Multichecker menu;
  private final InkScript script;

  private InkDialogue(Multichecker menu, InkScript script) {
    this.menu = menu;
    this.script = script;
  }

  /** As the other form, in a vertical menu that leaves no prompt when it closes. */
  public static InkDialogue add(MenuSystem menus, String id, String compiledJson) {
    return add(
        menus,
        MenuDefinition.builder(id)
            .layout(MenuLayout.VERTICAL)
            .disableOnClose(true)
            .build(),
        compiledJson);
  }

  /**
   * Adds a menu that plays a story.
   *
   * @param definition the menu's id, title, prompt and other properties; it needs no lines or items
   * @param compiledJson what Ink's compiler wrote, with or without a byte-order mark
   * @throws MenuException if that is not a compiled story
   * @throws SaveException if a restored save holds a state that does not fit this story
   * @throws IllegalArgumentException if the id is in use
   */
  public static InkDialogue add(MenuSystem menus, MenuDefinition definition, String compiledJson) {
    InkScript script = new InkScript(menus, definition.id(), compiledJson);
    MenuDefinition.Builder withNumbers = definition.toBuilder();
    script.startingNumbers().forEach((name, value) -> {
      if (!definition.initialNumbers().containsKey(name)
          && !definition.constants().containsKey(name)) {
        withNumbers.initialNumber(name, value);
      }
    });
    return new InkDialogue(menus.add(withNumbers.build(), script), script);
  }

  /** Returns the menu, to open, enable, listen to or dispose of. */
  public Multichecker menu() {
    return menu;
  }

  /**
   * Opens the menu at a knot, or at a stitch written {@code knot.stitch}, leaving wherever the
   * story was. A blocked menu stays shut, and the story where it is.
   *
   * @throws IllegalArgumentException if the story has no such place
   */
  public void open(String knot) {
    script.checkPath(knot);
    menu.system().afterChoice(() -> {
      if (!menu.isBlocked()) {
        menu.close();
        script.startAt(knot);
        menu.open();
      }
    });
  }

  /** Returns a variable that holds a text, for which the keys and numbers have no place. */
  public Optional<String> text(String variable) {
    return script.variable(variable) instanceof String text ? Optional.of(text) : Optional.empty();
  }
}
