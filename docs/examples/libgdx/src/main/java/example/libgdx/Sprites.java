package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** The pictures, which are drawn as text in sprites.txt, and plain rectangles and glows. */
final class Sprites implements Disposable {
  private static final String LETTERS = "kwsrbByopPdgGnN";
  private static final int[] COLORS = {
    0x17142E, 0xFFF6E6, 0xF7C59F, 0xF0525F, 0x5B8DE8, 0x3A5BB0, 0xFFE27A, 0xF29B38, 0x9B5FD6,
    0xD9BDF7, 0x5F3A96, 0x58B57A, 0x77708F, 0x6E4630, 0xB07A4A
  };
  private static final int GLOW_SIZE = 64;

  private final PixmapPacker packer = new PixmapPacker(256, 256, Pixmap.Format.RGBA8888, 2, true);
  private final Map<String, TextureRegion> regions = new HashMap<>();
  private final TextureAtlas atlas;

  Sprites() {
    String[] blocks = Gdx.files.internal("sprites.txt").readString("UTF-8").split("\\R\\R");
    for (String block : List.of(blocks).subList(1, blocks.length)) {
      List<String> lines = block.lines().toList();
      pack(lines.get(0), lines.get(1).length(), lines.size() - 1, (x, y) -> {
        int color = LETTERS.indexOf(lines.get(y + 1).charAt(x));
        return color < 0 ? 0 : COLORS[color] << 8 | 0xFF;
      });
    }
    pack("white", 1, 1, (x, y) -> 0xFFFFFFFF);
    pack("glow", GLOW_SIZE, GLOW_SIZE, (x, y) -> {
      double strength = Math.max(0, 1 - Math.hypot(x - 31.5, y - 31.5) / 32);
      return 0xFFFFFF00 | (int) (255 * strength * strength);
    });
    atlas = packer.generateTextureAtlas(TextureFilter.Nearest, TextureFilter.Nearest, false);
    atlas.getRegions().forEach(region -> regions.put(region.name, region));
  }

  private void pack(String name, int width, int height, IntBinaryOperator rgbaAt) {
    Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixmap.drawPixel(x, y, rgbaAt.applyAsInt(x, y));
      }
    }
    packer.pack(name, pixmap);
    pixmap.dispose();
  }

  /** Draws a sprite standing on a point. A negative width mirrors it. */
  void stand(Batch batch, String name, double x, double y, double scaleX, double scaleY) {
    TextureRegion region = regions.get(name);
    float width = Math.round(region.getRegionWidth() * scaleX);
    float height = Math.round(region.getRegionHeight() * scaleY);
    batch.draw(region, Math.round(x - width / 2), Math.round(y), width, height);
  }

  void fill(Batch batch, double x, double y, double width, double height, int rgb, double alpha) {
    tint(batch, rgb, alpha);
    batch.draw(regions.get("white"), Math.round(x), Math.round(y), (float) width, (float) height);
    tint(batch, 0xFFFFFF, 1);
  }

  void glow(Batch batch, double x, double y, float radius, int rgb, double strength) {
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
    tint(batch, rgb, strength);
    batch.draw(regions.get("glow"), (float) x - radius, (float) y - radius, 2 * radius, 2 * radius);
    tint(batch, 0xFFFFFF, 1);
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  static void tint(Batch batch, int rgb, double alpha) {
    batch.setColor(
        (rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f, (float) alpha);
  }

  /** Returns the colour that lies a fraction of the way from one to another. */
  static int mix(int from, int to, double fraction) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int start = from >> shift & 0xFF;
      mixed |= (int) (start + ((to >> shift & 0xFF) - start) * fraction) << shift;
    }
    return mixed;
  }

  @Override
  public void dispose() {
    atlas.dispose();
    packer.dispose();
  }
}
