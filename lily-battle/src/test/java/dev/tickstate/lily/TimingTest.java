package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.LilyEvent.Type;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.Shot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimingTest {
  private static final LilyInput SWING = Play.TAP.withAimToward(Play.RIGHT);

  private final Puppet play = Puppet.inTheOpen();

  private void waitUntilTheShotIsWithin(double pixels) {
    play.until(
        Play.STILL, () -> play.battle().shots().get(0).position().distanceTo(play.lily()) < pixels);
  }

  @Test
  void aSwingStraightAfterAMissCannotParry() {
    play.orders.shoot(Shot.of("ball", 2).deflectable(4), Play.LEFT);
    waitUntilTheShotIsWithin(75);
    play.step(SWING);
    waitUntilTheShotIsWithin(30);
    assertThat(play.names(Type.MISS)).hasSize(1);
    assertThat(play.battle().isOffBalance()).isTrue();

    play.step(SWING);
    play.until(Play.STILL, Type.LILY_HURT);

    assertThat(play.names(Type.SWING)).hasSize(2);
    assertThat(play.names(Type.PARRY)).isEmpty();
  }

  @Test
  void sheRecoversFromAMissAndAChargeIsNone() {
    play.step(SWING);
    play.until(Play.STILL, Type.MISS);
    assertThat(play.until(Play.STILL, () -> !play.battle().isOffBalance()))
        .isEqualTo(Play.ticks(Tunable.MISS_TICKS));

    play.teleport(Play.LEFT);
    play.step(Play.NOTHING, 60);

    assertThat(play.names(Type.MISS)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"40, 4, 0", "26, 6, 1"})
  void aLateParryHitsHarderThanAnEarlyOne(double distance, int damage, int perfect) {
    play.orders.shoot(Shot.of("ball", 2).deflectable(4), Play.LEFT);
    waitUntilTheShotIsWithin(distance);
    play.step(SWING);
    play.until(Play.STILL, () -> play.battle().caught().isPresent());
    play.thaw();
    play.step(SWING);
    play.until(Play.STILL, Type.BOSS_HURT);

    assertThat(play.damageDealt()).isEqualTo(damage);
    assertThat(play.names(Type.PERFECT)).hasSize(perfect);
  }

  @Test
  void aPerfectClashStrengthensOnlyTheNextSwing() {
    Play merc = Play.fight("merc");
    merc.until(LilyBot.smart(), Type.BOSS_HURT);
    assertThat(merc.names(Type.PERFECT)).containsExactly("sweep");
    assertThat(merc.damageDealt()).isEqualTo(3);
    merc.until(LilyBot.smart(), Type.BOSS_HURT);
    assertThat(merc.damageDealt()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 12, 15, 20, 30})
  void clickingSteadilyPassesNoLesson(int period) {
    Play practice = Play.of(LilySettings.practice());
    practice.until(Players.clicker(period), () -> practice.view().tick() > 60 * 60);
    assertThat(practice.battle().hint()).contains("lily.lesson.parry");
  }

  @Test
  void storedSettingsKeepTheirVersionOfTheRules() {
    var codec = LilyQuest.game().settingsCodec();
    SaveData stored = codec.write(LilySettings.practice());
    Play old = new Play(LilyQuest.start(
        1, codec.read(stored.toBuilder().remove("rules").build()), Engine.COMPILED));
    old.until(Players.clicker(15), Type.PARRY);

    assertThat(old.names(Type.MISS)).isEmpty();
    assertThat(old.copy().view().state()).isEqualTo(State.PRACTICE);
    assertThatThrownBy(() -> codec.read(stored.toBuilder().put("rules", 3).build()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("rules");
  }
}
