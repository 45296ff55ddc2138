package dev.tickstate.demo.guild;

import static dev.tickstate.demo.guild.HallBackdrop.BRASS;
import static dev.tickstate.demo.guild.HallBackdrop.DARK_WOOD;
import static dev.tickstate.demo.guild.HallBackdrop.IRON;
import static dev.tickstate.demo.guild.HallBackdrop.LIGHT_WOOD;
import static dev.tickstate.demo.guild.HallBackdrop.PAPER;
import static dev.tickstate.demo.guild.HallBackdrop.WOOD;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Colours;

/** What moves in the hall. All of it stands still under a menu that stops time. */
final class HallLife {
  static final int[] FLAME = {0xD8401C, 0xF89028, 0xFFE070};

  private final Canvas canvas;
  private final Guild guild;
  private final int ticks;

  private HallLife(Canvas canvas, Guild guild) {
    this.canvas = canvas;
    this.guild = guild;
    this.ticks = guild.ticks();
  }

  static void paint(Canvas canvas, Guild guild) {
    HallLife life = new HallLife(canvas, guild);
    life.window();
    life.clock();
    life.forge();
    life.desk();
    life.cat();
    life.cellarSmoke();
    canvas.draw(Figures.TUTOR, Station.TUTOR.x - 7, 58 + life.ticks / 50 % 2);
    life.candle(41, 38);
    life.candle(306, 42);
  }

  private void window() {
    double light = Picture.daylight(guild.hour());
    int sky = light < 0.5
        ? Colours.mix(0x141844, 0xF08C58, light * 2)
        : Colours.mix(0xF08C58, 0x8CCCF4, light * 2 - 1);
    canvas.fillRect(49, 17, 22, 29, DARK_WOOD);
    canvas.fillRect(51, 19, 18, 25, sky);
    boolean day = guild.hour() >= 6 && guild.hour() < 21;
    double across = day ? (guild.hour() - 6) / 15 : (guild.hour() + 3) % 24 / 9;
    canvas.fillCircle(
        53 + (int) (across * 14),
        41 - (int) (Math.sin(across * Math.PI) * 18),
        2,
        day ? 0xFFF0A0 : 0xE8ECFF);
    int roofs = Colours.mix(sky, 0x201830, 0.6);
    canvas.fillRect(51, 39, 7, 5, roofs);
    canvas.fillRect(58, 41, 11, 3, roofs);
    canvas.fillRect(65, 37, 2, 4, roofs);
    canvas.fillRect(59, 19, 1, 25, DARK_WOOD);
    canvas.fillRect(51, 31, 18, 1, DARK_WOOD);
    canvas.fillRect(47, 45, 26, 2, WOOD);
  }

  private void clock() {
    int x = Station.CAT.x;
    canvas.fillRect(x - 10, 30, 21, 44, DARK_WOOD);
    canvas.fillRect(x - 9, 30, 19, 42, WOOD);
    canvas.fillRect(x - 7, 40, 15, 28, 0x24160E);
    int swing = (int) Math.round(4.4 * Math.sin(ticks * Math.PI / 30));
    canvas.line(x, 40, x + swing, 60, BRASS);
    canvas.fillCircle(x + swing, 62, 3, BRASS);
    canvas.fillCircle(x, 23, 15, DARK_WOOD);
    canvas.fillCircle(x, 23, 13, guild.isTimeStopped() ? 0x60D8FF : BRASS);
    canvas.fillCircle(x, 23, 12, PAPER);
    for (int mark = 0; mark < 12; mark++) {
      hand(mark / 12.0, mark % 3 == 0 ? 9.4 : 11, 11, WOOD);
    }
    hand(guild.hour() % 1, 0, 10, 0xB83030);
    hand(guild.hour() / 12, 0, 6, 0x1A1626);
  }

  private void hand(double turn, double from, double to, int colour) {
    double dx = Math.sin(turn * 2 * Math.PI);
    double dy = -Math.cos(turn * 2 * Math.PI);
    canvas.line(
        Station.CAT.x + (int) Math.round(dx * from),
        23 + (int) Math.round(dy * from),
        Station.CAT.x + (int) Math.round(dx * to),
        23 + (int) Math.round(dy * to),
        colour);
  }

