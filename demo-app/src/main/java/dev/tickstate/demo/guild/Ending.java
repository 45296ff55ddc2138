package dev.tickstate.demo.guild;

import static dev.tickstate.demo.guild.Cellar.BARREL_Y;
import static dev.tickstate.demo.guild.Cellar.DRAGON_X;
import static dev.tickstate.demo.guild.Cellar.DRAGON_Y;
import static dev.tickstate.demo.guild.Cellar.NEAR_BARREL_X;
import static dev.tickstate.demo.guild.Cellar.PLAYER_X;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Sprite;
import java.util.List;

/** One frame of an ending. Each of its lines has a shot, named by the line's tag. */
final class Ending {
  private static final Sprite FLEEING = Figures.DRAGON.mirrored();
  private static final int CLOTH = 0xB4B8C8;
  private static final int FOLD = 0x848AA4;
  private static final int STEEL = 0xF0F4FA;
  private static final int WINE = 0x862434;
  private static final int SMOKE = 0xE8E8F0;

  private final Canvas canvas;
  private final Guild guild;
  private final int age;

  /** Takes the ticks for which the shot has played. */
  Ending(Canvas canvas, Guild guild, int age) {
    this.canvas = canvas;
    this.guild = guild;
    this.age = age;
  }

  /** Returns whether the shot is out of doors, beyond the cellar's darkness. */
  boolean paint(String shot) {
    switch (shot) {
      case "roar" -> roar();
      case "split" -> split();
      case "flee" -> flee();
      case "wrap" -> wrap();
      case "carry" -> carry();
      case "doorstep" -> doorstep();
      case "hiss" -> hiss();
      case "cheese" -> cheese();
      case "hired" -> hired();
      case "fire" -> fire();
      case "street" -> street();
      case "frog" -> frog();
      default -> Cellar.paint(canvas, guild);
    }
    return List.of("carry", "doorstep", "street", "frog").contains(shot);
  }

  /** Returns how far the shot is from one tick to another, from 0 to 1. */
  private double between(int start, int end) {
    return Doubles.constrainToRange((age - start) / (double) (end - start), 0, 1);
  }

  private static int along(int from, int to, double fraction) {
    return (int) Math.round(from + (to - from) * fraction);
  }

  private static int hop(int height, double fraction) {
    return (int) Math.round(height * Math.sin(fraction * Math.PI));
  }

  private void cellar() {
    Cellar.room(canvas);
    Cellar.barrel(canvas, NEAR_BARREL_X, BARREL_Y);
  }

  private void player(int x, boolean facingLeft, double walk) {
    Figures.player(canvas, guild, x, facingLeft, walk > 0 && walk < 1);
  }

  private void roar() {
    cellar();
    Cellar.dragon(canvas, DRAGON_Y - hop(10, between(8, 32)), false);
    player(PLAYER_X, false, 0);
    for (int wave = 0; wave < 3; wave++) {
      int reach = 4 + (age / 2 + wave * 6) % 18;
      int x = PLAYER_X + 5 + reach;
      canvas.line(x - 2, 79 - reach / 2, x, 79, STEEL);
      canvas.line(x, 79, x - 2, 79 + reach / 2, STEEL);
    }
    for (int mote = 0; mote < 24; mote++) {
      canvas.blendRect(70 + mote * 47 % 170, (age + mote * mote * 5) % 80, 1, 2, SMOKE, 0.6);
    }
    if (age < 50) {
      canvas.shift(age / 3 % 2 * 2 - 1, 0);
    }
  }

