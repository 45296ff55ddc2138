package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.lily.LilyEvent.Type;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.MercConfiguration.State;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.StrikeView;
import org.junit.jupiter.api.Test;

class MercTest {
  private final Play play = Play.fight("merc");

  private void catchTheCharge() {
    play.until(LilyBot.smart(), Type.PARRY);
    play.thaw();
    assertThat(play.battle().caught().orElseThrow().kind()).isEqualTo(ShotView.DIVE);
  }

  @Test
  void aSwingIntoHisSweepIsAClashThatOpensHisGuard() {
    play.untilBoss(Play.STILL, State.WIND_UP);
    Play passive = play.copy();
    passive.until(Play.STILL, Type.STRIKE);
    assertThat(passive.names(Type.LILY_HURT)).containsExactly("sweep");

    assertThat(play.boss().isGuarding()).isTrue();
    play.until(Play.STILL, () -> play.strikes("sweep").get(0).ticksToBlow() <= 5);
    play.step(Play.TAP.withAimAt(play.foe()));
    assertThat(play.state()).isEqualTo(BattleConfiguration.State.BULLET_TIME_MELEE);
    assertThat(play.boss().isGuarding()).isFalse();
    assertThat(play.hitsTaken()).isZero();
  }

  @Test
  void hisChargeDeflectedIntoAWallHurtsAndStunsHim() {
    catchTheCharge();
    int before = play.damageDealt();
    play.step(Play.TAP.withAimToward(play.foe().y() < 105 ? Vec.UP : Vec.DOWN));
    play.until(Play.STILL, Type.WALL_SLAM);
    assertThat(play.view().arena().fits(play.foe(), play.boss().radius() + 0.1))
        .as("clear of the walls")
        .isFalse();
    assertThat(play.damageDealt() - before).isEqualTo(Play.perfect(Tunable.MERC_WALL_DAMAGE));
    assertThat(play.boss().state()).isEqualTo("STUNNED");
    assertThat(play.hitsTaken()).isZero();
  }

  @Test
  void deflectedIntoOpenGroundHeIsUnhurt() {
    catchTheCharge();
    int before = play.damageDealt();
    play.step(Play.TAP.withAimToward(play.foe().x() < 160 ? Play.RIGHT : Play.LEFT));
    play.untilBoss(Play.STILL, State.REST);
    assertThat(play.damageDealt()).isEqualTo(before);
    assertThat(play.names(Type.WALL_SLAM)).isEmpty();
  }

  @Test
  void hackingAtHisGuardEarnsABurstAndNoClash() {
    play.until(Players.masher(), Type.LILY_HURT);
    assertThat(play.names(Type.LILY_HURT)).containsExactly("burst");
    assertThat(play.damageDealt()).isZero();
  }

  @Test
  void onlyInTheSecondPhaseACleaveComesBeforeTheSweep() {
    play.until(LilyBot.smart(), Type.NEW_PHASE);
    assertThat(play.names(Type.WARNING)).doesNotContain("cleave");
    play.untilBoss(LilyBot.smart(), State.CLEAVE);
    assertThat(play.strikes("cleave")).singleElement().returns(false, StrikeView::isParryable);
  }
}
