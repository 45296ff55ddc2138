package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossConfiguration;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.boss.GoddessConfiguration;
import dev.tickstate.lily.boss.HunterConfiguration;
import dev.tickstate.lily.boss.MercConfiguration;
import dev.tickstate.lily.boss.WitchConfiguration;
import dev.tickstate.lily.script.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

class SettingsTest {
  private static Boss.Builder builder(String id) {
    return Boss.builder(id, new HunterConfiguration());
  }

  @Test
  void aBossIsFoundWhateverItsLetterCase() {
    assertThat(LilySettings.fight(" WITCH\r\n"))
        .isEqualTo(LilySettings.fight("witch"))
        .isNotEqualTo(LilySettings.fight("merc"));
    assertThatThrownBy(() -> LilySettings.fight("wizard"))
        .hasMessage(
            "There is no boss \"wizard\"; choose one of [hunter, witch, merc, goddess], alone or followed by -rematch");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Ogre",
        "gate:ogre",
        "lily",
        "hunter",
        "dummy",
        "a23456789012345678901234567890123"
      })
  void aBossNeedsAPlainIdOfItsOwn(String id) {
    assertThatThrownBy(() -> builder(id))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(id);
  }

  @Test
  void nobodyBeginsInAWall() {
    Arena blocked = Arena.of("blocked").withObstacle("wall", Box.around(new Vec(105, 105), 9, 9));
    assertThatThrownBy(builder("ogre").arena(blocked)::build)
        .hasMessageStartingWith("Lily would begin the fight with ogre in a wall");
    assertThatThrownBy(builder("ogre").starts(Vec.ZERO, new Vec(99, 99))::build)
        .hasMessageStartingWith("ogre would begin in a wall");
  }

  @Test
  void aStoryHasOneToEightDifferentBossesAndEveryGateCanBeReached() {
    List<Boss> nine =
        IntStream.range(0, 9).mapToObj(i -> builder("ogre-" + i).build()).toList();
    LilySettings story = LilySettings.story(LilyProgress.none().withOpeningSeen());
    assertThatThrownBy(() -> story.withBosses(nine)).hasMessage("A story has 1 to 8 bosses, not 9");
    assertThatThrownBy(() -> story.withBosses(List.of()))
        .hasMessage("A story has 1 to 8 bosses, not 0");
    assertThatThrownBy(() -> story.withBoss(Boss.shipped().get(0)))
        .hasMessageContaining("have the same id");
    assertThatThrownBy(() -> story.withBoss(Boss.dummy())).hasMessageContaining("needs no gate");

    Play play = Play.of(story.withBosses(nine.subList(0, 8)));
    for (Boss boss : nine.subList(0, 8)) {
      play.walkTo("gate:" + boss.id());
      assertThat(play.view().nearby().orElseThrow().position().x()).isBetween(12.0, 308.0);
    }
  }

  @Test
  void aSingleFightHasNoStoryToChange() {
    assertThatThrownBy(() -> LilySettings.practice().withOpening(Script.sequence()))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aShippedChartCanFightInAnotherBodyAndArena() {
    for (var chart : List.of(
        new HunterConfiguration(),
        new WitchConfiguration(),
        new MercConfiguration(),
        new GoddessConfiguration())) {
      Arena cell = Arena.of("cell").withFloor(new Box(100, 60, 164, 124));
      Boss giant = Boss.builder("giant", chart)
          .radius(20)
          .arena(cell)
          .starts(new Vec(142, 90), new Vec(106, 90))
          .build();
      Play play = Play.of(LilySettings.fight(giant));
      play.until(Play.STILL, GameConfiguration.State.DEFEAT);
      assertThat(cell.fits(play.foe(), 20)).isTrue();
    }
  }

  @Test
  void whatABossThrowsReachesTheCallerWithItsState() {
    Boss broken = Boss.builder("broken", new BossConfiguration<String>() {
          @Override
          public void configure(StateMachineStateConfigurer<String, BossEvent> states)
              throws Exception {
            var group = states.withStates().initial("WAIT");
            timed(group, "WAIT", boss -> boss.pose("idle"), boss -> 5);
            untimed(group, "RUN", boss -> boss.moveTo(Vec.ZERO, -1));
          }

          @Override
          public void configure(StateMachineTransitionConfigurer<String, BossEvent> table)
              throws Exception {
            row(table, "WAIT", BossEvent.TIME_UP, "RUN");
          }
        })
        .build();
    assertThatThrownBy(() -> Play.of(LilySettings.fight(broken)).step(Play.NOTHING, 5))
        .isInstanceOf(MachineException.class)
        .hasMessageContaining("RUN")
        .hasRootCauseMessage("A speed is 0.1 to 200 pixels a tick, not -1.0");
  }

  @Test
  void aTuningThatWouldLeaveLilyStuckIsRefused() {
    Arena tight = Arena.of("tight").withObstacle("wall", new Box(112, 60, 120, 150));
    Boss ogre = builder("ogre").arena(tight).build();
    Tuning stout = Tuning.defaults().with(Tunable.LILY_RADIUS, 8);
    String message = "With LILY_RADIUS 8.0, Lily would begin the fight with ogre in a wall";
    assertThatThrownBy(() -> LilySettings.fight(ogre).withTuning(stout)).hasMessage(message);
    assertThatThrownBy(() -> LilySettings.story().withTuning(stout).withBoss(ogre))
        .hasMessage(message);
  }

  @Test
  void onlyAStoryNeedsHerToGetWithinSpeakingRange() {
    Tuning giant = Tuning.defaults().with(Tunable.LILY_RADIUS, 24);
    assertThatThrownBy(() -> LilySettings.story().withTuning(giant))
        .hasMessageStartingWith("In a story TALK_RANGE (22.0) must exceed LILY_RADIUS (24.0)");
    assertThat(LilySettings.fight("merc").withTuning(giant).tuning()).isEqualTo(giant);
  }

  @Test
  void theTuningSaysHowLongAShotFlies() {
    Tuning brief = Tuning.defaults().with(Tunable.SHOT_LIFE_TICKS, 5);
    Play play = Play.of(LilySettings.fight("hunter").withTuning(brief));
    play.until(Play.STILL, LilyEvent.Type.SHOT_FIRED);
    assertThat(play.until(Play.STILL, LilyEvent.Type.SHOT_STOPPED)).isEqualTo(6);
  }

  @Test
  void aGameWithABossOfOnesOwnIsSavedToAFile(@TempDir Path folder) {
    List<Boss> own = List.of(builder("ogre").build());
    Play play = Play.of(LilySettings.fight(own.get(0)));
    play.until(Play.STILL, LilyEvent.Type.SHOT_FIRED);
    SaveFile<LilyQuest> file =
        SaveFile.of(folder.resolve("game.json"), LilyQuest.format(Engine.COMPILED, own));
    file.save(play.quest);
    assertThat(file.load().orElseThrow().view()).isEqualTo(play.view());
    assertThat(LilyQuest.restore(Engine.SPRING, play.quest.snapshot(), own).view())
        .isEqualTo(play.view());
    assertThatThrownBy(() -> LilyQuest.fromText(play.quest.toText()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("there is no boss \"ogre\"");
  }
}
