package dev.tickstate.kroz.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.kroz.Difficulty;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.LevelStart;
import dev.tickstate.kroz.Pace;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.bot.KrozBot;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs on your own copy of the classic source: {@code -Dkroz.source=PATH}. */
@EnabledIfSystemProperty(named = "kroz.source", matches = ".+")
class ClassicReleaseTest {
  private final List<DungeonSet> sets =
      ClassicImporter.read(Path.of(System.getProperty("kroz.source")));

  @Test
  void everyLevelIsThereWithAWayOut() {
    assertThat(sets)
        .map(set -> set.levels().size())
        .containsExactly(25, 25, 30, 30, 40, 40, 75, 20, 20, 25);
    assertThat(sets)
        .map(set -> set.levels().stream().filter(Level::isRandom).count())
        .containsExactly(12L, 11L, 14L, 14L, 19L, 19L, 34L, 9L, 9L, 9L);
    assertThat(sets).flatMap(DungeonSet::warnings).isEmpty();
  }

  @Test
  void everyGameHasItsStoryAndTheLaterOnesTheirHistory(@TempDir Path folder) {
    ClassicImporter.importTo(Path.of(System.getProperty("kroz.source")), folder);
    List<ClassicHistory> pages = ClassicImporter.names().stream()
        .map(name -> ClassicHistory.file(folder, name).load().orElseThrow())
        .toList();

    assertThat(pages).allSatisfy(history -> assertThat(history.opening()).hasSize(1));
    assertThat(pages)
        .map(history -> history.chapters().size())
        .containsExactly(0, 3, 0, 3, 0, 3, 3, 2, 2, 2);
  }

  @Test
  void randomPlayOnEveryLevelEndsInASoundState() {
    for (DungeonSet set : sets) {
      for (Level level : set.levels()) {
        for (Pace pace : Pace.values()) {
          var start =
              LevelStart.of(level.number(), Difficulty.SECRET, new Stock(0, 2000, 500, 100, 20, 3));
          Kroz kroz = Kroz.start(
              level.number(),
              KrozSettings.of(set).withPace(pace).withSingleLevel(start),
              Engine.COMPILED);
          KrozBot bot = KrozBot.random(kroz.checksum());
          for (int step = 0; step < 10_000 && !kroz.isOver(); step++) {
            kroz.step(bot.next(kroz.view()));
          }
          assertThat(kroz.isOver()).as("%s has ended", level).isTrue();
          assertThat(Kroz.restore(Engine.COMPILED, kroz.snapshot()).view()).isEqualTo(kroz.view());
        }
      }
    }
  }
}
