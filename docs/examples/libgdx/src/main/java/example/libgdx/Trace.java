package example.libgdx;

import com.badlogic.gdx.Gdx;
import dev.tickstate.fsm.menu.MenuFrame;

/** Tells the debug log what a screen reader would say, so that a script can follow along. */
final class Trace {
  private String last = "";

  static void follow(World world) {
    Gdx.app.debug("play", world.name + " with " + world.hero.hearts + " hearts");
    world.menus.addListener(event -> Gdx.app.debug("shop", event.toString()));
  }

  void describe(MenuFrame frame) {
    String text = String.join(" | ", frame.linesAsText()) + " > " + frame.focusAsText();
    if (!text.equals(last) && frame.revealedLine().equals(frame.line())) {
      last = text;
      Gdx.app.debug("menu", text);
    }
  }
}
