package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.graphics.g2d.Batch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.loop.GameLoop;
import dev.tickstate.fsm.loop.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopApplicationTest extends GdxFixture {
  private final List<String> log = new ArrayList<>();
  private final Scene<Batch> scene = new Scene<>() {
    @Override
    public void tick(Input input, Duration step) {
      log.add(input.held(MenuCommand.ATTACK) ? "held" : "tick");
    }

    @Override
    public void tickPaused(Input input, Duration step) {
      log.add("paused");
    }

    @Override
    public void render(Batch surface, double fraction) {}

    @Override
    public void onExit() {
      log.add("exit");
    }

    @Override
    public void onResize(int width, int height) {
      log.add(width + "x" + height);
    }
  };
  private final LoopApplication app = new LoopApplication() {
    @Override
    protected Scene<Batch> createMenu() {
      return scene;
    }

    @Override
    protected void configure(GameLoop.Builder<Batch> builder) {
      builder.engine(Engine.COMPILED);
    }

    @Override
    protected Batch createBatch() {
      return batch;
    }
  };

  private void play() {
    app.create();
    app.loop().play(scene);
    log.clear();
  }

  @Test
  void goingToTheBackgroundPausesAndReleasesTheKeys() {
    play();
    app.input().keyDown(Keys.ENTER);
    app.render();
    app.pause();
    app.resize(0, 0);
    app.render();
    app.resume();
    app.resize(800, 600);
    app.render();
    assertThat(log).containsExactly("held", "paused", "800x600", "tick");
  }

  @Test
  void onlyLosingThePadInUsePauses() {
    play();
    Pads pads = new Pads(app.input().sink);
    Controller used = GdxInputTest.pad("Used");
    pads.buttonDown(used, 3);
    pads.disconnected(GdxInputTest.pad("Spare"));
    app.render();
    pads.disconnected(used);
    app.render();
    pads.connected(used);
    app.render();
    assertThat(log).containsExactly("tick", "paused", "tick");
  }

  @Test
  void quittingExitsTheApplication() {
    play();
    app.loop().quit();
    app.render();
    verify(Gdx.app).exit();
  }

  @Test
  void closingTheWindowLetsTheSceneSave() {
    assertThatIllegalStateException().isThrownBy(app::loop).withMessageContaining("createMenu");
    play();
    app.dispose();
    assertThat(log).containsExactly("exit");
    verify(batch).dispose();
  }

  @Test
  void aStayInTheBackgroundWithNoFrameIsStillSeen() {
    play();
    app.pause();
    app.resume();
    // Android reports no time for the first frame after a resume.
    when(Gdx.graphics.getDeltaTime()).thenReturn(0f, 0.017f);
    app.render();
    assertThat(app.loop().isInterrupted()).isTrue();
    app.render();
    app.render();
    assertThat(log).containsExactly("paused", "tick");
  }

  @Test
  void aPadThatDropsOutBetweenTwoFramesIsStillSeen() {
    play();
    Pads pads = new Pads(app.input().sink);
    Controller pad = GdxInputTest.pad("Flaky");
    pads.buttonDown(pad, 3);
    pads.disconnected(pad);
    pads.connected(pad);
    app.render();
    app.render();
    assertThat(log).containsExactly("paused", "tick");
  }
}
