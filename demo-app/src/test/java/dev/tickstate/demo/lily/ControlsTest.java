package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.HostEvents;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration.State;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsTest {
  @TempDir
  Path dataDir;

  private DemoDriver demo;
  private Player player;

  @BeforeEach
  void startTheFight() {
    demo = DemoDriver.start("lily", dataDir);
    player = new Player(demo);
  }

  @AfterEach
  void quit() {
    demo.close();
  }

  private Vec lily() {
    return player.view().lily().position();
  }

  private void charge() {
    demo.point(lily().x(), 20)
        .hold(MouseButton.LEFT)
        .until(() -> player.battle().state() == State.CHARGE, 30);
  }

  @Test
  void theCommandLineStartsInTheHunterFight() {
    assertThat(player.view().state()).isEqualTo(GameConfiguration.State.FIGHT);
    assertThat(player.battle().boss().actor().id()).isEqualTo("hunter");
    assertThat(List.of(demo.canvas().width(), demo.canvas().height())).containsExactly(320, 180);
    assertThat(demo.frame().isCursorShown()).isFalse();
  }

  @Test
  void keysAndTheLeftStickWalk() {
    Vec start = lily();

    demo.hold(Key.S).frames(5).release(Key.S).hold(PadControl.LEFT_STICK_LEFT).frames(5);

    assertThat(lily().y()).isGreaterThan(start.y());
    assertThat(lily().x()).isLessThan(start.x());
  }

  @Test
  void aCursorLevelWithTheSwordAimsStraightAcross() {
    Vec sword = Space.lifted(lily());

    demo.click(sword.x() - 30, sword.y());

    assertThat(player.battle().state()).isEqualTo(State.ATTACK);
    assertThat(player.battle().aim().distanceTo(new Vec(-1, 0))).isLessThan(1e-6);
  }

  @Test
  void aBoltIsCaughtAndSentBackWithTwoClicks() {
    Vec hunter = Space.lifted(player.battle().boss().actor().position());
    demo.until(
        () -> player.battle().shots().stream()
            .anyMatch(shot -> shot.position().distanceTo(lily()) < 30),
        300);

    demo.click(hunter.x(), hunter.y())
        .until(() -> player.battle().caught().isPresent(), 10)
        .frames(20);
    demo.click(hunter.x(), hunter.y()).frames(40);

    assertThat(player.battle().boss().health())
        .isLessThan(player.battle().boss().maxHealth());
    assertThat(player.battle().health()).isEqualTo(player.battle().maxHealth());
  }

  @Test
  void lettingGoOfAChargeTeleportsToTheArrowsTip() {
    charge();
    Vec tip = player.battle().teleportTarget().orElseThrow();

    demo.release(MouseButton.LEFT).frames(2);

    assertThat(player.battle().state()).isEqualTo(State.TELEPORT_ATTACK);
    assertThat(lily().distanceTo(tip)).isLessThan(3);
  }

  @Test
  void theRightButtonCancelsACharge() {
    Vec start = lily();
    charge();

    demo.tap(MouseButton.RIGHT).release(MouseButton.LEFT).frames(2);

    assertThat(player.battle().state()).isEqualTo(State.IDLE);
    assertThat(lily()).isEqualTo(start);
  }

  @Test
  void aChargeThatIsHeldThroughAPauseGoesOn() {
    charge();

    demo.tap(Key.ESCAPE).frames(10).tap(Key.ESCAPE);

    assertThat(player.view().state()).isEqualTo(GameConfiguration.State.FIGHT);
    assertThat(player.battle().state()).isEqualTo(State.CHARGE);
  }

  @Test
  void resumingFromTheMenuKeepsAHeldChargeAndAHeldWalk() {
    charge();
    demo.tap(Key.ESCAPE).hold(Key.D).frames(3);
    Vec start = lily();

    demo.tap(Key.ENTER).frames(5);

    assertThat(player.battle().state()).isEqualTo(State.CHARGE);
    assertThat(lily().x()).isGreaterThan(start.x());
  }

  @Test
  void aChargeLetGoInThePauseIsCancelledEvenIfTheButtonGoesDownAgain() {
    Vec start = lily();
    charge();

    demo.tap(Key.ESCAPE)
        .release(MouseButton.LEFT)
        .frames(3)
        .hold(MouseButton.LEFT)
        .frames(3);
    demo.tap(Key.ESCAPE).frames(3).release(MouseButton.LEFT).frames(3);

    assertThat(player.view().state()).isEqualTo(GameConfiguration.State.FIGHT);
    assertThat(player.battle().state()).isEqualTo(State.IDLE);
    assertThat(lily()).isEqualTo(start);
  }

  @Test
  void losingTheFocusOpensThePauseMenuAndDropsTheCharge() {
    Vec start = lily();
    charge();

    demo.post(HostEvents::focusLost).frames(30).post(HostEvents::focusGained).frames(30);
    assertThat(player.menu()).startsWith("Resume");
    demo.tap(Key.ENTER);

    assertThat(player.battle().state()).isEqualTo(State.IDLE);
    assertThat(lily()).isEqualTo(start);
  }

  @Test
  void clickingResumeDoesNotSwing() {
    demo.tap(Key.ESCAPE).point(228, 25).hold(MouseButton.LEFT).frames(3);

    assertThat(player.view().state()).isEqualTo(GameConfiguration.State.FIGHT);
    assertThat(player.battle().state()).isEqualTo(State.IDLE);
  }

  @Test
  void aPauseFreezesThePicture() {
    demo.frames(100).tap(PadControl.START);
    int[] before = demo.canvas().pixels().clone();

    // The menu's marker bobs with a period of 40 frames.
    demo.frames(80);

    assertThat(demo.canvas().pixels()).isEqualTo(before);
    assertThat(demo.frame().isCursorShown()).isTrue();
  }

  @Test
  void thePauseMenuTurnsBothVolumes() {
    demo.tap(
            Key.ESCAPE,
            Key.DOWN,
            Key.DOWN,
            Key.DOWN,
            Key.LEFT,
            Key.LEFT,
            Key.DOWN,
            Key.RIGHT,
            Key.ENTER)
        .click(264, 61);

    assertThat(demo.demo().preferences())
        .isEqualTo(Preferences.DEFAULT.withVolume(4).withMusicVolume(7));
  }

  @Test
  void thePauseMenuSwitchesShakeAndFlashingOff() {
    demo.tap(Key.ESCAPE, Key.UP, Key.UP, Key.ENTER, Key.UP, Key.ENTER);

    assertThat(player.menu()).contains("Screen shake off", "Flashing off");
    assertThat(demo.demo().preferences())
        .isEqualTo(Preferences.DEFAULT.withShake(false).withFlashing(false));
  }
}
