package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Lily Quest in the demo: moves between the title and a game, and stores the quest's progress. */
final class LilyScene implements DemoScene {
  private final Services services;
  private final Texts texts;
  private final Bindings bindings;
  private final ResilientSave<LilyProgress> save;
  private LilyProgress progress;
  private Screen screen;

  LilyScene(Services services) {
    this.services = services;
    this.texts = new Texts(services.translations());
    this.bindings = Bindings.menu().plus(services.bindings("lily", LilyCommand.defaultBindings()));
    this.save = services.stored("lily/progress.json", LilyProgress.format());
    this.progress = save.load().orElse(LilyProgress.none());
    this.screen = title();
  }

  Screen screen() {
    return screen;
  }

  /** Starts a fight or the practice, which leave the quest's progress alone. */
  void playOnce(LilySettings settings) {
    play(settings, unsaved -> {}, this::showTitle);
  }

  @Override
  public void tick(Input input, Duration step) {
    screen.tick(input);
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    screen.interrupt();
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    canvas.draw(screen.draw(), 0, 0);
  }

  @Override
  public Bindings bindings() {
    return bindings;
  }

  @Override
  public int width() {
    return Art.WIDTH;
  }

  @Override
  public int height() {
    return Art.HEIGHT;
  }

  @Override
  public boolean showsCursor() {
    return screen.menu().isPresent();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return screen.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    screen.inspect(inspection);
  }

  private void playQuest(LilyProgress from) {
    play(
        LilySettings.story(from),
        reached -> {
          progress = reached;
          save.save(reached);
        },
        () -> screen = new EndingScreen(services, texts, bindings, this::showTitle));
  }

  private void play(LilySettings settings, Consumer<LilyProgress> onProgress, Runnable onEnd) {
    long seed = services.nextSeed();
    LilyQuest quest = LilyQuest.start(seed, settings, services.engine());
    quest.addProgressListener(onProgress);
    screen = new PlayScreen(
        services,
        texts,
        bindings,
        services.recordStart(LilyQuest.game(), seed, settings, quest),
        onEnd,
        this::showTitle);
  }

  private void showTitle() {
    screen = title();
  }

  private TitleScreen title() {
    return new TitleScreen(services, texts, progress, this::playQuest, this::playOnce);
  }
}
