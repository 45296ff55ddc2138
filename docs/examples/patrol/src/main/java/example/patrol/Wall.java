package example.patrol;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Simulation;
import example.patrol.SentryChart.Cue;
import example.patrol.SentryChart.Duty;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A wall with its sentries, and a thief whose stride is the input of each step. */
final class Wall implements Simulation<Integer, String, String> {
  private static final Chart<Duty, Cue, Sentry> CHART = Chart.of(new SentryChart());

  final Crowd<Duty, Cue, Sentry> sentries;
  int thief = -100;
  int losses;

  Wall(int count) {
    sentries = Crowd.of(CHART);
    long neighbour = 0;
    for (int i = 0; i < count; i++) {
      neighbour = sentries.spawn(new Sentry(this, 7 * i, neighbour));
    }
  }

  Wall(SaveData saved) {
    Iterator<SaveData> own = saved.getDataList("sentries").iterator();
    CrowdSnapshot crowd = CrowdSnapshot.fromData(saved.getData("crowd"));
    sentries = Crowd.restore(CHART, crowd, id -> Sentry.fromData(this, own.next()));
    thief = saved.getInt("thief");
    losses = saved.getInt("losses");
  }

  @Override
  public boolean step(Integer stride) {
    thief += stride;
    sentries.tick();
    return true;
  }

  /** Returns something that rolls the whole wall back to this moment. */
  Runnable remember() {
    Crowd.Checkpoint mark = sentries.checkpoint();
    List<Runnable> contexts = new ArrayList<>();
    sentries.forEach((sentry, id) -> contexts.add(sentry.remember()));
    int oldThief = thief;
    int oldLosses = losses;
    return () -> {
      sentries.rewind(mark);
      contexts.forEach(Runnable::run);
      thief = oldThief;
      losses = oldLosses;
    };
  }

  @Override
  public SaveData snapshot() {
    List<SaveData> own = new ArrayList<>();
    sentries.forEach((sentry, id) -> own.add(sentry.toData()));
    return SaveData.builder()
        .put("crowd", sentries.snapshot().toData())
        .putDataList("sentries", own)
        .put("thief", thief)
        .put("losses", losses)
        .build();
  }

  @Override
  public String view() {
    return sentries.count(Duty.PATROL) + " on patrol, " + sentries.count(Duty.CHASE) + " chasing, "
        + sentries.count(Duty.FALLEN) + " fallen, " + losses + " replaced";
  }

  @Override
  public List<String> takeEvents() {
    return List.of();
  }

  @Override
  public boolean isOver() {
    return false;
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of();
  }
}
