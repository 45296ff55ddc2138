package dev.tickstate.demo.lily;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import java.util.List;

/** Turns the game's events into particles, shake and flashes. */
final class Effects {
  private static final int FLASH_TICKS = 6;

  private final Texts texts;
  private final Particles particles = new Particles();
  private final Particles weather = new Particles();
  private double shake;
  private int bossFlash;
  private int guardFlash;
  private int screenFlash;
  private Ink screenInk = Ink.WHITE;
  private int clock;
  private int bossHealth;
  private int lessonsLearned;

  Effects(Texts texts) {
    this.texts = texts;
  }

  void update(LilyView view, List<LilyEvent> events, double worldTicks) {
    clock++;
    shake = Math.max(0, shake * 0.86 - 0.04);
    bossFlash--;
    guardFlash--;
    screenFlash--;
    particles.advance(Math.max(0.5, worldTicks));
    weather.advance(worldTicks);
    Place.mood(view).stir(weather, worldTicks);
    view.battle().ifPresent(battle -> follow(battle, worldTicks));
    events.forEach(event -> react(view, event));
    view.actors().forEach(actor -> kickUpDust(actor, worldTicks));
    if (view.battle().flatMap(BattleView::teleportTarget).isPresent() && clock % 3 == 0) {
      Vec centre = Space.lifted(view.lily().position());
      Vec from = Space.along(centre, particles.between(0, Shapes.TURN), 16);
      particles.drift(
          Particles.speck(Ink.CYAN),
          from.x(),
          from.y(),
          (centre.x() - from.x()) / 12,
          (centre.y() - from.y()) / 12,
          10);
    }
  }

  /** Forgets the last room's particles, and fills the air of the new one. */
  void enter(Place place) {
    particles.clear();
    bossHealth = 0;
    place.fill(weather);
  }

  void draw(Canvas on) {
    weather.draw(on);
    particles.draw(on);
  }

  /** Tints the screen from its edges inwards after a heavy blow. */
  void drawFlash(Canvas on) {
    if (screenFlash > 0) {
      on.fill((below, x, y) -> {
        double outwards = Math.hypot(2.0 * x / Art.WIDTH - 1, 2.0 * y / Art.HEIGHT - 1);
        return Paint.threshold(x, y) < (outwards - 0.8) * screenFlash / FLASH_TICKS
            ? screenInk.over(below, x, y)
            : below;
      });
    }
  }

  boolean isBossFlashing() {
    return bossFlash > 0;
  }

  boolean isGuardFlashing() {
    return guardFlash > 0;
  }

  int shakeX() {
    return Canvas.snap(shake * Math.sin(clock * 2.1));
  }

  int shakeY() {
    return Canvas.snap(shake * Math.cos(clock * 2.9) * 0.7);
  }

  /**
   * Shows what no event tells: how much a hit took, a lesson learned, and the embers of a second
   * phase.
   */
  private void follow(BattleView battle, double worldTicks) {
    BossView boss = battle.boss();
    int damage = bossHealth - boss.health();
    bossHealth = boss.health();
    if (damage > 0) {
      announce(
          Integer.toString(damage),
          damage > 1 ? Ink.GOLD : Ink.WHITE,
          boss.actor(),
          damage > 1 ? 40 : 18);
    }
    int learned = Lesson.of(battle).map(Lesson::learned).orElse(0);
    if (learned > lessonsLearned && learned < Lesson.DONE.learned()) {
      announce(texts.ui("learned"), Ink.LIME, boss.actor(), 60);
    }
    lessonsLearned = learned;
    if (boss.phase() > 1 && boss.health() > 0 && particles.between(0, 6) < worldTicks) {
      Vec at =
          Space.along(Space.lifted(boss.actor().position()), particles.between(0, Shapes.TURN), 11);
      particles.drift(Particles.speck(Ink.ORANGE), at.x(), at.y(), 0, -0.6, 24);
    }
  }

  /** Lets a word or number rise from an actor's head. */
  private void announce(String text, Ink ink, ActorView actor, double life) {
    int half = Art.FONT.width(text) / 2 + 2;
    double middle = Doubles.constrainToRange(actor.position().x(), half, Art.WIDTH - half);
    particles.add(
        (on, x, y, age) ->
            Art.FONT.centred(on, text, Canvas.snap(x), Canvas.snap(y - 8 * Math.sqrt(age)), ink),
        middle,
        Math.max(24, Figures.top(actor) - 6),
        life);
  }

