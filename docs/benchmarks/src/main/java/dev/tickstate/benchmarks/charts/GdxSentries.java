package dev.tickstate.benchmarks.charts;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The sentries on gdx-ai, in its usual form: an enum of states that count down in {@code update}.
 * One telegram is reused and bypasses the dispatcher.
 */
final class GdxSentries implements Sentries {
  private final Sentry[] sentries;
  private final Telegram spot = new Telegram();

  GdxSentries(int count, boolean tickActions) {
    sentries = Stream.generate(() -> new Sentry(tickActions)).limit(count).toArray(Sentry[]::new);
  }

  @Override
  public void tick() {
    for (Sentry sentry : sentries) {
      sentry.machine.update();
    }
  }

  @Override
  public void spot(int sentry) {
    sentries[sentry].machine.handleMessage(spot);
  }

  @Override
  public long total() {
    return Arrays.stream(sentries).mapToLong(sentry -> sentry.count).sum();
  }

  private static final class Sentry {
    final DefaultStateMachine<Sentry, Post> machine = new DefaultStateMachine<>(this, Post.WALK);
    final boolean tickActions;
    int ticksLeft = Post.WALK.ticks;
    long count;

    Sentry(boolean tickActions) {
      this.tickActions = tickActions;
    }

    void countDown(int perTick, Post next) {
      if (tickActions) {
        count += perTick;
      }
      if (--ticksLeft == 0) {
        change(next);
      }
    }

    void change(Post next) {
      count++;
      machine.changeState(next);
    }
  }

  private enum Post implements State<Sentry> {
    WALK(40) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(1, LOOK);
      }
    },
    LOOK(20) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(2, WALK);
      }
    },
    CHASE(90) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(3, RETURN);
      }
    },
    RETURN(30) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(4, WALK);
      }
    };

    final int ticks;

    Post(int ticks) {
      this.ticks = ticks;
    }

    @Override
    public void enter(Sentry sentry) {
      sentry.ticksLeft = ticks;
    }

    @Override
    public void exit(Sentry sentry) {}

    @Override
    public boolean onMessage(Sentry sentry, Telegram telegram) {
      boolean patrolling = this == WALK || this == LOOK;
      if (patrolling) {
        sentry.change(CHASE);
      }
      return patrolling;
    }
  }
}
