package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a save holds of all conversations.
 *
 * @param said when each line was last said: by its id, or if that is a hash by its menu and its id
 * @param random the state of the generator, or null to start from the system's seed
 */
record SavedDialogue(
    ImmutableSortedMap<String, Long> said, @Nullable Long random, List<DialogueLog.Entry> backlog) {
  static final SavedDialogue NEW = new SavedDialogue(ImmutableSortedMap.of(), null, List.of());

  void writeTo(SaveData.Builder data, SaveData.Builder details) {
    if (!said.isEmpty()) {
      SaveData.Builder lines = SaveData.builder();
      said.forEach(lines::put);
      details.put("said", lines.build());
    }
    if (random != null) {
      data.put("random", random);
    }
    if (!backlog.isEmpty()) {
      details.putDataList(
          "backlog", backlog.stream().map(SavedDialogue::writeEntry).toList());
    }
  }

  private static SaveData writeEntry(DialogueLog.Entry entry) {
    return SaveData.builder()
        .put("id", entry.textId())
        .put("speaker", entry.speaker())
        .put("text", entry.text())
        .putDataList(
            "arguments",
            entry.arguments().stream().map(SavedDialogue::writeArgument).toList())
        .put("choice", entry.isChoice())
        .build();
  }

  private static SaveData writeArgument(Object value) {
    if (value instanceof Double number) {
      return SaveData.builder().put("number", number).build();
    }
    return value instanceof Boolean flag
        ? SaveData.builder().put("flag", flag).build()
        : SaveData.builder().put("text", value.toString()).build();
  }

  static SavedDialogue read(SaveData data, SaveData details) {
    SaveData said = details.has("said") ? details.getData("said") : SaveData.empty();
    List<SaveData> backlog = details.has("backlog") ? details.getDataList("backlog") : List.of();
    return new SavedDialogue(
        ImmutableSortedMap.copyOf(
            Maps.toMap(said.keys(), id -> said.getLong(id, 1, SnapshotCodec.MAX_ORDER))),
        data.has("random") ? data.getLong("random") : null,
        backlog.stream().map(SavedDialogue::readEntry).toList());
  }

  private static DialogueLog.Entry readEntry(SaveData entry) {
    return new DialogueLog.Entry(
        entry.getString("id"),
        entry.getString("speaker"),
        entry.getString("text"),
        entry.getDataList("arguments").stream().map(SavedDialogue::readArgument).toList(),
        entry.getBoolean("choice"));
  }

  private static Object readArgument(SaveData value) {
    if (value.has("number")) {
      return value.getDouble("number");
    }
    return value.has("flag") ? value.getBoolean("flag") : value.getString("text");
  }
}
