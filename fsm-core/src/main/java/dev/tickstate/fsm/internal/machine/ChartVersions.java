package dev.tickstate.fsm.internal.machine;

import dev.tickstate.fsm.internal.store.Refit;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** What the versions of a reloadable chart share: which is the newest, and who runs it. */
public final class ChartVersions<S, E, C> {
  private static final int FIRST_SWEEP = 64;

  /** A machine or a crowd. */
  public interface Follower<S, E, C> {
    /**
     * Works out where it stands in the next chart, changing nothing, and returns what makes the
     * move. That cannot fail.
     */
    Runnable prepareMove(
        ModelChart<S, E, C> next, Map<String, String> renamed, ObjIntConsumer<String> repairs);
  }

  private final List<WeakReference<Follower<S, E, C>>> followers = new ArrayList<>();
  private int nextSweep = FIRST_SWEEP;
  private volatile ModelChart<S, E, C> newest;
  private volatile Predicate<? super RuntimeException> catcher = failure -> false;

  public ChartVersions(ModelChart<S, E, C> first) {
    this.newest = new ModelChart<>(first, this);
  }

  public ModelChart<S, E, C> newest() {
    return newest;
  }

  public ModelChart<S, E, C> versionOf(ModelChart<S, E, C> chart) {
    return new ModelChart<>(chart, this);
  }

  public void catchFailures(Predicate<? super RuntimeException> chosen) {
    catcher = chosen;
  }

  boolean catches(RuntimeException failure) {
    return catcher.test(failure);
  }

  /** Any thread may start a machine. */
  synchronized void add(Follower<S, E, C> follower) {
    if (followers.size() == nextSweep) {
      followers.removeIf(reference -> reference.get() == null);
      nextSweep = Math.max(FIRST_SWEEP, 2 * followers.size());
    }
    followers.add(new WeakReference<>(follower));
  }

  private synchronized List<WeakReference<Follower<S, E, C>>> followers() {
    return new ArrayList<>(followers);
  }

  /** Returns what moves every follower to a chart that {@link #versionOf} gave. */
  @SuppressWarnings("unchecked")
  public Runnable prepare(
      ModelChart<?, ?, ?> version, Map<String, String> renamed, ObjIntConsumer<String> repairs) {
    ModelChart<S, E, C> next = (ModelChart<S, E, C>) version;
    Refit.checkRenames(newest.model, next.model, renamed);
    List<Runnable> moves = new ArrayList<>();
    for (WeakReference<Follower<S, E, C>> reference : followers()) {
      Follower<S, E, C> follower = reference.get();
      if (follower != null) {
        moves.add(follower.prepareMove(next, renamed, repairs));
      }
    }
    return () -> {
      newest = next;
      moves.forEach(Runnable::run);
    };
  }
}
