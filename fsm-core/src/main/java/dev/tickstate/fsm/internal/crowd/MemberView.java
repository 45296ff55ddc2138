package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.internal.machine.FrameView;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.task.Status;
import org.jspecify.annotations.Nullable;

/** One member of a crowd, seen as a machine. Views of the same member are equal. */
final class MemberView<S, E, C> extends FrameView<S, E, C> {
  private final LiveCrowd<S, E, C> crowd;
  private final long id;

  MemberView(LiveCrowd<S, E, C> crowd, long id) {
    this.crowd = crowd;
    this.id = id;
  }

  @Override
  public ModelChart<S, E, C> chart() {
    return crowd.chart();
  }

  @Override
  protected Frame frame() {
    return crowd.frameOf(id);
  }

  @Override
  public boolean isGone() {
    return !crowd.contains(id);
  }

  @Override
  public Subscription addListener(MachineListener<S, E> listener) {
    requireNonNull(listener);
    return crowd.addListener(new MachineListener<>() {
      @Override
      public void onTransition(ChartTransition<S, E> transition) {
        if (crowd.current() == id) {
          listener.onTransition(transition);
        }
      }

      @Override
      public void onEntry(S state) {
        if (crowd.current() == id) {
          listener.onEntry(state);
        }
      }

      @Override
      public void onExit(S state) {
        if (crowd.current() == id) {
          listener.onExit(state);
        }
      }

      @Override
      public void onIgnored(E event) {
        if (crowd.current() == id) {
          listener.onIgnored(event);
        }
      }

      @Override
      public void onTaskStart(ChartTask<S, E> task) {
        if (crowd.current() == id) {
          listener.onTaskStart(task);
        }
      }

      @Override
      public void onTaskEnd(ChartTask<S, E> task, Status outcome) {
        if (crowd.current() == id) {
          listener.onTaskEnd(task, outcome);
        }
      }

      @Override
      public void onTaskCancel(ChartTask<S, E> task) {
        if (crowd.current() == id) {
          listener.onTaskCancel(task);
        }
      }
    });
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MemberView<?, ?, ?> that && crowd == that.crowd && id == that.id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }

  @Override
  public String toString() {
    return isGone() ? chart() + ", removed" : super.toString();
  }
}
