package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Inks;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration.State;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.WitchConfiguration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestDisplayTest {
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

  private static long count(Canvas canvas, Ink ink) {
    return Arrays.stream(canvas.pixels()).filter(rgb -> rgb == ink.rgb()).count();
  }

  /**
   * Returns whether the duration circle is lit at twelve places round the clock, from half past
   * twelve.
   */
  private static List<Boolean> dial(Show show) {
    Sprite picture = new Sprite(Art.WIDTH, Art.HEIGHT);
    Sights.drawDial(picture, show.view(), show.view().battle().orElseThrow());
    Vec centre = Space.lifted(show.view().lily().position());
    return IntStream.range(0, 12)
        .mapToObj(hour -> Space.along(centre, (hour - 2.5) * Shapes.TURN / 12, 18.5))
        .map(at -> !Set.of(Ink.CLEAR, Ink.BLUE)
            .contains(Inks.at(picture, Canvas.snap(at.x()), Canvas.snap(at.y()))))
        .toList();
  }

  @Test
  void theWholeQuestIsDrawnInThePalettesColours() {
    Set<Integer> palette = Arrays.stream(Ink.values())
        .filter(ink -> ink != Ink.CLEAR)
        .map(Ink::rgb)
        .collect(Collectors.toSet());
    Show show = show(LilySettings.story());
    Set<Place> visited = EnumSet.noneOf(Place.class);

    for (int tick = 0; tick < 30_000 && !show.isOver(); tick += 23) {
      assertThat(palette)
          .containsAll(
              Arrays.stream(show.play(23).picture().pixels()).distinct().boxed().toList());
      visited.add(Place.of(show.view().arena()));
    }

    assertThat(show.view().isWon()).isTrue();
    assertThat(visited)
        .contains(Place.GARDEN, Place.FOREST, Place.OBSERVATORY, Place.PIT, Place.SANCTUM);
  }

  @Test
  void theDurationCircleDisappearsClockwise() {
    Show show =
        show(LilySettings.fight("hunter")).untilBattle(battle -> battle.caught().isPresent());
    assertThat(dial(show)).containsOnly(true);

    while (show.view().battle().orElseThrow().fractionLeft() > 2 / 3.0) {
      show.rest(1);
    }

    assertThat(dial(show).subList(0, 4)).containsOnly(false);
    assertThat(dial(show).subList(4, 12)).containsOnly(true);
  }

  @Test
  void bulletTimeTurnsTheForestBlueUntilItEnds() {
    Show show = show(LilySettings.fight("hunter"))
        .untilBattle(battle -> battle.caught().isPresent())
        .rest(20);
    assertThat(count(show.picture(), Ink.NAVY)).isGreaterThan(20_000);

    show.rest(110);

    assertThat(count(show.picture(), Ink.GRASS)).isGreaterThan(20_000);
  }

  @Test
  void theChargeArrowGrowsWhileTheButtonIsHeld() {
    Show show = show(LilySettings.fight("hunter"));
    LilyInput holding = LilyInput.none().withAttackHeld(true).withAimToward(new Vec(-1, 0));
    List<Long> sizes = new ArrayList<>();

    for (int tick = 1; tick <= 40; tick++) {
      show.step(holding);
      if (tick >= 20 && tick % 10 == 0) {
        assertThat(show.view().battle().orElseThrow().state()).isEqualTo(State.CHARGE);
        sizes.add(count(show.picture(), Ink.NAVY));
      }
    }

    assertThat(sizes).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void withoutFlashingTheWitchsLightsHaveNoWhiteInThem() {
    Show show = show(LilySettings.fight("witch"))
        .untilBattle(battle -> battle.strikes().stream()
            .anyMatch(strike -> strike.isActive() && strike.kind().equals("light")));
    long dazzling = count(show.picture(), Ink.WHITE);

    demo.demo().changePreferences(now -> now.withFlashing(false));

    assertThat(dazzling).isGreaterThan(3000);
    assertThat(count(show.picture(), Ink.WHITE)).isLessThan(1200);
  }

  @Test
  void withoutShakeTheSceneryStaysPut() {
    Show show = show(LilySettings.fight("merc")).play(30);
    int[] wall = wallRow(show);
    show.until(now -> now.happened(LilyEvent.Type.WALL_SLAM));
    assertThat(wallRow(show)).isNotEqualTo(wall);

    demo.demo().changePreferences(now -> now.withShake(false));

    assertThat(wallRow(show)).isEqualTo(wall);
  }

  private static int[] wallRow(Show show) {
    return Arrays.copyOfRange(show.picture().pixels(), 20 * Art.WIDTH, 20 * Art.WIDTH + 30);
  }

  @Test
  void aSwingIsHeardWithTheMusicOff() {
    demo.demo().changePreferences(now -> now.withMusicVolume(0));
    Show show = show(LilySettings.fight("hunter"));
    assertThat(demo.heardSound()).as("the opening fanfare").isTrue();
    assertThat(demo.heardSound()).isFalse();

    show.step(LilyInput.none().withPress(LilyCommand.ATTACK));

    assertThat(demo.heardSound()).isTrue();
  }

  @Test
  void aBossFromElsewhereGetsStandIns() {
    Arena crypt = Arena.of("crypt").withObstacle("tomb", Box.around(new Vec(160, 60), 40, 20));
    Boss ghost = Boss.builder("ghost", new WitchConfiguration()).arena(crypt).build();

    Canvas picture = show(LilySettings.fight(ghost)).rest(30).picture();

    assertThat(count(picture, Ink.TAN)).as("the pit's sand").isGreaterThan(20_000);
    assertThat(Figures.sprite("ghost", "haunt", Vec.DOWN, 0))
        .isSameAs(Art.SPRITES.still("dummy.idle"));
  }
}
