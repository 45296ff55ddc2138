package dev.tickstate.multichecker.ink;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.multichecker.ink.internal.InkState;
import java.util.Arrays;
import java.util.List;

/**
 * What a save holds of a story.
 *
 * @param story the state of the {@link Playthrough}
 * @param text the latest line, or empty
 * @param waiting whether the player has yet to move past that line
 * @param slots those of the choices that show, as in {@link Shown}
 */
record Bookmark(
    SaveData story, String text, List<String> tags, boolean waiting, List<Integer> slots) {
  static final SaveFormat<Bookmark> FORMAT = SaveFormat.<Bookmark>of(
          "tickstate-ink",
          2,
          Codec.of(
              mark -> SaveData.builder()
                  .put("story", mark.story())
                  .put("text", mark.text())
                  .putStrings("tags", mark.tags())
                  .put("waiting", mark.waiting())
                  .putInts("slots", mark.slots().stream().mapToInt(slot -> slot).toArray())
                  .build(),
              data -> new Bookmark(
                  data.getData("story"),
                  data.getString("text"),
                  data.getStrings("tags"),
                  data.getBoolean("waiting"),
                  Arrays.stream(data.getInts("slots", 0, Integer.MAX_VALUE))
                      .boxed()
                      .toList())))
      .withMigration(
          1,
          old -> old.toBuilder()
              .remove("state")
              .putInts("slots")
              .put("story", InkState.convert(old.getString("state")))
              .build());
}
