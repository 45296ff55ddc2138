package dev.tickstate.demo.superjack;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.demo.superjack.Screens.State;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.table.Layout;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Rival;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackEvent;
import dev.tickstate.superjack.SuperjackSettings;
import dev.tickstate.superjack.SuperjackView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Superjack in the demo: the actions of its {@link Screens}. */
final class SuperjackScene implements DemoScene {
  static final Chart<State, Event, SuperjackScene> CHART = Chart.of(new Screens());

  private final Services services;
  private final Duel.Bots bots;
  private final Gallery gallery = new Gallery();
  private final Supplier<MenuScreen> menuScreen = Suppliers.memoize(() -> new MenuScreen(gallery));
  private final Bindings tableBindings;
  private final Profile profile;
  private final Navigator menus;
  private final Machine<State, Event, SuperjackScene> screens;
  private @Nullable Sitting sitting;
  private Input latest = Input.of();

  SuperjackScene(Services services, Duel.Bots bots) {
    this.services = services;
    this.bots = bots;
    tableBindings = services.bindings("superjack", TableCommand.defaultBindings());
    profile = new Profile(services);
    menus = Navigator.start(new Menus(this, profile, services).tree(), services.engine());
    menus.addListener(new PageSounds(services.sound()));
    menus.addListener((set, completed) -> send(Event.BACK));
    screens = CHART.start(services.engine(), this);
  }

  Profile profile() {
    return profile;
  }

  Duel.Bots bots() {
    return bots;
  }

  /** Returns the game on screen, unless a menu is. */
  Optional<Sitting> sitting() {
    return Optional.ofNullable(sitting).filter(any -> screens.isIn(State.TABLE));
  }

  /** Returns the lesson that lies on the table, even behind a menu. */
  Optional<Lesson> lesson() {
    return sitting != null && sitting.occasion() instanceof Occasion.Study study
        ? Optional.of(study.lesson())
        : Optional.empty();
  }

  void send(Event event) {
    screens.send(event);
  }

  void begin(Opponent opponent) {
    screens.send(Event.NEW_GAME, opponent);
  }

  void begin(Lesson lesson) {
    screens.send(Event.LESSON, lesson);
  }

  void deal(Opponent opponent) {
    long seed = services.nextSeed();
    SuperjackSettings plain = SuperjackSettings.defaults();
    SuperjackSettings settings = opponent
        .rival()
        .map(Rival::settings)
        .orElse(profile.career().opensQuickly() ? plain.withQuickOpening() : plain);
    Superjack game = Superjack.start(seed, settings, services.engine());
    sit(
        new Occasion.Contest(),
        new Duel(game, opponent, seed, List.of()),
        services.recordStart(Superjack.game(), seed, settings, game));
  }

  void resume() {
    Duel duel = profile.unfinished().orElseThrow();
    sit(new Occasion.Contest(), duel, services.recordRunning(Superjack.game(), duel.game()));
  }

  void setUp(Lesson lesson) {
    Superjack game = lesson.start(services.engine());
    sit(
        new Occasion.Study(lesson),
        new Duel(game, Opponent.GREEDY, 0, List.of()),
        services.recordRunning(Superjack.game(), game));
  }

  private void sit(
      Occasion occasion, Duel duel, Simulation<Move, SuperjackView, SuperjackEvent> recorded) {
    sitting = new Sitting(services, gallery, this, occasion, duel, recorded);
  }

  void save() {
    profile.keep(requireNonNull(sitting).duel());
  }

  void show(String pageSet) {
    menus.send(PageEvent.switchTo(pageSet));
  }

  void showOpponents() {
    show(Menus.TITLE);
    menus.send(PageEvent.sub(Menus.LADDER));
  }

  void tickMenus() {
    menus.tick(MenuScreen.inCells(latest));
  }

  void tickTable() {
    requireNonNull(sitting).tick(latest);
  }

  void leave() {
    services.showMenu();
  }

  @Override
  public void tick(Input input, Duration step) {
    State before = screens.state();
    latest = input;
    screens.tick();
    if (screens.state() != before) {
      input.consume();
    }
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    sitting()
        .ifPresentOrElse(
            playing -> playing.render(canvas),
            () ->
                menuScreen.get().render(canvas, menus, profile.career(), services.translations()));
  }

  @Override
  public Bindings bindings() {
    return screens.isIn(State.TABLE) ? tableBindings : Menus.BINDINGS;
  }

  /** Sends no event, because after a crash in a tick action the machine would refuse it. */
  @Override
  public void onExit() {
    if (screens.isIn(State.DUEL)) {
      save();
    }
  }

  @Override
  public int width() {
    return Layout.WIDTH;
  }

  @Override
  public int height() {
    return Layout.HEIGHT;
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    var shown =
        sitting().map(playing -> playing.duel().game().machines()).orElseGet(menus::machines);
    return Stream.concat(shown.stream(), Stream.of(screens)).toList();
  }

  @Override
  public void inspect(Inspection inspection) {
    sitting()
        .ifPresentOrElse(playing -> playing.inspect(inspection), () -> menus.inspect(inspection));
  }
}
