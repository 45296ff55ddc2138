package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.tickstate.lily.LilyEvent.Type;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.GoddessConfiguration.State;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.ShotView.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoddessTest {
  private final Play play = Play.fight("goddess");

  private void catchNext() {
    play.until(LilyBot.smart(), Type.PARRY);
    play.thaw();
  }

  /** Returns the speed of each orb that she sends, until she misses. */
  private List<Double> winTheVolley() {
    play.untilBoss(LilyBot.smart(), State.SERVE);
    List<Double> speeds = new ArrayList<>();
    while (!play.boss().state().equals("FALLEN") && play.boss().health() > 0) {
      catchNext();
      speeds.add(play.battle().caught().orElseThrow().velocity().length());
      play.step(Play.TAP.withAimAt(play.foe()));
      play.until(Play.STILL, () -> play.battle().shots().isEmpty());
    }
    return speeds;
  }

  @Test
  void sevenSpearsLeaveAsThreePairsAndALastOne() {
    play.untilBoss(Play.STILL, State.SUMMON);
    assertThat(play.shots(Status.FLOATING)).hasSize(7);
    play.untilBoss(LilyBot.smart(), State.WITHDRAW);
    assertThat(play.names(Type.SHOT_FIRED))
        .containsExactly("spear", "seeker", "spear", "seeker", "spear", "seeker", "spear");
  }

  @Test
  void theFirstSpearDeflectedIntoItsPartnerDestroysBoth() {
    catchNext();
    ShotView partner = Iterables.getOnlyElement(play.shots(Status.FLYING));
    play.step(Play.TAP.withAimAt(partner.position().plus(partner.velocity().times(4))));
    play.until(Play.STILL, Type.SHOTS_COLLIDED);
    assertThat(play.battle().shots()).hasSize(5).allMatch(shot -> shot.status() == Status.FLOATING);
    assertThat(play.hitsTaken()).isZero();
  }

  @Test
  void thePartnerSwingsTooWideForASpearAimedAtHerToMeetIt() {
    catchNext();
    play.step(Play.TAP.withAimAt(play.foe()));
    play.untilBoss(Play.STILL, State.AIM);
    assertThat(play.names(Type.BLOCKED)).containsExactly("goddess");
    assertThat(play.names(Type.LILY_HURT)).containsExactly("seeker");
  }

  @Test
  void ifTheFirstGoesElsewhereNoWalkOrSwingAvoidsThePartner() {
    catchNext();
    play.step(Play.TAP.withAimToward(Play.LEFT));
    for (int degrees = 0; degrees < 360; degrees += 45) {
      Play fleeing = play.copy();
      Vec way = Vec.UP.rotated(degrees);
      fleeing.untilBoss(
          view ->
              Play.TAP.withMove(way).withAimAt(fleeing.battle().shots().get(0).position()),
          State.AIM);
      assertThat(fleeing.names(Type.LILY_HURT)).as("toward %s", way).containsExactly("seeker");
    }
  }

  @Test
  void onlyTheLastSpearGetsPastHerGuard() {
    while (!play.boss().state().equals("LAST_SPEAR")) {
      assertThat(play.boss().isGuarding()).isTrue();
      play.step(LilyBot.smart().next(play.view()));
    }
    assertThat(play.damageDealt()).isZero();
    catchNext();
    play.step(Play.TAP.withAimAt(play.foe()));
    play.untilBoss(Play.STILL, State.STAGGERED);
    assertThat(play.damageDealt()).isEqualTo(Play.perfect(Tunable.GODDESS_SPEAR_DAMAGE));
  }

  @Test
  void sheReturnsTheOrbFasterEachTimeUntilSheMisses() {
    play.untilBoss(LilyBot.smart(), State.SERVE);
    int before = play.damageDealt();
    assertThat(winTheVolley()).hasSize(4).isSorted().doesNotHaveDuplicates();
    assertThat(play.damageDealt() - before).isEqualTo(Play.perfect(Tunable.GODDESS_ORB_DAMAGE));
  }

  @Test
  void aVolleyAlsoEndsWhenLilyMisses() {
    play.untilBoss(LilyBot.smart(), State.RETURN);
    int before = play.damageDealt();
    play.untilBoss(Play.STILL, State.SUMMON);
    assertThat(play.names(Type.LILY_HURT)).containsExactly("orb");
    assertThat(play.damageDealt()).isEqualTo(before);
  }

  @Test
  void inTheSecondPhaseTheVolleyIsLonger() {
    play.until(LilyBot.smart(), Type.NEW_PHASE);
    assertThat(winTheVolley()).hasSize(6);
  }
}
