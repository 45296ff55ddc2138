package dev.tickstate.demo.lily;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import dev.tickstate.lily.view.ShotView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows and sounds a game from its views and events alone, so it serves play and replays alike. */
final class QuestDisplay implements Spectator<LilyView, LilyEvent> {
  private static final int FADE_TICKS = 16;

  final Hud hud;
  private final Services services;
  private final Canvas screen = new Canvas(Art.WIDTH, Art.HEIGHT);
  private final Effects effects;
  private final Swordplay swordplay = new Swordplay();

  private @Nullable LilyView shown;

  /** Ticks as the world feels them: slow in bullet time, still in hit-stop. */
  private double worldClock;

  private int ticksInRoom;

  /** How far the cold of bullet time has spread from Lily, from 0 to 1. */
  private double frost;

  QuestDisplay(Services services, Texts texts, Function<Stopwatch, Score> clock) {
    this.services = services;
    this.hud = new Hud(texts, clock);
    this.effects = new Effects(texts);
  }

  @Override
  public int width() {
    return Art.WIDTH;
  }

  @Override
  public int height() {
    return Art.HEIGHT;
  }

  @Override
  public void show(LilyView view, List<LilyEvent> events) {
    if (shown == null || isCut(shown, view)) {
      ticksInRoom = 0;
      frost = 0;
      effects.enter(Place.mood(view));
    }
    shown = view;
    hud.stopwatch.update(view, events);
    Sounds.play(services.sound(), view, events);
    if (view.isIn(GameConfiguration.State.PAUSE)) {
      return;
    }
    Optional<BattleView> fight =
        view.battle().filter(battle -> battle.health() > 0 && battle.boss().health() > 0);
    double worldTicks =
        fight.map(battle -> battle.isFrozen() ? 0 : battle.timeScale()).orElse(1.0);
    worldClock += worldTicks;
    ticksInRoom++;
    double spread = services.preferences().flashing() ? 0.09 : 0.03;
    frost = Doubles.constrainToRange(
        frost + (fight.filter(battle -> battle.timeScale() < 1).isPresent() ? spread : -spread),
        0,
        1);
    effects.update(view, events, worldTicks);
    view.battle().ifPresent(battle -> swordplay.update(battle, events));
    hud.update(view, events);
  }

  /** Returns whether the picture fades in anew: in another room, or with everyone placed afresh. */
  private static boolean isCut(LilyView before, LilyView now) {
    return !before.arena().name().equals(now.arena().name())
        || (before.isIn(GameConfiguration.State.VICTORY)
            && now.isIn(GameConfiguration.State.AFTER_BOSS));
  }

  @Override
  public void render(Canvas canvas) {
    canvas.draw(draw(Controls.untouched(LilyCommand.defaultBindings())), 0, 0);
  }

  /** Draws the last view, on a picture that the next call reuses. */
  Canvas draw(Controls controls) {
    LilyView view = requireNonNull(shown, "nothing has been shown yet");
    boolean paused = view.isIn(GameConfiguration.State.PAUSE);
    Backdrop backdrop = Art.backdrop(Place.of(view.arena()));
    backdrop.drawBehind(screen, worldClock);
    screen.fill(light(view));
    drawGround(view);
    drawStanding(view);
    view.battle().ifPresent(battle -> drawAir(view, battle));
    effects.draw(screen);
    backdrop.drawInFront(screen, light(view));
    if (services.preferences().shake() && !paused) {
      screen.shift(effects.shakeX(), effects.shakeY());
    }
    if (services.preferences().flashing() && !paused) {
      effects.drawFlash(screen);
    }
    hud.draw(screen, view, controls);
    if (!paused) {
      view.battle()
          .ifPresentOrElse(
              battle -> Sights.drawAim(screen, view, battle, controls.cursor(), ticksInRoom),
              () -> controls.cursor().ifPresent(at -> Sights.drawReticle(screen, at, 2)));
    }
    for (int step = 0; step < (FADE_TICKS - ticksInRoom) / 4; step++) {
      screen.fill(Shading.SHADE);
    }
    return screen;
  }

  /**
   * Returns what recolours the scenery: sunset once the quest is won, or cold round Lily in bullet
   * time.
   */
  private Paint light(LilyView view) {
    if (Place.isEvening(view)) {
      return Light.EVENING;
    }
    return frost == 0 ? Ink.CLEAR : Light.frost(view.lily().position(), frost);
  }

