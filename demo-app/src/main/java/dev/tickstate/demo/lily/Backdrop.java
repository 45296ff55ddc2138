package dev.tickstate.demo.lily;

import com.google.common.base.Splitter;
import dev.tickstate.demo.gfx.Animation;
import dev.tickstate.demo.gfx.Atlas;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The scenery of one place, read from a file with one instruction a line.
 *
 * <ul>
 *   <li>{@code tile SPRITE LEFT TOP WIDTH HEIGHT} fills a rectangle with the sprite's variants.
 *   <li>{@code shade LEFT TOP WIDTH HEIGHT} darkens a rectangle.
 *   <li>{@code ring X Y RADIUS} inlays a light circle, flattened by the view.
 *   <li>{@code sun X Y RADIUS RAYS} inlays a dark disc with a light sun on it, flattened alike.
 *   <li>{@code chart X Y RADIUS} inlays a night sky, and {@code stars X Y ...} a constellation.
 *   <li>{@code scatter SPRITE COUNT LEFT TOP WIDTH HEIGHT} strews a sprite about.
 *   <li>{@code put SPRITE X Y ...} stands a sprite at each point; {@code tree} adds a shadow,
 *       {@code lamp} a glow, and {@code front} puts it before the actors.
 * </ul>
 *
 * Sprites that have several frames and are put or scattered move, and lie above the rest.
 */
final class Backdrop {
  private static final Set<String> WITHOUT_SPRITE =
      Set.of("shade", "ring", "sun", "chart", "stars");

  private record Stamp(Animation animation, int x, int y) {
    void draw(Canvas on, double ticks) {
      on.stand(animation.at(ticks + x * 7), x, y);
    }
  }

  private final Canvas ground;
  private final List<Stamp> moving = new ArrayList<>();
  private final List<Stamp> front = new ArrayList<>();

  Backdrop(String file, String text, Atlas atlas, int width, int height) {
    ground = new Canvas(width, height);
    ground.fill(Ink.BLACK);
    SeededRandom random = new SeededRandom(1);
    List<String> lines = text.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
        try {
          follow(Splitter.on(' ').omitEmptyStrings().splitToList(lines.get(i)), atlas, random);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
          throw new IllegalArgumentException(file + ":" + (i + 1) + ": " + e.getMessage(), e);
        }
      }
    }
  }

  void drawBehind(Canvas on, double ticks) {
    on.draw(ground, 0, 0);
    moving.forEach(stamp -> stamp.draw(on, ticks));
  }

  /** Draws what hides the actors, in colours changed by a paint. */
  void drawInFront(Canvas on, Paint tint) {
    for (Stamp stamp : front) {
      stamp.draw(on, 0);
      stamp.animation.frame(0).silhouette(on, stamp.x, stamp.y, tint);
    }
  }

  private void follow(List<String> words, Atlas atlas, SeededRandom random) {
    String verb = words.get(0);
    int[] n = words.stream()
        .skip(WITHOUT_SPRITE.contains(verb) ? 1 : 2)
        .mapToInt(Integer::parseInt)
        .toArray();
    switch (verb) {
      case "shade" -> ground.fill(n[0], n[1], n[2], n[3], Shading.SHADE);
      case "ring" -> Inlays.ring(ground, n[0], n[1], n[2]);
      case "sun" -> Inlays.sun(ground, n[0], n[1], n[2], n[3]);
      case "chart" -> Inlays.nightSky(ground, n[0], n[1], n[2]);
      case "stars" -> Inlays.constellation(ground, n);
      case "tile" -> tile(atlas.get(words.get(1)), n[0], n[1], n[2], n[3], random);
      case "scatter" -> {
        for (int i = 0; i < n[0]; i++) {
          place(
              "put",
              new Stamp(
                  atlas.get(words.get(1)),
                  n[1] + random.nextInt(n[3]),
                  n[2] + random.nextInt(n[4])));
        }
      }
      case "put", "tree", "lamp", "front" -> {
        for (int i = 0; i < n.length; i += 2) {
          place(verb, new Stamp(atlas.get(words.get(1)), n[i], n[i + 1]));
        }
      }
      default -> throw new IllegalArgumentException("unknown instruction " + verb);
    }
  }

  private void tile(
      Animation variants, int left, int top, int width, int height, SeededRandom random) {
    Sprite area = new Sprite(width, height);
    for (int y = 0; y < height; y += variants.frame(0).height()) {
      for (int x = 0; x < width; x += variants.frame(0).width()) {
        area.draw(random.pick(variants.frames()), x, y);
      }
    }
    ground.draw(area, left, top);
  }

  private void place(String verb, Stamp stamp) {
    if (verb.equals("tree")) {
      Shapes.ellipse(
          ground, stamp.x, stamp.y - 1, stamp.animation.frame(0).width() * 0.4, 4, Shading.SHADE);
    } else if (verb.equals("lamp")) {
      Shapes.disc(ground, stamp.x, stamp.y - 10, 13, Shading.GLOW.dithered(0.25));
      Shapes.disc(ground, stamp.x, stamp.y - 10, 8, Shading.GLOW.dithered(0.5));
    }
    if (verb.equals("front")) {
      front.add(stamp);
    } else if (stamp.animation.frames().size() > 1) {
      moving.add(stamp);
    } else {
      stamp.draw(ground, 0);
    }
  }
}
