package dev.tickstate.benchmarks.charts;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import java.util.Arrays;

/**
 * The raiders as gdx-ai's users write them: a machine for each region, and countdowns in the owner.
 * One telegram is reused and bypasses the dispatcher.
 */
final class GdxRaiders implements Troop {
  private final Mind[] minds;
  private final Telegram hit = new Telegram();

  GdxRaiders(int count) {
    minds = new Mind[count];
    Arrays.setAll(minds, i -> new Mind(new Raider(i)));
  }

  @Override
  public void tick() {
    for (Mind mind : minds) {
      mind.doing.update();
      mind.feeling.update();
    }
  }

  @Override
  public void poke(int member) {
    minds[member].feeling.handleMessage(hit);
  }

  @Override
  public long total() {
    return Arrays.stream(minds).mapToLong(mind -> mind.raider.score()).sum();
  }

  private static final class Mind {
    final Raider raider;
    final DefaultStateMachine<Mind, Mode> doing = new DefaultStateMachine<>(this, Mode.PATROL);
    final DefaultStateMachine<Mind, Mode> feeling = new DefaultStateMachine<>(this, Mode.WELL);
    int attackLeft;
    int hurtLeft;

    Mind(Raider raider) {
      this.raider = raider;
    }
  }

  private enum Mode implements State<Mind> {
    PATROL {
      @Override
      public void update(Mind mind) {
        mind.raider.stroll();
        if (mind.raider.sees()) {
          mind.doing.changeState(CHASE);
        }
      }
    },
    CHASE {
      @Override
      public void update(Mind mind) {
        mind.raider.run();
        if (mind.raider.reaches()) {
          mind.attackLeft = Raider.WINDUP_TICKS;
          mind.doing.changeState(WINDUP);
        }
      }
    },
    WINDUP {
      @Override
      public void update(Mind mind) {
        if (--mind.attackLeft == 0) {
          mind.doing.changeState(STRIKE);
        }
      }
    },
    STRIKE {
      @Override
      public void enter(Mind mind) {
        mind.attackLeft = Raider.STRIKE_TICKS;
        mind.raider.strike();
      }

      @Override
      public void update(Mind mind) {
        if (--mind.attackLeft == 0) {
          mind.doing.changeState(PATROL);
        }
      }
    },
    WELL {
      @Override
      public boolean onMessage(Mind mind, Telegram telegram) {
        mind.hurtLeft = Raider.HURT_TICKS;
        mind.feeling.changeState(HURT);
        return true;
      }
    },
    HURT {
      @Override
      public void update(Mind mind) {
        mind.raider.flash();
        if (--mind.hurtLeft == 0) {
          mind.feeling.changeState(WELL);
        }
      }
    };

    @Override
    public void enter(Mind mind) {}

    @Override
    public void update(Mind mind) {}

    @Override
    public void exit(Mind mind) {}

    @Override
    public boolean onMessage(Mind mind, Telegram telegram) {
      return false;
    }
  }
}
