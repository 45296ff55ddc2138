package dev.tickstate.debugger;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Simulation;
import java.util.List;

/**
 * A sentry's shift, to record. It can be made to fail or to skip a tick at a step, and to show a
 * count of paces that its snapshot forgets.
 */
record Shifts(int skipAt, int failAt, boolean asserts, boolean showsPaces)
    implements Game<Integer, Integer, String, String> {
  static final Shifts SOUND = new Shifts(0, 0, false, false);

  private static final Codec<Integer> NUMBER =
      Codec.of(number -> SaveData.builder().put("n", number).build(), data -> data.getInt("n"));

  static Replay recording(int steps) {
    var recorder = Recorder.start(SOUND, 1, 0, Engine.COMPILED);
    for (int i = 0; i < steps; i++) {
      recorder.step(0);
    }
    return recorder.replay();
  }

  @Override
  public String name() {
    return "shift";
  }

  @Override
  public Shift start(long seed, Integer settings, Engine engine) {
    return new Shift(this, SentryGame.CHART.start(engine, new SentryGame()));
  }

  @Override
  public Shift restore(Engine engine, SaveData saved) {
    Snapshot snapshot = Snapshot.fromData(saved.getData("sentry"));
    SentryGame context = new SentryGame();
    context.ticks = saved.getInt("steps");
    context.garrison.rewind(garrisonAfter(context.ticks).garrison.checkpoint());
    return new Shift(this, SentryGame.CHART.restore(engine, snapshot, context));
  }

  private static SentryGame garrisonAfter(int ticks) {
    SentryGame game = new SentryGame();
    for (int i = 0; i < ticks; i++) {
      game.garrison.tick();
    }
    return game;
  }

  @Override
  public Codec<Integer> settingsCodec() {
    return NUMBER;
  }

  @Override
  public Codec<Integer> inputCodec() {
    return NUMBER;
  }

  static final class Shift implements Simulation<Integer, String, String> {
    private final Shifts rules;
    private final Machine<String, String, SentryGame> sentry;
    private int paces;

    Shift(Shifts rules, Machine<String, String, SentryGame> sentry) {
      this.rules = rules;
      this.sentry = sentry;
    }

    @Override
    public boolean step(Integer input) {
      int step = ++sentry.context().ticks;
      if (step == rules.failAt && rules.asserts) {
        throw new AssertionError("dropped the spear");
      } else if (step == rules.failAt) {
        throw new IllegalStateException("dropped the spear");
      }
      paces++;
      sentry.tick(step == rules.skipAt ? 0 : 1);
      sentry.context().garrison.tick();
      return true;
    }

    @Override
    public String view() {
      return sentry.state();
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
    public SaveData snapshot() {
      return SaveData.builder()
          .put("steps", sentry.context().ticks)
          .put("sentry", sentry.snapshot().toData())
          .build();
    }

    @Override
    public List<MachineView<?, ?>> machines() {
      return List.of(sentry);
    }

    @Override
    public void inspect(Inspection inspection) {
      inspection.value("steps", sentry.context().ticks);
      inspection.crowd("Garrison", sentry.context().garrison);
      if (rules.showsPaces) {
        inspection.value("paces", paces);
      }
    }
  }
}
