package dev.tickstate.demo.lily;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import dev.tickstate.demo.gfx.Atlas;
import dev.tickstate.demo.gfx.PixelFont;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The sprites, font and scenery. They are read when first needed and then shared. */
final class Art {
  static final int WIDTH = 320;
  static final int HEIGHT = 180;

  static final Atlas SPRITES = Atlas.parse(Maps.toMap(
      List.of(
          "lily.sprites",
          "bosses.sprites",
          "folk.sprites",
          "shots.sprites",
          "scenery.sprites",
          "tiles.sprites"),
      Art::read));
  static final PixelFont FONT = new PixelFont("font.txt", read("font.txt"));

  private static final Map<Place, Backdrop> BACKDROPS = new ConcurrentHashMap<>();

  private Art() {}

  static Backdrop backdrop(Place place) {
    return BACKDROPS.computeIfAbsent(place, any -> {
      String file = place.id() + ".place";
      return new Backdrop(file, read(file), SPRITES, WIDTH, HEIGHT);
    });
  }

  static String read(String file) {
    try {
      return Resources.toString(Resources.getResource(Art.class, file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
