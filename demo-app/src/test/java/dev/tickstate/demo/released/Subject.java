package dev.tickstate.demo.released;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.progress.HighScores;
import dev.tickstate.kroz.progress.Progress;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.superjack.Superjack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Something loaded from a save, which can be played on and saved again. */
record Subject(Consumer<SaveData> step, LongSupplier checksum, Supplier<String> save) {
  static Subject load(String kind, String save, Engine engine) {
    return switch (kind) {
      case "machine" -> HeroMachine.load(save, engine);
      case "menus" -> ShopMenus.load(save, engine);
      case "sentry" -> Sentries.loadOne(save, engine);
      case "crowd" -> Sentries.loadCrowd(save);
      case "dialogue" -> GateDialogue.load(save, engine);
      case "ink" -> KeeperStory.load(save, engine);
      case "kroz-history" -> stored(() -> savedAgain(save));
      case "kroz-game" -> wholeGame(Kroz.format(engine).fromText(save));
      case "kroz-progress" -> stored(Progress.fromText(save)::toText);
      case "kroz-scores" -> stored(HighScores.fromText(save)::toText);
      case "lily-progress" -> stored(LilyProgress.fromText(save)::toText);
      case "kroz" -> resume(SavedGame.fromText(save), engine);
      case "lily" -> of(LilyQuest.game(), LilyQuest.fromText(save, engine));
      case "superjack" -> of(Superjack.game(), Superjack.format(engine).fromText(save));
      default -> throw new IllegalArgumentException(kind);
    };
  }

  /** Resuming Kroz adds a notice to its state, so it is the loaded value that is saved again. */
  private static Subject resume(SavedGame saved, Engine engine) {
    Subject resumed = of(Kroz.game(), Kroz.resume(saved, engine));
    return new Subject(resumed.step, resumed.checksum, saved::toText);
  }

  private static Subject wholeGame(Kroz kroz) {
    return new Subject(of(Kroz.game(), kroz).step, kroz::checksum, kroz::toText);
  }

  private static String savedAgain(String history) {
    try {
      Path folder = Files.createTempDirectory("history");
      Files.writeString(folder.resolve("k2.history.json"), history);
      ClassicHistory read = ClassicHistory.file(folder, "k2").load().orElseThrow();
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      return textOf(read);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A history has no {@code toText}, so it goes through a file. */
  static String textOf(ClassicHistory history) throws IOException {
    Path folder = Files.createTempDirectory("history");
    ClassicHistory.file(folder, "k2").save(history);
    String text = Files.readString(folder.resolve("k2.history.json"));
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    return text;
  }

  /** A value that is only opened and saved again. */
  private static Subject stored(Supplier<String> save) {
    return new Subject(input -> {}, () -> 0, save);
  }

  static Game<?, ?, ?, ?> game(String name) {
    return List.<Game<?, ?, ?, ?>>of(Kroz.game(), LilyQuest.game(), Superjack.game()).stream()
        .filter(game -> game.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static <I> Subject of(Game<?, I, ?, ?> game, Simulation<I, ?, ?> running) {
    return new Subject(
        input -> running.step(game.inputCodec().read(input)),
        running::checksum,
        () -> saveOf(running));
  }

  private static String saveOf(Simulation<?, ?, ?> running) {
    if (running instanceof Kroz kroz) {
      return kroz.save().toText();
    }
    return running instanceof LilyQuest lily ? lily.toText() : ((Superjack) running).toText();
  }

  /** Plays the inputs, and returns a hash of the checksums before and after each. */
  long play(List<SaveData> inputs) {
    long trail = checksum.getAsLong();
    for (SaveData input : inputs) {
      step.accept(input);
      trail = trail * 31 + checksum.getAsLong();
    }
    return trail;
  }
}
