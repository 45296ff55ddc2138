package dev.tickstate.lily;

import dev.tickstate.lily.GameConfiguration.Event;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the player does during the present tick, as the game chart's actions read it. */
final class Hands {
  LilyInput input = LilyInput.none();

  /** Whether the attack button was down at the end of the tick before. */
  boolean attackWasHeld;

  /** The event that a button stands for, if the chart will take it. Such a tick does only that. */
  @Nullable
  Event command;

  void begin(LilyInput next, Predicate<Event> isTaken) {
    input = next;
    if (next.isPressed(LilyCommand.PAUSE) && isTaken.test(Event.PAUSE)) {
      command = Event.PAUSE;
    } else if (next.isPressed(LilyCommand.SKIP) && isTaken.test(Event.SKIP)) {
      command = Event.SKIP;
    } else {
      command = confirms() && isTaken.test(Event.CONFIRM) ? Event.CONFIRM : null;
    }
  }

  boolean confirms() {
    return input.isPressed(LilyCommand.CONFIRM)
        || input.isPressed(LilyCommand.ATTACK)
        || (input.isAttackHeld() && !attackWasHeld);
  }
}
