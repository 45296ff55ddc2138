package dev.tickstate.demo.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickstate.demo.cli.Cli;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.progress.HighScore;
import dev.tickstate.kroz.progress.HighScores;
import dev.tickstate.kroz.progress.Progress;
import dev.tickstate.lily.LilyProgress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes the archive that {@link ReleasedFilesTest} reads. Run it once for a release, with that
 * release's demo jar and test classes on the class path and the archive's path as the argument.
 */
final class SampleWriter {
  static final SaveFormat<SaveData> CONTINUATION = SaveFormat.of("continuation", 1, Codec.ofData());

  private static final SaveFormat<SaveData> RAW_REPLAY =
      SaveFormat.of("tickstate-replay", 1, Codec.ofData());
  private static final int OPENING_STEPS = 6000;
  private static final int LATER_STEPS = 300;
  private static final List<String> GAMES = List.of(
      "kroz --set lantern --seed 1",
      "kroz --set furnace --seed 2",
      "kroz --set lantern --seed 3 --bot random",
      "lily --boss hunter --seed 1",
      "lily --boss witch --seed 2",
      "lily --boss merc --seed 3",
      "lily --boss goddess --seed 4",
      "lily --boss witch --seed 5 --bot random",
      "superjack --opponent greedy --seed 1",
      "superjack --opponent casual --seed 2",
      "superjack --opponent random --seed 3 --bot random",
      "superjack --opponent random --seed 4 --bot random");

  private final ZipOutputStream archive;

  private SampleWriter(ZipOutputStream archive) {
    this.archive = archive;
  }

  public static void main(String[] arguments) throws IOException {
    try (var archive = new ZipOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
      var writer = new SampleWriter(archive);
      for (String options : GAMES) {
        String recording = record(options);
        var game = Subject.game(Replay.fromText(recording).gameName());
        writer.writeGame(
            game, options.replaceAll(" (--\\w+ )?", "-"), RAW_REPLAY.fromText(recording));
      }
      writer.writeSaves("machine", HeroMachine.start(), HeroMachine::input, 24);
      writer.writeSaves("menus", ShopMenus.start(), ShopMenus::input, 12);
      writer.writeSaves("sentry", Sentries.startOne(), Sentries::input, 24);
      writer.writeSaves("crowd", Sentries.startCrowd(), Sentries::input, 8);
      writer.writeSaves("dialogue", GateDialogue.start(), GateDialogue::input, 16);
      writer.writeSaves("ink", KeeperStory.start(), GateDialogue::input, 8);
      var history = new ClassicHistory(
          List.of("A cold wind blows."),
          List.of(new ClassicHistory.Chapter("HOW IT BEGAN", List.of("It rained.", "Zoë left."))));
      writer.writeSave("kroz-history", "kroz-history", Subject.textOf(history), List.of());
      for (Map.Entry<String, String> file : DemoFolder.play().entrySet()) {
        writer.write("demo/" + file.getKey().replaceFirst("\\.json$", ""), file.getValue());
      }
      var beaten = LilyProgress.none().withOpeningSeen().withBeaten("witch").withBeaten("merc");
      writer.writeSave("lily-progress", "lily-progress", beaten.toText(), List.of());
    }
  }

  private static String record(String options) throws IOException {
    Path file = Files.createTempDirectory("samples").resolve("replay.json");
    List<String> command = new ArrayList<>(List.of("simulate"));
    Collections.addAll(command, options.split(" "));
    Collections.addAll(command, "--engine", "compiled", "--record", file.toString());
    var out = new PrintWriter(System.out, true, UTF_8);
    Cli.run(out, out, command.toArray(String[]::new));
    return Files.readString(file);
  }

  /** Keeps a game's opening, and from four later moments a save and a short recording. */
  private <T, I> void writeGame(Game<T, I, ?, ?> game, String name, SaveData recording)
      throws IOException {
    List<SaveData> inputs = inputsOf(recording);
    long seed = recording.getData("origin").getLong("seed");
    T settings = game.settingsCodec().read(recording.getData("origin").getData("settings"));
    writeReplay(
        name,
        game,
        Recorder.start(game, seed, settings, Engine.SPRING),
        inputs.subList(0, Math.min(inputs.size(), OPENING_STEPS)));
    var running = game.start(seed, settings, Engine.COMPILED);
    Subject subject = Subject.of(game, running);
    int played = 0;
    for (int fifth = 1; fifth <= 4; fifth++) {
      int moment = inputs.size() * fifth / 5;
      inputs.subList(played, moment).forEach(subject.step());
      played = moment;
      var later = inputs.subList(moment, Math.min(inputs.size(), moment + LATER_STEPS));
      String part = name + "-from-" + moment;
      writeReplay(part, game, Recorder.resume(game, running.snapshot(), Engine.SPRING), later);
      writeSave(game.name(), part, subject.save().get(), later);
      if (fifth == 4 && running instanceof Kroz kroz) {
        writeKroz(kroz, ((KrozSettings) settings).set(), part, later);
      }
    }
  }

  private void writeKroz(Kroz kroz, DungeonSet set, String part, List<SaveData> later)
      throws IOException {
    writeSave("kroz-game", part + "-whole", kroz.toText(), later);
    String progress = Progress.empty().withFinished(kroz).toText();
    writeSave("kroz-progress", part + "-progress", progress, List.of());
    String scores = HighScores.empty().with(set, new HighScore("Zoë", 9000, 2)).toText();
    writeSave("kroz-scores", part + "-scores", scores, List.of());
  }

  private static List<SaveData> inputsOf(SaveData recording) {
    List<SaveData> distinct = recording.getDataList("inputs");
    int[] runs = recording.getInts("runs", 0, Integer.MAX_VALUE);
    List<SaveData> inputs = new ArrayList<>();
    for (int i = 0; i < runs.length; i += 2) {
      inputs.addAll(Collections.nCopies(runs[i + 1], distinct.get(runs[i])));
    }
    return inputs;
  }

  private <I> void writeReplay(
      String name, Game<?, I, ?, ?> game, Recorder<I, ?, ?> recorder, List<SaveData> inputs)
      throws IOException {
    recorder.checkEvery(10);
    inputs.forEach(input -> recorder.step(game.inputCodec().read(input)));
    write("replays/" + name, recorder.replay().toText());
  }

  private void writeSaves(
      String kind, Subject subject, Function<SeededRandom, SaveData> player, int count)
      throws IOException {
    var random = new SeededRandom(1);
    for (int number = 1; number <= count; number++) {
      List<SaveData> inputs =
          Stream.generate(() -> player.apply(random)).limit(60).toList();
      writeSave(kind, kind + "-" + number, subject.save().get(), inputs);
      subject.play(inputs.subList(0, 7));
    }
  }

  private void writeSave(String kind, String name, String save, List<SaveData> inputs)
      throws IOException {
    SaveData continuation = SaveData.builder()
        .put("kind", kind)
        .put("save", save)
        .putDataList("inputs", inputs)
        .put("checksums", Subject.load(kind, save, Engine.SPRING).play(inputs))
        .build();
    write("saves/" + name, CONTINUATION.toText(continuation));
  }

  private void write(String name, String text) throws IOException {
    archive.putNextEntry(new ZipEntry(name + ".json"));
    archive.write(text.getBytes(UTF_8));
  }
}
