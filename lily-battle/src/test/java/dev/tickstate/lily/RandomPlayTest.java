package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.StrikeView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds however the game is played. */
class RandomPlayTest {
  private static final Tuning STURDY = Tuning.defaults().with(Tunable.LILY_HEALTH, 9999);
  private static final int SHORTEST_WARNING = 29;

  static Stream<Boss> opponents() {
    return ChartTest.opponents();
  }

  @ParameterizedTest
  @MethodSource("opponents")
  void bothEnginesGiveTheSameViewsEventsAndChecksums(Boss boss) {
    for (int seed = 1; seed <= Play.SCALE; seed++) {
      LilySettings settings = LilySettings.fight(boss).withTuning(STURDY);
      LilyQuest spring = LilyQuest.start(seed, settings, Engine.SPRING);
      LilyQuest compiled = LilyQuest.start(seed, settings, Engine.COMPILED);
      assertThat(spring.machines())
          .hasSize(3)
          .allMatch(machine -> machine.springMachine().isPresent());
      LilyBot bot = Players.moody(seed);
      for (int tick = 0; !spring.isOver(); tick++) {
        LilyInput input = (tick < 2000 ? bot : LilyBot.smart()).next(spring.view());
        spring.step(input);
        compiled.step(input);
        assertThat(compiled.view()).isEqualTo(spring.view());
        assertThat(compiled.takeEvents()).isEqualTo(spring.takeEvents());
        if (tick % 50 == 0) {
          assertThat(compiled.checksum()).isEqualTo(spring.checksum());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("opponents")
  void everyAttackIsShownFirstNobodyEntersAWallAndNoBossGetsStuck(Boss boss) {
    for (int seed = 1; seed <= 2 * Play.SCALE; seed++) {
      Play play = new Play(
          LilyQuest.start(seed, LilySettings.fight(boss).withTuning(STURDY), Engine.COMPILED));
      LilyBot bot = Players.moody(-seed);
      MachineView<?, ?> mind = play.quest.machines().get(2);
      while (play.view().isIn(State.FIGHT) || play.view().isIn(State.PRACTICE)) {
        BattleView before = play.battle();
        play.events.clear();
        play.step(bot.next(play.view()));
        assertAnnounced(before, play);
        if (play.boss().isGuarding()) {
          assertThat(play.battle().hint().orElse("")).isNotEqualTo("lily.hint.open");
        }
        assertThat(boss.arena().fits(play.lily(), STURDY.get(Tunable.LILY_RADIUS)))
            .as("Lily fits")
            .isTrue();
        assertThat(boss.arena().fits(play.foe(), boss.radius()))
            .as("the boss fits")
            .isTrue();
        assertThat(mind.ticksInState()).as("ticks in %s", mind.state()).isLessThan(600);
      }
    }
  }

  private static void assertAnnounced(BattleView before, Play play) {
    BattleView after = play.battle();
    for (StrikeView strike : after.strikes()) {
      if (!strike.isHarmless()
          && before.strikes().stream().noneMatch(old -> old.id() == strike.id())) {
        assertThat(strike.ticksToBlow()).as(strike.kind()).isGreaterThanOrEqualTo(SHORTEST_WARNING);
      }
    }
    for (ShotView shot : after.shots()) {
      if (shot.status() == ShotView.Status.FLYING
          && before.shots().stream().noneMatch(old -> old.id() == shot.id())) {
        assertThat(before.strikes())
            .as("the warning of a %s", shot.kind())
            .anyMatch(StrikeView::isHarmless);
      }
    }
  }

  @Test
  void aGameRestoredAtAnyTickGoesOnTheSame() {
    Tuning brief = STURDY.with(Tunable.SWING_DAMAGE, 20);
    LilyQuest original =
        LilyQuest.start(3, LilySettings.story().withTuning(brief), Engine.COMPILED);
    LilyQuest restored = original;
    SeededRandom random = new SeededRandom(3);
    LilyBot bot = Players.moody(3);
    while (!original.isOver()) {
      if (restored == original || random.chance(1, 9)) {
        restored = LilyQuest.restore(
            random.chance(1, 40) ? Engine.SPRING : Engine.COMPILED, original.snapshot());
      }
      LilyView view = original.view();
      LilyInput input = (view.isIn(State.FIGHT) ? bot : LilyBot.smart()).next(view);
      input = random.chance(1, 60) ? input.withPress(LilyCommand.PAUSE) : input;
      original.step(input);
      restored.step(input);
      assertThat(restored.view()).isEqualTo(original.view());
      assertThat(restored.takeEvents()).isEqualTo(original.takeEvents());
    }
    assertThat(LilyQuest.restore(Engine.SPRING, original.snapshot()).view())
        .isEqualTo(original.view());
  }

  @Test
  void everyTuningThatIsAcceptedCanBePlayedAndSaved() {
    SeededRandom random = new SeededRandom(5);
    List<Boss> opponents = opponents().toList();
    for (int round = 0; round < 60 * Play.SCALE; round++) {
      LilySettings settings =
          LilySettings.fight(random.pick(opponents)).withTuning(extreme(random));
      LilyQuest quest = LilyQuest.start(round, settings, Engine.COMPILED);
      LilyBot bot = Players.moody(round);
      for (int tick = 1; tick <= 600; tick++) {
        quest.step(bot.next(quest.view()));
        if (tick % 100 == 0) {
          assertThat(LilyQuest.restore(Engine.COMPILED, quest.snapshot()).view())
              .isEqualTo(quest.view());
        }
      }
    }
  }

  /** Returns a tuning with many of its values at one end of their range. */
  private static Tuning extreme(SeededRandom random) {
    Map<Tunable, Double> values = new EnumMap<>(Tunable.class);
    for (Tunable tunable : Tunable.values()) {
      values.put(
          tunable,
          random.pick(List.of(
              tunable.min(),
              tunable.min(),
              tunable.max(),
              STURDY.get(tunable),
              STURDY.get(tunable))));
    }
    values.merge(Tunable.ATTACK_TICKS, 2.0, Math::max);
    values.merge(Tunable.HOLD_TICKS, values.get(Tunable.ATTACK_TICKS) - 1, Math::min);
    values.merge(Tunable.HITBOX_TICKS, values.get(Tunable.ATTACK_TICKS), Math::min);
    values.merge(Tunable.CHARGE_MIN_RANGE, values.get(Tunable.CHARGE_MAX_RANGE), Math::min);
    values.merge(Tunable.TELEPORT_SAFE_TICKS, values.get(Tunable.TELEPORT_TICKS), Math::min);
    values.merge(Tunable.SPIN_TICKS, values.get(Tunable.TELEPORT_TICKS), Math::min);
    return STURDY.with(values);
  }
}
