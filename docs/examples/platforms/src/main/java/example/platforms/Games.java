package example.platforms;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.bot.KrozBot;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackSettings;
import java.util.function.Supplier;

/** Bots play the three games, and each recording is verified. */
final class Games {
  private static final int STEPS = 3000;

  private Games() {}

  static void kroz() {
    var settings = KrozSettings.of(DungeonSet.shipped("lantern").orElseThrow());
    var kroz = Kroz.start(5, settings, Engine.COMPILED);
    KrozBot bot = KrozBot.smart();
    play(Kroz.game(), kroz, () -> bot.next(kroz.view()));
  }

  static void lily() {
    var quest = LilyQuest.start(6, LilySettings.fight("witch-rematch"), Engine.COMPILED);
    LilyBot bot = LilyBot.smart();
    play(LilyQuest.game(), quest, () -> bot.next(quest.view()));
  }

  static void superjack() {
    var duel = Superjack.start(7, SuperjackSettings.defaults(), Engine.COMPILED);
    Bot bot = Bot.greedy();
    play(Superjack.game(), duel, () -> bot.choose(duel.view(duel.playersToMove().get(0))));
  }

  private static <I, V, E> void play(
      Game<?, I, V, E> game, Simulation<I, V, E> running, Supplier<I> bot) {
    var recorder = Recorder.ofRunning(game, running).checkEvery(100);
    for (int step = 0; step < STEPS && !running.isOver(); step++) {
      recorder.step(bot.get());
      recorder.takeEvents();
    }
    Replay replay = Replay.fromText(recorder.replay().toText());
    System.out.println(game.name() + " " + running.checksum() + " after " + replay.steps()
        + " steps, replays: " + replay.verify(game, Engine.COMPILED).isEmpty());
  }
}
