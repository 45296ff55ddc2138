package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyView;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A running game and its pause menu. */
final class PlayScreen implements Screen {
  private final Services services;
  private final Texts texts;
  private final Simulation<LilyInput, LilyView, LilyEvent> game;
  private final QuestDisplay display;
  private final Runnable onEnd;
  private final Runnable onQuit;
  private Controls controls;
  private Choices pauseMenu;

  /** What the attack button has done since the pause began, which the rules hear on resuming. */
  private LilyInput buttonInPause = LilyInput.none();

  PlayScreen(
      Services services,
      Texts texts,
      Bindings bindings,
      Simulation<LilyInput, LilyView, LilyEvent> game,
      Runnable onEnd,
      Runnable onQuit) {
    this.services = services;
    this.texts = texts;
    this.game = game;
    this.onEnd = onEnd;
    this.onQuit = onQuit;
    this.display = new QuestDisplay(services, texts);
    this.controls = Controls.untouched(bindings);
    this.pauseMenu = newPauseMenu();
    display.show(game.view(), game.takeEvents());
  }

  LilyView view() {
    return game.view();
  }

  @Override
  public void tick(Input input) {
    controls = Controls.of(input);
    if (!isPaused()) {
      step(controls.read(input));
      return;
    }
    buttonInPause = buttonInPause.withAttackHeld(input.held(LilyCommand.ATTACK));
    if (input.pressed(LilyCommand.ATTACK)) {
      buttonInPause = buttonInPause.withPress(LilyCommand.ATTACK);
    }
    if (input.pressed(LilyCommand.PAUSE)) {
      togglePause();
    } else {
      pauseMenu.tick(input);
    }
  }

  /** Opens the pause menu, so that a player who comes back is not thrown into the fight. */
  @Override
  public void interrupt() {
    if (view().isIn(GameConfiguration.State.FIGHT)
        || view().isIn(GameConfiguration.State.PRACTICE)) {
      togglePause();
    }
  }

  @Override
  public Canvas draw() {
    Canvas screen = display.draw(controls);
    if (isPaused()) {
      screen.fill(Shading.DEEP_SHADE);
      Art.FONT.headline(screen, texts.ui("paused"), Art.WIDTH / 2, 26, 2, Ink.PINK);
      pauseMenu.draw(screen);
      drawControls(screen);
    }
    return screen;
  }

  @Override
  public Optional<Choices> menu() {
    return isPaused() ? Optional.of(pauseMenu) : Optional.empty();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return game.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    game.inspect(inspection);
  }

  private void step(LilyInput input) {
    game.step(input);
    List<LilyEvent> events = game.takeEvents();
    if (events.stream().anyMatch(event -> event.type() == LilyEvent.Type.PAUSED)) {
      pauseMenu = newPauseMenu();
    }
    display.show(game.view(), events);
    if (game.isOver()) {
      onEnd.run();
    }
  }

  private void togglePause() {
    step(buttonInPause.withPress(LilyCommand.PAUSE));
    buttonInPause = LilyInput.none();
  }

  private boolean isPaused() {
    return game.view().isIn(GameConfiguration.State.PAUSE);
  }

  private Choices newPauseMenu() {
    return new Choices(
        services.sound(),
        Art.WIDTH / 2,
        50,
        List.of(
            new Choices.Item(() -> texts.ui("resume"), this::togglePause),
            toggle("shake", Preferences::shake, Preferences::withShake),
            toggle("flashing", Preferences::flashing, Preferences::withFlashing),
            new Choices.Item(() -> texts.ui("quit"), onQuit)),
        this::togglePause);
  }

  private Choices.Item toggle(
      String name,
      Predicate<Preferences> isOn,
      BiFunction<Preferences, Boolean, Preferences> with) {
    return new Choices.Item(
        () -> texts.ui(name) + ": " + texts.ui(isOn.test(services.preferences()) ? "on" : "off"),
        () -> services.changePreferences(now -> with.apply(now, !isOn.test(now))));
  }

  private void drawControls(Canvas screen) {
    String attack = texts.button(controls, LilyCommand.ATTACK);
    Shapes.panel(screen, 16, 116, Art.WIDTH - 32, 54, Ink.DUSK, Ink.BLACK);
    drawControl(screen, 122, texts.movement(controls), "move");
    drawControl(screen, 133, attack, "swing");
    drawControl(screen, 144, texts.ui("hold", attack), "teleport");
    drawControl(screen, 155, texts.button(controls, LilyCommand.CANCEL), "cancel");
    screen.centre(Art.SPRITES.still("shot.round"), 236, 127);
    screen.centre(Art.SPRITES.still("shot.jagged"), 236, 142);
    Shapes.ring(screen, 236, 157, 4, 1, Ink.ORCHID);
    Art.FONT.draw(screen, texts.ui("parry"), 246, 124, Ink.GOLD);
    Art.FONT.draw(screen, texts.ui("dodge"), 246, 139, Ink.CORAL);
    Art.FONT.draw(screen, texts.ui("guarded"), 246, 154, Ink.ORCHID);
  }

  private void drawControl(Canvas screen, int top, String button, String action) {
    Art.FONT.draw(screen, button, 84 - Art.FONT.width(button), top, Ink.CREAM);
    Art.FONT.draw(screen, texts.ui(action), 92, top, Ink.PALE);
  }
}
