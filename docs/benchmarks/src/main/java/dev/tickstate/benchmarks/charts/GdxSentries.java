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
final class GdxSentries implements Troop {
  private final Sentry[] sentries;
  private final Telegram spot = new Telegram();

  GdxSentries(int count) {
    sentries = Stream.generate(Sentry::new).limit(count).toArray(Sentry[]::new);
  }

  @Override
  public void tick() {
    for (Sentry sentry : sentries) {
      sentry.machine.update();
    }
  }

  @Override
  public void poke(int sentry) {
    sentries[sentry].machine.handleMessage(spot);
  }

  @Override
  public long total() {
    return Arrays.stream(sentries).mapToLong(sentry -> sentry.count).sum();
  }

  private static final class Sentry {
    final DefaultStateMachine<Sentry, Post> machine = new DefaultStateMachine<>(this, Post.WALK);

    int ticksLeft = Post.WALK.ticks;
    long count;

    void countDown(Post next) {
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
        sentry.countDown(LOOK);
      }
    },
    LOOK(20) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(WALK);
      }
    },
    CHASE(90) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(RETURN);
      }
    },
    RETURN(30) {
      @Override
      public void update(Sentry sentry) {
        sentry.countDown(WALK);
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
