package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.SaveSlots;
import dev.tickstate.kroz.Slot;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonFolder;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.progress.HighScore;
import dev.tickstate.kroz.progress.HighScores;
import dev.tickstate.kroz.progress.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Kroz keeps in the data folder: added dungeons, saved games, progress and high scores. */
final class Archive {
  private final Services services;
  private final SaveSlots slots;
  private final ResilientSave<Progress> progressFile;
  private final ResilientSave<HighScores> scoresFile;
  private final ResilientSave<Appearance> lookFile;
  private final ResilientSave<Optional<Kroz>> keptFile;
  private final List<DungeonSet> shipped = DungeonSet.shippedNames().stream()
      .flatMap(name -> DungeonSet.shipped(name).stream())
      .toList();
  private DungeonFolder added;
  private Progress progress;
  private HighScores scores;
  private Appearance appearance;
  private Optional<Kroz> kept;

  Archive(Services services) {
    this.services = services;
    slots = SaveSlots.in(services.dataDir().resolve("kroz"));
    progressFile = services.stored("kroz/progress.json", Progress.format());
    scoresFile = services.stored("kroz/scores.json", HighScores.format());
    progress = progressFile.load().orElse(Progress.empty());
    scores = scoresFile.load().orElse(HighScores.empty());
    lookFile = Appearance.file(services);
    appearance = lookFile.load().orElse(Appearance.DEFAULT);
    keptFile = services.stored("kroz/game.json", keptFormat(services.engine()));
    kept = keptFile.load().flatMap(game -> game).filter(game -> !game.isOver());
    added = DungeonFolder.scan(dungeonFolder());
  }

  private static SaveFormat<Optional<Kroz>> keptFormat(Engine engine) {
    return SaveFormat.of(
        "tickstate-demo-kroz",
        1,
        Codec.of(
            game -> game.map(Kroz::snapshot).orElse(SaveData.empty()),
            data -> data.keys().isEmpty()
                ? Optional.empty()
                : Optional.of(Kroz.restore(engine, data))));
  }

  /** Returns the game that the player last left unfinished. */
  Optional<Kroz> kept() {
    return kept;
  }

  /** Keeps a game in place of the last one. */
  void keep(Kroz game) {
    kept = Optional.of(game);
    keptFile.save(kept);
  }

  /** Forgets the kept game if it has since been played to its end. */
  void dropFinishedGame() {
    if (kept.filter(Kroz::isOver).isPresent()) {
      kept = Optional.empty();
      keptFile.save(kept);
    }
  }

  Appearance appearance() {
    return appearance;
  }

  Theme theme() {
    return appearance.theme(services);
  }

  void changeAppearance(Appearance changed) {
    if (!changed.equals(appearance)) {
      appearance = changed;
      lookFile.save(changed);
    }
  }

  /** Returns a classic game's own pages, if they were imported. */
  Optional<ClassicHistory> history(Classic game) {
    try {
      return ClassicHistory.file(dungeonFolder(), game.setName()).load();
    } catch (SaveException e) {
      services.notice(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  Path dungeonFolder() {
    return dungeonFolder(services.dataDir());
  }

  static Path dungeonFolder(Path dataDir) {
    return dataDir.resolve("kroz").resolve("sets");
  }

  /** Reads the folder again, so that a dungeon can be added or edited while the game runs. */
  void rescan() {
    added = DungeonFolder.scan(dungeonFolder());
  }

  List<DungeonSet> sets() {
    return Stream.concat(shipped.stream(), added.sets().stream()).toList();
  }

  List<DungeonException> brokenSets() {
    return added.broken();
  }

  SaveSlots slots() {
    return slots;
  }

  boolean hasSavedGame() {
    return kept.isPresent()
        || Stream.of(Slot.values())
            .anyMatch(slot -> Files.exists(slots.file(slot).path()));
  }

  /** Returns what a slot holds, in a few words. */
  String describe(Slot slot) {
    Translations texts = services.translations();
    try {
      return slots
          .load(slot)
          .map(game -> Names.saved(game, texts))
          .orElseGet(() -> texts.translate("kroz.slot.empty"));
    } catch (SaveException e) {
      return texts.translate("kroz.slot.unreadable");
    }
  }

  Progress progress() {
    return progress;
  }

  void noteFinishedLevel(Kroz game) {
    progress = progress.withFinished(game);
    progressFile.save(progress);
  }

  HighScores scores() {
    return scores;
  }

  void addScore(DungeonSet set, HighScore line) {
    scores = scores.with(set, line);
    scoresFile.save(scores);
  }
}
