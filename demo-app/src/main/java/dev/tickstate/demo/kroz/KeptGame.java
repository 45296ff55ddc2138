package dev.tickstate.demo.kroz;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.SavedGame;
import java.util.Optional;

/**
 * An unfinished game, frozen.
 *
 * @param snapshot the exact moment at which it goes on
 * @param moment the same moment, to describe it by
 * @param levelStart where a death leads back to
 * @param order larger for a game that was kept later
 */
record KeptGame(SaveData snapshot, SavedGame moment, SavedGame levelStart, long order) {
  /** Version 1 was the bare snapshot. Both versions are empty once the game has ended. */
  static final SaveFormat<Optional<KeptGame>> FORMAT = SaveFormat.of(
          "tickstate-demo-kroz",
          2,
          Codec.<Optional<KeptGame>>of(
              kept -> kept.map(KeptGame::write).orElse(SaveData.empty()), KeptGame::read))
      .withMigration(
          1,
          old -> old.keys().isEmpty()
              ? old
              : SaveData.builder().put("game", old).put("order", 0).build());

  static KeptGame of(Kroz game, SavedGame levelStart, long order) {
    return new KeptGame(game.snapshot(), game.save(), levelStart, order);
  }

  private SaveData write() {
    return SaveData.builder()
        .put("order", order)
        .put("game", snapshot)
        .put("levelStart", Kroz.resume(levelStart).snapshot())
        .build();
  }

  private static Optional<KeptGame> read(SaveData data) {
    if (data.keys().isEmpty()) {
      return Optional.empty();
    }
    Kroz game = Kroz.restore(Engine.COMPILED, data.getData("game"));
    Kroz start =
        data.has("levelStart") ? Kroz.restore(Engine.COMPILED, data.getData("levelStart")) : game;
    long order = data.getLong("order", 0, Long.MAX_VALUE / 2);
    return game.isOver() ? Optional.empty() : Optional.of(of(game, start.save(), order));
  }
}
