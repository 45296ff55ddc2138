package dev.tickstate.multichecker.ink;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.List;

/**
 * What a save holds of a story.
 *
 * @param state Ink's own state, as its JSON
 * @param text the latest line, or empty
 * @param waiting whether the player has yet to move past that line
 */
record Bookmark(String state, String text, List<String> tags, boolean waiting) {
  static final SaveFormat<Bookmark> FORMAT = SaveFormat.of(
      "tickstate-ink",
      1,
      Codec.of(
          mark -> SaveData.builder()
              .put("state", mark.state())
              .put("text", mark.text())
              .putStrings("tags", mark.tags())
              .put("waiting", mark.waiting())
              .build(),
          data -> new Bookmark(
              data.getString("state"),
              data.getString("text"),
              data.getStrings("tags"),
              data.getBoolean("waiting"))));
}
