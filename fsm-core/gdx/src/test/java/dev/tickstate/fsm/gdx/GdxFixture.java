package dev.tickstate.fsm.gdx;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.HeadlessNativesLoader;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import org.junit.jupiter.api.BeforeEach;

/** libGDX with real fonts and files, and no window: a screen of 640 by 480 that draws nothing. */
abstract class GdxFixture {
  static final int HEIGHT = 480;

  final Batch batch = mock(Batch.class);
  Stage stage;

  @BeforeEach
  void startGdx() {
    HeadlessNativesLoader.load();
    Gdx.files = new HeadlessFiles();
    Gdx.app = mock(Application.class);
    Gdx.input = mock(Input.class);
    Gdx.gl = mock(GL20.class);
    Gdx.gl20 = Gdx.gl;
    Gdx.graphics = mock(Graphics.class);
    when(Gdx.graphics.getWidth()).thenReturn(640);
    when(Gdx.graphics.getHeight()).thenReturn(HEIGHT);
    when(Gdx.graphics.getDeltaTime()).thenReturn(0.017f);
    when(batch.getTransformMatrix()).thenReturn(new Matrix4());
    stage = new Stage(new ScreenViewport(), batch);
  }
}
