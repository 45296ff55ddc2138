package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.tickstate.lily.LilyEvent.Type;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Obstacle;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.HunterConfiguration.State;
import dev.tickstate.lily.view.ShotView;
import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class HunterTest {
  private final Play play = Play.fight("hunter");

  private Obstacle nearestCover() {
    return Collections.min(
        play.view().arena().obstacles(),
        Comparator.comparingDouble(cover -> cover.footprint().center().distanceTo(play.foe())));
  }

  @Test
  void afterEachShotHeHidesBehindNewCover() {
    Obstacle last = nearestCover();
    for (int shot = 0; shot < 4; shot++) {
      play.until(Play.STILL, Type.SHOT_FIRED);
      play.untilBoss(Play.STILL, State.HIDE);
      assertThat(nearestCover()).isNotEqualTo(last);
      assertThat(play.view().arena().isClear(play.lily(), play.foe(), 0))
          .as("in sight")
          .isFalse();
      last = nearestCover();
    }
  }

  @Test
  void coverStopsABoltThatWouldHaveHit() {
    Play exposed = play.copy();
    exposed.until(Play.STILL, Type.SHOT_FIRED);
    exposed.until(Play.STILL, () -> exposed.battle().shots().isEmpty());
    assertThat(exposed.names(Type.LILY_HURT)).containsExactly("bolt");

    // He begins to aim while she is in the open, and she reaches the far side of the rock before he
    // fires.
    Vec shelter = new Vec(140, 55);
    Vec ready = new Vec(128, 80);
    play.until(
        view -> Play.NOTHING.withMove(ready.minus(play.lily())),
        () -> play.boss().state().equals("AIM_BOLT"));
    play.until(view -> Play.NOTHING.withMove(shelter.minus(play.lily())), Type.SHOT_FIRED);
    ShotView bolt = play.battle().shots().get(0);
    Shape path =
        new Shape.Line(bolt.position(), bolt.position().plus(bolt.velocity().times(100)), 0);
    assertThat(path.touches(play.lily(), 1)).as("aimed at her").isTrue();
    play.until(Play.STILL, Type.SHOT_STOPPED);
    Box rock = play.view().arena().obstacles().get(1).footprint();
    assertThat(rock.grown(1.1).contains(Iterables.getLast(play.events).position()))
        .as("stopped by the rock")
        .isTrue();
    assertThat(play.hitsTaken()).isZero();
  }

  @Test
  void hisOwnBoltStaggersHim() {
    play.until(LilyBot.smart(), Type.PARRY);
    play.thaw();
    play.step(Play.TAP.withAimAt(play.foe()));
    play.untilBoss(Play.STILL, State.STAGGERED);
    assertThat(play.damageDealt()).isEqualTo(Play.perfect(Tunable.HUNTER_BOLT_DAMAGE));
  }

  @Test
  void hisThirdShotIsAFanThatCannotBeDeflected() {
    play.untilBoss(Play.STILL, State.AIM_BARBS);
    assertThat(play.names(Type.SHOT_FIRED)).containsExactly("bolt", "bolt");
    play.until(Play.STILL, Type.SHOT_FIRED);
    assertThat(play.battle().shots()).hasSize(7).noneMatch(ShotView::isDeflectable);
  }

  @Test
  void inTheSecondPhaseHeAimsQuickerAndFlanksEachBolt() {
    play.untilBoss(LilyBot.smart(), State.AIM_BOLT);
    int first = play.until(LilyBot.smart(), Type.SHOT_FIRED);
    play.until(LilyBot.smart(), Type.NEW_PHASE);
    play.untilBoss(LilyBot.smart(), State.AIM_BOLT);
    assertThat(play.strikes("fan")).as("the warning of the barbs").hasSize(1);
    play.events.clear();
    assertThat(play.until(Play.STILL, Type.SHOT_FIRED)).isLessThan(first);
    assertThat(play.names(Type.SHOT_FIRED)).containsExactly("bolt", "barb", "barb");
  }
}
