package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import dev.tickstate.fsm.save.SaveFile;
import java.nio.file.Path;

/**
 * Lets saves live where libGDX keeps a platform's files.
 *
 * @since 0.2.0
 */
public final class GdxFiles {
  private GdxFiles() {}

  /**
   * Returns where a local, external or absolute file lies, for a {@link SaveFile}. Unlike writing
   * through the handle, that never leaves half a save behind.
   *
   * @throws IllegalArgumentException for an internal or classpath file, which cannot be written
   */
  public static Path pathOf(FileHandle file) {
    if (file.type() == FileType.Internal || file.type() == FileType.Classpath) {
      throw new IllegalArgumentException(
          file.path()
              + " is packed with the game, where nothing can be saved; use Gdx.files.local or external");
    }
    return file.file().toPath();
  }
}
