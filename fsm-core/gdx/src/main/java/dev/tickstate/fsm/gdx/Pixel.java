package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.PixmapTextureData;

/** One white pixel, which is tinted and stretched to draw every plain shape. */
final class Pixel {
  private final Pixmap pixmap = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
  final Texture texture;

  Pixel() {
    pixmap.setColor(Color.WHITE);
    pixmap.fill();
    // Keeping the pixmap lets libGDX restore the texture when Android loses its GL context.
    texture = new Texture(new PixmapTextureData(
        pixmap, null, /* useMipMaps= */ false, /* disposePixmap= */ false, /* managed= */ true));
  }

  void dispose() {
    if (!pixmap.isDisposed()) {
      texture.dispose();
      pixmap.dispose();
    }
  }
}
