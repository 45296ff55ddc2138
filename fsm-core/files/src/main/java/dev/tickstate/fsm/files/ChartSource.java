package dev.tickstate.fsm.files;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Opens chart files that are not in an ordinary folder.
 *
 * <pre>{@code
 * ChartSource jar = name -> Wolf.class.getResourceAsStream("/charts/" + name);
 * ChartSource gdx = name -> Gdx.files.internal("charts/" + name).read();
 * }</pre>
 *
 * @since 0.3.0
 */
@FunctionalInterface
public interface ChartSource {
  /**
   * Opens a file, which the caller closes. For one that does not exist, it may return null or throw
   * any exception.
   *
   * @param name such as {@code bosses/witch.yaml}; a mount never leads out of the source
   */
  @Nullable
  InputStream open(String name) throws IOException;
}
