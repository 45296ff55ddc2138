package dev.tickstate.demo.superjack;

import com.google.common.base.Ascii;
import dev.tickstate.demo.superjack.table.Log;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackView;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A game with what the table needs to carry on with it.
 *
 * @param seed what the bot's choices follow
 */
record Duel(Superjack game, Opponent opponent, long seed, List<String> log) {
  private static final int LONGEST_LINE = 400;

  /** Makes an opponent's bot for one decision. */
  interface Bots {
    Bot of(Opponent opponent, long seed);
  }

  /** Returns the format of the save, which holds nothing once its game has ended. */
  static SaveFormat<Optional<Duel>> format(Engine engine) {
    return SaveFormat.of(
        "tickstate-demo-superjack",
        1,
        Codec.of(
            duel -> duel.map(Duel::write).orElse(SaveData.empty()),
            data -> data.keys().isEmpty() ? Optional.empty() : Optional.of(read(engine, data))));
  }

  /** Lets the searching bot think on a thread of its own, so that the window stays live. */
  CompletableFuture<Move> botMove(Bots bots) {
    SuperjackView view = game.view(Player.TWO);
    // Seeding by the position makes a resumed game go on as it would have.
    Bot bot = bots.of(opponent, seed ^ game.checksum());
    return view.forcedMove()
        .map(CompletableFuture::completedFuture)
        .orElseGet(() -> CompletableFuture.supplyAsync(
            () -> bot.choose(view), opponent.searches() ? Duel::runApart : Runnable::run));
  }

  private static void runApart(Runnable work) {
    var thread = new Thread(work, "superjack-bot");
    thread.setDaemon(true);
    thread.start();
  }

  private SaveData write() {
    return SaveData.builder()
        .put("opponent", Ascii.toUpperCase(opponent.key()))
        .put("seed", seed)
        .put("game", game.snapshot())
        .putStrings("log", log)
        .build();
  }

  private static Duel read(Engine engine, SaveData data) {
    List<String> log = data.getStrings("log");
    if (log.size() > Log.KEPT || log.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
      throw data.invalid(
          "log", "must have at most " + Log.KEPT + " lines of " + LONGEST_LINE + " characters");
    }
    return new Duel(
        Superjack.restore(engine, data.getData("game")),
        Opponent.named(data.getString("opponent"))
            .orElseThrow(() -> data.invalid("opponent", "is not the name of an opponent")),
        data.getLong("seed"),
        log);
  }
}
