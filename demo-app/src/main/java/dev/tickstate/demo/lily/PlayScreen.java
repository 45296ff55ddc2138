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
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.Boss;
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
  private @Nullable ResultCard card;
  private String verdict = "";

  /** The tick at which the card comes up: the last before the rules move on from a victory. */
  private long cardTick = -1;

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
    if (card != null) {
      display.show(view(), List.of());
      card.choices.tick(input);
      return;
    }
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
      pause.choices.tick(input.withoutConsuming());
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
    } else if (card != null) {
      card.draw(screen);
    }
    return screen;
  }

  /** Returns the present fight's score and the best against its boss, as far as there are any. */
  private List<String> scores() {
    return scene.opponent(view()).stream()
        .flatMap(boss -> Stream.concat(
            Stream.of(scene.texts.score(stopwatch().fight())),
            Stream.of(scene.profile.best(boss.id()))
                .filter(best -> !best.isEmpty() && scene.keepsScoresOf(boss))
                .map(best -> scene.texts.ui("best", best))))
        .toList();
  }

  @Override
  public Optional<Choices> menu() {
    return card != null
        ? Optional.of(card.choices)
        : Optional.ofNullable(pause).map(open -> open.choices);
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
    if (view.tick() == cardTick && view.isIn(GameConfiguration.State.VICTORY)) {
      cardTick = -1;
      display.hud.hideResult();
      card = new ResultCard(
          scene,
          scene.opponent(view).orElseThrow(),
          stopwatch().fight(),
          verdict,
          () -> card = null);
    }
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
        scene.opponent(view()).ifPresent(this::noteWin);
      }
      default -> {}
    }
  }

  /** A rush goes straight on to the next fight, and has a card of its own at the end. */
  private void noteWin(Boss boss) {
    Score score = stopwatch().fight();
    verdict = scene.keepsScoresOf(boss) ? scene.profile.noteWin(boss, score) : "";
    if (scene.isInRush()) {
      display.hud.announce(scene.texts.ui("rank") + " " + score.rank(boss) + ". " + verdict);
    } else {
      cardTick = view().tick() + view().tuning().getInt(Tunable.VICTORY_TICKS) - 1;
    }
  }

  private void togglePause() {
    step(buttonInPause.withPress(LilyCommand.PAUSE));
    buttonInPause = LilyInput.none();
  }
}
