package dev.tickstate.demo.stage;

import java.util.List;
import java.util.Optional;

/**
 * How far the player has come in a game, in the player's language, as the title shows it.
 *
 * @param progress up to three lines of 36 cells; none if nothing has been achieved yet
 * @param unfinished a line that describes what {@link Attraction#resume} would go on with
 */
public record Standing(List<String> progress, Optional<String> unfinished) {
  public static final Standing NONE = new Standing(List.of(), Optional.empty());
}
