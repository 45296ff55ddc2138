package dev.tickstate.demo.kroz;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.MoreFiles;
import dev.tickstate.demo.stage.BotMatch;
import dev.tickstate.demo.stage.CheckReport;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozConfiguration;
import dev.tickstate.kroz.KrozEvent;
import dev.tickstate.kroz.KrozInput;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.bot.KrozBot;
import dev.tickstate.kroz.dungeon.ClassicImporter;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Kroz and its share of the command line. */
public final class KrozAttraction
    implements GameAttraction<KrozSettings, KrozInput, KrozView, KrozEvent> {
  private static final ImmutableSet<String> MENU_FILE_ENDINGS =
      ImmutableSet.of("yaml", "yml", "json");

  @Override
  public String name() {
    return "kroz";
  }

  @Override
  public DemoScene open(Services services) {
    return new KrozScene(services);
  }

  @Override
  public Standing standing(Services services) {
    return Files.exists(services.dataDir().resolve("kroz"))
        ? new Archive(services).standing()
        : Standing.NONE;
  }

  @Override
  public DemoScene resume(Services services) {
    var scene = new KrozScene(services);
    scene.resumeLatest();
    return scene;
  }

  @Override
  public Bindings defaultBindings() {
    return Controls.DEFAULTS;
  }

  @Override
  public Map<String, Supplier<Chart<?, ?, ?>>> charts() {
    return Map.of(
        "kroz",
        () -> Chart.of(new KrozConfiguration()),
        "kroz-screens",
        () -> Chart.of(new KrozScreens()));
  }

  /**
   * Takes any file that is not named like a menu, so that a misnamed set still gets a real answer.
   */
  @Override
  public Optional<CheckReport> check(Path path) {
    if (Files.isDirectory(path)
        || MENU_FILE_ENDINGS.contains(Ascii.toLowerCase(MoreFiles.getFileExtension(path)))) {
      return Optional.empty();
    }
    return Optional.of(report(read(path)));
  }

  @Override
  public Optional<CheckReport> checkNamed(String name) {
    return find(name).map(KrozAttraction::report);
  }

  /** Takes any folder for the classic source, and says so if it is not. */
  @Override
  public boolean takeDrop(Path dropped, Services services) {
    if (!Files.isDirectory(dropped)) {
      return false;
    }
    try {
      int games = ClassicImporter.importTo(dropped, Archive.dungeonFolder(services.dataDir()))
          .size();
      services.notice(services.translations().translate("kroz.import.done", games));
    } catch (DungeonException e) {
      services.notice(
          services.translations().translate("kroz.import.failed", String.valueOf(e.getMessage())));
    }
    return true;
  }

  @Override
  public Game<KrozSettings, KrozInput, KrozView, KrozEvent> game() {
    return Kroz.game();
  }

  @Override
  public boolean simulate(BotMatch match) {
    String name = match.option("set").orElse(DungeonSet.shippedNames().get(0));
    KrozSettings settings = KrozSettings.of(find(name).orElseThrow(() -> unknownSet(name)));
    var game = match.start(game(), settings, Kroz.start(match.seed(), settings, match.engine()));
    KrozBot bot = match.isSmart() ? KrozBot.smart() : KrozBot.random(match.seed());
    while (!game.isOver()) {
      game.step(bot.next(game.view()));
      game.takeEvents();
    }
    return game.view().outcome().equals(Optional.of(Outcome.WON));
  }

  @Override
  public Spectator<KrozView, KrozEvent> spectator(Services services) {
    return new PlayScreen(services, Appearance.file(services).load().orElse(Appearance.DEFAULT));
  }

  /** Returns a number of levels in words, for the command line. */
  static String levels(int count) {
    return count + (count == 1 ? " level" : " levels");
  }

  private static CheckReport report(DungeonSet set) {
    return new CheckReport(levels(set.levels().size()), List.of(), set.warnings(), set.report());
  }

  /** Finds a shipped set, or else a file, whose ending may be left out. */
  private static Optional<DungeonSet> find(String nameOrPath) {
    return DungeonSet.shipped(nameOrPath)
        .or(() -> Stream.of(nameOrPath, nameOrPath + DungeonSet.EXTENSION)
            .map(File::new)
            .filter(File::exists)
            .findFirst()
            .map(file -> read(file.toPath())));
  }

  private static UsageException unknownSet(String name) {
    return new UsageException(
        "There is no dungeon set named '" + name + "'. Give the path of a " + DungeonSet.EXTENSION
            + " file, or choose from: " + String.join(", ", DungeonSet.shippedNames()));
  }

  private static DungeonSet read(Path file) {
    try {
      return DungeonSet.read(file);
    } catch (DungeonException e) {
      throw new ContentException(e.getMessage(), e);
    }
  }
}
