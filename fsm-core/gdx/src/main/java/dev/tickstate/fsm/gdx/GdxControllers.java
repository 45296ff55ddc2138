package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.controllers.Controllers;
import dev.tickstate.fsm.Subscription;

/**
 * Adds gamepads to a {@link GdxInput}. Only a game that calls this needs {@code gdx-controllers},
 * with that library's back end for each platform.
 *
 * @since 0.2.0
 */
public final class GdxControllers {
  private GdxControllers() {}

  /**
   * Listens to every pad, including those plugged in later, until the subscription is closed. All
   * pads act as one. Prompts name the buttons as the pad used last does, and pulling a pad out
   * releases what it held. Call it once libGDX has started, as in {@code create}.
   */
  public static Subscription connect(GdxInput input) {
    Pads pads = new Pads(input.sink);
    Controllers.addListener(pads);
    return () -> {
      Controllers.removeListener(pads);
      pads.releaseAll();
    };
  }
}
