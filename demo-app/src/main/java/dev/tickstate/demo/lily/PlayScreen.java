package dev.tickstate.demo.lily;

import static java.util.Objects.requireNonNull;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyView;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running game. */
final class PlayScreen implements Screen {
  private final LilyScene scene;
  private final Simulation<LilyInput, LilyView, LilyEvent> game;
  private final QuestDisplay display;
  private Controls controls;
  private @Nullable PauseMenu pause;

  /** The game as the present fight began, until that is won or left. */
  private @Nullable SaveData startOfFight;

  /** What the attack button has done since the pause began, which the rules hear on resuming. */
  private LilyInput buttonInPause = LilyInput.none();

  /** Takes a game, and which of the stopwatch's scores its clock shows. */
  PlayScreen(
      LilyScene scene,
      Simulation<LilyInput, LilyView, LilyEvent> game,
      Function<Stopwatch, Score> clock) {
    this.scene = scene;
    this.game = game;
    this.display = new QuestDisplay(scene.services, scene.texts, clock);
    this.controls = Controls.untouched(scene.bindings());
    this.startOfFight = view().battle().isPresent() ? game.snapshot() : null;
    display.show(view(), game.takeEvents());
  }

  LilyView view() {
    return game.view();
  }

  Stopwatch stopwatch() {
    return display.hud.stopwatch;
  }

  SaveData startOfFight() {
    return requireNonNull(startOfFight);
  }

  @Override
  public void tick(Input input) {
    controls = Controls.of(input);
    if (pause == null) {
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
      pause.choices.tick(input);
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
    if (pause != null) {
      pause.draw(screen, controls, scores());
    }
    return screen;
  }

  /** Returns the present fight's score and the best against its boss, as far as there are any. */
  private List<String> scores() {
    return boss().stream()
        .flatMap(boss -> Stream.concat(
            Stream.of(scene.texts.score(stopwatch().fight())),
            Stream.of(scene.profile.best(boss))
                .filter(best -> !best.isEmpty())
                .map(best -> scene.texts.ui("best", best))))
        .toList();
  }

  private Optional<String> boss() {
    return view()
        .battle()
        .map(battle -> battle.boss().actor().id())
        .filter(id -> !id.equals(Figures.DUMMY));
  }

  @Override
  public Optional<Choices> menu() {
    return Optional.ofNullable(pause).map(open -> open.choices);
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
    LilyView view = view();
    display.show(view, events);
    if (view.battle().isEmpty()) {
      startOfFight = null;
    }
    events.forEach(this::hear);
    if (game.isOver()) {
      scene.send(Event.GAME_OVER);
    }
  }

  private void hear(LilyEvent event) {
    switch (event.type()) {
      case PAUSED -> pause = new PauseMenu(scene, startOfFight != null, this::togglePause);
      case RESUMED -> pause = null;
      case FIGHT_STARTED -> startOfFight = game.snapshot();
      case VICTORY -> {
        startOfFight = null;
        boss()
            .ifPresent(boss ->
                display.hud.announce(scene.profile.noteWin(boss, stopwatch().fight())));
      }
      default -> {}
    }
  }

  private void togglePause() {
    step(buttonInPause.withPress(LilyCommand.PAUSE));
    buttonInPause = LilyInput.none();
  }
}
