package dev.tickstate.demo.kroz;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozEvent;
import dev.tickstate.kroz.KrozInput;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.SavedGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game being played: it carries the player's input to the rules, and what they do to the screen.
 */
final class Descent implements DemoScene {
  private final Services services;
  private final Archive archive;
  private final Kroz game;
  private final Simulation<KrozInput, KrozView, KrozEvent> recorded;
  private final Bindings bindings;
  private final PlayScreen screen;
  private final Steering steering = new Steering();
  private @Nullable Dialogue dialogue;
  private Bindings labelled;
  private Device device = Device.KEYBOARD;
  private Bindings answers = Bindings.none();
  private @Nullable KrozCommand wanted;
  private SavedGame levelStart;

  /** Whether the dungeon's kept game is this one, and not another that its end must leave alone. */
  private boolean isKept;

  private Descent(
      Services services,
      Archive archive,
      Kroz game,
      Simulation<KrozInput, KrozView, KrozEvent> recorded) {
    this.services = services;
    this.archive = archive;
    this.game = game;
    this.recorded = recorded;
    this.bindings = Controls.of(services);
    this.labelled = bindings;
    this.screen = new PlayScreen(services, archive.appearance());
    this.levelStart = game.save();
    show(recorded.takeEvents());
  }

  static Descent start(Services services, Archive archive, KrozSettings settings) {
    long seed = services.nextSeed();
    Kroz game = Kroz.start(seed, settings, services.engine());
    return new Descent(
        services, archive, game, services.recordStart(Kroz.game(), seed, settings, game));
  }

  static Descent resume(Services services, Archive archive, KeptGame kept) {
    Descent descent = resume(services, archive, Kroz.restore(services.engine(), kept.snapshot()));
    descent.levelStart = kept.levelStart();
    descent.isKept = true;
    return descent;
  }

  static Descent resume(Services services, Archive archive, SavedGame saved) {
    return resume(services, archive, Kroz.resume(saved, services.engine()));
  }

  private static Descent resume(Services services, Archive archive, Kroz game) {
    var descent = new Descent(services, archive, game, services.recordRunning(Kroz.game(), game));
    descent.interrupt();
    return descent;
  }

  Kroz game() {
    return game;
  }

  SavedGame levelStart() {
    return levelStart;
  }

  /** Keeps a game that can go on. After a death, the start of its level is what goes on. */
  void putAway() {
    if (!game.isOver()) {
      keep();
    } else if (isKept && game.view().outcome().equals(Optional.of(Outcome.DIED))) {
      archive.kept().keep(Kroz.resume(levelStart), levelStart);
    } else if (isKept) {
      archive.kept().drop(game.view().settings());
    }
  }

  private void keep() {
    archive.kept().keep(game, levelStart);
    isKept = true;
  }

  @Override
  public Bindings bindings() {
    return dialogue != null && dialogue.isQuestion() ? answers : bindings;
  }

  /** Returns whether the menu may open: not over a question, nor once the game's end is decided. */
  boolean canBeLeft() {
    return (dialogue == null || !dialogue.isQuestion()) && game.view().outcome().isEmpty();
  }

  /** Advances by one step. The pointer is in cells. */
  @Override
  public void tick(Input input, Duration step) {
    device = input.device();
    if (dialogue == null || !dialogue.isQuestion()) {
      labelled = input.bindings();
    }
    recorded.step(archive.slots().answer(game).orElseGet(() -> read(input)));
    follow();
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    interrupt();
  }

  /** Makes the game pause itself when it next runs, so that nobody comes back to a fight. */
  private void interrupt() {
    if (wanted == null) {
      wanted = KrozCommand.PAUSE;
    }
  }

  /** Gives a command as soon as the game takes one, dismissing any message on the way. */
  void order(KrozCommand command) {
    wanted = command;
  }

  Skin skin() {
    return screen.skin(game.view());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return game.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    recorded.inspect(inspection);
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    screen.paintKeys(canvas, screen.paint(canvas, game.view()), labelled, device);
    if (dialogue != null) {
      dialogue.paint(canvas.cells(), game.view(), device);
    }
  }

  private KrozInput read(Input input) {
    if (dialogue != null) {
      if (wanted != null && wanted != KrozCommand.PAUSE && !dialogue.isQuestion()) {
        return KrozInput.of(KrozCommand.CONTINUE);
      }
      wanted = null;
      steering.reset();
      Optional<KrozCommand> answer = dialogue.read(input, game.view());
      if (answer.isPresent() && dialogue.isQuestion()) {
        // N answers "no", and must not go on to walk south-west.
        input.consume();
      }
      if (answer.isPresent()) {
        dialogue = null;
      }
      return answer.map(KrozInput::of).orElse(KrozInput.none());
    }
    if (wanted != null && game.view().animation().isEmpty()) {
      KrozInput ordered = KrozInput.of(wanted);
      wanted = null;
      return ordered;
    }
    return steering.read(input);
  }

  private void follow() {
    List<KrozEvent> events = recorded.takeEvents();
    for (KrozEvent event : events) {
      switch (event.kind()) {
        case LEVEL_FINISHED -> archive.noteFinishedLevel(game);
        case LEVEL_STARTED -> {
          levelStart = game.save();
          keep();
        }
        case RESTORED -> {
          levelStart = game.save();
          isKept = false;
        }
        default -> {}
      }
    }
    show(events);
  }

  private void show(List<KrozEvent> events) {
    screen.show(game.view(), events);
    Prompt prompt = game.view().prompt().orElse(null);
    if (prompt == null) {
      dialogue = null;
    } else if (dialogue == null || !dialogue.isAbout(prompt)) {
      dialogue = new Dialogue(services, skin(), prompt, archive::describe);
      answers = Controls.question(labelled);
    }
  }
}