  private void split() {
    double run = between(0, 14);
    double swing = between(18, 26);
    int x = along(PLAYER_X, NEAR_BARREL_X + 16, run);
    Cellar.room(canvas);
    brokenBarrel(between(26, 50));
    Cellar.dragon(canvas, DRAGON_Y - hop(6, between(28, 44)), false);
    player(x, true, run);
    canvas.line(x - 5, 82, along(x - 4, x - 20, swing), along(62, 76, swing), STEEL);
    double burst = between(26, 60);
    for (int splinter = -4; splinter <= 4 && burst > 0 && burst < 1; splinter++) {
      int y = along(BARREL_Y, 78, burst) - hop(30 - 4 * Math.abs(splinter), burst);
      canvas.fillRect(
          along(NEAR_BARREL_X, NEAR_BARREL_X + splinter * 8, burst),
          y,
          2,
          2,
          splinter % 2 == 0 ? WINE : HallBackdrop.LIGHT_WOOD);
    }
  }

  private void brokenBarrel(double apart) {
    int gap = along(0, 6, apart);
    int puddle = along(0, 22, apart);
    canvas.fillRoundRect(NEAR_BARREL_X - puddle, 75, 2 * puddle, 6, 3, WINE);
    for (int side = 0; side < 2; side++) {
      Sprite half = new Sprite(12, 23);
      Cellar.barrel(half, side == 0 ? 11 : 0, 11);
      canvas.draw(half, NEAR_BARREL_X + (side == 0 ? -11 - gap : gap), BARREL_Y - 11 + gap / 3);
    }
  }

  private void flee() {
    Cellar.room(canvas);
    brokenBarrel(1);
    double run = between(50, 95);
    double climb = between(95, 125);
    int x = along(DRAGON_X, 240, run) + along(0, 90, climb);
    if (run == 0) {
      Cellar.dragon(canvas, DRAGON_Y, false);
      canvas.textCentred(DRAGON_X + 14, 16, age < 25 ? "?" : "!", STEEL, 1);
    } else {
      canvas.draw(FLEEING, x, along(DRAGON_Y + 8 - age / 3 % 2 * 3, -24, climb), 2);
    }
    double settle = between(112, 220);
    for (int puff = 0; puff < 9 && settle > 0; puff++) {
      int drift = along(0, 8 + puff * 5, settle);
      canvas.blendRect(304 - drift, 14 + puff * 11 % 26 + drift / 3, 7, 7, 0x1A1626, 1 - settle);
    }
    player(NEAR_BARREL_X + 16, false, 0);
  }

  private void wrap() {
    cellar();
    double flight = between(15, 65);
    if (flight < 1) {
      Cellar.dragon(canvas, DRAGON_Y, true);
      int width = along(8, 58, flight);
      int x = along(PLAYER_X, DRAGON_X, flight);
      int y = along(78, DRAGON_Y, flight) - hop(34, flight);
      for (int column = 0; column < width && flight > 0; column++) {
        int ripple = (int) Math.round(2 * Math.sin(column * 0.3 + age * 0.3));
        canvas.fillRect(
            x + column,
            y + ripple,
            1,
            along(4, 36, flight * flight),
            column % 9 == 0 ? FOLD : CLOTH);
      }
    } else {
      bundle(DRAGON_X + 28, 76, 2);
    }
    player(PLAYER_X, false, 0);
  }

  /** The dragon in the cloak, with its tail out, standing on that point. */
  private void bundle(int x, int bottom, int scale) {
    int height = (16 + age / 40 % 2) * scale;
    canvas.fillRect(x + 11 * scale, bottom - 5 * scale, 6 * scale, 2 * scale, Figures.SCALES);
    canvas.fillRect(x + 16 * scale, bottom - 8 * scale, 2 * scale, 4 * scale, 0xD8404C);
    canvas.fillRoundRect(x - 13 * scale, bottom - height, 26 * scale, height, 7 * scale, CLOTH);
    for (int fold = -1; fold <= 1; fold++) {
      canvas.line(
          x + fold * 2 * scale, bottom - height + 1, x + fold * 8 * scale, bottom - 3, FOLD);
    }
    canvas.draw(Figures.SNORE, x - 14 * scale, bottom - height - 4 - age / 12 % 8);
  }

