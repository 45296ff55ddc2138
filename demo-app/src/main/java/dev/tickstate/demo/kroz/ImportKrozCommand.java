package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.window.Platforms;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.ClassicImporter;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Turns a player's own copy of the classic source release into dungeon sets. */
@Command(
    name = "import-kroz",
    description =
        "Converts your copy of the classic Kroz source into dungeon sets, one for each game.")
public final class ImportKrozCommand implements Runnable {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(
      paramLabel = "SOURCE",
      description = "The root of the source release, or its source folder.")
  private Path source = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where to write the sets (default: kroz/sets in the data folder, where the menu finds them).")
  private @Nullable Path out;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "The folder for settings and saves (default: the system's usual one).")
  private @Nullable Path dataDir;

  @Override
  public void run() {
    Path menuFolder = Archive.dungeonFolder(dataDir == null ? Platforms.dataDir() : dataDir);
    Path folder = out == null ? menuFolder : out;
    List<String> missing = new ArrayList<>(ClassicImporter.names());
    List<String> untold = new ArrayList<>();
    try {
      for (Path file : ClassicImporter.importTo(source, folder)) {
        DungeonSet set = DungeonSet.read(file);
        missing.remove(set.name());
        if (!Files.exists(ClassicHistory.file(folder, set.name()).path())) {
          untold.add(set.name());
        }
        command
            .commandLine()
            .getOut()
            .println(file + ": " + set.title(Locale.ENGLISH) + ", "
                + KrozAttraction.levels(set.levels().size()));
      }
    } catch (DungeonException e) {
      throw new ContentException(String.valueOf(e.getMessage()), e);
    }
    PrintWriter err = command.commandLine().getErr();
    if (!missing.isEmpty()) {
      err.println("warning: " + source + " has no source for " + String.join(", ", missing));
    }
    if (!untold.isEmpty()) {
      err.println(
          "warning: " + source + " has no readable story pages for " + String.join(", ", untold));
    }
    err.println("These sets are under the GNU General Public License, like their source.");
    if (!folder.toAbsolutePath().normalize().equals(menuFolder.toAbsolutePath().normalize())) {
      err.println("The Kroz menu lists the sets in " + menuFolder);
    }
  }
}
