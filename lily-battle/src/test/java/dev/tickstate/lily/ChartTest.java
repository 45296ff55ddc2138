package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every transition of the shipped charts is taken by playing. */
class ChartTest {
  static Stream<Boss> opponents() {
    return Stream.concat(Boss.shipped().stream(), Stream.of(Boss.dummy()));
  }

  @ParameterizedTest
  @MethodSource("opponents")
  void playingTakesEveryTransitionOfABoss(Boss boss) {
    var coverage = Coverage.of(boss.chart());
    LilySettings sturdy =
        LilySettings.fight(boss).withTuning(Tuning.defaults().with(Tunable.LILY_HEALTH, 9999));
    for (int seed = 1; seed <= 20 && !coverage.untaken().isEmpty(); seed++) {
      Play play = new Play(LilyQuest.start(seed, sturdy, Engine.COMPILED));
      coverage.watchAll(play.quest);
      play.until(Players.moody(seed), State.OVER);
    }
    assertThat(coverage.untaken()).isEmpty();
    // Stored games name the Witch's two timers after their one event; her guards keep them apart.
    assertThat(Checks.run(boss.chart()))
        .map(found -> found.kind() + " " + found.states())
        .isEqualTo(
            boss.id().equals("witch") ? List.of("CLASHING_TIMERS [TRACKING, VOLLEY]") : List.of());
  }

  @Test
  void playingTakesEveryTransitionOfTheGame() {
    var chart = Chart.of(new GameConfiguration());
    var coverage = Coverage.of(chart);
    Tuning brief = Tuning.defaults().with(Tunable.LILY_HEALTH, 1).with(Tunable.SWING_DAMAGE, 99);
    LilySettings story = LilySettings.story().withTuning(brief);
    // A game has left its start before anyone can watch it.
    for (LilySettings settings : List.of(
        story,
        LilySettings.story(Play.hub().view().progress()),
        LilySettings.fight("merc"),
        LilySettings.practice())) {
      chart.start(Engine.SPRING, new Quest(settings, 1, Engine.SPRING), coverage.listener());
    }

    Play play = Play.of(story);
    coverage.watchAll(play.quest);
    play.step(Play.SKIP);
    play.step(Play.PAUSE, 2);
    play.walkTo("cat");
    play.step(Play.CONFIRM);
    play.step(Play.SKIP);
    play.walkTo("dummy");
    play.step(Play.CONFIRM);
    play.until(LilyBot.smart(), State.WORLD);
    play.until(LilyBot.smart(), State.FIGHT);
    play.until(Play.STILL, State.DEFEAT);
    play.until(view -> Play.CONFIRM, State.FIGHT);
    play.until(Play.STILL, State.DEFEAT);
    play.until(LilyBot.smart(), State.OVER);

    Play rush = Play.of(LilySettings.rush(Boss.shipped().subList(0, 2)).withTuning(brief));
    coverage.watchAll(rush.quest);
    rush.until(LilyBot.smart(), State.OVER);
    Play won = Play.fight("merc");
    won.until(LilyBot.smart(), State.VICTORY);
    var again = chart.restore(
        Engine.COMPILED,
        Snapshot.fromData(won.quest.snapshot().getData("chart")),
        new Quest(LilySettings.fight("merc"), 1, Engine.COMPILED));
    again.addListener(coverage.listener());
    again.send(GameConfiguration.Event.AGAIN);
    Play practice = Play.of(LilySettings.practice());
    coverage.watchAll(practice.quest);
    practice.step(Play.SKIP);

    assertThat(coverage.untaken()).isEmpty();
    assertThat(Checks.run(chart)).isEmpty();
  }

  @Test
  void aViewIsInTheSameStatesAsTheChart() {
    Play play = Play.of(LilySettings.story().withBosses(Boss.shipped().subList(2, 3)));
    MachineView<?, ?> machine = play.quest.machines().get(0);
    while (!play.quest.isOver()) {
      LilyView view = play.view();
      assertThat(Arrays.stream(State.values()).filter(view::isIn).map(Object.class::cast))
          .hasSameElementsAs(machine.activeStates());
      play.step(LilyBot.smart().next(view));
    }
  }
}
