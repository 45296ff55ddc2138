package dev.tickstate.demo.kroz;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.kroz.KrozScreens.Event;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.SavedGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Kroz from its title page on. It does what {@link KrozScreens} decides. */
final class KrozScene implements DemoScene, Launcher {
  private static final Chart<KrozScreens.Screen, Event, KrozScene> CHART =
      Chart.of(new KrozScreens());

  private final Services services;
  private final Archive archive;
  private final Menus menus;
  private final Machine<KrozScreens.Screen, Event, KrozScene> screens;
  private DemoScene showing;
  private @Nullable Descent descent;
  private Input input = Input.of();
  private Duration step = Duration.ZERO;

  KrozScene(Services services) {
    this.services = services;
    archive = new Archive(services);
    menus = new Menus(services, archive, this);
    showing = menus;
    screens = CHART.start(services.engine(), this);
  }

  @Override
  public void start(KrozSettings settings) {
    screens.send(Event.PLAY, Descent.start(services, archive, settings));
  }

  @Override
  public void resume(SavedGame game) {
    screens.send(Event.PLAY, Descent.resume(services, archive, game));
  }

  /** Goes on with the game that was played last, if there is one. */
  void resumeLatest() {
    archive.kept().all().stream().findFirst().ifPresent(this::resume);
  }

  @Override
  public void resume(KeptGame game) {
    screens.send(Event.PLAY, Descent.resume(services, archive, game));
  }

  /** Returns the game being played, if the menus are not showing. */
  Optional<KrozView> view() {
    return Optional.ofNullable(descent).map(playing -> playing.game().view());
  }

  @Override
  public void tick(Input given, Duration length) {
    input = given.inCells(0, 0, Font.WIDTH, Font.HEIGHT);
    step = length;
    if (input.pressed(MenuCommand.MENU) && screens.send(Event.MENU)) {
      input.consume();
    } else {
      screens.tick();
    }
  }

  void passInput() {
    showing.tick(input, step);
  }

  void passInputUnlessSteering() {
    if (Controls.isSteering(input, Controls.of(services))) {
      input.consume();
    } else {
      passInput();
    }
  }

  void showMenus() {
    showing = menus;
  }

  void enterScore() {
    menus.enterScore();
  }

  void takeGame(Descent game) {
    descent = game;
  }

  void showGame() {
    showing = descent();
  }

  boolean canPause() {
    return descent().canBeLeft();
  }

  void showGameMenu() {
    showing = new GameMenu(
        services, descent(), () -> screens.send(Event.RESUME), () -> screens.send(Event.LEAVE));
  }

  boolean isGameOver() {
    return descent().game().isOver();
  }

  /** Keeps a game that can go on, and turns the menus to the page that follows it. */
  void putGameAway() {
    Descent ended = descent();
    descent = null;
    ended.putAway();
    input.consume();
    if (ended.game().isOver()) {
      menus.showEnding(ended.game().view(), ended.levelStart());
    } else {
      menus.showMainMenu();
    }
  }

  private Descent descent() {
    return requireNonNull(descent);
  }

  @Override
  public void tickPaused(Input given, Duration length) {
    showing.tickPaused(given, length);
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
    screens.send(Event.CLOSE);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return ImmutableList.<MachineView<?, ?>>builder()
        .addAll(showing.machines())
        .add(screens)
        .build();
  }

  @Override
  public void inspect(Inspection inspection) {
    showing.inspect(inspection);
  }
}
