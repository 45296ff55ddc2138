package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.arena.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The curtain call after the quest or a rush: everyone under the first stars in forty days. */
final class EndingScreen implements Screen {
  /** The presses that ended the last dialogue must not close this too. */
  private static final int DEAF_TICKS = 90;

  private static final int FADE_TICKS = 40;
  private static final int GROUND = 152;
  private static final int SPACING = 34;
  private static final List<String> CAST =
      List.of(Figures.DUMMY, "merc", "hunter", "gardener", "lily", "cat", "witch", "goddess");

  private final LilyScene scene;
  private final Consumer<Canvas> writing;
  private final Canvas screen = new Canvas(Art.WIDTH, Art.HEIGHT);
  private final Particles air = new Particles();
  private Controls controls;
  private int clock;

  EndingScreen(LilyScene scene, Consumer<Canvas> writing) {
    this.scene = scene;
    this.writing = writing;
    this.controls = Controls.untouched(scene.bindings());
    Place.NIGHT.fill(air);
  }

  /** Returns what is written in the sky after the quest. */
  static Consumer<Canvas> thanks(Texts texts) {
    return on -> {
      Art.FONT.headline(on, texts.ui("end"), Art.WIDTH / 2, 30, 4, Ink.GOLD);
      Art.FONT.centred(on, texts.ui("thanks"), Art.WIDTH / 2, 70, Ink.PETAL);
    };
  }

  /** Returns what is written in the sky after a rush. */
  static Consumer<Canvas> splits(Texts texts, Stopwatch watch, String verdict) {
    return on -> {
      Art.FONT.headline(on, texts.ui("rush"), Art.WIDTH / 2, 8, 2, Ink.GOLD);
      int top = 31;
      for (var split : watch.byBoss().entrySet()) {
        drawSplit(on, texts, top, "boss." + split.getKey(), split.getValue(), Ink.PALE);
        top += 11;
      }
      drawSplit(on, texts, top + 3, "total", watch.total(), Ink.CREAM);
      Art.FONT.centred(on, verdict, Art.WIDTH / 2, top + 19, Ink.PETAL);
    };
  }

  private static void drawSplit(
      Canvas on, Texts texts, int top, String name, Score score, Ink ink) {
    Art.FONT.label(on, texts.ui(name), 84, top, ink);
    Art.FONT.label(on, score.time(), 186 - Art.FONT.width(score.time()), top, ink);
    Art.FONT.label(on, texts.ui("hits", score.hits()), 202, top, ink);
  }

  @Override
  public void tick(Input input) {
    clock++;
    controls = Controls.of(input);
    Sounds.playMusic(scene.services.sound(), Place.NIGHT);
    Place.NIGHT.stir(air, 1);
    if (clock % 200 == 60) {
      air.drift(
          (on, x, y, age) ->
              Shapes.line(on, x, y, x + 14, y - 5, Ink.ICE.dithered(1.5 - age * 1.5)),
          air.between(120, Art.WIDTH),
          air.between(0, 50),
          -2.8,
          1,
          36);
    }
    air.advance(1);
    if (clock > DEAF_TICKS
        && Stream.of(LilyCommand.CONFIRM, LilyCommand.ATTACK, LilyCommand.SKIP, LilyCommand.PAUSE)
            .anyMatch(input::pressed)) {
      input.consume();
      scene.send(Event.BACK);
    }
  }

  @Override
  public Canvas draw() {
    Art.backdrop(Place.NIGHT).drawBehind(screen, clock);
    for (int i = 0; i < CAST.size(); i++) {
      String id = CAST.get(i);
      int x = (Art.WIDTH - SPACING * (CAST.size() - 1)) / 2 + SPACING * i;
      Vec facing = id.equals("lily") ? Vec.DOWN : new Vec(i < CAST.indexOf("lily") ? 1 : -1, 0);
      Shapes.ellipse(screen, x, GROUND - 1, 7, 2, Shading.SHADE);
      screen.stand(
          Figures.sprite(id, id.equals("lily") ? "cheer" : "idle", facing, clock + 7 * i),
          x,
          GROUND);
    }
    air.draw(screen);
    writing.accept(screen);
    if (clock > DEAF_TICKS) {
      Art.FONT.centred(
          screen,
          scene.texts.prompt(controls, LilyCommand.CONFIRM, "next"),
          Art.WIDTH / 2,
          Art.HEIGHT - 14,
          Ink.GREY);
    }
    for (int step = 0; step < (FADE_TICKS - clock) / 8; step++) {
      screen.fill(Shading.SHADE);
    }
    return screen;
  }
}
