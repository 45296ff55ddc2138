package dev.tickstate.demo.cli;

import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.Playback;
import dev.tickstate.fsm.sim.Replay;
import java.nio.file.Path;

/** A recording that the user named, with the game that plays it. */
record ReplayFile(Path path, Replay replay, GameAttraction<?, ?, ?, ?> attraction) {
  static ReplayFile read(Path path, RootCommand root) {
    Replay replay = RecordOption.at(path)
        .load()
        .orElseThrow(
            () -> new ContentException("Cannot read " + path + ": there is no such file", null));
    GameAttraction<?, ?, ?, ?> attraction = root.games().values().stream()
        .filter(each -> each.game().name().equals(replay.gameName()))
        .findFirst()
        .orElseThrow(() -> new ContentException(
            "Cannot play " + path + ": it records a game that this demo lacks", null));
    return new ReplayFile(path, replay, attraction);
  }

  Playback<?, ?, ?> begin(Engine engine) {
    try {
      return replay.play(attraction.game(), engine);
    } catch (RuntimeException e) {
      throw new ContentException(path + ": " + e.getMessage(), e);
    }
  }
}
