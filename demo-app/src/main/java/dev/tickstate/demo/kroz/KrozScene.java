package dev.tickstate.demo.kroz;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Kroz from its title page on: the menus, a game, or the menu over that game. */
final class KrozScene implements DemoScene, Launcher {
  static final int SETTLING_TICKS = 30;

  private final Services services;
  private final Archive archive;
  private final Menus menus;
  private DemoScene showing;
  private @Nullable Descent descent;
  private int settling;

  KrozScene(Services services) {
    this.services = services;
    archive = new Archive(services);
    menus = new Menus(services, archive, this);
    showing = menus;
  }

  @Override
  public void start(KrozSettings settings) {
    play(Descent.start(services, archive, settings));
  }

  @Override
  public void resume(Kroz game) {
    play(Descent.resume(services, archive, game));
  }

  private void play(Descent next) {
    menus.onExit();
    settling = 0;
    descent = next;
    showing = next;
  }

  /** Returns the game being played, if the menus are not showing. */
  Optional<KrozView> view() {
    return Optional.ofNullable(descent).map(playing -> playing.game().view());
  }

  @Override
  public void tick(Input input, Duration step) {
    Descent playing = descent;
    if (showing instanceof Descent game && game.canBeLeft() && input.pressed(MenuCommand.MENU)) {
      input.consume();
      showing = new GameMenu(services, game, () -> showing = game, () -> leave(game));
      return;
    }
    if (settling > 0 && --settling > 0 && Controls.isSteering(input, Controls.of(services))) {
      input.consume();
      return;
    }
    showing.tick(input.inCells(0, 0, Font.WIDTH, Font.HEIGHT), step);
    if (playing != null && playing.game().isOver()) {
      descent = null;
      showing = menus;
      settling = SETTLING_TICKS;
      input.consume();
      archive.dropFinishedGame();
      menus.showEnding(playing.game().view());
    }
  }

  private void leave(Descent game) {
    if (archive.keep(game.game())) {
      descent = null;
      showing = menus;
      menus.showMainMenu();
    }
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    if (showing instanceof Descent game) {
      game.interrupt();
    }
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    showing.render(canvas, fraction);
  }

  @Override
  public boolean wantsText() {
    return showing.wantsText();
  }

  @Override
  public Bindings bindings() {
    return showing.bindings();
  }

  @Override
  public void onExit() {
    menus.onExit();
    if (descent != null) {
      archive.keep(descent.game());
    }
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return showing.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    showing.inspect(inspection);
  }
}
