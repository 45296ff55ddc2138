package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;

/**
 * Draws the top row of a fight: Lily's petals, and the clock and the boss's health or the
 * practice's lessons.
 */
final class Gauges {
  private static final int BAR_WIDTH = 104;
  private static final int RIGHT = Art.WIDTH - 6;
  private static final int PETAL_WIDTH = 9;
  private static final int FILL_TICKS = 30;

  private final Texts texts;
  private double trailingHealth;

  Gauges(Texts texts) {
    this.texts = texts;
  }

  void update(LilyView view) {
    trailingHealth = Math.max(
        trailingHealth - 0.004,
        view.battle().map(battle -> share(battle.boss())).orElse(0.0));
  }

  void draw(Canvas on, LilyView view, BattleView battle, long fightTicks, Score clock) {
    drawPetals(on, battle, view.tick());
    Lesson.of(battle).ifPresentOrElse(lesson -> drawLessons(on, lesson), () -> {
      drawClock(on, battle.maxHealth() * PETAL_WIDTH + 9, clock.time());
      drawBossBar(on, battle.boss(), fightTicks);
    });
  }

  /** The plate keeps its width while the digits, which differ in theirs, run. */
  private static void drawClock(Canvas on, int left, String time) {
    Shapes.panel(
        on,
        left,
        2,
        Art.FONT.width(time.replaceAll("\\d", "0")) + 8,
        Tags.HEIGHT,
        Ink.BLACK,
        Ink.NIGHT);
    Art.FONT.draw(on, time, left + 4, 4, Ink.PALE);
  }

  /** The last petal hops in a red frame. */
  private static void drawPetals(Canvas on, BattleView battle, long clock) {
    boolean last = battle.health() == 1;
    Shapes.panel(
        on,
        2,
        2,
        battle.maxHealth() * PETAL_WIDTH + 5,
        Tags.HEIGHT,
        last ? Ink.CORAL : Ink.BLACK,
        last ? Ink.MAROON : Ink.NIGHT);
    for (int i = 0; i < battle.maxHealth(); i++) {
      int hop = last && i == 0 && clock % 40 < 10 ? 1 : 0;
      on.draw(
          Art.SPRITES.still(i < battle.health() ? "petal" : "petal.lost"),
          5 + i * PETAL_WIDTH,
          4 - hop);
    }
  }

  private void drawBossBar(Canvas on, BossView boss, long fightTicks) {
    int left = drawPlate(on, texts.name(boss.title()), BAR_WIDTH);
    Ink ink = boss.phase() > 1 ? Ink.RED : Ink.ORANGE;
    double opening = Math.min(1, (double) fightTicks / FILL_TICKS);
    int filled = (int) Math.ceil(BAR_WIDTH * share(boss) * opening);
    on.fill(left, 5, BAR_WIDTH, 6, Ink.BLACK);
    on.fill(left, 5, (int) (BAR_WIDTH * trailingHealth * opening), 6, Ink.WHITE);
    on.fill(left, 5, filled, 6, ink);
    on.fill(left, 5, filled, 1, ink.lighter());
    on.fill(left, 10, filled, 1, ink.darker());
    if (boss.nextPhaseAt() > 0) {
      on.fill(left + (int) (BAR_WIDTH * boss.nextPhaseAt()), 5, 1, 6, Ink.MAROON);
    }
  }

  private void drawLessons(Canvas on, Lesson current) {
    int count = Lesson.DONE.learned();
    int left = drawPlate(on, texts.ui("lesson." + current.id()), count * PETAL_WIDTH - 2);
    for (int i = 0; i < count; i++) {
      String box = i < current.learned()
          ? "lesson.learned"
          : i == current.learned() ? "lesson.current" : "lesson.later";
      on.draw(Art.SPRITES.still(box), left + i * PETAL_WIDTH, 4);
    }
  }

  /** Draws a name with room for a gauge beside it, and returns the gauge's left edge. */
  private static int drawPlate(Canvas on, String name, int gaugeWidth) {
    int left = RIGHT - gaugeWidth;
    int nameWidth = Art.FONT.width(name);
    Shapes.panel(
        on,
        left - nameWidth - 9,
        2,
        gaugeWidth + nameWidth + 13,
        Tags.HEIGHT,
        Ink.BLACK,
        Ink.NIGHT);
    Art.FONT.draw(on, name, left - nameWidth - 5, 4, Ink.PALE);
    return left;
  }

  private static double share(BossView boss) {
    return (double) boss.health() / boss.maxHealth();
  }
}
