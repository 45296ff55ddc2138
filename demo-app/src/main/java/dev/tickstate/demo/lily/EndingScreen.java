package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.arena.Vec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The curtain call after the quest: everyone under the first stars in forty days. */
final class EndingScreen implements Screen {
  /** The presses that ended the last dialogue must not close this too. */
  private static final int DEAF_TICKS = 90;

  private static final int FADE_TICKS = 40;
  private static final int GROUND = 152;
  private static final int SPACING = 34;
  private static final List<String> CAST =
      List.of(Figures.DUMMY, "merc", "hunter", "gardener", "lily", "cat", "witch", "goddess");

  private final Services services;
  private final Texts texts;
  private final Runnable leave;
  private final Canvas screen = new Canvas(Art.WIDTH, Art.HEIGHT);
  private final Particles air = new Particles();
  private Controls controls;
  private int clock;

  EndingScreen(Services services, Texts texts, Bindings bindings, Runnable leave) {
    this.services = services;
    this.texts = texts;
    this.leave = leave;
    this.controls = Controls.untouched(bindings);
    Place.NIGHT.fill(air);
  }

  @Override
  public void tick(Input input) {
    clock++;
    controls = Controls.of(input);
    Sounds.playMusic(services.sound(), Place.NIGHT);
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
      leave.run();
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
    Art.FONT.headline(screen, texts.ui("end"), Art.WIDTH / 2, 30, 4, Ink.GOLD);
    Art.FONT.centred(screen, texts.ui("thanks"), Art.WIDTH / 2, 70, Ink.PETAL);
    if (clock > DEAF_TICKS) {
      Art.FONT.centred(
          screen,
          texts.prompt(controls, LilyCommand.CONFIRM, "next"),
          Art.WIDTH / 2,
          Art.HEIGHT - 14,
          Ink.GREY);
    }
    for (int step = 0; step < (FADE_TICKS - clock) / 8; step++) {
      screen.fill(Shading.SHADE);
    }
    return screen;
  }

  @Override
  public Optional<Choices> menu() {
    return Optional.empty();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of();
  }
}
