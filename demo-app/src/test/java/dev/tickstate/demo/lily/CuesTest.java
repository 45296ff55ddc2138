package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Inks;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the picture promises the player must be what the rules then do. */
class CuesTest {
  @TempDir
  Path dataDir;

  private DemoDriver demo;

  @BeforeEach
  void start() {
    demo = DemoDriver.start("menu", dataDir);
  }

  @AfterEach
  void quit() {
    demo.close();
  }

  private Show show(LilySettings settings) {
    return new Show(demo.demo(), settings, 1);
  }

  private static BattleView battle(Show show) {
    return show.view().battle().orElseThrow();
  }

  @Test
  void aSwingAtAnyTimeWhileABoltWearsItsHaloCatchesIt() {
    for (int reaction = 0; reaction <= 12; reaction += 3) {
      Show show = show(LilySettings.fight("hunter"));
      for (int tick = 0;
          tick < 600
              && battle(show).shots().stream().noneMatch(shot -> Shots.isDue(shot, show.view()));
          tick++) {
        show.rest(1);
      }

      show.rest(reaction).step(LilyInput.none().withPress(LilyCommand.ATTACK)).rest(12);

      assertThat(battle(show).caught()).as("after %s ticks", reaction).isPresent();
    }
  }

  @Test
  void theMercCrashesExactlyWhenHisLineIsGold() {
    List<Boolean> outcomes = new ArrayList<>();
    for (int degrees = 0; degrees < 360; degrees += 45) {
      LilyInput aiming = LilyInput.none().withAimToward(Vec.DOWN.rotated(degrees));
      Show show = show(LilySettings.fight("merc"))
          .untilBattle(battle -> battle.caught().isPresent())
          .rest(10)
          .step(aiming);
      Sprite sights = new Sprite(Art.WIDTH, Art.HEIGHT);
      Sights.drawAim(sights, show.view(), battle(show), Optional.empty(), 0);
      int[] pixels = sights.pixels();

      boolean crashed =
          show.step(aiming.withPress(LilyCommand.ATTACK)).happened(LilyEvent.Type.WALL_SLAM);
      for (int tick = 0; tick < 40; tick++) {
        crashed |= show.rest(1).happened(LilyEvent.Type.WALL_SLAM);
      }

      assertThat(Ints.contains(pixels, Ink.GOLD.rgb()))
          .as("at %s degrees", degrees)
          .isEqualTo(crashed);
      outcomes.add(crashed);
    }
    assertThat(outcomes).contains(true, false);
  }

  @Test
  void thePracticeTicksOffItsLessonsInOrder() {
    Show show = show(LilySettings.practice());
    List<Lesson> lessons = new ArrayList<>();

    show.until(now -> {
      lessons.add(Lesson.of(battle(now)).orElseThrow());
      return now.view().isIn(GameConfiguration.State.VICTORY);
    });

    assertThat(lessons).isSorted().contains(Lesson.values());
    assertThat(Lesson.of(battle(show(LilySettings.fight("merc"))))).isEmpty();
  }

  @Test
  void anInvitationSaysWhatTheButtonWouldDo() {
    Texts texts = new Texts(demo.demo().translations());

    assertThat(show(LilySettings.story()).view().actors())
        .extracting(actor -> texts.ui(Hud.action(actor)))
        .containsOnly("The Hunter", "The Witch", "The Merc", "Look", "Read", "Practice", "Talk");
  }

  @Test
  void lilyIsDrawnWholeBehindTheWitch() {
    Show show = show(LilySettings.fight("witch"));
    Vec behind = battle(show).boss().actor().position().plus(new Vec(0, -11));
    assertThat(Figures.isHardToSee(show.view(), battle(show))).isFalse();
    for (int tick = 0; tick < 120 && show.view().lily().position().distanceTo(behind) > 2; tick++) {
      show.step(LilyInput.none().withMove(behind.minus(show.view().lily().position())));
    }
    ActorView lily = show.view().lily();
    assertThat(lily.position().distanceTo(behind)).isLessThan(3);
    Sprite alone = new Sprite(Art.WIDTH, Art.HEIGHT);
    Figures.draw(alone, lily, 0, Ink.CLEAR);

    Canvas picture = show.picture();
    int x = Canvas.snap(lily.position().x());
    int feet = Canvas.snap(lily.position().y());
    for (int y = feet - 10; y < feet - 2; y++) {
      assertThat(Inks.at(picture, x, y)).isEqualTo(Inks.at(alone, x, y));
    }
  }

  @Test
  void aLineIsWholeBeforeTheButtonCanDismissIt() {
    Show hasty = show(LilySettings.story()).until(show -> !show.view().bubbles().isEmpty());
    long first = typedPixels(hasty);
    long last = first;
    while (hasty.view().bubbles().get(0).speaker().id().equals("gardener")) {
      last = typedPixels(hasty);
      hasty.step(LilyInput.none().withPress(LilyCommand.CONFIRM));
    }

    Show patient = show(LilySettings.story()).rest(600);

    assertThat(last).isEqualTo(typedPixels(patient)).isGreaterThan(first);
  }

  private static long typedPixels(Show show) {
    Sprite picture = new Sprite(Art.WIDTH, Art.HEIGHT);
    Bubbles.draw(
        picture,
        show.view().bubbles().get(0),
        "A long line. ".repeat(5),
        show.view().tuning());
    int[] pixels = picture.pixels();
    return Ints.asList(pixels).stream().filter(rgb -> rgb == Ink.NIGHT.rgb()).count();
  }

  @Test
  void theVictoryBandHidesNeitherFighter() {
    for (String boss : LilyAttraction.BOSSES) {
      List<ActorView> fighters = show(LilySettings.fight(boss))
          .until(show -> show.view().isIn(GameConfiguration.State.VICTORY))
          .view()
          .actors();
      int top = Hud.resultTop(fighters);

      assertThat(fighters)
          .extracting(actor -> actor.position().y() - 10)
          .as(boss)
          .noneMatch(chest -> chest >= top && chest < top + 40);
    }
  }
}