  private void drawGround(LilyView view) {
    boolean dazzle = services.preferences().flashing();
    view.arena().obstacles().forEach(obstacle -> Figures.drawShadow(screen, obstacle));
    view.actors().forEach(actor -> Figures.drawShadow(screen, actor));
    view.battle().ifPresent(battle -> {
      battle.strikes().forEach(strike -> Strikes.drawWarning(screen, strike, worldClock));
      battle.strikes().forEach(strike -> Strikes.drawBlow(screen, strike, worldClock, dazzle));
      battle.strikes().forEach(strike -> Strikes.drawColumn(screen, strike, dazzle));
      battle.shots().forEach(shot -> Shots.drawShadow(screen, shot));
      battle.shots().stream()
          .filter(Shots::isWaiting)
          .forEach(shot -> Shots.draw(screen, shot, worldClock));
      Sights.drawCharge(screen, view, battle, ticksInRoom);
    });
  }

  /** Draws actors and obstacles from back to front. */
  private void drawStanding(LilyView view) {
    record Standing(double y, Runnable drawing) {}
    Stream.concat(
            view.arena().obstacles().stream()
                .map(obstacle -> new Standing(
                    obstacle.footprint().center().y(),
                    () -> Figures.draw(screen, obstacle, worldClock))),
            view.actors().stream()
                .map(actor -> new Standing(actor.position().y(), () -> drawActor(view, actor))))
        .sorted(Comparator.comparingDouble(Standing::y))
        .forEach(standing -> standing.drawing().run());
  }

  private void drawActor(LilyView view, ActorView actor) {
    Optional<BossView> boss =
        view.battle().map(BattleView::boss).filter(it -> it.actor().equals(actor));
    if (boss.filter(it -> it.phase() > 1 && it.health() > 0).isPresent()) {
      Figures.drawRage(screen, actor, worldClock);
    }
    Figures.draw(screen, actor, worldClock, tint(view, actor));
    if (actor.pose().equals("sealed")) {
      Figures.drawSeals(screen, actor, view.progress(), worldClock);
    }
  }

  private Paint tint(LilyView view, ActorView actor) {
    BattleView battle = view.battle().orElse(null);
    if (battle == null || battle.health() == 0) {
      return Ink.CLEAR;
    }
    boolean flashing = services.preferences().flashing();
    if (actor.equals(battle.boss().actor()) && effects.isBossFlashing()) {
      return flashing ? Ink.WHITE : Shading.GLOW;
    }
    boolean recovering = actor.equals(view.lily())
        && battle.isInvulnerable()
        && battle.caught().isEmpty()
        && battle.hitbox().isEmpty()
        && battle.boss().health() > 0;
    return recovering && (!flashing || ticksInRoom / 4 % 2 == 0)
        ? Ink.WHITE.dithered(0.5)
        : Ink.CLEAR;
  }

  private void drawAir(LilyView view, BattleView battle) {
    BossView boss = battle.boss();
    boolean diving = battle.shots().stream().anyMatch(shot -> shot.kind().equals(ShotView.DIVE));
    if (boss.isGuarding() && boss.health() > 0 && !diving) {
      drawWard(boss);
    }
    if (Figures.isHardToSee(view, battle)) {
      Figures.drawInFront(screen, view.lily(), worldClock, tint(view, view.lily()));
    }
    Sights.drawDial(screen, view, battle);
    if (battle.health() > 0 && boss.health() > 0) {
      swordplay.draw(screen, view, battle);
    }
    battle.shots().stream()
        .filter(shot -> Shots.isDue(shot, view))
        .forEach(shot -> Shots.drawHalo(screen, shot));
    battle.shots().stream()
        .filter(not(Shots::isWaiting))
        .forEach(shot -> Shots.draw(screen, shot, worldClock));
  }

  /** A bubble round the boss says that attacks would bounce off. */
  private void drawWard(BossView boss) {
    Vec base = Figures.base(boss.actor(), worldClock);
    double half = Figures.sprite(boss.actor().look(), "idle", Vec.DOWN, 0).height() / 2.0;
    double y = base.y() - half;
    double radius = half + 3;
    boolean struck = effects.isGuardFlashing();
    Shapes.ring(screen, base.x(), y, radius - 1, struck ? 6 : 2, Ink.PURPLE.dithered(0.5));
    Shapes.ring(screen, base.x(), y, radius, 1, struck ? Ink.WHITE : Ink.ORCHID);
    Shapes.arc(screen, base.x(), y, radius, 2, worldClock / 12, 0.7, Ink.WHITE);
    Shapes.arc(screen, base.x(), y, radius, 2, worldClock / 12 + Math.PI, 0.7, Ink.PETAL);
  }
}
