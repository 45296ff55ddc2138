package dev.tickstate.lily.example;

import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.boss.BossConfiguration;
import dev.tickstate.lily.boss.BossControl;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.boss.Shot;
import dev.tickstate.lily.boss.Strike;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/**
 * The same boss as {@link OgreChart}, written with the short forms of {@link BossConfiguration}.
 */
final class OgreConfiguration extends BossConfiguration<OgreConfiguration.State> {
  enum State {
    AIM,
    THROW,
    DAZED
  }

  @Override
  public void configure(StateMachineStateConfigurer<State, BossEvent> states) throws Exception {
    var ogre = states.withStates().initial(State.AIM);
    timed(ogre, State.AIM, OgreConfiguration::aim, boss -> 45);
    untimed(
        ogre, State.THROW, boss -> boss.shoot(Shot.of("rock", 2.5).deflectable(4), boss.facing()));
    timed(ogre, State.DAZED, boss -> boss.pose("stunned"), boss -> 90);
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<State, BossEvent> table) throws Exception {
    row(table, State.AIM, BossEvent.TIME_UP, State.THROW);
    row(table, State.THROW, BossEvent.SHOT_TAKEN, State.DAZED);
    row(table, State.THROW, BossEvent.SHOTS_GONE, State.AIM);
    row(table, State.DAZED, BossEvent.TIME_UP, State.AIM);
  }

  private static void aim(BossControl boss) {
    boss.pose("aim");
    Shape line = new Shape.Line(boss.position(), boss.lily(), 2);
    boss.strike(Strike.warning("aim", line, 45).tracking(10));
  }
}
