package dev.tickstate.kroz.dungeon;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.save.SaveFormat;
import java.nio.file.Path;
import java.util.List;

/**
 * The story and history pages of one classic game, as {@link ClassicImporter#importTo} takes them
 * from the player's own copy. They are in English and under the GPL. They are kept beside the set
 * rather than in it, so that they are no part of saves and replays.
 *
 * @param opening the paragraphs that set the scene before the first level
 * @param chapters what the game's menu told of the series and its author, in that menu's order
 * @since 0.2.0
 */
public record ClassicHistory(List<String> opening, List<Chapter> chapters) {
  private static final SaveFormat<ClassicHistory> FORMAT = SaveFormat.of(
      "tickstate-kroz-history", 1, Codec.of(ClassicHistory::write, ClassicHistory::read));

  /**
   * The pages that share one heading.
   *
   * @param heading as the game wrote it
   * @param paragraphs without the game's line breaks
   * @since 0.2.0
   */
  public record Chapter(String heading, List<String> paragraphs) {
    /** Copies the list. */
    public Chapter {
      requireNonNull(heading);
      paragraphs = List.copyOf(paragraphs);
    }
  }

  /** Copies the lists. */
  public ClassicHistory {
    opening = List.copyOf(opening);
    chapters = List.copyOf(chapters);
  }

  /**
   * Returns the file, named like {@code k2.history.json}, for the set of that name in a folder. It
   * does not touch the disk, and the file loads as nothing if no pages were imported.
   */
  public static SaveFile<ClassicHistory> file(Path folder, String setName) {
    return SaveFile.of(folder.resolve(setName + ".history.json"), FORMAT);
  }

  private SaveData write() {
    List<SaveData> written = chapters.stream()
        .map(chapter -> SaveData.builder()
            .put("heading", chapter.heading())
            .putStrings("paragraphs", chapter.paragraphs())
            .build())
        .toList();
    return SaveData.builder()
        .putStrings("opening", opening)
        .putDataList("chapters", written)
        .build();
  }

  private static ClassicHistory read(SaveData data) {
    return new ClassicHistory(
        data.getStrings("opening"),
        data.getDataList("chapters").stream()
            .map(chapter ->
                new Chapter(chapter.getString("heading"), chapter.getStrings("paragraphs")))
            .toList());
  }
}
