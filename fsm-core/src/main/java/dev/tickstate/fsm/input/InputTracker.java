package dev.tickstate.fsm.input;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects a host's events and hands them out one tick at a time. An analogue control presses at
 * 0.5 and releases at 0.3. The game loop has one; a host with its own loop makes its own.
 */
public final class InputTracker {
  private static final double PRESS_AT = 0.5;
  private static final double RELEASE_AT = 0.3;
  private static final long REPEAT_DELAY_MILLIS = 400;
  private static final long REPEAT_PERIOD_MILLIS = 100;

  private final int ticksPerSecond;
  private final List<InputEvent> pending = new ArrayList<>();
  private final Map<Control, Double> values = new LinkedHashMap<>();
  /** The tick in which each control that is down, and not consumed, was pressed. */
  private final Map<Control, Long> downSince = new LinkedHashMap<>();

  private final Set<Control> consumed = new HashSet<>();

  /** The key pressed last, which is the one whose text the operating system repeats. */
  private @Nullable Key lastKey;

  /**
   * The keys that are down and have not typed yet. Android types a key's text after its release.
   */
  private final Set<Key> yetToType = new HashSet<>();

  private ImmutableMap<Control, String> labels = ImmutableMap.of();
  /** The last tick's bindings, and the same with the labels. They seldom change between ticks. */
  private @Nullable Bindings given;

  private Bindings labelled = Bindings.none();
  private Device device = Device.KEYBOARD;
  private double pointerX = -1;
  private double pointerY = -1;
  private long tick;

  /**
   * Creates a tracker whose {@link #tick} is called that often.
   *
   * @throws IllegalArgumentException if the rate is not positive
   */
  public InputTracker(int ticksPerSecond) {
    checkArgument(ticksPerSecond > 0, "The tick rate must be positive but is %s", ticksPerSecond);
    this.ticksPerSecond = ticksPerSecond;
  }

  /** Keeps an event for the next tick. */
  public void accept(InputEvent event) {
    pending.add(requireNonNull(event));
  }

  /**
   * Says what is printed on the player's keys and buttons, such as {@code Z} for {@link Key#W} on a
   * French keyboard or {@code Cross} for {@link PadControl#SOUTH}. From the next tick on, menus and
   * {@link Input#bindings()} show these in place of the usual glyphs. Each call replaces all
   * labels.
   *
   * @since 0.2.0
   */
  public void setLabels(Map<? extends Control, String> printed) {
    labels = ImmutableMap.copyOf(printed);
    given = null;
  }

  /** Releases all that a device holds, as when it is unplugged or the window loses focus. */
  public void release(Device lost) {
    Set<Control> controls = new LinkedHashSet<>(values.keySet());
    for (InputEvent event : pending) {
      if (event instanceof InputEvent.Changed changed) {
        controls.add(changed.control());
      }
    }
    if (lost == Device.KEYBOARD && controls.contains(MouseButton.LEFT)) {
      // The player did not let go, so the release must not count as a tap on what lies there.
      pending.add(new InputEvent.PointerMoved(-1, -1));
    }
    controls.stream()
        .filter(control -> control.device() == lost)
        .map(InputEvent::release)
        .forEach(pending::add);
  }

  /** Ignores every control that was down at the last tick, and its text, until it is released. */
  public void consume() {
    consumed.addAll(downSince.keySet());
    downSince.clear();
  }

  /** Returns what happened since the last call, as commands of the given bindings. */
  public Input tick(Bindings bindings) {
    tick++;
    if (!labels.isEmpty() && !bindings.equals(given)) {
      given = bindings;
      labelled = bindings.withLabels(labels);
    }
    Gathered gathered = new Gathered(labels.isEmpty() ? bindings : labelled);
    pending.forEach(gathered::add);
    pending.clear();
    return gathered.finish();
  }

  private long repeatsAfter(long ticksHeld) {
    long millis = ticksHeld * 1000 / ticksPerSecond;
    return millis < REPEAT_DELAY_MILLIS
        ? 0
        : 1 + (millis - REPEAT_DELAY_MILLIS) / REPEAT_PERIOD_MILLIS;
  }

