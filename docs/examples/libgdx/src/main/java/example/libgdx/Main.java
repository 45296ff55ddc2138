package example.libgdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.Batch;
import dev.tickstate.debugger.Debugger;
import dev.tickstate.fsm.gdx.GdxControllers;
import dev.tickstate.fsm.gdx.LoopApplication;
import dev.tickstate.fsm.loop.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Opens the window. With {@code -Dtrace=true} it also prints what happens in the game, and with
 * {@code -Ddebug=true} the address of the debugger.
 */
public final class Main extends LoopApplication {
  private @Nullable Game game;
  private @Nullable Debugger debugger;

  /** Runs the game until the player quits. */
  public static void main(String[] arguments) {
    var window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Lamplighter");
    window.setWindowedMode(3 * Screen.WIDTH, 3 * Screen.HEIGHT);
    window.setForegroundFPS(60);
    window.setPauseWhenLostFocus(true);
    new Lwjgl3Application(new Main(), window);
  }

  @Override
  protected Scene<Batch> createMenu() {
    Gdx.app.setLogLevel(Boolean.getBoolean("trace") ? Application.LOG_DEBUG : Application.LOG_INFO);
    GdxControllers.connect(input());
    game = new Game(this);
    return game;
  }

  @Override
  public void create() {
    super.create();
    if (game != null && Boolean.getBoolean("debug")) {
      debugger = game.debug();
      System.out.println(debugger.address());
    }
  }

  @Override
  public void dispose() {
    if (debugger != null) {
      debugger.close();
    }
    super.dispose();
    if (game != null) {
      game.dispose();
    }
  }
}
