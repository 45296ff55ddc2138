package dev.tickstate.lily.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleTable;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.script.Script;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.Animation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the manual and the Javadoc. */
class DocsExamplesTest {
  @Test
  void aBotPlaysAFight() {
    LilyQuest quest = LilyQuest.start(42, LilySettings.fight("hunter"));
    LilyBot bot = LilyBot.smart();
    while (!quest.isOver()) {
      quest.step(bot.next(quest.view()));
    }
    boolean won = quest.view().isWon();

    assertThat(won).isTrue();
  }

  @Test
  void aPlayerPlaysTheStory(@TempDir Path folder) {
    InputTracker tracker = new InputTracker(60);
    Bindings bindings = LilyCommand.defaultBindings();
    tracker.accept(InputEvent.press(Key.TAB));

    SaveFile<LilyProgress> file = SaveFile.of(folder.resolve("lily.json"), LilyProgress.format());
    LilyQuest quest =
        LilyQuest.start(42, LilySettings.story(file.load().orElse(LilyProgress.none())));
    quest.addProgressListener(file::save);

    quest.step(LilyInput.from(tracker.tick(bindings)));
    LilyView view = quest.view();
    List<LilyEvent> events = quest.takeEvents();

    assertThat(file.load()).contains(view.progress());
    assertThat(events).extracting(LilyEvent::type).contains(LilyEvent.Type.PROGRESS);
  }

  @Test
  void aRendererPicksFrames() {
    LilyQuest quest = LilyQuest.start(1, LilySettings.fight("witch"), Engine.COMPILED);
    for (int i = 0; i < 10; i++) {
      quest.step(LilyInput.none().withMove(Vec.UP));
    }
    List<String> sprites = new ArrayList<>();

    Animation run = Animation.looping(6, 12);
    for (ActorView actor : quest.view().actors()) {
      sprites.add(actor.id() + "/" + actor.pose() + "/" + run.frameAt(actor.poseSeconds()));
    }

    assertThat(sprites).containsExactly("lily/run/1", "witch/idle/2");
  }

  @Test
  void theTableRunsAlone() {
    BattleTable table = BattleTable.start(Tuning.defaults());
    table.press();
    table.collide(BattleTable.Contact.PROJECTILE_CLASH);
    table.tick();
    double worldSpeed = table.timeScale();

    assertThat(worldSpeed).isEqualTo(0.1);
  }

  @Test
  void aTuningChangesTheGame() {
    Tuning gentle = Tuning.defaults().with(Tunable.LILY_HEALTH, 10).with(Tunable.HITBOX_TICKS, 14);
    LilySettings settings = LilySettings.fight("merc").withTuning(gentle);

    assertThat(LilyQuest.start(1, settings).view().battle().orElseThrow().health())
        .isEqualTo(10);
  }

  @Test
  void aTombBlocksTheView() {
    Arena crypt = Arena.of("crypt").withObstacle("tomb", Box.around(new Vec(160, 100), 20, 10));
    boolean seen = crypt.isClear(new Vec(100, 100), new Vec(220, 100), 0);

    assertThat(seen).isFalse();
  }

  @Test
  void aBossInSpringsStyleFightsAsItsStatechartDoes() {
    List<List<LilyEvent>> fights = new ArrayList<>();
    for (var chart : List.of(new OgreChart(), new OgreConfiguration())) {
      LilyQuest quest = LilyQuest.start(
          1, LilySettings.fight(Boss.builder("ogre", chart).build()), Engine.COMPILED);
      for (int tick = 0; tick < 600; tick++) {
        quest.step(LilyBot.smart().next(quest.view()));
      }
      fights.add(quest.takeEvents());
    }

    assertThat(fights.get(0))
        .isEqualTo(fights.get(1))
        .anyMatch(event -> event.type() == LilyEvent.Type.BOSS_HURT);
  }

  @Test
  void aFifthBossGetsAGateBeforeTheLast() {
    Boss ogre =
        Boss.builder("ogre", new OgreChart()).title("The Ogre").health(20).build();
    LilyQuest quest = LilyQuest.start(7, LilySettings.story().withBoss(ogre));

    assertThat(
            quest.view().actors().stream().map(ActorView::id).filter(id -> id.startsWith("gate:")))
        .containsExactly("gate:hunter", "gate:witch", "gate:merc", "gate:ogre", "gate:goddess");
  }

  @Test
  void aFifthBossSpeaksFightsAndIsSavedAndReplayed() {
    Script greeting = Script.sequence(
        Script.together(
            Script.move("lily", new Vec(120, 100), 1), Script.animate("ogre", "roar", 40)),
        Script.particles("dust", "ogre"),
        Script.waitFor(20),
        Script.say("ogre", "Who walks on my bridge?"));

    Boss ogre = Boss.builder("ogre", new OgreChart())
        .title("The Ogre")
        .health(20)
        .arena(Arena.of("bridge").withFloor(new Box(12, 70, 308, 140)))
        .before(greeting)
        .build();
    LilySettings story = LilySettings.story().withBoss(ogre);

    var game = LilyQuest.game(List.of(ogre));
    var recorder =
        Recorder.start(game, 7, story.withBosses(List.of(ogre)), Engine.SPRING).checkEvery(50);
    Set<String> lines = new TreeSet<>();
    while (!recorder.isOver()) {
      recorder.view().bubbles().forEach(bubble -> lines.add(bubble.text()));
      recorder.step(LilyBot.smart().next(recorder.view()));
    }
    assertThat(lines).contains("Who walks on my bridge?", "lily.ending.1");
    assertThat(recorder.view().progress().beaten()).containsExactly("ogre");
    Replay replay = Replay.fromText(recorder.replay().toText());
    assertThat(Rollback.check(game, replay, Engine.COMPILED, 60)).isEmpty();
    assertThatThrownBy(() -> replay.verify(LilyQuest.game(), Engine.COMPILED))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("there is no boss \"ogre\"; pass your own bosses");
  }
}
