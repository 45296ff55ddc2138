package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ModulePathTest {
  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Once this fails, libGDX has been mended and the README can offer the module path. */
  @Test
  void libGdxItselfNeedsTheClassPathAsTheReadmeSays() throws Exception {
    Class<?> loader = Class.forName("com.badlogic.gdx.utils.SharedLibraryLoader");
    ModuleFinder jars = ModuleFinder.of(jarOf(Gdx.class), jarOf(loader));
    assertThatThrownBy(() ->
            ModuleLayer.boot().configuration().resolve(jars, ModuleFinder.of(), Set.of("gdx")))
        .isInstanceOf(ResolutionException.class)
        .hasMessageContaining("com.badlogic.gdx.utils");
    assertThat(Files.readAllLines(Path.of("../../README.md")))
        .anyMatch(line -> line.contains("`fsm-gdx`") && line.contains("class path only"));
  }
}