  private void forge() {
    for (int column = 0; column < 16; column++) {
      double height = 11 - Math.abs(column - 7.5) + 3 * Math.sin(ticks * 0.21 + column * column);
      for (int layer = 0; layer < FLAME.length; layer++) {
        int reach = Math.max(0, (int) (height * (3 - layer) / 3) + 1 - layer);
        canvas.fillRect(247 + column, 70 - reach, 1, reach, FLAME[layer]);
      }
    }
    int x = Station.SMITH.x;
    boolean asleep = guild.isShut(Station.SMITH);
    canvas.draw(Figures.SMITH, x - 8, asleep ? 62 : 59);
    canvas.fillRect(x - 2, 80, 6, 6, IRON);
    canvas.fillRect(x - 6, 85, 14, 2, IRON);
    canvas.fillRect(x - 8, 77, 19, 3, IRON);
    canvas.fillRect(x - 10, 76, 21, 1, 0x8C94AC);
    if (asleep) {
      canvas.fillRect(x - 3, 66, 6, 1, Figures.SKIN_SHADOW);
      canvas.draw(Figures.SNORE, x + 4, 56 - ticks / 12 % 8);
    } else {
      hammer(x + 8, ticks % 60);
    }
    if (guild.has("befriended")) {
      canvas.draw(Figures.DRAGON, 241, 21);
    }
  }

  private void hammer(int x, int phase) {
    int y = phase < 20 ? 72 : 62;
    canvas.line(x - 2, 71, x, y + 2, LIGHT_WOOD);
    canvas.fillRect(x - 2, y, 5, 4, 0x8C94AC);
    for (int spark = -2; spark <= 2 && phase < 14; spark++) {
      canvas.set(x + spark * phase / 3, 74 - phase / 2 + Math.abs(spark), FLAME[2]);
    }
  }

  private void desk() {
    int x = Station.MASTER.x;
    canvas.draw(Figures.MASTER, x - 8, 53 + ticks / 70 % 2);
    canvas.fillRect(x - 14, 71, 30, 12, DARK_WOOD);
    canvas.fillRect(x - 12, 73, 12, 8, WOOD);
    canvas.fillRect(x + 2, 73, 12, 8, WOOD);
    canvas.fillRect(x - 16, 69, 34, 3, LIGHT_WOOD);
    canvas.fillRect(x - 6, 68, 10, 2, PAPER);
    canvas.line(x - 11, 68, x - 13, 62, 0xFFFFFF);
    candle(x + 12, 64);
  }

  private void candle(int x, int top) {
    canvas.fillRect(x, top, 2, 4, PAPER);
    canvas.fillRect(x - 1, top + 4, 4, 1, BRASS);
    canvas.fillRect(x, top - 2, 2, 2, FLAME[2]);
    canvas.set(x + (ticks / 9 + x) % 2, top - 3, FLAME[1]);
  }

  private void cat() {
    int x = Station.CAT.x - 4;
    canvas.draw(Figures.CAT, x, 78);
    canvas.line(x + 9, 87, x + 12, 85, Figures.GINGER);
    canvas.line(
        x + 12, 85, x + 12 + (int) Math.round(2 * Math.sin(ticks * 0.06)), 80, Figures.GINGER);
    if (guild.has("purring")) {
      canvas.draw(Figures.HEART, x + 1, 72 - ticks / 10 % 6);
    }
  }

  private void cellarSmoke() {
    for (int puff = 0; puff < 3 && !guild.has("solved"); puff++) {
      int age = (ticks / 2 + puff * 20) % 60;
      int x = Station.CELLAR.x - 6 + puff * 6 + (int) Math.round(2 * Math.sin(age * 0.2));
      canvas.blendRect(x, 81 - age / 3, 2 + age / 25, 2 + age / 25, 0xE8E8F0, 0.8 - age / 75.0);
    }
  }
}
