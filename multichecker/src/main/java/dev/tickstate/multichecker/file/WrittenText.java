package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.yaml.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text for translators.
 *
 * @param place where it is written, or null for one of the library's own
 * @param arguments how many it is given
 */
record WrittenText(
    String id, String text, List<String> notes, @Nullable Place place, int arguments) {
  PoFile.Original original() {
    return new PoFile.Original(
        id, text, notes, place == null ? "" : place.file() + ":" + place.line());
  }
}
