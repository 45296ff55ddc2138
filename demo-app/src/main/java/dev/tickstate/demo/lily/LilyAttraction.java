package dev.tickstate.demo.lily;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.demo.stage.BotMatch;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossFiles;
import dev.tickstate.lily.boss.GoddessConfiguration;
import dev.tickstate.lily.boss.HunterConfiguration;
import dev.tickstate.lily.boss.MercConfiguration;
import dev.tickstate.lily.boss.PracticeConfiguration;
import dev.tickstate.lily.boss.WitchConfiguration;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Lily Quest and its share of the command line. */
public final class LilyAttraction
    implements GameAttraction<LilySettings, LilyInput, LilyView, LilyEvent> {
  static final List<String> BOSSES = List.of("hunter", "witch", "merc", "goddess");
  static final List<String> REMATCHES =
      BOSSES.stream().map(id -> id + "-rematch").toList();

  /** A bot that has not won after five minutes has lost. */
  private static final int MAX_BOT_TICKS = 5 * 60 * 60;

  private Optional<Workshop> workshop = Optional.empty();

  /** Takes the rematches from a folder, and returns its files for the debugger to edit. */
  public LiveCharts<?> useCharts(Path folder) {
    workshop = Optional.of(new Workshop(folder));
    return workshop.orElseThrow().files;
  }

  @Override
  public String name() {
    return "lily";
  }

  @Override
  public DemoScene open(Services services) {
    return new LilyScene(services, workshop);
  }

  @Override
  public DemoScene openDirectly(Services services) {
    LilyScene scene = new LilyScene(services, workshop);
    workshop.ifPresentOrElse(
        folder -> {
          String name = folder.firstToPlay();
          Boss boss = BossFiles.boss(folder.files, name);
          scene.playOnce(() -> folder.latest(name, boss));
        },
        () -> scene.playOnce(() -> Boss.shipped().get(0)));
    return scene;
  }

  @Override
  public Standing standing(Services services) {
    return Files.exists(services.dataDir().resolve("lily"))
        ? new Profile(services, new Texts(services.translations())).standing()
        : Standing.NONE;
  }

  @Override
  public DemoScene resume(Services services) {
    LilyScene scene = new LilyScene(services, workshop);
    scene.send(Screens.Event.CONTINUE);
    return scene;
  }

  @Override
  public Bindings defaultBindings() {
    return LilyCommand.defaultBindings();
  }

  @Override
  public Map<String, Supplier<Chart<?, ?, ?>>> charts() {
    return ImmutableMap.of(
        "lily-game",
        () -> Chart.of(new GameConfiguration()),
        "lily-battle",
        () -> Chart.of(new BattleConfiguration()),
        "lily-hunter",
        () -> Chart.of(new HunterConfiguration()),
        "lily-witch",
        () -> Chart.of(new WitchConfiguration()),
        "lily-merc",
        () -> Chart.of(new MercConfiguration()),
        "lily-goddess",
        () -> Chart.of(new GoddessConfiguration()),
        "lily-practice",
        () -> Chart.of(new PracticeConfiguration()),
        "lily-screens",
        () -> LilyScene.CHART);
  }

  @Override
  public Game<LilySettings, LilyInput, LilyView, LilyEvent> game() {
    return LilyQuest.game();
  }

  @Override
  public boolean simulate(BotMatch match) {
    String given = match.option("boss").orElse(BOSSES.get(0));
    String boss = given.strip().toLowerCase(Locale.ROOT);
    if (!BOSSES.contains(boss) && !REMATCHES.contains(boss)) {
      throw new UsageException("There is no boss '" + given + "'; choose one of "
          + String.join(", ", BOSSES) + ", " + String.join(", ", REMATCHES));
    }
    LilySettings settings = LilySettings.fight(boss);
    var fight =
        match.start(game(), settings, LilyQuest.start(match.seed(), settings, match.engine()));
    LilyBot bot = match.isSmart() ? LilyBot.smart() : LilyBot.random(match.seed());
    LilyView view = fight.view();
    for (int tick = 0;
        tick < MAX_BOT_TICKS && !fight.isOver() && !view.isIn(GameConfiguration.State.DEFEAT);
        tick++) {
      fight.step(bot.next(view));
      fight.takeEvents();
      view = fight.view();
    }
    return view.isWon();
  }

  @Override
  public Spectator<LilyView, LilyEvent> spectator(Services services) {
    return new QuestDisplay(services, new Texts(services.translations()), Stopwatch::fight);
  }
}
