package dev.tickstate.demo.lily;

import static java.util.Objects.requireNonNull;

import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossControl;
import dev.tickstate.lily.boss.BossFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The player's folder of bosses, whose edits show in the running fight. */
final class Workshop {
  private static final int TICKS_BETWEEN_LOOKS = 15;

  final LiveCharts<BossControl> files;
  private final Path folder;
  private boolean freshCopy;
  private int ticks;

  /** Opens a folder, which gets a copy of the rematches if it is missing or empty. */
  Workshop(Path folder) {
    this.folder = folder;
    try {
      fillIfEmpty();
      this.files = LiveCharts.load(folder, BossFiles.vocabulary());
      if (bosses().isEmpty()) {
        throw new ContentException(folder + " holds only parts to mount, and no boss", null);
      }
    } catch (IOException e) {
      throw new ContentException("Cannot use " + folder + " as a folder of bosses: " + e, e);
    } catch (ChartFileException e) {
      throw new ContentException(folder + ": " + e.getMessage(), e);
    }
  }

  private void fillIfEmpty() throws IOException {
    try (Stream<Path> present = Files.list(Files.createDirectories(folder))) {
      if (present.anyMatch(file -> !String.valueOf(file.getFileName()).startsWith("."))) {
        return;
      }
    }
    for (Boss first : Boss.shipped()) {
      String name = first.rematch().orElseThrow().id() + ".yaml";
      try (InputStream shipped = requireNonNull(BossFiles.rematches().open(name))) {
        Files.copy(shipped, folder.resolve(name));
      }
    }
    freshCopy = true;
  }

  /** Returns the bosses by the names of their charts. */
  Map<String, Boss> bosses() {
    Map<String, Boss> bosses = new LinkedHashMap<>();
    files.names().forEach(name -> bosses.put(name, BossFiles.boss(files, name)));
    return bosses;
  }

  /** Returns the chart to start with: the one saved last, or in a fresh copy the first rematch. */
  String firstToPlay() {
    if (freshCopy) {
      return LilyAttraction.REMATCHES.get(0);
    }
    return Collections.max(
        files.names(),
        Comparator.comparingLong(
            name -> folder.resolve(files.fileOf(name)).toFile().lastModified()));
  }

  /** Returns a boss as its file describes it now, or as it was if the file has gone. */
  Boss latest(String name, Boss before) {
    return files.names().contains(name) ? BossFiles.boss(files, name) : before;
  }

  void followEdits(Services services) {
    if (++ticks % TICKS_BETWEEN_LOOKS == 0 && files.reloadIfChanged()) {
      services.notice(files
          .error()
          .map(Throwable::getMessage)
          .orElse(services.translations().translate("lily.ui.reloaded")));
      files.repairs().forEach(services::notice);
    }
  }
}
