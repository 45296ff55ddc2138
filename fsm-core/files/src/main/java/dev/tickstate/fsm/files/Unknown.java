package dev.tickstate.fsm.files;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Spelling;
import java.util.Collection;

/** Words the error for a name that nothing has. */
final class Unknown {
  private Unknown() {}

  static RuntimeException error(Place place, String noun, String name, Collection<String> known) {
    return place.error("there is no " + noun + " " + quoted(name)
        + Spelling.nearest(name, known)
            .map(nearest -> "; " + Spelling.offer(nearest))
            .orElse(", nor any other"));
  }

  static String quoted(String text) {
    return "'" + Ascii.truncate(text, 60, "...") + "'";
  }
}
