package dev.tickstate.kroz.dungeon;

import com.google.common.io.MoreFiles;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.kroz.internal.classic.ClassicGame;
import dev.tickstate.kroz.internal.classic.Conversion;
import dev.tickstate.kroz.internal.format.SetFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts a player's own copy of the classic games' Pascal source into dungeon sets. The source
 * and its levels are under the GPL, and so are the sets made from them; this library holds neither.
 */
public final class ClassicImporter {
  private ClassicImporter() {}

  /** Returns the names of the ten classic sets, in the order in which they are imported. */
  public static List<String> names() {
    return Arrays.stream(ClassicGame.values()).map(ClassicGame::setName).toList();
  }

  /**
   * Converts each classic game whose folder is there; compare with {@link #names()} to see which
   * were not. Letter case in file names does not matter, and a file may have up to
   * {@link DungeonSet#MAX_SIZE} bytes.
   *
   * @param source the root of the source release, or its {@code source} folder
   * @throws DungeonException if there is no game at all, or one has a missing or malformed file
   */
  public static List<DungeonSet> read(Path source) {
    return Conversion.convertAll(source).stream().map(Conversion.Result::set).toList();
  }

  /**
   * Converts as {@link #read} does and, only if that succeeds, writes one file for each game, such
   * as {@code k2.kroz}. A different file of that name is kept, with {@code .old-N} added. A game
   * whose story and history pages can be read also gets its {@linkplain ClassicHistory#file file of
   * them}.
   *
   * @return the files, in the order of {@link #names()}
   * @throws DungeonException as {@link #read} does, or if the folder cannot be written
   */
  public static List<Path> importTo(Path source, Path folder) {
    List<Path> files = new ArrayList<>();
    for (Conversion.Result game : Conversion.convertAll(source)) {
      files.add(write(game.set(), folder));
      game.history()
          .ifPresent(
              pages -> write(pages, ClassicHistory.file(folder, game.set().name())));
    }
    return List.copyOf(files);
  }

  private static void write(ClassicHistory pages, SaveFile<ClassicHistory> file) {
    try {
      if (!file.load().equals(Optional.of(pages))) {
        file.save(pages);
      }
    } catch (SaveException e) {
      throw new DungeonException(
          file.path().toString(), 0, 0, "cannot write it; remove it and import again", e);
    }
  }

  private static Path write(DungeonSet set, Path folder) {
    Path file = folder.resolve(set.name() + DungeonSet.EXTENSION);
    Path draft = folder.resolve("." + file.getFileName() + ".tmp");
    try {
      Files.createDirectories(folder);
      Files.write(draft, set.toText().getBytes(StandardCharsets.UTF_8));
      if (Files.isRegularFile(file) && !MoreFiles.equal(file, draft)) {
        Files.copy(file, freeName(file));
      }
      return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new DungeonException(
          file.toString(), 0, 0, "cannot write it: " + SetFiles.reason(e), e);
    }
  }

  private static Path freeName(Path file) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> file.resolveSibling(file.getFileName() + ".old-" + number))
        .filter(name -> !Files.exists(name))
        .findFirst()
        .orElseThrow();
  }
}
