package dev.tickstate.fsm.world;

import static dev.tickstate.fsm.Engine.COMPILED;
import static dev.tickstate.fsm.Engine.SPRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Desync;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class WorldRecordingTest {
  private static Replay record(WorldGame<Forest, Integer> game, int steps) {
    var recorder = game.record(5);
    for (int step = 0; step < steps; step++) {
      recorder.step(step % 3);
    }
    return Replay.fromText(recorder.replay().toText());
  }

  private static WorldGame<Forest, Integer> with(int rules, BiConsumer<Forest, Integer> more) {
    BiConsumer<Forest, Integer> step = Forest::step;
    return WorldGame.of("forest", rules, Forest::new, step.andThen(more), Forest.INPUT);
  }

  private static WorldGame<Forest, Integer> strayingAt(int tick) {
    return with(1, (forest, hits) -> forest.wolf(3).x += forest.world.ticks() == tick ? 1 : 0);
  }

  @Test
  void aRecordingVerifiesSeeksAndRollsBack() {
    Replay replay = record(Forest.GAME, 200);
    assertThat(replay.notice()).isEmpty();
    assertThat(replay.firstDifference(Forest.GAME, SPRING)).isEmpty();
    assertThat(Rollback.check(Forest.GAME, replay, COMPILED, 8)).isEmpty();

    var playback = replay.play(Forest.GAME, COMPILED);
    playback.seek(200);
    playback.seek(150);
    assertThat(playback.simulation().view().world.differences(Forest.withSeed(5).play(150).world))
        .isEmpty();
  }

  @Test
  void aDifferenceIsNamedByStepPartAndField() {
    assertThat(record(Forest.GAME, 200).firstDifference(strayingAt(50), COMPILED))
        .map(Desync::toString)
        .contains("The game first differs at step 50: wolves.x");
  }

  @Test
  void aLongRecordingStaysSmallAndStillNamesTheField() {
    Replay replay = record(Forest.GAME, 30_000);
    assertThat(replay.toText().length()).isLessThan(800_000);
    Desync desync = replay.firstDifference(strayingAt(29_999), COMPILED).orElseThrow();
    assertThat(desync.step()).isEqualTo(29_999);
    assertThat(desync.differences()).containsExactly("wolves.x");
  }

  @Test
  void theRollbackCheckNamesWhatATransientFieldSpoils() {
    var game = with(1, (forest, hits) -> {
      Wolf leader = forest.leader.context();
      forest.wolf(2).health += leader.sprite == null ? 0 : 1;
      leader.sprite = forest.world.ticks() >= 12 ? "ghost" : null;
    });
    Desync desync =
        Rollback.firstDifference(game, record(game, 40), COMPILED, 8).orElseThrow();
    assertThat(desync.step()).isEqualTo(17);
    assertThat(desync.differences())
        .singleElement()
        .asString()
        .matches("wolves\\[\\d+].health: .*");
  }

  @Test
  void aRecordingOfOtherRulesSaysSo() {
    Replay replay = record(with(2, (forest, hits) -> {}), 5);
    assertThat(replay.rules()).isEqualTo(2);
    assertThatThrownBy(() -> replay.verify(Forest.GAME, COMPILED))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("recorded with version 2 of the rules, and this game has version 1");
  }

  @Test
  void aRecordingBeginsAfreshAfterALoadOrRewindAndSaysSo() {
    Forest forest = Forest.withSeed(3).play(20);
    var mark = forest.world.checkpoint();
    var recorder = Forest.GAME.record(forest.world, forest);
    recorder.step(2);
    forest.world.rewind(mark);
    recorder.step(1);
    recorder.step(1);
    assertThat(recorder.replay().steps()).isEqualTo(2);
    assertThat(recorder.replay().verify(Forest.GAME, COMPILED)).isEmpty();

    forest.world.load(Forest.withSeed(8).world.toText());
    Replay replay = Replay.fromText(recorder.replay().toText());
    assertThat(replay.notice()).contains("This recording began afresh, because a save was loaded");
    assertThat(replay.verify(Forest.GAME, COMPILED)).isEmpty();
  }
}
