package dev.tickstate.demo.guild;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Colours;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.ItemView;
import dev.tickstate.multichecker.ui.MenuView;
import java.util.List;

/** Paints the hall or the cellar small, lights it for the hour, and enlarges it onto the screen. */
final class Picture {
  static final int TOP = Font.HEIGHT;
  static final int SCALE = 2;
  static final int WIDTH = 320;
  static final int HEIGHT = 96;
  static final int FLOOR = 72;

  private static final int DARK = 0x0C0A22;
  private static final int FROST = 0x7C9CD0;
  private static final int BANDS = 6;
  private static final float[] HALL_SHADE =
      shade(new int[][] {{44, 36, 50}, {152, 56, 55}, {254, 62, 60}, {306, 44, 42}});
  private static final float[] CELLAR_SHADE = shade(new int[][] {{140, 70, 150}});

  private final Guild guild;
  private final Walker walker;
  private final Canvas hall = HallBackdrop.paint();
  private final Canvas small = new Canvas(WIDTH, HEIGHT);

  Picture(Guild guild, Walker walker) {
    this.guild = guild;
    this.walker = walker;
  }

  /** Returns 1 from mid-morning to late afternoon, and 0 at night. */
  static double daylight(double hour) {
    return Doubles.constrainToRange(Math.min(hour - 5, 21.5 - hour) / 2.5, 0, 1);
  }

  void drawHall(Canvas screen) {
    small.draw(hall, 0, 0);
    HallLife.paint(small, guild);
    Figures.player(small, guild, walker.x(), walker.isFacingLeft(), !walker.isAt(guild.place()));
    enlarge(
        screen, HALL_SHADE, 0.58 * (1 - daylight(guild.hour())), guild.isTimeStopped() ? 0.16 : 0);
  }

  void drawCellar(Canvas screen) {
    Cellar.paint(small, guild);
    enlarge(screen, CELLAR_SHADE, 0.9, 0);
  }

  /** Takes the ticks for which the line has shown, since the guild's own time stands still. */
  void drawEnding(Canvas screen, long age) {
    String shot = guild
        .ending()
        .flatMap(Multichecker::line)
        .flatMap(line -> line.tags().stream().findFirst())
        .orElse("");
    boolean outside = new Ending(small, guild, Ints.saturatedCast(age)).paint(shot);
    enlarge(screen, CELLAR_SHADE, outside ? 0 : 0.6, 0);
  }

  /** Draws the ending's name over the town, with a lamp for each ending that the card lists. */
  void drawCard(Canvas screen, MenuView card) {
    Town.paint(small, true);
    enlarge(screen, CELLAR_SHADE, 0, 0);
    screen.blendRect(0, TOP + 30, WIDTH * SCALE, 124, DARK, 0.75);
    screen.textCentred(WIDTH, TOP + 42, card.heading().plain(), HallBackdrop.BRASS, 3);
    List<ItemView> endings = card.items().stream()
        .filter(item -> !item.item().availableWhen().keys().isEmpty())
        .toList();
    for (int i = 0; i < endings.size(); i++) {
      int x = WIDTH + (2 * i + 1 - endings.size()) * 20;
      screen.fillCircle(x, TOP + 122, 13, HallBackdrop.BRASS);
      screen.fillCircle(x, TOP + 122, 11, endings.get(i).isLocked() ? DARK : 0xFFF0A0);
    }
  }

  private void enlarge(Canvas screen, float[] shade, double darkness, double frost) {
    if (darkness > 0) {
      small.fill((below, x, y) -> Colours.mix(below, DARK, darkness * shade[y * WIDTH + x]));
    }
    if (frost > 0) {
      small.blendRect(0, 0, WIDTH, HEIGHT, FROST, frost);
    }
    screen.draw(small, 0, TOP, SCALE);
  }

  /** Returns how far each pixel is from all the lights, each given as x, y and reach. */
  private static float[] shade(int[][] lights) {
    float[] shade = new float[WIDTH * HEIGHT];
    for (int at = 0; at < shade.length; at++) {
      int x = at % WIDTH;
      int y = at / WIDTH;
      double nearest = 1;
      for (int[] light : lights) {
        nearest = Math.min(nearest, Math.hypot(x - light[0], y - light[1]) / light[2]);
      }
      shade[at] = (float) Math.floor(nearest * BANDS + (x + y) % 2 * 0.3) / BANDS;
    }
    return shade;
  }
}