  private void react(LilyView view, LilyEvent event) {
    Vec at = Space.lifted(event.position());
    switch (event.type()) {
      case PARRY, CLASH -> impact(at, Ink.GOLD, 14, 2);
      case PERFECT -> {
        particles.add(Particles.ripple(Ink.WHITE, 30), at.x(), at.y(), 16);
        announce(texts.ui("perfect"), Ink.GOLD, view.lily(), 36);
      }
      case DEFLECT -> impact(at, Ink.CYAN, 10, 1.5);
      case SHOTS_COLLIDED -> impact(at, Ink.CREAM, 20, 2.5);
      case DROP, CHARGE_CANCELLED ->
        particles.burst(Particles.puff(Ink.GREY, 3), at.x(), at.y(), 4, 0.8, 16);
      case TELEPORT -> blink(view, event.position(), event.direction());
      case LILY_HURT -> {
        impact(at, Ink.CORAL, 10, 4.5);
        particles.burst(Particles.flake(Ink.PETAL), at.x(), at.y(), 12, 2.5, 50);
        flash(Ink.RED);
      }
      case BOSS_HURT -> {
        impact(at, Ink.ORANGE, 9, 2);
        bossFlash = FLASH_TICKS;
      }
      case BLOCKED -> {
        particles.burst(Particles.speck(Ink.ORCHID), at.x(), at.y(), 6, 2, 12);
        guardFlash = FLASH_TICKS;
      }
      case NEW_PHASE -> {
        impact(at, Ink.CORAL, 24, 5);
        particles.add(Particles.ripple(Ink.CORAL, 110), at.x(), at.y(), 34);
        view.battle()
            .ifPresent(
                battle -> announce(texts.ui("enraged"), Ink.CORAL, battle.boss().actor(), 70));
      }
      case WALL_SLAM -> {
        impact(at, Ink.GREY, 22, 7);
        particles.burst(Particles.puff(Ink.SKIN, 7), at.x(), at.y(), 9, 2.2, 34);
      }
      case DIVE ->
        particles.burst(Particles.puff(Ink.SKIN, 4), at.x(), event.position().y(), 6, 1.5, 20);
      case SHOT_FIRED -> particles.add(Particles.glint(Ink.CREAM, 10), at.x(), at.y(), 7);
      case SHOT_STOPPED -> particles.burst(Particles.speck(Ink.PALE), at.x(), at.y(), 6, 1.6, 14);
      case STRIKE -> shake = Math.max(shake, event.name().equals("skybeam") ? 6 : 1.5);
      case VICTORY -> {
        Vec boss = Space.lifted(
            view.battle().map(battle -> battle.boss().actor().position()).orElse(event.position()));
        impact(boss, Ink.GOLD, 40, 6);
        particles.add(Particles.ripple(Ink.WHITE, 150), boss.x(), boss.y(), 40);
        particles.burst(Particles.flake(Ink.PINK), boss.x(), boss.y(), 60, 7, 100);
        flash(Ink.WHITE);
      }
      case PARTICLES -> emit(event.name(), at);
      default -> {}
    }
  }

  private void emit(String name, Vec at) {
    switch (name) {
      case "petals" -> particles.burst(Particles.flake(Ink.PINK), at.x(), at.y(), 40, 4, 90);
      case "dust" -> particles.burst(Particles.puff(Ink.PALE, 6), at.x(), at.y() + 6, 9, 1.6, 28);
      case "light" -> {
        particles.add(Particles.ripple(Ink.CREAM, 46), at.x(), at.y(), 26);
        particles.burst(Particles.glint(Ink.GOLD, 7), at.x(), at.y(), 14, 3.5, 40);
      }
      default -> particles.burst(Particles.glint(Ink.ORCHID, 5), at.x(), at.y(), 12, 2.2, 30);
    }
  }

  private void impact(Vec at, Ink ink, int sparks, double force) {
    particles.burst(Particles.speck(ink), at.x(), at.y(), sparks, 2.4 + force / 3, 20);
    particles.add(Particles.glint(ink.lighter(), 8 + 2 * force), at.x(), at.y(), 8);
    shake = Math.max(shake, force);
  }

  /** Leaves fading copies of Lily along her jump. */
  private void blink(LilyView view, Vec from, Vec jump) {
    Sprite lily = Figures.sprite("lily", "run", jump.unitOr(view.lily().facing()), 0);
    int copies = 1 + (int) (jump.length() / 20);
    for (int i = 0; i < copies; i++) {
      Vec at = from.plus(jump.times((double) i / copies));
      particles.add(
          (on, x, y, age) -> lily.silhouette(on, x, y + 3, Ink.CYAN.dithered(0.8 * (1 - age))),
          at.x(),
          at.y(),
          10 + 3 * i);
    }
    Vec landing = Space.lifted(from.plus(jump));
    particles.burst(Particles.flake(Ink.PETAL), landing.x(), landing.y(), 10, 3.5, 28);
    shake = Math.max(shake, 1.5);
  }

  private void kickUpDust(ActorView actor, double worldTicks) {
    double every = switch (actor.pose()) {
      case "run" -> 12;
      case "dash" -> 2;
      default -> Double.POSITIVE_INFINITY;
    };
    if (particles.between(0, 1) < worldTicks / every) {
      Vec heel = actor.position().minus(actor.facing().times(6));
      particles.drift(Particles.puff(Ink.PALE, 2), heel.x(), heel.y() + 1, 0, -0.15, 14);
    }
  }

  private void flash(Ink ink) {
    screenInk = ink;
    screenFlash = FLASH_TICKS + 2;
  }
}
