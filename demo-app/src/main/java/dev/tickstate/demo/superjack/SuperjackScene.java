package dev.tickstate.demo.superjack;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.table.Attention;
import dev.tickstate.demo.superjack.table.Layout;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.NavigatorListener;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.superjack.AutoPass;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackEvent;
import dev.tickstate.superjack.SuperjackSettings;
import dev.tickstate.superjack.SuperjackView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes between the menus and the table, and keeps the unfinished game and the results. */
final class SuperjackScene implements DemoScene, Sitting.Room {
  private final Services services;
  private final Duel.Bots bots;
  private final Gallery gallery = new Gallery();
  private final Supplier<MenuScreen> menuScreen = Suppliers.memoize(() -> new MenuScreen(gallery));
  private final Bindings tableBindings;
  private final ResilientSave<Optional<Duel>> duelFile;
  private final ResilientSave<Career> careerFile;
  private final Navigator menus;
  private Optional<Duel> savedDuel;
  private Career career;
  private @Nullable Sitting sitting;
  private @Nullable Lesson lesson;
  private boolean atTable;

  SuperjackScene(Services services, Duel.Bots bots) {
    this.services = services;
    this.bots = bots;
    tableBindings = services.bindings("superjack", TableCommand.defaultBindings());
    duelFile = services.stored("superjack/game.json", Duel.format(services.engine()));
    careerFile = services.stored("superjack/career.json", Career.FORMAT);
    savedDuel =
        duelFile.load().flatMap(duel -> duel).filter(duel -> !duel.game().isOver());
    career = careerFile.load().orElse(Career.NEW);
    menus = Navigator.start(new Menus(this).tree(), services.engine());
    menus.addListener(new MenuEars());
  }

  Optional<Duel> savedDuel() {
    return savedDuel;
  }

  Career career() {
    return career;
  }

  Optional<Lesson> lesson() {
    return Optional.ofNullable(lesson);
  }

  /** Returns the game on screen, unless a menu is. */
  Optional<Sitting> sitting() {
    return Optional.ofNullable(sitting).filter(any -> atTable);
  }

  void begin(Opponent opponent) {
    long seed = services.nextSeed();
    SuperjackSettings settings = SuperjackSettings.defaults();
    Superjack game = Superjack.start(seed, settings, services.engine());
    sit(
        new Duel(game, opponent, seed, List.of()),
        null,
        services.recordStart(Superjack.game(), seed, settings, game));
  }

  void begin(Lesson next) {
    save();
    Superjack game = next.start(services.engine());
    sit(
        new Duel(game, Opponent.GREEDY, 0, List.of()),
        next,
        services.recordRunning(Superjack.game(), game));
  }

  void resume() {
    Duel duel = savedDuel.orElseThrow();
    sit(duel, null, services.recordRunning(Superjack.game(), duel.game()));
  }

  void toggleStops() {
    keep(career.withStopsToggled());
  }

  void leave() {
    services.showMenu();
  }

  private void sit(
      Duel duel,
      @Nullable Lesson taught,
      Simulation<Move, SuperjackView, SuperjackEvent> recorded) {
    lesson = taught;
    sitting = new Sitting(services, gallery, this, duel, recorded);
    atTable = true;
  }

  private void save() {
    if (sitting != null && lesson == null) {
      savedDuel = Optional.of(sitting.duel()).filter(duel -> !duel.game().isOver());
      duelFile.save(savedDuel);
    }
  }

  private void keep(Career changed) {
    career = changed;
    careerFile.save(career);
  }

  private void showMenu(String set) {
    save();
    atTable = false;
    menus.send(PageEvent.switchTo(set));
  }

  @Override
  public AutoPass autoPass() {
    return career.stopsEverywhere() ? AutoPass.WHEN_FORCED : AutoPass.WHEN_IDLE;
  }

  @Override
  public Duel.Bots bots() {
    return bots;
  }

  @Override
  public Optional<String> hint(Words words) {
    return lesson().map(taught -> words.get("lesson." + Words.key(taught) + ".hint"));
  }

