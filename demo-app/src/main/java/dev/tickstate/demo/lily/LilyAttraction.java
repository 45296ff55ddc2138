package dev.tickstate.demo.lily;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.demo.stage.BotMatch;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.Chart;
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
import dev.tickstate.lily.boss.GoddessConfiguration;
import dev.tickstate.lily.boss.HunterConfiguration;
import dev.tickstate.lily.boss.MercConfiguration;
import dev.tickstate.lily.boss.PracticeConfiguration;
import dev.tickstate.lily.boss.WitchConfiguration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Lily Quest and its share of the command line. */
public final class LilyAttraction
    implements GameAttraction<LilySettings, LilyInput, LilyView, LilyEvent> {
  static final List<String> BOSSES = List.of("hunter", "witch", "merc", "goddess");

  /** A bot that has not won after five minutes has lost. */
  private static final int MAX_BOT_TICKS = 5 * 60 * 60;

  @Override
  public String name() {
    return "lily";
  }

  @Override
  public DemoScene open(Services services) {
    return new LilyScene(services);
  }

  @Override
  public DemoScene openDirectly(Services services) {
    LilyScene scene = new LilyScene(services);
    scene.playOnce(LilySettings.fight(BOSSES.get(0)));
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
    if (!BOSSES.contains(boss)) {
      throw new UsageException(
          "There is no boss '" + given + "'; choose one of " + String.join(", ", BOSSES));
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
