package example.hero;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.tools.Checks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class HeroChartTest {
  private final Chart<Mode, Cue, Hero> chart = HeroChart.HERO;
  private final Hero hero = new Hero();
  private final Machine<Mode, Cue, Hero> machine;

  HeroChartTest(Engine engine) {
    machine = chart.start(engine, hero);
  }

  private void runOffTheLedge() {
    hero.stick = 1;
    machine.tick(21);
    assertTrue(machine.isIn(Mode.COYOTE));
  }

  @Test
  void theChartHasNoDesignFault() {
    assertEquals(List.of(), Checks.run(chart));
  }

  @Test
  void heRunsWhileTheStickIsHeld() {
    hero.stick = -1;
    machine.tick(10);
    assertTrue(machine.isIn(Mode.RUN));
    hero.stick = 0;
    machine.tick();
    assertTrue(machine.isIn(Mode.STAND));
    assertEquals(-30, hero.x);
  }

  @Test
  void aJumpFiveTicksPastTheEdgeClearsThePit() {
    runOffTheLedge();
    machine.tick(5);
    assertTrue(machine.send(Cue.JUMP));
    machine.tick(40);
    assertTrue(machine.isIn(Mode.GROUND));
    assertTrue(hero.x >= Hero.PIT_END);
  }

  @Test
  void aJumpSixTicksPastTheEdgeIsTooLate() {
    runOffTheLedge();
    machine.tick(6);
    assertFalse(machine.send(Cue.JUMP));
    machine.tick(40);
    assertTrue(machine.isFinished());
  }

  @Test
  void aJumpPressedJustBeforeLandingIsKeptAndAnEarlierOneIsNot() {
    machine.send(Cue.JUMP);
    machine.tick(15);
    assertFalse(machine.offer(Cue.JUMP, 8));
    machine.tick(14);
    assertTrue(machine.isIn(Mode.GROUND));
    machine.send(Cue.JUMP);
    machine.tick(24);
    machine.offer(Cue.JUMP, 8);
    machine.tick(5);
    assertTrue(machine.isIn(Mode.RISE));
  }

  @Test
  void releasingTheButtonEarlyGivesALowerJump() {
    machine.send(Cue.JUMP);
    machine.send(Cue.RELEASE);
    machine.tick(7);
    assertTrue(machine.isIn(Mode.FALL));
    assertEquals(28, hero.y);
  }

  @Test
  void theBladeIsOutForTheFourTicksOfTheStrike() {
    machine.send(Cue.SWING);
    StringBuilder blade = new StringBuilder();
    while (machine.isIn(Mode.ATTACK)) {
      blade.append(hero.bladeOut ? '/' : '.');
      machine.tick();
    }
    assertEquals("......////..........", blade.toString());
  }

  @Test
  void aHitEndsAnAttackAndProtectsHimForAWhile() {
    machine.send(Cue.SWING);
    machine.tick(7);
    machine.send(Cue.HIT, 1);
    assertFalse(hero.bladeOut);
    assertFalse(machine.send(Cue.HIT, 1));
    assertFalse(machine.send(Cue.JUMP));
    machine.tick(30);
    machine.send(Cue.HIT, 2);
    assertEquals(Mode.DEAD, machine.state());
  }

  @Test
  void aSaveInMidAirPlaysOnAlikeOnEitherEngine() {
    machine.send(Cue.JUMP);
    machine.tick(22);
    machine.send(Cue.SWING);
    machine.offer(Cue.JUMP, 8);
    Snapshot saved = Snapshot.fromText(machine.snapshot().toText());
    SaveData body = hero.toData();
    machine.tick(12);
    assertEquals(
        List.of(Mode.ALIVE, Mode.AIR, Mode.RISE, Mode.ATTACK, Mode.RECOVER),
        machine.activeStates());
    for (Engine other : Engine.values()) {
      Machine<Mode, Cue, Hero> loaded = chart.restore(other, saved, Hero.fromData(body));
      loaded.tick(12);
      assertEquals(machine.snapshot(), loaded.snapshot());
      assertEquals(hero.toData(), loaded.context().toData());
    }
  }
}