  /** Where text would come from if it were the next event. */
  private enum NextText {
    OF_LAST_KEY,
    OF_RELEASED_KEY,
    OF_CONSUMED_KEY
  }

  /** One tick's input while its events are applied in order. */
  private final class Gathered {
    private final Bindings bindings;
    private final List<Press> presses = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();
    private final Set<Command> released = new HashSet<>();
    private final StringBuilder typed = new StringBuilder();
    private @Nullable Pointer click;

    private NextText nextText = NextText.OF_LAST_KEY;

    private boolean moved;
    private int scroll;

    Gathered(Bindings bindings) {
      this.bindings = bindings;
    }

    void add(InputEvent event) {
      NextText origin = nextText;
      nextText = NextText.OF_LAST_KEY;
      if (event instanceof InputEvent.Changed changed) {
        change(changed.control(), changed.value());
        return;
      }
      device = Device.KEYBOARD;
      if (event instanceof InputEvent.Typed text) {
        type(text.text(), origin);
      } else if (event instanceof InputEvent.Scrolled wheel) {
        scroll += wheel.notches();
      } else if (event instanceof InputEvent.PointerMoved to) {
        pointerX = to.x();
        pointerY = to.y();
        moved = true;
      }
    }

    private void type(String text, NextText origin) {
      boolean ignored = origin == NextText.OF_CONSUMED_KEY;
      if (origin == NextText.OF_LAST_KEY && lastKey != null) {
        yetToType.remove(lastKey);
        ignored = lastKey.typesText() && consumed.contains(lastKey);
      }
      if (!ignored) {
        typed.append(text);
      }
    }

    private void change(Control control, double value) {
      if (value <= RELEASE_AT && control instanceof Key key && yetToType.remove(key)) {
        nextText = consumed.contains(key) ? NextText.OF_CONSUMED_KEY : NextText.OF_RELEASED_KEY;
      }
      if (value > 0) {
        values.put(control, value);
      } else {
        values.remove(control);
      }
      if (value >= PRESS_AT
          && !consumed.contains(control)
          && downSince.putIfAbsent(control, tick) == null) {
        device = control.device();
        controls.add(control);
        if (control instanceof Key key) {
          lastKey = key;
          if (key.typesText()) {
            yetToType.add(key);
          }
        }
        bindings
            .commandsOf(control)
            .forEach(command -> presses.add(new Press(command, control, false)));
        if (control == MouseButton.LEFT && click == null) {
          click = new Pointer(pointerX, pointerY, false, true, 0);
        }
      } else if (value <= RELEASE_AT
          && !consumed.remove(control)
          && downSince.remove(control) != null) {
        bindings.commandsOf(control).stream()
            .filter(
                command -> bindings.controlsOf(command).stream().noneMatch(downSince::containsKey))
            .forEach(released::add);
      }
    }

    Input finish() {
      Set<Command> held = new HashSet<>();
      List<Control> repeated = new ArrayList<>();
      downSince.forEach((control, since) -> {
        int repeats = (int) (repeatsAfter(tick - since) - repeatsAfter(tick - since - 1));
        repeated.addAll(Collections.nCopies(repeats, control));
        for (Command command : bindings.commandsOf(control)) {
          if (held.add(command) && command.repeats()) {
            presses.addAll(Collections.nCopies(repeats, new Press(command, control, true)));
          }
        }
      });
      Map<Command, Double> strengths = new HashMap<>();
      values.forEach((control, value) -> {
        if (!consumed.contains(control)) {
          bindings
              .commandsOf(control)
              .forEach(command -> strengths.merge(command, value, Math::max));
        }
      });
      Pointer pointer = click == null
          ? new Pointer(pointerX, pointerY, moved, false, scroll)
          : new Pointer(click.x(), click.y(), moved, true, scroll);
      var commands = new Input.Commands(
          bindings,
          List.copyOf(presses),
          List.copyOf(controls),
          List.copyOf(repeated),
          held,
          released,
          strengths);
      var touch = new Touch(pointerX, pointerY, values.containsKey(MouseButton.LEFT));
      return new Input(
          commands, typed.toString(), pointer, touch, device, InputTracker.this::consume);
    }
  }
}
