package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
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
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What Kroz keeps in the data folder: added dungeons, saved games, progress and high scores. */
final class Archive {
  private final Services services;
  private final SaveSlots slots;
  private final ResilientSave<Progress> progressFile;
  private final ResilientSave<HighScores> scoresFile;
  private final ResilientSave<Appearance> lookFile;
  private final KeptGames kept;
  private final List<DungeonSet> shipped = DungeonSet.shippedNames().stream()
      .flatMap(name -> DungeonSet.shipped(name).stream())
      .toList();
  private DungeonFolder added;
  private Progress progress;
  private HighScores scores;
  private Appearance appearance;

  Archive(Services services) {
    this.services = services;
    slots = SaveSlots.in(services.dataDir().resolve("kroz"));
    progressFile = services.stored("kroz/progress.json", Progress.format());
    scoresFile = services.stored("kroz/scores.json", HighScores.format());
    progress = progressFile.load().orElse(Progress.empty());
    scores = scoresFile.load().orElse(HighScores.empty());
    lookFile = Appearance.file(services);
    appearance = lookFile.load().orElse(Appearance.DEFAULT);
    kept = new KeptGames(services);
    added = DungeonFolder.scan(dungeonFolder());
  }

  KeptGames kept() {
    return kept;
  }

  /** Returns the levels finished in the dungeons that have any, and the game played last. */
  Standing standing() {
    Translations texts = services.translations();
    Locale language = texts.language();
    List<String> lines = sets().stream()
        .filter(set -> !progress.unlocked(set).isEmpty())
        .limit(3)
        .map(set -> texts.translate(
            "kroz.standing",
            set.title(language),
            progress.unlocked(set).size(),
            set.levels().size()))
        .toList();
    return new Standing(
        lines,
        kept.all().stream()
            .findFirst()
            .map(KeptGame::moment)
            .map(game -> texts.translate(
                "kroz.standing.kept", game.settings().set().title(language), game.level())));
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
    return !kept.all().isEmpty()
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
