package dev.tickstate.kroz;

import static dev.tickstate.kroz.KrozCommand.EAST;
import static dev.tickstate.kroz.KrozCommand.PAUSE;
import static dev.tickstate.kroz.KrozCommand.QUIT;
import static dev.tickstate.kroz.KrozCommand.RESET_HINTS;
import static dev.tickstate.kroz.KrozCommand.RESTORE;
import static dev.tickstate.kroz.KrozCommand.SAVE;
import static dev.tickstate.kroz.KrozCommand.SILENCE_HINTS;
import static dev.tickstate.kroz.KrozCommand.SLOT_A;
import static dev.tickstate.kroz.KrozCommand.SLOT_B;
import static dev.tickstate.kroz.KrozCommand.SLOT_C;
import static dev.tickstate.kroz.KrozCommand.YES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Coverage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartTest {
  @Test
  void theChartPassesTheChecks() {
    assertThat(Checks.run(Chart.of(new KrozConfiguration()))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void playTakesEveryTransition(Engine engine) {
    Kroz kroz =
        Kroz.start(1, KrozSettings.of(Arena.setOf(Arena.map("P+L#1"), Arena.map("P="))), engine);
    var coverage = Coverage.of(kroz.machines().get(0).chart());
    coverage.watchAll(kroz);
    Driver game = new Driver(kroz)
        .settle()
        .ticks(6)
        .play(EAST, SILENCE_HINTS, RESET_HINTS, PAUSE, QUIT, EAST);
    game.press(SAVE, YES, SLOT_A).step(KrozInput.saved()).settle();
    game.press(RESTORE, YES, SLOT_B).step(KrozInput.emptySlot()).settle();
    SavedGame saved = kroz.save();
    game.press(RESTORE, YES, SLOT_B).step(KrozInput.restored(saved)).settle();
    for (KrozCommand flow : List.of(SAVE, RESTORE)) {
      game.press(flow, YES, SLOT_C)
          .step(KrozInput.failed("no disk"))
          .settle()
          .press(flow, YES, SLOT_C)
          .settle();
    }
    game.play(EAST);

    Kroz quitter = Kroz.resume(saved, engine);
    coverage.watchAll(quitter);
    new Driver(quitter).settle().press(QUIT, YES);
    assertThat(coverage.untaken()).isEmpty();
  }

  @Test
  void compiledIsTheDefaultEngine() {
    assertThat(Kroz.start(1, Arena.of("P").settings()).machines().get(0).engine())
        .isEqualTo(Engine.COMPILED);
  }
}
