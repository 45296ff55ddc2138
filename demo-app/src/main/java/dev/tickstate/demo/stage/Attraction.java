package dev.tickstate.demo.stage;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.text.Translations;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A place that the title menu leads to, with its share of the command line. Creating one must be
 * cheap, because all are created before the first frame.
 *
 * <p>Its texts are the resources {@code dev/tickstate/demo/NAME/messages_en.properties} and
 * {@code messages_de.properties}. The title menu shows the keys {@code NAME.help.1.title},
 * {@code NAME.help.1.text}, {@code NAME.help.2.title} and so on as its how-to-play pages.
 */
public interface Attraction {
  /** Returns its name on the command line, which is also that of its package. */
  String name();

  /** Returns a new scene; it is called for every visit. */
  DemoScene open(Services services);

  /** Returns the scene for {@code play NAME}, which may skip the attraction's own title screen. */
  default DemoScene openDirectly(Services services) {
    return open(services);
  }

  /** Reads the player's progress from the data folder. */
  default Standing standing(Services services) {
    return Standing.NONE;
  }

  /** Returns a scene that goes straight on with what {@link Standing#unfinished} describes. */
  default DemoScene resume(Services services) {
    return openDirectly(services);
  }

  /**
   * Returns the bindings that the player may change, as given to {@link Services#bindings}. The
   * controls pages label each command with the text {@code controls.NAME.COMMAND}.
   */
  default Bindings defaultBindings() {
    return Bindings.none();
  }

  /** Returns its shipped charts by their names in the {@code chart} command. */
  default Map<String, Supplier<Chart<?, ?, ?>>> charts() {
    return Map.of();
  }

  /** Validates an existing path for {@code check}, or returns nothing if it is not its kind. */
  default Optional<CheckReport> check(Path path) {
    return Optional.empty();
  }

  /** Validates what a word that is no existing path stands for, such as a shipped set's name. */
  default Optional<CheckReport> checkNamed(String name) {
    return Optional.empty();
  }

  /** Draws over the foot of one of its how-to-play pages, which count from 0. */
  default void illustrateHelp(Canvas canvas, int page, Services services) {}

  /** Adds texts that are not in its own bundles, such as a library's, before its scene opens. */
  default void addTexts(Translations translations) {}

  /**
   * Takes a file or folder that was dropped on the window, or returns false if it is not its kind.
   */
  default boolean takeDrop(Path dropped, Services services) {
    return false;
  }
}
