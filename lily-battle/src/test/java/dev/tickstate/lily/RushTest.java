package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.boss.Boss;
import java.util.List;
import org.junit.jupiter.api.Test;

class RushTest {
  private static final LilySettings RUSH = LilySettings.rush(Boss.shipped());

  @Test
  void theBossesFollowEachOtherAndBeatingTheLastWins() {
    Play play = Play.of(RUSH);

    play.until(LilyBot.smart(), State.OVER);

    assertThat(play.names(LilyEvent.Type.FIGHT_STARTED))
        .containsExactly("hunter", "witch", "merc", "goddess");
    assertThat(play.names(LilyEvent.Type.SPEECH)).isEmpty();
    assertThat(play.view().progress()).isEqualTo(LilyProgress.none());
    assertThat(play.copy().view().isWon()).isTrue();
  }

  @Test
  void aLostFightIsTriedAgainOrEndsTheRush() {
    Play play = Play.of(RUSH);
    play.until(LilyBot.smart(), State.VICTORY);
    play.until(Play.STILL, State.DEFEAT);

    Play givingUp = play.copy();
    givingUp.step(Play.SKIP);
    play.until(view -> Play.CONFIRM, State.FIGHT);

    assertThat(play.boss().actor().id()).isEqualTo("witch");
    assertThat(givingUp.quest.isOver()).isTrue();
    assertThat(givingUp.view().isWon()).isFalse();
  }

  @Test
  void aRecordingVerifiesOnTheOtherEngineAndRollsBack() {
    var recorder = Recorder.start(
        LilyQuest.game(), 1, LilySettings.rush(Boss.shipped().subList(0, 2)), Engine.COMPILED);
    while (!recorder.isOver()) {
      recorder.step(LilyBot.smart().next(recorder.view()));
    }
    Replay replay = Replay.fromText(recorder.replay().toText());

    assertThat(replay.verify(LilyQuest.game(), Engine.SPRING)).isEmpty();
    assertThat(Rollback.check(LilyQuest.game(), replay, Engine.COMPILED, 97)).isEmpty();
  }

  @Test
  void aRushNeedsBosses() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LilySettings.rush(List.of()))
        .withMessageContaining("1 to 8");
  }
}
