package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickstate.fsm.text.Translator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the player sees and hears: the camera, sparks, sounds and the line of hearts and coins. */
final class Screen implements Disposable {
  static final int WIDTH = 400;
  static final int HEIGHT = 225;
  private static final int SPARK_TICKS = 36;
  private static final Color SHADOW = Color.valueOf("17142e");
  private static final Color GOLD = Color.valueOf("ffd98a");

  private record Spark(double x, double y, double vx, double vy, int color, long born) {}

  final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
  private final Sprites sprites = new Sprites();
  private final Scenery scenery = new Scenery(sprites);
  private final Map<Effect, Sound> sounds = new EnumMap<>(Effect.class);
  private final List<Spark> sparks = new ArrayList<>();
  private final Matrix4 shifted = new Matrix4();
  private final Skin skin;
  private final Translator texts;
  private double camera;
  private double dawn;
  private long ticks;
  private long shakeUntil;
  private long noticeUntil;
  private String notice = "";

  Screen(Skin skin, Translator texts) {
    this.skin = skin;
    this.texts = texts;
    viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), /* centerCamera= */ true);
    for (Effect effect : Effect.values()) {
      sounds.put(effect, Gdx.audio.newSound(Gdx.files.internal("sounds/" + effect.sound + ".wav")));
    }
  }

  void show(Effect effect, Body where, Settings settings) {
    Gdx.app.debug("effect", effect + " at " + Math.round(where.x));
    if (where.x < camera - Level.TILE || where.x > camera + WIDTH + Level.TILE) {
      return;
    }
    sounds.get(effect).play(settings.volume / 10f);
    if (settings.shakes) {
      shakeUntil = Math.max(shakeUntil, ticks + effect.shakeTicks);
    }
    for (int i = 0; i < effect.sparks; i++) {
      double angle = MathUtils.random(MathUtils.PI2);
      double speed = MathUtils.random(0.2f, 0.7f + effect.sparks / 30f);
      sparks.add(new Spark(
          where.x,
          where.y + 5,
          Math.cos(angle) * speed,
          Math.sin(angle) * speed + 0.4,
          effect.color,
          ticks));
    }
  }

  void announce(String text) {
    Gdx.app.debug("notice", text);
    notice = texts.translate(text);
    noticeUntil = ticks + 90 + 3L * text.length();
  }

  void cutTo(World world) {
    follow(world, 1, 1);
  }

  void tick(World world) {
    ticks++;
    follow(world, 0.08, 0.015);
    sparks.removeIf(spark -> ticks - spark.born() >= SPARK_TICKS);
  }

  private void follow(World world, double cameraPace, double skyPace) {
    // A conversation fills the right half, so the camera makes room for it.
    double lead = world.menus.openMenus().isEmpty() ? 24 * world.hero.facing : 100;
    double wanted = world.hero.x + lead - WIDTH / 2.0;
    camera += (MathUtils.clamp(wanted, 0, world.level.width() - WIDTH) - camera) * cameraPace;
    dawn += ((double) world.lampsLit / world.lamps.size() - dawn) * skyPace;
  }

  void draw(Batch batch, World world) {
    ScreenUtils.clear(Color.BLACK);
    Matrix4 projection = viewport.getCamera().combined;
    batch.setProjectionMatrix(projection);
    batch.begin();
    scenery.drawDistance(batch, camera, dawn, ticks);
    long shake = ticks < shakeUntil ? ticks / 2 % 2 * 2 : 0;
    batch.setProjectionMatrix(shifted.set(projection).translate(-Math.round(camera), -shake, 0));
    scenery.drawWater(batch, camera, ticks);
    scenery.drawLand(batch, world.level, camera, dawn);
    new Cast(sprites, batch, world, ticks).draw();
    for (Spark spark : sparks) {
      double age = (double) (ticks - spark.born());
      double y = spark.y() + spark.vy() * age - 0.02 * age * age;
      sprites.fill(
          batch, spark.x() + spark.vx() * age, y, 2, 2, spark.color(), 1 - age / SPARK_TICKS);
    }
    batch.setProjectionMatrix(projection);
    if (ticks < noticeUntil) {
      write(batch, "small", notice, 8, notice.length() > 80 ? 44 : 14, Align.center);
    }
    batch.end();
  }

  void drawTitle(Batch batch) {
    batch.begin();
    sprites.glow(batch, WIDTH / 2.0, 196, 90, 0xFF9B45, 0.35);
    write(batch, "title", texts.translate("Lamplighter"), 8, 212, Align.center);
    batch.end();
  }

  void drawStatus(Batch batch, World world, Settings settings) {
    batch.begin();
    for (int heart = 0; heart < world.hero.maxHearts; heart++) {
      Sprites.tint(batch, heart < world.hero.hearts ? 0xFFFFFF : 0x45508F, 1);
      sprites.stand(batch, "heart", 12 + 9 * heart, HEIGHT - 13, 1, 1);
    }
    Sprites.tint(batch, 0xFFFFFF, 1);
    sprites.stand(batch, "coin", 12, HEIGHT - 25, 1, 1);
    write(batch, "small", "" + world.hero.coins, 19, HEIGHT - 18, Align.left);
    String lamps = texts.translate("Lamps {0}/{1}", world.lampsLit, world.lamps.size());
    write(
        batch,
        "small",
        lamps + (settings.showsTime ? "\n" + world.time() : ""),
        9,
        HEIGHT - 30,
        Align.left);
    batch.end();
  }

  private void write(Batch batch, String fontName, String text, int margin, int top, int align) {
    BitmapFont font = skin.getFont(fontName);
    font.setColor(SHADOW);
    font.draw(batch, text, margin, top - font.getScaleY(), WIDTH - 2 * margin, align, true);
    font.setColor(GOLD);
    font.draw(batch, text, margin, top, WIDTH - 2 * margin, align, true);
  }

  @Override
  public void dispose() {
    sprites.dispose();
    sounds.values().forEach(Sound::dispose);
  }
}
