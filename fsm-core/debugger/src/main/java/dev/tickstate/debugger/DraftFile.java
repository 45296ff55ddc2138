package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.ImmutableBiMap;
import com.google.common.io.MoreFiles;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps the changes that a chart file does not hold yet in a hidden file beside it, so that they
 * outlast the game. The browser could not keep them, as each run of a game has another address.
 */
final class DraftFile {
  private static final SaveFormat<Draft.Step> FORMAT =
      SaveFormat.of("tickstate-chart-draft", 1, Codec.of(DraftFile::toData, DraftFile::fromData));

  private final Path folder;
  private final Path path;

  /** What this run has put there. */
  private Optional<Draft.Step> kept = Optional.empty();

  /** Whether the file is an earlier run's, which stays until the user has decided about it. */
  private volatile boolean leftOver;

  DraftFile(Path folder, String chartFile) {
    this.folder = folder;
    Path chart = folder.resolve(chartFile);
    path = chart.resolveSibling("." + chart.getFileName() + ".draft");
    leftOver = Files.isRegularFile(path, NOFOLLOW_LINKS);
  }

  boolean isLeftOver() {
    return leftOver;
  }

  /** Returns the earlier run's changes. They stay on disk until the next {@link #keep}. */
  Draft.Step takeOver() {
    try {
      byte[] bytes = MoreFiles.asByteSource(path, NOFOLLOW_LINKS)
          .slice(0, SaveFormat.MAX_SIZE + 1L)
          .read();
      kept = Optional.of(FORMAT.fromText(new String(bytes, UTF_8)));
      leftOver = false;
      return kept.get();
    } catch (IOException | SaveException | IllegalArgumentException e) {
      throw new Refusal(
          Refusal.CONFLICT, path.getFileName() + " cannot be read: " + e.getMessage());
    }
  }

  void discard() {
    try {
      delete();
      leftOver = false;
    } catch (IOException e) {
      throw new Refusal(
          Refusal.CONFLICT, path.getFileName() + " cannot be deleted: " + e.getMessage());
    }
  }

  /** Makes the file hold these changes, or removes it if there are none. */
  void keep(Optional<Draft.Step> unsaved) throws IOException {
    if (!leftOver && !unsaved.equals(kept)) {
      if (unsaved.isPresent()) {
        write(unsaved.get());
      } else {
        delete();
      }
      kept = unsaved;
    }
  }

  private void write(Draft.Step step) throws IOException {
    checkInside();
    Path beside = StoredText.scratchBeside(path);
    try {
      Files.write(beside, FORMAT.toText(step).getBytes(UTF_8), CREATE_NEW, WRITE, SYNC);
      Files.move(beside, path, ATOMIC_MOVE);
    } catch (SaveException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      Files.deleteIfExists(beside);
    }
  }

  private void delete() throws IOException {
    checkInside();
    Files.deleteIfExists(path);
  }

  private void checkInside() throws IOException {
    if (!path.resolveSibling(".").toRealPath().startsWith(folder.toRealPath())) {
      throw new IOException("a link leads out of the charts' folder");
    }
  }

  private static SaveData toData(Draft.Step step) {
    return SaveData.builder()
        .put("before", step.before())
        .put("after", step.after())
        .putDataList(
            "renames",
            step.renames().entrySet().stream()
                .map(each -> SaveData.builder()
                    .put("from", each.getKey())
                    .put("to", each.getValue())
                    .build())
                .toList())
        .build();
  }

  private static Draft.Step fromData(SaveData data) {
    // Undo needs the renames both ways.
    ImmutableBiMap.Builder<String, String> renames = ImmutableBiMap.builder();
    data.getDataList("renames")
        .forEach(each -> renames.put(each.getString("from"), each.getString("to")));
    return new Draft.Step(
        data.getString("before"), data.getString("after"), renames.buildOrThrow());
  }
}
