package dev.tickstate.kroz.internal.classic;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.kroz.internal.format.SetFiles;
import dev.tickstate.kroz.internal.format.SetParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers one classic game from its files and writes it as a set. */
public final class Conversion {
  private static final String LEVEL_HEADING = "level ";

  /** One game's levels, and its pages if the copy has them. */
  public record Result(DungeonSet set, Optional<ClassicHistory> history) {}

  private final ClassicGame game;
  private final Path folder;
  private final SortedMap<Integer, Draft> levels = new TreeMap<>();

  private Conversion(ClassicGame game, Path folder) {
    this.game = game;
    this.folder = folder;
  }

  public static List<Result> convertAll(Path given) {
    if (!Files.isDirectory(given)) {
      throw new DungeonException(
          given.toString(),
          0,
          0,
          Files.exists(given)
              ? "this is not a folder; unpack the source release first"
              : "there is no such folder");
    }
    Path root = find(given, "source").filter(Files::isDirectory).orElse(given);
    List<Result> sets = new ArrayList<>();
    for (ClassicGame game : ClassicGame.values()) {
      find(root, game.folder).ifPresent(folder -> sets.add(new Conversion(game, folder).convert()));
    }
    if (sets.isEmpty()) {
      throw new DungeonException(
          given.toString(),
          0,
          0,
          "this is not the Kroz source release, which has the folders KROZTRLI, LOSTKROZ and SUPERKZ in \"source\"");
    }
    return List.copyOf(sets);
  }

  /** Follows a relative path, ignoring case, since unpackers differ on DOS names. */
  private static Optional<Path> find(Path start, String relative) {
    Optional<Path> found = Optional.of(start);
    for (String name : Splitter.on('/').split(relative)) {
      found = found.filter(Files::isDirectory).flatMap(folder -> child(folder, name));
    }
    return found;
  }

  private static Optional<Path> child(Path folder, String name) {
    if (Files.exists(folder.resolve(name))) {
      return Optional.of(folder.resolve(name));
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(path -> Ascii.equalsIgnoreCase(String.valueOf(path.getFileName()), name))
          .sorted()
          .findFirst();
    } catch (IOException | UncheckedIOException e) {
      throw new DungeonException(
          folder.toString(), 0, 0, "cannot list this folder: " + SetFiles.reason(e), e);
    }
  }

  private Result convert() {
    for (String name : game.levelFiles) {
      Pascal source = Pascal.read(find(folder, name).orElse(folder.resolve(name)));
      DrawnLevels.read(source, game, levels);
      RandomLevels.read(source, game, levels);
    }
    if (levels.isEmpty() || levels.lastKey() != levels.size()) {
      int missing = IntStream.rangeClosed(1, levels.size() + 1)
          .filter(number -> !levels.containsKey(number))
          .min()
          .orElseThrow();
      throw new DungeonException(
          folder.toString(),
          0,
          0,
          "level " + missing + " is not in " + String.join(" or ", game.levelFiles));
    }
    if (!game.tabletFile.isEmpty()) {
      find(folder, game.tabletFile).ifPresent(file -> TabletTexts.read(Pascal.read(file), levels));
    }
    var text = new StringBuilder(SetParser.HEADER + " " + SetParser.VERSION + "\n");
    applySupplement(text);
    text.append(SetFiles.resource("classic/licence.txt"));
    writeLettered(text);
    levels.forEach((number, level) -> level.write(number, text));
    return new Result(DungeonSet.fromText(game.setName(), text.toString()), readHistory());
  }

  /** A damaged title file costs only its pages, since the levels play without them. */
  private Optional<ClassicHistory> readHistory() {
    try {
      return find(folder, game.titleFile).map(Pascal::read).flatMap(HistoryTexts::read);
    } catch (DungeonException e) {
      return Optional.empty();
    }
  }

  /** Copies the set's own keys, and hands each level's to that level. */
  private void applySupplement(StringBuilder text) {
    Draft level = null;
    for (String line : Splitter.on('\n')
        .trimResults()
        .omitEmptyStrings()
        .split(SetFiles.resource("classic/" + game.setName() + ".txt"))) {
      if (line.startsWith(LEVEL_HEADING)) {
        level = levels.getOrDefault(
            Integer.valueOf(line.substring(LEVEL_HEADING.length())), new Draft());
      } else if (level == null) {
        text.append(line).append('\n');
      } else {
        level.settings.remove(line.substring(0, line.indexOf(':')));
        level.lines.add(line);
      }
    }
  }

  private void writeLettered(StringBuilder text) {
    String unknown = levels.values().stream()
        .flatMap(level -> level.rows.stream())
        .flatMapToInt(String::chars)
        .filter(symbol -> !game.knows(Tile.ofSymbol((char) symbol)))
        .distinct()
        .sorted()
        .mapToObj(Character::toString)
        .collect(Collectors.joining(" "));
    if (!unknown.isEmpty()) {
      text.append("lettered: ").append(unknown).append('\n');
    }
  }
}
