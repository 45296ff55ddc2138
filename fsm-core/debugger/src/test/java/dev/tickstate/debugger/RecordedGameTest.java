package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordedGameTest {
  private static final Codec<Integer> NUMBER =
      Codec.of(number -> SaveData.builder().put("n", number).build(), data -> data.getInt("n"));

  /** A sentry's shift, which can be made to crash or to skip a tick at a step. */
  private record Shifts(int crashAt, int skipAt) implements Game<Integer, Integer, String, String> {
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
      return new Shift(this, SentryGame.CHART.restore(engine, snapshot, context));
    }

    @Override
    public Codec<Integer> settingsCodec() {
      return NUMBER;
    }

    @Override
    public Codec<Integer> inputCodec() {
      return NUMBER;
    }
  }

  private record Shift(Shifts rules, Machine<String, String, SentryGame> sentry)
      implements Simulation<Integer, String, String> {
    @Override
    public boolean step(Integer input) {
      int step = ++sentry.context().ticks;
      if (step == rules.crashAt) {
        throw new IllegalStateException("dropped the spear");
      }
      sentry.tick(step == rules.skipAt ? 0 : 1);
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
    }
  }

  private final Shifts game = new Shifts(0, 0);

  private Replay record(int steps) {
    var recorder = Recorder.start(game, 1, 0, Engine.COMPILED);
    for (int i = 0; i < steps; i++) {
      recorder.step(0);
    }
    return recorder.replay();
  }

  @ParameterizedTest
  @EnumSource
  void anyStepCanBeReachedInAnyOrder(Engine engine) {
    try (Debugger debugger = Debugger.open(record(1_000), game, engine)) {
      Page page = new Page(debugger);
      for (int step : new int[] {1_000, 0, 785, 784, 35, 999, 128}) {
        SaveData view = page.json("view?at=" + step);
        int phase = step % 50;
        SaveData clock = view.getData("machine").getDataList("clocks").get(1);

        assertThat(page.statesAt(step)).isEqualTo(phase < 30 ? "patrol" : "rest");
        assertThat(clock.getInt("ticks")).isEqualTo(phase % 30);
        assertThat(view.getDataList("values").get(0).getString("text")).isEqualTo("" + step);
        assertThat(view.getString("warning")).isEmpty();
      }
    }
  }

  @Test
  void anEventCanBeExplainedButNotSent() {
    try (Debugger debugger = Debugger.open(record(100), game, Engine.COMPILED)) {
      Page page = new Page(debugger);
      String leave = page.machine(0) + "&event=" + SentryGame.CHART.events().indexOf("leave");

      assertThat(page.json("explain?at=40&" + leave).getString("text")).contains("has key");
      assertThat(page.post("send?" + leave).status()).isEqualTo(409);
      assertThatIllegalStateException().isThrownBy(debugger::beginTick);
    }
  }

  @Test
  void aCrashEndsTheTimelineAndEarlierStepsStayInReach() {
    try (Debugger debugger = Debugger.open(record(100), new Shifts(70, 0), Engine.COMPILED)) {
      Page page = new Page(debugger);

      assertThat(page.json("view").getString("warning")).contains("step 70", "dropped the spear");
      assertThat(page.json("view").getInt("last")).isEqualTo(70);
      assertThat(page.json("view?at=69").getDataList("values").get(0).getString("text"))
          .isEqualTo("69");
    }
  }

  @Test
  void aDifferenceFromTheRecordingIsNamed() {
    try (Debugger debugger = Debugger.open(record(100), new Shifts(0, 12), Engine.COMPILED)) {
      assertThat(new Page(debugger).json("view").getString("warning"))
          .contains("differs from the recording at step 12");
    }
  }
}