  @Override
  public void onTurnStarted() {
    save();
  }

  @Override
  public void onLink(TableCommand link) {
    showMenu(link == TableCommand.RULES ? Menus.RULES : Menus.PAUSE);
  }

  @Override
  public Step onEnded(Words words) {
    Duel duel = requireNonNull(sitting).duel();
    Step step = lesson == null ? endGame(duel, words) : endLesson(lesson, duel, words);
    return step.button(
        TableCommand.SECOND_BUTTON, words.get("button.menu"), () -> showMenu(Menus.TITLE));
  }

  private Step endGame(Duel duel, Words words) {
    save();
    Optional<Player> winner = duel.game().winner();
    boolean againstBot = duel.opponent() != Opponent.HUMAN;
    if (againstBot) {
      winner.ifPresent(player -> keep(career.withGame(duel.opponent(), player == Player.ONE)));
    }
    String headline = winner
        .map(player -> againstBot && player == Player.ONE
            ? words.get("end.you")
            : words.get("end.winner", words.name(player)))
        .orElse(words.get("end.draw"));
    return new Step(headline, words.get("end.advice", duel.game().view().turn()))
        .button(TableCommand.MAIN_BUTTON, words.get("button.again"), () -> begin(duel.opponent()));
  }

  private Step endLesson(Lesson ended, Duel duel, Words words) {
    if (!ended.isSolvedBy(duel.game())) {
      return new Step(words.get("end.unsolved"), hint(words).orElseThrow())
          .button(TableCommand.MAIN_BUTTON, words.get("button.retry"), () -> begin(ended));
    }
    keep(career.withSolved(ended));
    Optional<Lesson> next = ended.next();
    return new Step(words.get("end.solved"), words.get("lesson." + Words.key(ended) + ".moral"))
        .button(
            TableCommand.MAIN_BUTTON,
            words.get(next.isPresent() ? "button.next_lesson" : "button.real_game"),
            () -> next.ifPresentOrElse(this::begin, () -> {
              showMenu(Menus.TITLE);
              menus.send(PageEvent.sub(Menus.NEW_GAME));
            }));
  }

  @Override
  public void tick(Input input, Duration step) {
    boolean wasAtTable = atTable;
    sitting()
        .ifPresentOrElse(
            playing -> playing.tick(input), () -> menus.tick(MenuScreen.inCells(input)));
    if (wasAtTable != atTable) {
      input.consume();
    }
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Translator texts = services.translations();
    Optional<Attention.Brief> brief = lesson()
        .map(taught -> "superjack.lesson." + Words.key(taught))
        .map(key -> new Attention.Brief(texts.translate(key), texts.translate(key + ".text")));
    sitting()
        .ifPresentOrElse(
            playing -> playing.render(canvas, brief, tableBindings),
            () -> menuScreen.get().render(canvas, menus, texts));
  }

  @Override
  public Bindings bindings() {
    return atTable ? tableBindings : Bindings.menu();
  }

  @Override
  public void onExit() {
    save();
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
    return sitting().map(playing -> playing.duel().game().machines()).orElseGet(menus::machines);
  }

  @Override
  public void inspect(Inspection inspection) {
    sitting()
        .ifPresentOrElse(
            playing -> playing.duel().game().inspect(inspection), () -> menus.inspect(inspection));
  }

  private final class MenuEars implements NavigatorListener {
    @Override
    public void onRootExit(String set, boolean completed) {
      if (set.equals(Menus.TITLE)) {
        leave();
      } else {
        atTable = true;
      }
    }

    @Override
    public void onEvent(PageEvent event) {
      services
          .sound()
          .play(
              event.equals(PageEvent.HOME) || event.equals(PageEvent.PREVIOUS)
                  ? Cue.BACK
                  : Cue.CHOICE);
    }

    @Override
    public void onCursorMoved() {
      services.sound().play(Cue.FOCUS);
    }
  }
}
