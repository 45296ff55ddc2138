package dev.tickstate.multichecker.ink.internal;

import dev.tickstate.fsm.save.SaveData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts the JSON in which Ink's runtimes save, and which our first format held, to our own. */
public final class InkState {
  private InkState() {}

  public static SaveData convert(String json) {
    Map<String, Object> state = Json.parse(json);
    Map<String, Object> flow =
        Json.object(Json.object(state.get("flows")).get(Json.string(state.get("currentFlowName"))));
    List<?> running = Json.array(Json.object(flow.get("callstack")).get("threads"));
    Map<String, Object> threads =
        new HashMap<>(Json.object(flow.getOrDefault("choiceThreads", Map.of())));
    running.forEach(
        thread -> threads.put(String.valueOf(Json.object(thread).get("threadIndex")), thread));
    SaveData dice = SaveData.builder()
        .put("seed", Json.integer(state.get("storySeed")))
        .put("lastRoll", Json.integer(state.get("previousRandom")))
        .build();
    return dice.toBuilder()
        .put("turn", Json.integer(state.get("turnIdx")))
        .put("variables", values(state.get("variablesState")))
        .put("visits", counts(state.get("visitCounts")))
        .put("lastTurns", counts(state.get("turnIndices")))
        .putDataList("threads", running.stream().map(InkState::thread).toList())
        .putStrings(
            "operands",
            Json.array(state.get("evalStack")).stream().map(InkState::value).toList())
        .putDataList(
            "offers",
            Json.array(flow.get("currentChoices")).stream()
                .map(choice -> offer(Json.object(choice), threads, dice))
                .toList())
        .put("recordingAt", 0)
        .put("trouble", "")
        .build();
  }

  /** It is stale from the start, since nothing says what it read and its tags may be scrambled. */
  private static SaveData offer(
      Map<String, Object> choice, Map<String, Object> threads, SaveData dice) {
    SaveData thread = thread(threads.get(String.valueOf(choice.get("originalThreadIndex"))));
    SaveData converted = SaveData.builder()
        .put("text", Json.string(choice.get("text")))
        .putStrings(
            "tags",
            Json.array(choice.getOrDefault("tags", List.of())).stream()
                .map(Json::string)
                .toList())
        .putStrings("replyTags", List.of())
        .put("thread", thread)
        .put("reply", Json.string(choice.get("targetPath")))
        .build();
    return dice.toBuilder()
        .put("thread", thread)
        .put("variables", SaveData.empty())
        .put("visits", SaveData.empty())
        .put("asksGame", false)
        .put("countsChoices", false)
        .put("stale", true)
        .putDataList("choices", List.of(converted))
        .build();
  }

  private static SaveData thread(@Nullable Object json) {
    Map<String, Object> thread = Json.object(json);
    return SaveData.builder()
        .putDataList(
            "frames",
            Json.array(thread.get("callstack")).stream().map(InkState::frame).toList())
        .put("previous", Json.string(thread.getOrDefault("previousContentObject", "")))
        .build();
  }

  private static SaveData frame(Object json) {
    Map<String, Object> frame = Json.object(json);
    String at = "";
    if (frame.containsKey("cPath")) {
      String block = Json.string(frame.get("cPath"));
      int index = Json.integer(frame.get("idx"));
      at = index < 0 ? block : (block.isEmpty() ? "" : block + ".") + index;
    }
    return SaveData.builder()
        .put("at", at)
        .put("function", Json.integer(frame.get("type")) != 0)
        .put("inExpression", Boolean.TRUE.equals(frame.get("exp")))
        .put("textStart", Frame.SPOKEN)
        .put("temps", values(frame.getOrDefault("temp", Map.of())))
        .build();
  }

  private static SaveData values(@Nullable Object json) {
    SaveData.Builder data = SaveData.builder();
    Json.object(json).forEach((name, value) -> data.put(name, value(value)));
    return data.build();
  }

  private static String value(Object json) {
    Value plain = ProgramReader.plainValue(json);
    if (plain != null) {
      return ValueText.write(plain);
    }
    Map<String, Object> fields = Json.object(json);
    return fields.containsKey("#")
        ? ValueText.write(new Value.Tag(Json.string(fields.get("#"))))
        : ValueText.list(Json.object(fields.get("list")).keySet(), ProgramReader.origins(fields));
  }

  private static SaveData counts(@Nullable Object json) {
    SaveData.Builder data = SaveData.builder();
    Json.object(json).forEach((path, count) -> data.put(path, Json.integer(count)));
    return data.build();
  }
}
