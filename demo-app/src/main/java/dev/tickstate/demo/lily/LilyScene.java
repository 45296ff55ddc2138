package dev.tickstate.demo.lily;

import static java.util.Objects.requireNonNull;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.demo.lily.Screens.State;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.boss.Boss;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lily Quest in the demo: the actions of its {@link Screens}. */
final class LilyScene implements DemoScene {
  static final Chart<State, Event, LilyScene> CHART = Chart.of(new Screens());

  final Services services;
  final Texts texts;
  final Profile profile;
  final Optional<Workshop> workshop;
  private final Bindings bindings;
  private final Machine<State, Event, LilyScene> screens;
  private @Nullable Screen screen;
  private @Nullable LilyQuest running;
  private List<Boss> opponents = List.of();

  /** Asked at each start, so that a boss from the workshop is as its file has it by then. */
  private Supplier<Boss> chosenBoss = Boss::dummy;

  LilyScene(Services services, Optional<Workshop> workshop) {
    this.workshop = workshop;
    this.services = services;
    this.texts = new Texts(services.translations());
    this.bindings = Bindings.menu().plus(services.bindings("lily", LilyCommand.defaultBindings()));
    this.profile = new Profile(services, texts);
    this.screens = CHART.start(services.engine(), this);
  }

  Screen screen() {
    return requireNonNull(screen);
  }

  TitleScreen title() {
    return (TitleScreen) screen();
  }

  PlayScreen playing() {
    return (PlayScreen) screen();
  }

  void show(Screen next) {
    screen = next;
  }

  void send(Event event) {
    screens.send(event);
  }

  /** Starts a fight or the practice, which leave the quest's progress alone. */
  void playOnce(Supplier<Boss> boss) {
    chosenBoss = boss;
    send(Event.FIGHT);
  }

  boolean isInQuest() {
    return screens.isIn(State.QUEST);
  }

  boolean isInRush() {
    return screens.isIn(State.BOSS_RUSH);
  }

  /** Returns the boss that is being fought, unless that is the dummy. */
  Optional<Boss> opponent(LilyView view) {
    return view.battle()
        .flatMap(battle -> opponents.stream()
            .filter(
                boss -> boss.id().equals(battle.boss().actor().id()) && !boss.equals(Boss.dummy()))
            .findFirst());
  }

  /** Returns whether wins against a boss are kept. Those against an edited one are not. */
  boolean keepsScoresOf(Boss boss) {
    return Boss.shipped().contains(boss)
        || Boss.shipped().stream().anyMatch(first -> first.rematch().equals(Optional.of(boss)));
  }

  void startQuest() {
    start(LilySettings.story(profile.progress()), Stopwatch::fight);
  }

  void startChosenFight() {
    start(LilySettings.fight(chosenBoss.get()), Stopwatch::fight);
  }

  void startRush() {
    start(LilySettings.rush(Boss.shipped()), Stopwatch::total);
  }

  private void start(LilySettings settings, Function<Stopwatch, Score> clock) {
    long seed = services.nextSeed();
    LilyQuest quest = LilyQuest.start(seed, settings, services.engine());
    opponents = settings.bosses();
    follow(quest);
    show(
        new PlayScreen(this, services.recordStart(LilyQuest.game(), seed, settings, quest), clock));
  }

  /** Goes back to the first tick of the fight, so that the quest goes on from it. */
  void rewind() {
    goOnWith(LilyQuest.restore(services.engine(), playing().startOfFight()));
  }

  void fightAgain() {
    goOnWith(requireNonNull(running).again());
  }

  private void follow(LilyQuest quest) {
    running = quest;
    quest.addProgressListener(profile::keep);
  }

  private void goOnWith(LilyQuest quest) {
    follow(quest);
    show(new PlayScreen(this, services.recordRunning(LilyQuest.game(), quest), Stopwatch::fight));
  }

  void showEnding() {
    show(new EndingScreen(this, EndingScreen.thanks(texts)));
  }

  void showRushResult() {
    Stopwatch watch = playing().stopwatch();
    show(
        new EndingScreen(this, EndingScreen.splits(texts, watch, profile.noteRush(watch.total()))));
  }

  @Override
  public void tick(Input input, Duration step) {
    workshop.ifPresent(folder -> folder.followEdits(services));
    screen().tick(input);
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    workshop.ifPresent(folder -> folder.followEdits(services));
    screen().interrupt();
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    canvas.draw(screen().draw(), 0, 0);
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
    return screen().menu().isPresent();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return Stream.concat(screen().machines().stream(), Stream.of(screens)).toList();
  }

  @Override
  public void inspect(Inspection inspection) {
    screen().inspect(inspection);
  }
}
