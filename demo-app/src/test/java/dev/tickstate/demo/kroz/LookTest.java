package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.EnumSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LookTest {
  @Test
  void theFontHasEveryPose() {
    assertThat(Tile.values())
        .allSatisfy(tile -> assertThat(Look.of(tile).poses().chars()).allMatch(Font::has));
  }

  @ParameterizedTest
  @EnumSource
  void aClassicGameDrawsEveryTileThatWeDrawInTheFont(Classic game) {
    for (int level = 1; level <= game.levels; level++) {
      Skin skin = new ClassicSkin(game, level, Translator.none());
      for (Tile tile : Tile.values()) {
        assertThat(skin.look(tile).poses().chars()).allMatch(Font::has);
        if (tile != Tile.FLOOR && (game != Classic.F || tile.rank() == 0)) {
          assertThat(skin.look(tile).poses().isBlank())
              .isEqualTo(Look.of(tile).poses().isBlank());
        }
      }
    }
  }

  @Test
  void aClassicLevelHasItsOwnMonstersAndGems() {
    IntFunction<Skin> temple = level -> new ClassicSkin(Classic.T, level, Translator.none());

    assertThat(IntStream.of(6, 7, 8, 9).mapToObj(temple))
        .map(skin -> skin.look(Tile.SLOW_MONSTER).poses())
        .containsExactly("Ä", "■", "■", "Ü");
    assertThat(IntStream.rangeClosed(1, 20)
            .mapToObj(temple)
            .map(skin -> skin.look(Tile.GEM).ink())
            .distinct())
        .hasSizeGreaterThan(5)
        .doesNotContain(Ink.GROUND, Ink.SLATE);
  }

  @Test
  void everyTileThatTheRulesShowHasALook() {
    for (Tile tile : EnumSet.complementOf(EnumSet.of(Tile.PLAYER))) {
      DungeonSet set = DungeonSet.fromText(
          "one", Dungeons.set("One", (tile == Tile.TEXT ? 'a' : tile.symbol()) + "PL"));
      Tile shown = Kroz.start(1, KrozSettings.of(set), Engine.COMPILED).view().look(0, 0);
      assertThat(Look.of(shown).poses().isBlank())
          .as("%s is blank", tile)
          .isEqualTo(shown == Tile.FLOOR);
    }
  }

  @Test
  void noTileMeltsIntoItsBackgroundInAnyTheme() {
    for (Theme theme : Theme.builtIn()) {
      for (Tile tile : Tile.values()) {
        Look look = Look.of(tile);
        if (!look.poses().isBlank()) {
          assertThat(Math.abs(brightness(look.ink().rgb(theme))
                  - brightness(look.background().rgb(theme))))
              .as("%s in %s", tile, theme.name())
              .isGreaterThan(40);
        }
      }
    }
  }

  private static double brightness(int rgb) {
    return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 0xFF) + 0.11 * (rgb & 0xFF);
  }
}
