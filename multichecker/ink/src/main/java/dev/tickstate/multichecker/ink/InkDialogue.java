package dev.tickstate.multichecker.ink;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ink.internal.InkList;
import dev.tickstate.multichecker.ink.internal.StoryException;
import dev.tickstate.multichecker.ink.internal.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A compiled Ink story that plays in one menu: its lines one at a time, and its choices as items.
 * It gives the same lines, tags, choices and numbers as inkjs 2.4.0.
 *
 * <ul>
 *   <li>A variable that is true or false is the key of that name, and one that is a number is that
 *       number. What the game or a save has set wins over the story's starting value. When the game
 *       changes a variable, the choices that read it are worked out again.
 *   <li>An {@code EXTERNAL} function is the registered function of that name, or else the story's
 *       own fallback.
 *   <li>{@code # speaker: NAME} on a line names who says it. On a choice, {@code # lock:
 *       EXPRESSION} locks it while that is false, and {@code # reason: TEXT} says why. An item's
 *       payload is the list of its tags.
 *   <li>The story's state, with its random generator, is part of {@link MenuSystem#snapshot()}.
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
  private final Subscription watching;
  private boolean refreshQueued;

  private InkDialogue(Multichecker menu, InkScript script) {
    this.menu = menu;
    this.script = script;
    this.watching = menu.system().keys().addListener(event -> queueRefresh())::close;
    script.afterMove = this::queueRefresh;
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
   * Adds a menu that plays a story. Its shuffles and {@code RANDOM} follow
   * {@link MenuSystem#seed()}, and after a restore the saved generator.
   *
   * @param definition the menu's id, title, prompt and other properties; it needs no lines or items
   * @param compiledJson what Ink's compiler wrote, with or without a byte-order mark
   * @throws MenuException if that is not a compiled story
   * @throws SaveException if a restored save holds a state that does not fit this story
   * @throws IllegalArgumentException if the id is in use
   */
  public static InkDialogue add(MenuSystem menus, MenuDefinition definition, String compiledJson) {
    InkScript script = new InkScript(menus, definition.id(), compiledJson, menus.seed());
    MenuDefinition.Builder withNumbers = definition.toBuilder();
    script.variables.startingNumbers().forEach((name, value) -> {
      if (!definition.initialNumbers().containsKey(name)
          && !definition.constants().containsKey(name)) {
        withNumbers.initialNumber(name, value);
      }
    });
    InkDialogue dialogue = new InkDialogue(menus.add(withNumbers.build(), script), script);
    dialogue.queueRefresh();
    return dialogue;
  }

  /** Returns the menu, to open, enable, listen to or dispose of. */
  public Multichecker menu() {
    return menu;
  }

  /**
   * Opens the menu at a knot, or at a stitch written {@code knot.stitch}, leaving wherever the
   * story was. Called by one of the story's functions, it drops the line that was being written. A
   * blocked menu stays shut, and the story where it is.
   *
   * @throws IllegalArgumentException if the story has no such place, or it takes arguments
   */
  public void open(String knot) {
    open(knot, new Object[0]);
  }

  /**
   * As {@link #open(String)}, for a knot or stitch with parameters.
   *
   * @param arguments numbers, booleans and strings, one for each parameter
   * @throws IllegalArgumentException if there is no such place, or the arguments do not fit it
   * @since 0.3.0
   */
  public void open(String knot, Object... arguments) {
    int wanted = script.program.parametersOf(knot);
    if (wanted < 0) {
      throw refusal("has no knot or stitch '" + knot + "'");
    } else if (wanted != arguments.length) {
      throw refusal("needs " + wanted + " arguments for '" + knot + "', not " + arguments.length);
    }
    List<Value> values = Arrays.stream(arguments).map(this::argument).toList();
    if (script.isMoving() && menu.isOpen() && !menu.isBlocked()) {
      script.startAt(knot, values);
      return;
    }
    menu.system().afterChoice(() -> {
      if (!menu.isBlocked()) {
        menu.close();
        script.startAt(knot, values);
        menu.open();
      }
    });
  }

  private Value argument(Object value) {
    boolean number = value instanceof Number given && !Double.isNaN(given.doubleValue());
    if (!(number || value instanceof Boolean || value instanceof String)) {
      throw refusal("takes numbers, booleans and strings, not " + value);
    }
    return Variables.toInk(value);
  }

  /**
   * Returns a variable that holds a text, or a list as the story would print it. For any other name
   * it is empty.
   */
  public Optional<String> text(String variable) {
    Value value = script.variable(variable);
    return value instanceof Value.Text || value instanceof InkList
        ? Optional.of(value.toString())
        : Optional.empty();
  }

  /**
   * Sets a variable that holds a text. It is saved with the story.
   *
   * @throws IllegalArgumentException if the story has no such variable, or it holds something else,
   *     or the text has more than a million characters
   * @since 0.3.0
   */
  public void setText(String variable, String text) {
    if (!(script.variable(variable) instanceof Value.Text)) {
      throw refusal("has no VAR '" + variable + "' that holds a text");
    }
    Value value;
    try {
      value = new Value.Text(text);
    } catch (StoryException e) {
      throw new IllegalArgumentException("'" + variable + "' cannot be set: " + e.getMessage(), e);
    }
    script.set(variable, value);
    queueRefresh();
  }

  /**
   * Adds a listener that hears the new {@link #text} of a variable, whether the story, the game or
   * a restore has changed it. Of several changes within one line it hears the last.
   *
   * @throws IllegalArgumentException if no variable of that name holds a text or a list
   * @since 0.3.0
   */
  public Subscription addTextListener(String variable, Consumer<? super String> listener) {
    if (text(variable).isEmpty()) {
      throw refusal("has no VAR '" + variable + "' that holds a text or a list");
    }
    return script.listeners.addForText(() -> text(variable), requireNonNull(listener));
  }

  /**
   * Adds a listener that hears, in order, each tag that the story passes: those of a line before
   * the line itself, and those with no line after them. It does not hear the tags of the choices on
   * offer, nor any through a restore.
   *
   * @since 0.3.0
   */
  public Subscription addTagListener(Consumer<? super String> listener) {
    return script.listeners.addForTags(requireNonNull(listener));
  }

  /** Waits for a running choice, so that the items stay as they were when it was made. */
  private void queueRefresh() {
    if (menu.isOpen() && !refreshQueued) {
      refreshQueued = true;
      menu.system().afterChoice(() -> {
        refreshQueued = false;
        refresh();
      });
    } else if (menu.system().find(menu.id()).filter(menu::equals).isEmpty()) {
      watching.close();
    }
  }

  private void refresh() {
    if (!menu.isOpen() || !script.refresh()) {
      return;
    }
    if (script.hasStartWaiting() || (script.line().isEmpty() && script.canGoOn())) {
      // With no line to move on from, only opening the menu makes the story go on.
      menu.close();
      menu.open();
      return;
    }
    menu.setItems(script.items());
  }

  private IllegalArgumentException refusal(String predicate) {
    return new IllegalArgumentException("The story '" + menu.id() + "' " + predicate);
  }
}
