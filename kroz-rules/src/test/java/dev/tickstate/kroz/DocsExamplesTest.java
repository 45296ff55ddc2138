package dev.tickstate.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.kroz.bot.KrozBot;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonFolder;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Level;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.kroz.progress.Progress;
import dev.tickstate.kroz.progress.StartOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual and of the packages' Javadoc. */
class DocsExamplesTest {
  private final DungeonSet set = Arena.setOf(Arena.map("P+L"));

  @Test
  void aFirstStep() {
    DungeonSet set = DungeonSet.shipped("lantern").orElseThrow();
    Kroz kroz = Kroz.start(42, KrozSettings.of(set));
    kroz.step(KrozInput.of(KrozCommand.CONTINUE));
    kroz.step(KrozInput.of(KrozCommand.EAST));
    KrozView view = kroz.view();
    Tile corner = view.look(0, 0);
    int gems = view.stock().gems();

    assertThat(corner).isEqualTo(view.tile(0, 0));
    assertThat(gems).isGreaterThanOrEqualTo(10);
    assertThat(view.player()).isNotEqualTo(set.level(1).start().orElseThrow());
  }

  @Test
  void aShippedSet() {
    DungeonSet set = DungeonSet.shipped("lantern").orElseThrow();
    Level first = set.level(1);
    int gems = first.count(Tile.GEM);

    assertThat(gems)
        .isPositive()
        .isEqualTo(String.join("", first.rows()).replaceAll("[^+]", "").length());
  }

  @Test
  void aBotsGameAndItsProgress() {
    Kroz kroz = Kroz.start(42, KrozSettings.of(set), Engine.COMPILED);
    KrozBot bot = KrozBot.smart();
    while (!kroz.isOver()) {
      kroz.step(bot.next(kroz.view()));
    }
    Outcome outcome = kroz.view().outcome().orElseThrow();

    Progress progress = Progress.empty().withFinished(kroz);
    for (int level : progress.unlocked(set)) {
      StartOption best = progress.options(set, level).get(0);
      Kroz again = Kroz.start(7, KrozSettings.of(set).withSingleLevel(best.start()));
    }
    assertThat(outcome).isEqualTo(Outcome.WON);
    assertThat(progress.unlocked(set)).containsExactly(1);
  }

  @Test
  void slotsAnswerTheSavePrompt(@TempDir Path folder) {
    Kroz kroz =
        Arena.of("P").start().press(KrozCommand.SAVE, KrozCommand.YES, KrozCommand.SLOT_A).kroz;
    KrozInput input = KrozInput.none();

    SaveSlots slots = SaveSlots.in(folder);
    kroz.step(slots.answer(kroz).orElse(input));

    Optional<Kroz> continued = slots.load(Slot.A).map(Kroz::resume);

    assertThat(continued.orElseThrow().view().stock()).isEqualTo(kroz.view().stock());
  }

  @Test
  void aFolderOfSets(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("mine.kroz"), set.toText());
    Files.writeString(folder.resolve("draft.kroz"), "kroz-set 1");

    DungeonFolder found = DungeonFolder.scan(folder);
    List<DungeonSet> playable = found.sets();
    List<DungeonException> reasons = found.broken();

    assertThat(playable).hasSize(1);
    assertThat(reasons).hasSize(1);
  }

  @Test
  void theManualsSampleSetIsSoundAndCanBeWon() throws IOException {
    String page = Files.readString(Path.of("../docs/games/kroz-dungeons.md"));
    int start = page.indexOf("kroz-set 1");
    DungeonSet sample =
        DungeonSet.fromText("cellar", page.substring(start, page.indexOf("```", start)));
    Kroz kroz = Kroz.start(1, KrozSettings.of(sample), Engine.COMPILED);
    KrozBot bot = KrozBot.smart();
    while (!kroz.isOver()) {
      kroz.step(bot.next(kroz.view()));
    }
    assertThat(sample.warnings()).isEmpty();
    assertThat(kroz.view().outcome()).contains(Outcome.WON);
  }

  @Test
  void theManualListsEveryTile() throws IOException {
    String page = Files.readString(Path.of("../docs/games/kroz-dungeons.md"));
    assertThat(TileIds.where(tile -> tile != Tile.TEXT))
        .allSatisfy(tile -> assertThat(page)
            .contains(
                "`" + tile.keyword().replaceFirst("(?<!letter)-[b-l]$", "-a") + "`",
                String.valueOf(tile.symbol())));
  }
}