  private void carry() {
    Town.paint(canvas, false);
    double walk = between(0, 330);
    int x = along(20, Town.OFFICE_DOOR - 26, walk);
    player(x, false, walk);
    bundle(x - 1, 75 - (walk < 1 ? x / 5 % 2 : 0), 1);
  }

  private void doorstep() {
    Town.paint(canvas, age > 70);
    double drop = between(0, 24);
    double run = between(60, 150);
    int start = Town.OFFICE_DOOR - 26;
    bundle(along(start, Town.OFFICE_DOOR, drop), along(75, 83, drop) - hop(6, drop), 1);
    if (age > 30 && age < 60) {
      canvas.textCentred(Town.OFFICE_DOOR - 14, 40 + age / 4 % 2, "♪", HallBackdrop.BRASS, 1);
    }
    player(along(start, -20, run), run > 0, run);
  }

  private void hiss() {
    cellar();
    Cellar.dragon(canvas, DRAGON_Y, false);
    player(PLAYER_X, false, 0);
    boolean answering = age / 70 % 2 == 1;
    for (int puff = 0; puff < 4; puff++) {
      double flown = (age + puff * 9) % 35 / 35.0;
      int size = answering ? along(3, 9, flown) : along(1, 4, flown);
      int x = answering
          ? along(DRAGON_X - 4, PLAYER_X - 6, flown)
          : along(PLAYER_X + 6, DRAGON_X - 6, flown);
      int y = answering ? along(48, 58, flown) : along(79, 60, flown);
      canvas.blendRect(x, y + puff % 2 * 3, size, size, SMOKE, 1 - flown * 0.8);
    }
  }

  private void cheese() {
    cellar();
    double flight = between(10, 55);
    Cellar.dragon(canvas, DRAGON_Y + (flight < 1 ? 0 : age / 8 % 2), false);
    player(PLAYER_X, false, 0);
    if (flight < 1) {
      int x = along(PLAYER_X + 5, DRAGON_X - 2, flight);
      int y = along(80, 48, flight) - hop(28, flight);
      for (int row = 0; row < 6; row++) {
        canvas.fillRect(x, y + row, 3 + row, 1, row == 5 ? 0xB87820 : 0xF4CC58);
      }
    } else {
      hearts(DRAGON_X);
    }
  }

  private void hired() {
    cellar();
    double walk = between(10, 130);
    int x = along(DRAGON_X, 92, walk);
    int bounce = hop(4, age % 24 / 24.0);
    canvas.draw(Figures.DRAGON, x, along(DRAGON_Y, 53, between(10, 60)) - bounce, 2);
    hearts(x);
    player(along(PLAYER_X, 70, walk), walk < 1, walk);
  }

  private void fire() {
    cellar();
    Cellar.dragon(canvas, DRAGON_Y - hop(6, between(0, 20)), false);
    for (int x = DRAGON_X - 4; x > along(DRAGON_X, 0, between(10, 70)); x--) {
      int height = (int) (6 + (DRAGON_X - x) * 0.3 + 5 * Math.sin(age * 0.3 + x * x));
      for (int layer = 0; layer < HallLife.FLAME.length; layer++) {
        int reach = height * (3 - layer) / 3;
        canvas.fillRect(x, 52 - reach / 2, 1, reach, HallLife.FLAME[layer]);
      }
    }
  }

  private void street() {
    Town.paint(canvas, true);
    double walk = between(0, 420);
    player(along(20, Town.OFFICE_DOOR - 26, walk), false, walk);
  }

  private void frog() {
    Town.paint(canvas, false);
    canvas.draw(Figures.FROG, 40 + age * 2 / 3 % 300, 76 - hop(12, age % 36 / 36.0), 2);
  }

  private void hearts(int dragonX) {
    for (int heart = 0; heart < 3; heart++) {
      canvas.draw(Figures.HEART, dragonX - 4 + heart * 10, 36 - (age / 3 + heart * 9) % 26);
    }
  }
}
