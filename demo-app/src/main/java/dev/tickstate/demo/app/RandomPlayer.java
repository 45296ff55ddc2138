package dev.tickstate.demo.app;

import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.HostEvents;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Presses, points and types at random, for soak tests and measurements. */
public final class RandomPlayer {
  private static final List<Control> ALL_CONTROLS = Stream.of(
          Key.values(), MouseButton.values(), PadControl.values())
      .<Control>flatMap(Arrays::stream)
      .toList();
  private static final List<String> TEXTS =
      List.of("a", "Z", "7", " ", "ß", "'{0}", "../", "\u0007", "😀");
  private static final int MAX_HELD = 3;

  private final SeededRandom random;
  private final Set<Control> avoided;
  private final Deque<Control> held = new ArrayDeque<>();

  /** Creates a player who never touches the given controls. */
  public RandomPlayer(long seed, Set<Control> avoided) {
    this.random = new SeededRandom(seed);
    this.avoided = avoided;
  }

  /** Reports one frame's worth of input, mostly of controls that the scene has bound. */
  public void play(DemoScene scene, HostEvents events) {
    if (held.size() >= MAX_HELD || (!held.isEmpty() && random.chance(1, 5))) {
      events.input(InputEvent.release(held.remove()));
    }
    if (random.chance(1, 12)) {
      events.input(new InputEvent.PointerMoved(
          random.between(-20, scene.width() + 20), random.between(-20, scene.height() + 20)));
    }
    if (random.chance(1, 6)) {
      Control control = pick(scene.bindings());
      if (!avoided.contains(control)) {
        held.add(control);
        events.input(
            new InputEvent.Changed(control, random.chance(1, 8) ? random.nextDouble() : 1));
      }
    }
    if (random.chance(1, 90)) {
      events.input(
          random.chance(1, 2)
              ? new InputEvent.Typed(random.pick(TEXTS))
              : new InputEvent.Scrolled(random.between(-3, 3)));
    }
  }

  private Control pick(Bindings bindings) {
    if (random.chance(1, 4)) {
      return random.pick(List.of(Key.ENTER, MouseButton.LEFT));
    }
    List<Control> bound = bindings.commands().stream()
        .flatMap(command -> bindings.controlsOf(command).stream())
        .toList();
    return random.pick(bound.isEmpty() || random.chance(1, 5) ? ALL_CONTROLS : bound);
  }
}
